"""The frame as a grid of tiles. A set of tiles is an integer with a bit for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from netlecture.render.marks import Mark
from netlecture.render.outline import Bounds

COLUMNS, ROWS = 16, 9
ALL_TILES = (1 << COLUMNS * ROWS) - 1
_ANTIALIASING = 0.02


def tiles_under(bounds: Bounds, frame_width: float, frame_height: float) -> int:
    left, bottom, right, top = bounds
    across, down = COLUMNS / frame_width, ROWS / frame_height
    return _block(
        _clamped(COLUMNS / 2 + (left - _ANTIALIASING) * across, COLUMNS),
        _clamped(COLUMNS / 2 + (right + _ANTIALIASING) * across, COLUMNS),
        _clamped(ROWS / 2 - (top + _ANTIALIASING) * down, ROWS),
        _clamped(ROWS / 2 - (bottom - _ANTIALIASING) * down, ROWS),
    )


def changed_marks(before: Sequence[Mark], after: Sequence[Mark]) -> set[Mark]:
    """The marks that came, went or changed places. Away from them, both lists look the same."""
    if before == after:
        return set()
    changed = {mark for mark, _ in Counter(before).items() ^ Counter(after).items()}
    kept = ([mark for mark in marks if mark not in changed] for marks in (before, after))
    return changed.union(*(pair for pair in zip(*kept, strict=True) if pair[0] is not pair[1]))


def strips(tiles: int, width: int, height: int) -> Iterator[tuple[slice, slice]]:
    """The pixel rows and columns of each run of tiles in a row."""
    across, down = width // COLUMNS, height // ROWS
    for row in range(ROWS):
        for first, end in _runs(tiles >> row * COLUMNS & (1 << COLUMNS) - 1):
            yield slice(row * down, (row + 1) * down), slice(first * across, end * across)


def _clamped(position: float, count: int) -> int:
    return int(min(max(position, 0), count - 1))


@cache
def _block(first_column: int, last_column: int, first_row: int, last_row: int) -> int:
    row = (1 << last_column + 1) - (1 << first_column)
    return sum(row << index * COLUMNS for index in range(first_row, last_row + 1))


@cache
def _runs(row: int) -> tuple[tuple[int, int], ...]:
    edges = [column for column in range(COLUMNS + 1) if (row ^ row << 1) >> column & 1]
    return tuple(zip(edges[::2], edges[1::2], strict=True))
