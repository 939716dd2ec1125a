"""The frame as a grid of tiles. A set of tiles is an integer with a bit for each."""

import re
from functools import lru_cache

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
        self._first_column = self.everything // ((1 << self.columns) - 1)

    def under(self, bounds: Bounds, frame_width: float, frame_height: float) -> int:
        """`bounds` are in the scene's units, as the frame's size is."""
        left, bottom, right, top = bounds
        columns = _span(left / frame_width, right / frame_width, self._width, self.columns)
        rows = _span(-top / frame_height, -bottom / frame_height, self._height, self.rows)
        one_column = self._first_column >> (self.rows - len(rows)) * self.columns
        block = (one_column << len(columns)) - one_column
        return block << rows.start * self.columns + columns.start

    def rectangles(self, tiles: int) -> tuple[tuple[slice, slice], ...]:
        """The pixel rows and columns of rectangles that cover each of these tiles once."""
        return _rectangles(tiles, self.columns)


@lru_cache(maxsize=16)
def _rectangles(tiles: int, columns: int) -> tuple[tuple[slice, slice], ...]:
    found: list[tuple[slice, slice]] = []
    top, whole_row = 0, (1 << columns) - 1
    while tiles:
        differences = tiles ^ tiles >> columns
        alike = ((differences & -differences).bit_length() - 1) // columns + 1
        rows = slice(top, top := top + TILE * alike)
        found += [(rows, run) for run in _runs(tiles & whole_row)]
        tiles >>= columns * alike
    return tuple(found)


def _span(start: float, end: float, pixels: int, count: int) -> range:
    """The tiles along one side between two places, each a share of that side from its middle."""
    first = ((0.5 + start) * pixels - _ANTIALIASING) / TILE
    last = ((0.5 + end) * pixels + _ANTIALIASING) / TILE
    if first >= 0 and last < count:
        return range(int(first), int(last) + 1)
    return range(int(min(max(first, 0), count - 1)), int(min(max(last, 0), count - 1)) + 1)


@lru_cache(maxsize=4096)
def _runs(row: int) -> tuple[slice, ...]:
    runs = re.finditer("1+", f"{row:b}"[::-1])
    return tuple(slice(TILE * run.start(), TILE * run.end()) for run in runs)
