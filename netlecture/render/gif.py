"""An animated GIF that repeats for ever, written as it goes, so that its length takes no memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import GifImagePlugin, Image

from netlecture.core.quality import GIF, Quality
from netlecture.render.canvas import Pixels
from netlecture.render.tiles import Grid

_UNCHANGED = 255
_LONGEST_PAGE = 600 * GIF.fps


class GifWriter:
    """Each page holds only the pixels that changed, in colours of its own."""

    def __init__(self, file: BinaryIO, quality: Quality) -> None:
        self._file, self._grid = file, Grid(quality.width, quality.height)
        self._shown: Pixels = np.zeros((quality.height, quality.width, 4), np.uint8)
        self._page: tuple[Image.Image, tuple[int, int]] | None = None
        self._frames = 0
        screen = Image.new("P", (quality.width, quality.height))
        file.writelines(GifImagePlugin.getheader(screen, info={"loop": 0})[0])

    def write(self, pixels: Pixels, tiles: int, frames: int) -> None:
        picture = self._shown.copy()
        for rectangle in self._grid.rectangles(tiles):
            picture[rectangle] = pixels[rectangle]
        has_changed = (picture.view(np.uint32) != self._shown.view(np.uint32))[..., 0]
        if has_changed.any():
            self._write_page()
            self._page, self._shown = _page_of(picture, has_changed), picture
        self._frames += frames

    def finish(self) -> None:
        self._write_page()
        self._file.write(b";")

    def _write_page(self) -> None:
        if self._page:
            self._file.writelines(
                GifImagePlugin.getdata(
                    *self._page,
                    duration=min(self._frames, _LONGEST_PAGE) * 1000 // GIF.fps,
                    transparency=_UNCHANGED,
                    include_color_table=True,
                    disposal=1,
                )
            )
        self._frames = 0


@contextmanager
def gif_writer(path: Path, quality: Quality) -> Iterator[GifWriter]:
    with path.open("wb") as file:
        yield (writer := GifWriter(file, quality))
        writer.finish()


def _page_of(picture: Pixels, has_changed: np.ndarray) -> tuple[Image.Image, tuple[int, int]]:
    """With its top left corner."""
    left, top, right, bottom = Image.fromarray(has_changed).getbbox() or (0, 0, 1, 1)
    part, has_changed = (one[top:bottom, left:right] for one in (picture, has_changed))
    few = Image.fromarray(part[..., :3]).quantize(_UNCHANGED, Image.Quantize.FASTOCTREE)
    indices = np.where(has_changed, np.asarray(few), _UNCHANGED).astype(np.uint8)
    colors = np.resize(np.array(few.getpalette(), np.uint8), (256, 3))
    # The palette averages near colours, and a background that is a little off would show trails.
    is_background = (part == picture[0, 0]).all(axis=-1) & has_changed
    colors[indices[is_background][:1]] = picture[0, 0, :3]
    page = Image.fromarray(indices)
    page.putpalette(colors.tobytes())
    return page, (left, top)
