"""A video frame in BT.709, kept up to date by converting only the tiles whose pixels changed."""

from functools import cache
from typing import Any, NamedTuple

import av
import numpy as np
from av.video.plane import VideoPlane
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter
from numpy.typing import DTypeLike, NDArray

from netlecture.render.canvas import Pixels
from netlecture.render.tiles import TILE, Grid
from netmath import Ints

LAYOUT = "nv12"
"""4:2:0 as x264 keeps it, with the two chroma planes interleaved."""

# Area averaging reads no pixel outside a 2×2 block, so tiles join without seams.
# Chroma is quicker to work out for every pixel, where swscale has vector code.
_AVERAGING = Interpolation.AREA | Interpolation.FULL_CHR_H_INP
_ABREAST, _BATCH = 32, 512
"""Tiles are converted as a picture of so many in a row, and at most so many in all."""

_TILE_WIDTH, _TILE_WIDTH_OF_PIXELS = np.dtype((np.void, TILE)), np.dtype((np.void, 4 * TILE))


class Change(NamedTuple):
    tiles: Ints
    """The row and column of each."""
    luma: Pixels
    """A row of values for each."""
    chroma: Pixels


class YuvFrame:
    """Its width is a whole number of tiles. It starts in one colour, given as RGBA."""

    def __init__(self, width: int, height: int, color: Pixels) -> None:
        self.frame = av.VideoFrame(width, height, LAYOUT)
        self.frame.colorspace, self.frame.color_range = Colorspace.ITU709, ColorRange.MPEG
        self._luma, self._chroma = map(_in_tile_widths, self.frame.planes)
        luma, chroma = _converted(np.tile(color, (TILE, TILE * _ABREAST, 1)))
        self._luma[:], self._chroma[:] = luma.flat[0], chroma.flat[0]
        lines, columns = _lines_of_tiles(height), np.arange(width // TILE)[:, None]
        self._in_luma = lines * self._luma.shape[1] + columns
        self._in_chroma = lines[..., ::2] // 2 * self._chroma.shape[1] + columns

    def apply(self, change: Change) -> None:
        rows, columns = change.tiles.T
        self._luma.put(self._in_luma[rows, columns], change.luma.view(_TILE_WIDTH))
        self._chroma.put(self._in_chroma[rows, columns], change.chroma.view(_TILE_WIDTH))


class ChangeFinder:
    """Gives the changes for a `YuvFrame` that has the same size and first colour."""

    def __init__(self, width: int, height: int, color: Pixels) -> None:
        self._grid, self._tops = Grid(width, height), np.arange(0, height, TILE)
        self._shown: Pixels = np.empty((height, width, 4), np.uint8)
        self._shown.view(np.uint32).fill(color.view(np.uint32)[0])
        columns = np.arange(self._grid.columns)[:, None]
        self._places = (_lines_of_tiles(height) * len(columns) + columns).reshape(-1, TILE)

    def find(self, pixels: Pixels, tiles: int) -> Change:
        """Reads `pixels` within `tiles`."""
        changed = self._changed(pixels, tiles)
        padded = np.concatenate([changed, changed[-1:].repeat(-len(changed) % _ABREAST)])
        planes = [np.empty((len(padded), lines), _TILE_WIDTH) for lines in (TILE, TILE // 2)]
        for start in range(0, len(padded), _BATCH):
            batch = slice(start, start + _BATCH)
            rows = padded[batch].reshape(-1, _ABREAST)
            for plane, lines in zip(planes, self._convert(pixels, rows), strict=True):
                by_tile = lines.reshape(len(rows), -1, _ABREAST).swapaxes(1, 2)
                plane[batch].reshape(by_tile.shape)[:] = by_tile
        luma, chroma = (plane[: len(changed)].view(np.uint8) for plane in planes)
        return Change(np.column_stack(divmod(changed, self._grid.columns)), luma, chroma)

    def _changed(self, pixels: Pixels, tiles: int) -> Ints:
        """Tiles are numbered row by row."""
        # Two pixels make a word, and the eight answers for a line of a tile make another.
        new, old = _as_lines(pixels, np.uint64), _as_lines(self._shown, np.uint64)
        differs = np.zeros((self._grid.rows, self._grid.columns), np.uint64)
        for rows, columns in self._grid.rectangles(tiles):
            words = rows, slice(columns.start // 2, columns.stop // 2)
            answers = (new[words] != old[words]).view(np.uint64)
            place = differs[rows.start // TILE :, columns.start // TILE : columns.stop // TILE]
            tops = self._tops[: -(-len(answers) // TILE)]
            np.bitwise_or.reduceat(answers, tops, out=place[: len(tops)])
        return np.flatnonzero(differs != 0)

    def _convert(self, pixels: Pixels, tiles: Ints) -> list[NDArray[np.void]]:
        """Takes rows of tiles, and returns the lines of their luma and of their chroma."""
        places = self._places.take(tiles, axis=0).swapaxes(1, 2)
        new, old = (_as_lines(one, _TILE_WIDTH_OF_PIXELS).ravel() for one in (pixels, self._shown))
        picture = new.take(places)
        old.put(places, picture)
        return _converted(picture.view(np.uint8).reshape(-1, TILE * _ABREAST, 4))


def _lines_of_tiles(height: int) -> Ints:
    """By row of tiles, to be broadcast over columns. A cut-off tile repeats its last two lines."""
    lines = np.arange(height + -height % TILE)
    return np.minimum(lines, height - 2 + lines % 2).reshape(-1, 1, TILE)


def _converted(picture: Pixels) -> list[NDArray[np.void]]:
    frame = to_bt709(av.VideoFrame.from_numpy_buffer(picture, "rgba"), _converter(len(picture)))
    return [_in_tile_widths(plane)[:, :_ABREAST] for plane in frame.planes]


@cache
def _converter(height: int) -> VideoReformatter:
    """One for each height, since swscale is slow to set up for another."""
    return VideoReformatter()


def to_bt709(frame: av.VideoFrame, converter: VideoReformatter) -> av.VideoFrame:
    return converter.reformat(
        frame,
        format=LAYOUT,
        dst_colorspace=Colorspace.ITU709,
        dst_color_range=ColorRange.MPEG,
        interpolation=_AVERAGING,
        threads=1,
    )


def _as_lines(pixels: Pixels, element: DTypeLike) -> NDArray[Any]:
    return pixels.reshape(len(pixels), -1).view(element)


def _in_tile_widths(plane: VideoPlane) -> NDArray[np.void]:
    return (
        np.asarray(plane, np.uint8).reshape(-1, plane.line_size)[: plane.height].view(_TILE_WIDTH)
    )
