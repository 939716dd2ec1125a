"""The frame as a grid of tiles. A set of tiles is an integer with a bit for each."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from netlecture.render.outline import Bounds

TILE = 16
"""In pixels: the side of H.264's macroblocks."""

_ANTIALIASING = 2


class Grid:
    """The last row and column may reach past the frame."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self.columns, self.rows = -(-width // TILE), -(-height // TILE)
        self.everything = (1 << self.columns * self.rows) - 1
        self._whole_row = (1 << self.columns) - 1
        self._first_column = self.everything // self._whole_row

    def under(self, bounds: Bounds, frame_width: float, frame_height: float) -> int:
        """`bounds` are in the scene's units, as the frame's size is."""
        left, bottom, right, top = bounds
        columns = _span(left / frame_width, right / frame_width, self._width, self.columns)
        rows = _span(-top / frame_height, -bottom / frame_height, self._height, self.rows)
        one_column = self._first_column >> (self.rows - len(rows)) * self.columns
        block = (one_column << len(columns)) - one_column
        return block << rows.start * self.columns + columns.start

    def rectangles(self, tiles: int) -> Iterator[tuple[slice, slice]]:
        """The pixel rows and columns of rectangles that cover each of these tiles once."""
        rows = (tiles >> row * self.columns & self._whole_row for row in range(self.rows))
        top = 0
        for row, alike in groupby(rows):
            bottom = top + TILE * len(list(alike))
            for columns in _runs(row):
                yield slice(top, bottom), columns
            top = bottom


def _span(start: float, end: float, pixels: int, count: int) -> range:
    """The tiles along one side between two places, each a share of that side from its middle."""
    first = ((0.5 + start) * pixels - _ANTIALIASING) / TILE
    last = ((0.5 + end) * pixels + _ANTIALIASING) / TILE
    return range(int(min(max(first, 0), count - 1)), int(min(max(last, 0), count - 1)) + 1)


@lru_cache(maxsize=4096)
def _runs(row: int) -> tuple[slice, ...]:
    changes = row ^ row << 1
    edges = [TILE * column for column in range(changes.bit_length()) if changes >> column & 1]
    return tuple(map(slice, edges[::2], edges[1::2]))
