import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from netlecture.core.quality import QUALITIES
from netlecture.errors import InputError
from netlecture.render.logo import Logo, read_logo
from netlecture.theme import THEMES

SQUARE = '<rect width="80" height="80" fill="{}"/>'
LETTER = '<path d="M100 20h60v8h-52v32h-8z" fill="{}"/>'


def svg(folder, body, encoding="utf-8"):
    text = (
        f'<?xml version="1.0" encoding="{encoding}"?>'
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 80">{body}</svg>'
    )
    (folder / "logo.svg").write_text(text, encoding=encoding)
    return folder / "logo.svg"


def corner(path, theme):
    """The part of a frame that the logo changes."""
    blank = np.array(Image.new("RGBA", (1920, 1080), THEMES[theme].background))
    frame = blank.copy()
    with Logo(path, THEMES[theme], QUALITIES["1080p"]).over(frame):
        rows, columns = np.nonzero((frame != blank).any(axis=2))
        return frame[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1, :3].astype(int)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    ("square", "letter"), [("#ffd200", "#111"), ("#002060", "#fff"), ("#000", "#000")]
)
def test_lettering_stands_out_from_what_is_behind_it(tmp_path, theme, square, letter):
    shown = corner(svg(tmp_path, SQUARE.format(square) + LETTER.format(letter)), theme)
    across_the_letter = shown[10:-10, -30].mean(axis=1)
    assert np.ptp(across_the_letter) > 90


def test_a_logo_that_shows_well_gets_no_plate(tmp_path):
    shown = corner(svg(tmp_path, SQUARE.format("#ffd200") + LETTER.format("#fff")), "dark")
    assert shown[-3, -3].max() < 40


def test_a_photograph_is_turned_as_its_camera_says(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (80, 300), "red").save(tmp_path / "logo.jpg", exif=exif)
    assert read_logo(tmp_path / "logo.jpg").size == (300, 80)


def test_sixteen_bits_of_grey_keep_their_shades(tmp_path):
    Image.fromarray(np.array([[0x2000, 0xC000]], np.uint16)).save(tmp_path / "logo.png")
    assert np.asarray(read_logo(tmp_path / "logo.png"))[0, :, 0].tolist() == [0x20, 0xC0]


def test_an_svg_is_read_in_the_encoding_that_it_declares(tmp_path):
    image = read_logo(svg(tmp_path, SQUARE.format("#ffd200"), "utf-16"))
    assert image.getpixel((9, 9)) == (255, 210, 0, 255)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<image href="crest.png" width="9" height="9"/>', "links to the picture 'crest.png'"),
        ("<foreignObject><div>Institute</div></foreignObject>", "has text in HTML"),
        ("<rect", "is damaged"),
    ],
)
def test_an_svg_that_cannot_be_drawn_whole_is_refused(tmp_path, body, cause):
    with pytest.raises(InputError, match=f"logo.svg: {cause}"):
        read_logo(svg(tmp_path, SQUARE.format("red") + body))


@pytest.mark.parametrize("side", [8_000, 10_000, 20_000])
def test_a_huge_picture_is_refused_from_its_header(tmp_path, side):
    Image.new("L", (1, 1)).save(tmp_path / "logo.png")
    png = (tmp_path / "logo.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    checksum = struct.pack(">I", zlib.crc32(header))
    (tmp_path / "logo.png").write_bytes(png[:12] + header + checksum + png[33:])
    with pytest.raises(InputError, match="over 50 million pixels"):
        read_logo(tmp_path / "logo.png")
