"""A video frame in BT.709, kept up to date by converting only the tiles whose pixels changed."""

from typing import Any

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


class YuvFrame:
    """Its width is a whole number of tiles."""

    def __init__(self, width: int, height: int) -> None:
        self.frame = av.VideoFrame(width, height, LAYOUT)
        self.frame.colorspace, self.frame.color_range = Colorspace.ITU709, ColorRange.MPEG
        self._grid, self._converter = Grid(width, height), VideoReformatter()
        self._luma, self._chroma = map(_in_tile_widths, self.frame.planes)
        self._shown: Pixels = np.zeros((height, width, 4), np.uint8)
        for plane, black in zip(self.frame.planes, (16, 128), strict=True):
            np.asarray(plane).fill(black)

    def take(self, pixels: Pixels, tiles: int) -> Ints:
        """Reads `pixels` within `tiles`. Returns the row and column of each tile that changed."""
        changed = self._changed(pixels, tiles)
        if len(changed):
            batches = np.resize(changed, (-(-len(changed) // _BATCH), _BATCH, 2))
            for rows, columns in batches.swapaxes(1, 2):
                self._convert(pixels, rows, columns)
        return changed

    def luma_of(self, tiles: Ints) -> Pixels:
        """A row of values for each tile. One that is cut off repeats its last line."""
        lines = np.minimum(TILE * tiles[:, :1] + np.arange(TILE), len(self._luma) - 1)
        places = lines * self._luma.shape[1] + tiles[:, 1:]
        return np.asarray(self._luma.take(places)).view(np.uint8)

    def _changed(self, pixels: Pixels, tiles: int) -> Ints:
        differs = np.zeros((self._grid.rows, self._grid.columns), np.uint64)
        for rows, columns in self._grid.rectangles(tiles):
            # Two pixels make a word, and the eight answers for a line of a tile make another.
            new, old = (_as_lines(one[rows, columns], np.uint64) for one in (pixels, self._shown))
            answers = (new != old).view(np.uint64)
            place = tuple(slice(side.start // TILE, side.stop // TILE) for side in (rows, columns))
            differs[place] = np.bitwise_or.reduceat(answers, range(0, len(answers), TILE))
        return np.column_stack(divmod(np.flatnonzero(differs != 0), self._grid.columns))

    def _convert(self, pixels: Pixels, rows: Ints, columns: Ints) -> None:
        """Lays these tiles side by side. One that is cut off repeats its last two lines."""
        chroma_lines = np.minimum(TILE // 2 * rows + _HALF_TILE, len(self._chroma) - 1)
        lines = (2 * chroma_lines[:, None] + _PAIR).reshape(TILE, -1)
        places = lines * self._grid.columns + columns
        new, old = (_as_lines(one, _TILE_WIDTH_OF_PIXELS).ravel() for one in (pixels, self._shown))
        strip = new.take(places)
        old.put(places, strip)
        rgba = av.VideoFrame.from_numpy_buffer(strip.view(np.uint8).reshape(TILE, -1, 4), "rgba")
        luma, chroma = map(_in_tile_widths, to_bt709(rgba, self._converter).planes)
        # One index is five times as quick as two.
        self._luma.ravel()[lines * self._luma.shape[1] + columns] = luma[:, :_BATCH]
        self._chroma.ravel()[chroma_lines * self._chroma.shape[1] + columns] = chroma[:, :_BATCH]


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
