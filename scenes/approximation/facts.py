"""Chords and boxes on the curves, and the networks that the chords make."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from netmath import Floats, PiecewiseLinear, from_piecewise, largest_error
from netmath.approximation import Target

from ..shared.bikes import DAY
from .curves import JUMP, JUMP_AT, MORNING, SAMPLES, jagged, jumping, smooth


def chords(target: Target, knots: Sequence[float]) -> PiecewiseLinear:
    return PiecewiseLinear(knots, target(np.array(knots)))


def gap_of(zigzag: PiecewiseLinear, target: Target) -> float:
    """The largest gap that the zigzag's network leaves."""
    return largest_error(from_piecewise(zigzag), target, zigzag.domain)


def samples_of(start: float, end: float) -> Floats:
    first, last = np.searchsorted(SAMPLES, (start, end), side="right")
    return np.concatenate([[start], SAMPLES[first:last], [end]])


def extent(target: Target, start: float, end: float) -> tuple[float, float]:
    """The floor and the roof of the box round this stretch."""
    heights = target(samples_of(start, end))
    return float(heights.min()), float(heights.max())


def height_of(target: Target, start: float, end: float) -> float:
    return float(np.ptp(extent(target, start, end)))


def box_edges(limit: float, start: float = DAY[0]) -> list[float]:
    """From `start` to the day's end, each box as wide as it can be while lower than `limit`."""
    heights, edges = jagged(SAMPLES), [int(np.searchsorted(SAMPLES, start))]
    while edges[-1] < len(SAMPLES) - 1:
        ahead = heights[edges[-1] :]
        growing = np.maximum.accumulate(ahead) - np.minimum.accumulate(ahead)
        edges.append(edges[-1] + int(np.searchsorted(growing, limit)) - 1)
    return [float(x) for x in SAMPLES[edges]]


OPENING_TOLERANCE, TOLERANCES = 90, (60, 30, 15)
ARCH_TOLERANCE = 10
WINNER = chords(smooth, (0, 5, 6.4, 7.8, 9.3, 15.3, 17.4, 20, 23))

_DEPTH = 80
_ON_TOP = np.linspace(*MORNING, 3)
_SQUARE, _LINEAR, _ = np.polyfit(_ON_TOP, smooth(_ON_TOP), 2)
PEAK, _REACH = float(-_LINEAR / (2 * _SQUARE)), float(np.sqrt(-_DEPTH / _SQUARE))
ARCH = (PEAK - _REACH, PEAK + _REACH)
LEVEL = float(smooth(ARCH[0]))


PINS = (DAY[0], 5.5, *ARCH, 9.5, 15.6, 17.2, 19.7, DAY[1])
ARCH_KNOTS = [np.linspace(*ARCH, parts + 1).tolist() for parts in (1, 2, 4)]
SPLITS = [chords(smooth, sorted({*PINS, *knots})) for knots in ARCH_KNOTS]
"""The first try, and then with the arch's chord split once and twice."""
_ARCH_GAPS = [gap_of(chords(smooth, knots), smooth) for knots in ARCH_KNOTS]
pinned = SPLITS[0].n_regions
gap, QUARTER_GAP, next_gap = map(round, _ARCH_GAPS)

UNLUCKY = (9.25, 14.5625)
UNLUCKY_SPLIT = [chords(jagged, np.linspace(*UNLUCKY, count).tolist()) for count in (2, 3)]
UNLUCKY_GAPS = [gap_of(zigzag, jagged) for zigzag in UNLUCKY_SPLIT]

NARROWING = [(5.4140625 - reach, 5.4140625 + reach) for reach in (2.5, 1.25, 0.625, 0.25)]
BOX = NARROWING[-1]
"""The box of the argument. It is on a slope, where every narrowing makes it lower."""
CHORD = chords(jagged, BOX)


def _wiggle(waves: float, squareness: float) -> Floats:
    """What to add to the jagged curve, for it to swing from the box's floor to its roof."""
    floor, roof = extent(jagged, *BOX)
    swing = np.tanh(squareness * np.cos(2 * np.pi * waves * (SAMPLES - np.mean(BOX)) / np.ptp(BOX)))
    wild = floor + (roof - floor) * (1 + swing / np.tanh(abs(squareness))) / 2
    freedom = np.clip(np.minimum(SAMPLES - BOX[0], BOX[1] - SAMPLES) / 0.012, 0, 1)
    return np.asarray(freedom * (wild - jagged(SAMPLES)))


_WILD = ((2, -0.5), (5, 3), (13, 0.5), (2.6, 9), (7, -4), (1, -12))
WIGGLES = [0 * SAMPLES, *(_wiggle(*shape) for shape in _WILD), 0 * SAMPLES]
CHAINS = [
    [x for x in box_edges(TOLERANCES[0]) if x < BOX[0]]
    + [BOX[0], *box_edges(TOLERANCES[0], BOX[1])],
    *map(box_edges, TOLERANCES[1:]),
]
ZIGZAGS = [chords(jagged, edges) for edges in CHAINS]
UNITS = [one.n_regions for one in ZIGZAGS]
boxes = len(CHAINS[0]) - 1

ACROSS_THE_JUMP = (JUMP_AT - 0.12, JUMP_AT + 0.12)
CROSSING = chords(
    jumping, sorted([*ACROSS_THE_JUMP, *(x for x in CHAINS[1] if abs(x - JUMP_AT) > 0.15)])
)

_BOX_HEIGHTS = [height_of(jagged, *stretch) for stretch in NARROWING]
_IS_INSIDE = [gap_of(one, jagged) < limit for one, limit in zip(ZIGZAGS, TOLERANCES, strict=True)]
_OUTSIDE = [one for one in pairwise(PINS) if gap_of(chords(smooth, one), smooth) > TOLERANCES[0]]
CLAIMS = {
    "rush": {"the example stays inside the tube": gap_of(WINNER, smooth) < OPENING_TOLERANCE},
    "target": {
        "only the arch's chord leaves the tube": _OUTSIDE == [ARCH],
        "a hinge starts each chord": from_piecewise(SPLITS[0]).widths[0] == len(PINS) - 1,
    },
    "quarter": {
        "each split leaves a quarter": np.allclose(_ARCH_GAPS, gap / np.array([1, 4, 16])),
        "one split wins, and a thinner tube takes another": (
            TOLERANCES[0] > QUARTER_GAP > ARCH_TOLERANCE > next_gap
        ),
    },
    "jagged": {"the split leaves the tube": UNLUCKY_GAPS[0] < TOLERANCES[0] < UNLUCKY_GAPS[1]},
    "box": {
        "the box starts much taller than the tolerance": _BOX_HEIGHTS[0] > 4 * TOLERANCES[0],
        "it gets shorter as it narrows": (np.diff(_BOX_HEIGHTS) < 0).all(),
        "only the last is lower than the tolerance": (
            _BOX_HEIGHTS[-1] < TOLERANCES[0] < _BOX_HEIGHTS[-2]
        ),
    },
    "trapped": {"the gap is no taller than the box": gap_of(CHORD, jagged) < _BOX_HEIGHTS[-1]},
    "tube": {
        "a network with a unit for each box stays inside": UNITS[0] == boxes and _IS_INSIDE[0]
    },
    "jump": {
        "the tube is thinner than half the jump": 2 * TOLERANCES[1] < JUMP / 2,
        "the network leaves the tube": gap_of(CROSSING, jumping) > 2 * TOLERANCES[1],
    },
    "cost": {
        "a thinner tube takes more": (np.diff(UNITS) > 0).all(),
        "they stay inside their tubes": all(_IS_INSIDE),
    },
}
