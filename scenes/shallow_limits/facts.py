"""What one hidden layer pays for its creases, and what paper pays."""

from dataclasses import dataclass
from functools import cache
from itertools import count

import numpy as np

from netmath import (
    Floats,
    Network,
    as_piecewise,
    fold,
    max_shallow_regions,
    parameter_count,
    partition,
)

_ANGLES = np.radians([-24, 66, 207, 117])
NORMALS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
BIASES = np.array([-0.3, -0.32, -0.17, -0.26])
"""Every two of these creases cross inside [−1, 1]², and no three meet."""
PEAKS = (4, 8, 16)
"""How many peaks the egg box has along a side, as it gets finer."""


def first_units(units: int) -> Network:
    return Network([(NORMALS[:units], BIASES[:units]), (np.ones((1, units)), [0])])


@dataclass(frozen=True, eq=False)
class Split:
    """A stretch of a unit's crease, which divides one region."""

    unit: int
    segment: Floats


def _splits(unit: int) -> list[Split]:
    along = NORMALS[unit, ::-1] * (-1, 1)
    segments = partition(first_units(unit + 1)).creases.of(0, unit)
    ordered = sorted(segments, key=lambda ends: ends.sum(axis=0) @ along)
    return [Split(unit, ends[np.argsort(ends @ along)]) for ends in ordered]


def profile(peaks: int) -> Network:
    """The egg box is this zigzag of the first input, plus the same of the second."""
    return fold(2 * peaks, (-1, 1))


def crease_places(peaks: int) -> Floats:
    return as_piecewise(profile(peaks), (-1, 1)).joints


def fewest_units(peaks: int, inputs: int = 2) -> int:
    return inputs * len(crease_places(peaks))


@cache
def packet(folds: int) -> Floats:
    """The width and height of the sheet [−1, 1]², folded in half each way in turn."""
    return np.asarray(2 / 2.0 ** np.array([(folds + 1) // 2, folds // 2]))


@cache
def pressed_by(index: int) -> Floats:
    """Where this fold, counted from 0, creases the open sheet, along the axis `index % 2`."""
    width = packet(index)[index % 2]
    return np.arange(width / 2 - 1, 1, width)


def creases_from(folds: int) -> int:
    return sum(len(pressed_by(index)) for index in range(folds))


def _presses(folds: int, places: Floats) -> bool:
    """Whether these folds crease the sheet at just these places, both ways."""
    ways = ([x for index in range(axis, folds, 2) for x in pressed_by(index)] for axis in (0, 1))
    return all(len(way) == len(places) and np.allclose(sorted(way), places) for way in ways)


SPLITS = [split for unit in range(len(BIASES)) for split in _splits(unit)]
REGIONS = [len(partition(first_units(unit + 1))) for unit in range(len(BIASES))]
UNITS = [fewest_units(size) for size in PEAKS]
FOLDS = [next(n for n in count() if creases_from(n) >= price) for price in UNITS]

regions_1, regions_2, regions_3, regions_4 = REGIONS
split = regions_4 - regions_3
peaks, each_way = PEAKS[0], fewest_units(PEAKS[0], inputs=1)
units, finer_units, finest_units = UNITS
folds, finer_folds, finest_folds = FOLDS
cube_units, exact_units = fewest_units(peaks, inputs=3), units + 1
first_creases, middle_creases, last_creases = (len(pressed_by(n)) for n in range(1, folds, 2))
extra_folds, GROWTH = finer_folds - folds, round(finer_units / units)
many_inputs, many_units = 10, 50
many_parameters = parameter_count([many_inputs, many_units, 1])
many_regions = max_shallow_regions(many_units, many_inputs)

_SLOPES = as_piecewise(profile(peaks), (-1, 1)).slopes
CLAIMS = {
    "regions": {"the last crease crosses all three others": split == len(BIASES) == 4},
    "reuse": {
        "a ridge, a valley, and a copy of the ridge": (
            _SLOPES[0] > 0 > _SLOPES[1] and np.allclose(_SLOPES[:2], _SLOPES[2:4])
        )
    },
    "finer": {"each pattern is twice as fine": (np.divide(PEAKS[1:], PEAKS[:-1]) == 2).all()},
    "open": {
        "the paper's creases are the egg box's": all(
            _presses(n, crease_places(size)) for n, size in zip(FOLDS, PEAKS, strict=True)
        )
    },
    "answer": {"one more fold each way": extra_folds == 2},
    "compare": {
        "the units roughly double": np.allclose(np.divide(UNITS[1:], UNITS[:-1]), 2, atol=0.2),
        "the folds go up evenly": (np.diff(FOLDS) == extra_folds).all(),
    },
}
