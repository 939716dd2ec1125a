"""A video frame in BT.709, kept up to date by converting only the tiles whose pixels changed."""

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
_BATCH = 128
"""Tiles are converted so many at a time, since swscale is slow to set up for another size."""

_HALF_TILE, _PAIR = np.arange(TILE // 2)[:, None], np.arange(2)[:, None]
_TILE_WIDTH_OF_PIXELS = np.dtype((np.void, 4 * TILE))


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
        self._grid, self._converter = Grid(width, height), VideoReformatter()
        self._luma, self._chroma = map(_in_tile_widths, self.frame.planes)
        self._shown: Pixels = np.empty((height, width, 4), np.uint8)
        self._shown.view(np.uint32).fill(color.view(np.uint32)[0])
        luma, chroma = self._converted(np.tile(color, (TILE, TILE * _BATCH, 1)))
        self._luma[:], self._chroma[:] = luma[0, 0], chroma[0, 0]

    def take(self, pixels: Pixels, tiles: int) -> Change:
        """Reads `pixels` within `tiles`."""
        changed = self._changed(pixels, tiles)
        batches = np.concatenate([changed, changed[-1:].repeat(-len(changed) % _BATCH, axis=0)])
        luma = np.empty((len(batches), TILE), self._luma.dtype)
        for start in range(0, len(batches), _BATCH):
            batch = slice(start, start + _BATCH)
            luma[batch] = self._convert(pixels, *batches[batch].T).T
        return Change(changed, luma[: len(changed)].view(np.uint8))

    def _changed(self, pixels: Pixels, tiles: int) -> Ints:
        differs = np.zeros((self._grid.rows, self._grid.columns), np.uint64)
        for rows, columns in self._grid.rectangles(tiles):
            # Two pixels make a word, and the eight answers for a line of a tile make another.
            new, old = (_as_lines(one[rows, columns], np.uint64) for one in (pixels, self._shown))
            answers = (new != old).view(np.uint64)
            place = tuple(slice(side.start // TILE, side.stop // TILE) for side in (rows, columns))
            differs[place] = np.bitwise_or.reduceat(answers, range(0, len(answers), TILE))
        return np.column_stack(divmod(np.flatnonzero(differs != 0), self._grid.columns))

    def _convert(self, pixels: Pixels, rows: Ints, columns: Ints) -> NDArray[np.void]:
        """Returns their luma, side by side. A tile that is cut off repeats its last two lines."""
        chroma_lines = np.minimum(TILE // 2 * rows + _HALF_TILE, len(self._chroma) - 1)
        lines = (2 * chroma_lines[:, None] + _PAIR).reshape(TILE, -1)
        places = lines * self._grid.columns + columns
        new, old = (_as_lines(one, _TILE_WIDTH_OF_PIXELS).ravel() for one in (pixels, self._shown))
        strip = new.take(places)
        old.put(places, strip)
        luma, chroma = self._converted(strip.view(np.uint8).reshape(TILE, -1, 4))
        # One index is five times as quick as two.
        self._luma.ravel()[lines * self._luma.shape[1] + columns] = luma
        self._chroma.ravel()[chroma_lines * self._chroma.shape[1] + columns] = chroma
        return luma

    def _converted(self, strip: Pixels) -> list[NDArray[np.void]]:
        frame = to_bt709(av.VideoFrame.from_numpy_buffer(strip, "rgba"), self._converter)
        return [_in_tile_widths(plane)[:, :_BATCH] for plane in frame.planes]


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
    return np.asarray(plane, np.uint8).reshape(-1, plane.line_size)[: plane.height].view(f"V{TILE}")
