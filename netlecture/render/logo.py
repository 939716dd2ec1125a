"""A logo, laid over each frame in the corner of the band that lessons leave to the captions."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import typst
from lxml import etree
from PIL import Image, ImageOps

from netlecture.core.quality import Quality
from netlecture.errors import InputError, at
from netlecture.theme import Theme, contrast, rgb

_TALLEST, _WIDEST, _MARGIN = 0.08, 0.22, 0.018
"""As shares of the frame's height."""

_MOST_PIXELS = 50_000_000
_TOO_LARGE = f"has over {_MOST_PIXELS // 10**6} million pixels; 1,000 across is plenty for a logo"
_UNREADABLE = "is damaged, or is not an SVG, PNG or JPEG picture"
_MID_GREY = "#777777"
_DRAWING = """#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg", width: 1600pt, height: 1200pt, fit: "contain")"""


class Logo:
    def __init__(self, path: Path, theme: Theme, quality: Quality) -> None:
        image, margin = read_logo(path), round(_MARGIN * quality.height)
        scale = quality.height * min(_WIDEST / image.width, _TALLEST / image.height)
        size = max(1, round(scale * image.width)), max(1, round(scale * image.height))
        self.image = image.resize(size, Image.Resampling.LANCZOS)
        if (color := _backing(image, theme)) != theme.background:
            self.image = _on_plate(self.image, color, margin // 3)
        width, height = self.image.size
        self._place = np.s_[-margin - height : -margin, -margin - width : -margin]

    @contextmanager
    def over(self, pixels: np.ndarray) -> Iterator[None]:
        behind = pixels[self._place].copy()
        pixels[self._place] = Image.alpha_composite(Image.fromarray(behind), self.image)
        yield
        pixels[self._place] = behind


def read_logo(path: Path) -> Image.Image:
    """The picture in RGBA, upright, and without any empty border."""
    content = path.read_bytes()
    with at(str(path)):
        try:
            image = _decoded(_svg_as_png(content) if path.suffix.lower() == ".svg" else content)
        except (typst.TypstError, OSError, SyntaxError):
            raise InputError(_UNREADABLE) from None
        if not (drawn_part := image.getbbox()):
            raise InputError("the picture is empty")
    return image.crop(drawn_part)


def _svg_as_png(content: bytes) -> bytes:
    """Refuses what Typst would leave out of the drawing."""
    svg = etree.fromstring(content.lstrip(), etree.XMLParser(huge_tree=True))
    for image in svg.iter("{*}image"):
        link = image.get("href") or image.get("{http://www.w3.org/1999/xlink}href", "")
        if not link.strip().startswith("data:"):
            raise InputError(f"links to the picture {link!r}; embed it, or save the logo as PNG")
    if any("".join(part.itertext()).strip() for part in svg.iter("{*}foreignObject")):
        raise InputError("has text in HTML; turn the text into paths, or save the logo as PNG")
    inputs = {"svg": etree.tostring(svg, encoding="unicode")}
    drawn = typst.compile(_DRAWING.encode(), format="png", ppi=72, sys_inputs=inputs)
    assert isinstance(drawn, bytes)
    return drawn


def _decoded(content: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            opened = Image.open(io.BytesIO(content))
    except Image.DecompressionBombError:
        raise InputError(_TOO_LARGE) from None
    if opened.width * opened.height > _MOST_PIXELS:
        raise InputError(_TOO_LARGE)
    image = ImageOps.exif_transpose(opened)
    if image.mode.startswith("I"):
        # Pillow would clip 16 bits of grey to white.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image.convert("RGBA")


def _backing(image: Image.Image, theme: Theme) -> str:
    """The theme's background, unless a plate of another colour would hide less of the logo."""
    pixels = np.asarray(image.resize((200, 100), Image.Resampling.NEAREST))
    is_solid = np.pad(pixels[..., 3] > pixels[..., 3].max() / 2, 1)
    is_inside = is_solid[:-2, 1:-1] & is_solid[2:, 1:-1] & is_solid[1:-1, :-2] & is_solid[1:-1, 2:]
    # A full rectangle brings its own ground, and needs only to show something.
    is_rectangle = is_solid[1:-1, 1:-1].mean() > 0.97
    judged = pixels[is_solid[1:-1, 1:-1] & (is_rectangle | ~is_inside), :3]
    colors, counts = np.unique(judged // 16 / 15, axis=0, return_counts=True)

    def share_lost(ground: str) -> float:
        is_lost = [
            contrast(color, rgb(ground)) < 2.5 and np.linalg.norm(color - rgb(ground)) < 0.75
            for color in colors
        ]
        return float(counts[np.array(is_lost, bool)].sum() / max(counts.sum(), 1))

    tolerated = 0.98 if is_rectangle else 0.05
    grounds = theme.background, theme.ink, _MID_GREY
    return min(grounds, key=lambda ground: max(share_lost(ground), tolerated))


def _on_plate(image: Image.Image, color: str, padding: int) -> Image.Image:
    plate = Image.new("RGBA", (image.width + 2 * padding, image.height + 2 * padding), color)
    plate.alpha_composite(image, (padding, padding))
    return plate
