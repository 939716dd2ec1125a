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


class YuvFrame:
    """Its width is a whole number of tiles. It starts in one colour, given as RGBA."""

    def __init__(self, width: int, height: int, color: Pixels) -> None:
        self.frame = av.VideoFrame(width, height, LAYOUT)
        self.frame.colorspace, self.frame.color_range = Colorspace.ITU709, ColorRange.MPEG
        self._grid = Grid(width, height)
        self._luma, self._chroma = map(_in_tile_widths, self.frame.planes)
        self._shown: Pixels = np.empty((height, width, 4), np.uint8)
        self._shown.view(np.uint32).fill(color.view(np.uint32)[0])
        luma, chroma = _converted(np.tile(color, (TILE, TILE * _ABREAST, 1)))
        self._luma[:], self._chroma[:] = luma.flat[0], chroma.flat[0]
        self._places, self._tops = self._places_of_tiles(), np.arange(0, height, TILE)

    def take(self, pixels: Pixels, tiles: int) -> Change:
        """Reads `pixels` within `tiles`."""
        changed = self._changed(pixels, tiles)
        padded = np.concatenate([changed, changed[-1:].repeat(-len(changed) % _ABREAST)])
        luma = np.empty((len(padded) // _ABREAST, _ABREAST, TILE), self._luma.dtype)
        for start in range(0, len(padded), _BATCH):
            rows = padded[start : start + _BATCH].reshape(-1, _ABREAST)
            luma[start // _ABREAST :][: len(rows)] = self._convert(pixels, rows).swapaxes(1, 2)
        return Change(
            np.column_stack(divmod(changed, self._grid.columns)),
            luma.reshape(-1, TILE)[: len(changed)].view(np.uint8),
        )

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

    def _convert(self, pixels: Pixels, tiles: Ints) -> NDArray[np.void]:
        """Takes rows of tiles, and returns the lines of their luma."""
        in_pixels, in_luma, in_chroma = (
            places.take(tiles, axis=0).swapaxes(1, 2) for places in self._places
        )
        new, old = (_as_lines(one, _TILE_WIDTH_OF_PIXELS).ravel() for one in (pixels, self._shown))
        picture = new.take(in_pixels)
        old.put(in_pixels, picture)
        luma, chroma = _converted(picture.view(np.uint8).reshape(-1, TILE * _ABREAST, 4))
        self._luma.put(in_luma, luma)
        self._chroma.put(in_chroma, chroma)
        return luma.reshape(picture.shape)

    def _places_of_tiles(self) -> list[Ints]:
        """For each tile, where its lines are among the pixels, the luma and the chroma.

        A tile that is cut off repeats its last two lines.
        """
        grid = self._grid
        rows, columns = divmod(np.arange(grid.rows * grid.columns)[:, None], grid.columns)
        chroma_lines = np.minimum(TILE // 2 * rows + np.arange(TILE // 2), len(self._chroma) - 1)
        lines = (2 * chroma_lines[..., None] + (0, 1)).reshape(-1, TILE)
        return [
            lines * grid.columns + columns,
            lines * self._luma.shape[1] + columns,
            chroma_lines * self._chroma.shape[1] + columns,
        ]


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
