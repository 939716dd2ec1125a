"""A smooth curve through the working day's hires, and networks whose joints are pinned to it."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from netmath import Floats, PiecewiseLinear, approximate, from_piecewise, largest_error
from netmath.approximation import Target

from ..shared.bikes import DAY, RUSH_HOUR_JOINTS, WORKING_DAYS, fitted, typical_error

HOURS, HIRES = WORKING_DAYS.inputs[:, 0], WORKING_DAYS.targets[:, 0]

# Parabolas meet smoothly at these hours. The morning's is wide enough to hold the whole arch.
_MORNING = (7.2, 8.55)
_SEAMS = np.array([*np.arange(1.5, 7), *_MORNING, *np.arange(9.5, 22)])


def _parabolas(x: ArrayLike) -> Floats:
    column = np.asarray(x, dtype=np.float64)[..., None]
    bends = np.maximum(column - _SEAMS, 0) ** 2
    return np.concatenate([np.ones_like(column), column, column**2, bends], axis=-1)


_MIX = np.linalg.solve(_parabolas(HOURS), HIRES)


def smooth(x: ArrayLike) -> Floats:
    return _parabolas(x) @ _MIX


_DEPTH = 80
_ON_TOP = np.linspace(*_MORNING, 3)
_SQUARE, _LINEAR, _ = np.polyfit(_ON_TOP, smooth(_ON_TOP), 2)
PEAK, _REACH = float(-_LINEAR / (2 * _SQUARE)), float(np.sqrt(-_DEPTH / _SQUARE))
ARCH = (PEAK - _REACH, PEAK + _REACH)
LEVEL, WIDTH = float(smooth(ARCH[0])), 2 * _REACH
CORNER = ARCH[0] + WIDTH / 3


def cornered(x: Floats) -> Floats:
    """As high as the arch, and through its two feet."""
    sides = ((x - foot) / (CORNER - foot) for foot in ARCH)
    return np.asarray(LEVEL + _DEPTH * np.minimum(*sides))


def jumping(x: Floats) -> Floats:
    return np.where(x > CORNER, LEVEL + _DEPTH, LEVEL)


def rippled(x: Floats) -> Floats:
    return np.asarray(smooth(x) + 65 * np.sin(3.5 * x) ** 2)


def slope(target: Target, x: float) -> float:
    before, after = target(x + np.array([-1e-4, 1e-4]))
    return float(after - before) / 2e-4


@cache
def gap_on(piece: tuple[float, float], target: Target = smooth) -> float:
    return largest_error(approximate(target, 1, piece), target, piece)


@dataclass(frozen=True)
class Fit:
    """A unit for each joint. It joins points of its own `source`, or else of the target."""

    joints: tuple[float, ...]
    source: Target | None = None

    @property
    def pieces(self) -> list[tuple[float, float]]:
        return list(pairwise(sorted({*self.joints, *DAY})))

    def graph(self, target: Target = smooth) -> PiecewiseLinear:
        knots = np.union1d(self.joints, DAY)
        return PiecewiseLinear(knots, (self.source or target)(knots))

    def gap(self, target: Target = smooth) -> float:
        return largest_error(from_piecewise(self.graph(target)), target, DAY)

    def split(self, *pieces: tuple[float, float]) -> "Fit":
        return Fit(tuple(sorted([*self.joints, *(sum(piece) / 2 for piece in pieces)])))

    def halved(self) -> "Fit":
        return self.split(*self.pieces)

    def breaches(self, tolerance: float, target: Target = smooth) -> list[tuple[float, float]]:
        return [piece for piece in self.pieces if gap_on(piece, target) > tolerance]

    def within(self, tolerance: float, target: Target = smooth) -> "Fit":
        breaches = self.breaches(tolerance, target)
        return self.split(*breaches).within(tolerance, target) if breaches else self


FEW, MORE = (
    Fit(joints, fitted(WORKING_DAYS, joints)) for joints in ((1, 16, 17), RUSH_HOUR_JOINTS)
)
PINNED = Fit((0, 5.5, *ARCH, 9.5, 15.1, 17, 18))
LIFTED = PINNED.split(ARCH)
HALF = (ARCH[0], PEAK)
CHASING_THE_JUMP = [LIFTED, LIFTED.split(HALF), LIFTED.split(HALF, (sum(HALF) / 2, PEAK))]

loose, NARROW, tight = 70, 50, 22
BREACHES = LIFTED.breaches(NARROW)
MENDED = [LIFTED.split(*BREACHES[:count]) for count in (1, 2)]
CLOSE = Fit(MENDED[-1].within(tight).joints, smooth)
RIPPLED = CLOSE.within(tight, rippled)
HALVINGS = [PINNED.halved(), PINNED.halved().halved(), PINNED.halved().halved().halved()]

few, more, pinned = len(FEW.joints), len(MORE.joints), len(PINNED.joints)
few_error, more_error = (
    round(typical_error(from_piecewise(fit.graph()), WORKING_DAYS)) for fit in (FEW, MORE)
)
gap, quarter_gap = round(gap_on(ARCH)), round(gap_on(HALF))
later_gaps = [round(gap_on((ARCH[0], ARCH[0] + WIDTH / parts))) for parts in (2, 4)]
JUMP_GAPS = [
    round(largest_error(from_piecewise(fit.graph(jumping)), jumping, ARCH))
    for fit in CHASING_THE_JUMP
]
jump_gap = JUMP_GAPS[0]
half_gap, corner_gap = gap // 2, round(gap_on(HALF, cornered))
smooth_units, rippled_units = len(CLOSE.joints), len(RIPPLED.joints)

_UP, _TOP, _DOWN = (slope(smooth, x) for x in (*HALF, ARCH[1]))
CLAIMS = {
    "rush": {
        "the smaller network misses the morning rush, and the larger finds it": (
            FEW.graph()(8) < HIRES[8] / 2 and MORE.graph()(8) > 0.9 * HIRES[8]
        )
    },
    "target": {"the arch's piece fits worst": max(PINNED.pieces, key=gap_on) == ARCH},
    "quarter": {"a quarter is left": np.isclose(4 * gap_on(HALF), gap_on(ARCH))},
    "turn": {
        "the slope goes from uphill to level, and as far again": (
            _UP > 0 and np.allclose([_TOP, _DOWN], [0, -_UP], atol=1e-3)
        )
    },
    "copy": {"the arch is one parabola": _MORNING[0] < ARCH[0] < ARCH[1] < _MORNING[1]},
    "corner": {"the gap only halves": 2 * corner_gap == round(gap_on(ARCH, cornered)) == gap},
    "jump": {"the gap stays the same": set(JUMP_GAPS) == {jump_gap}},
    "tube": {
        "the network starts inside the tube": LIFTED.gap() < loose,
        "two pieces poke out, and a split mends each": (
            len(BREACHES) == 2 and MENDED[-1].gap() < NARROW
        ),
    },
    "summary": {
        "shorter pieces leave smaller gaps": (
            (np.diff([fit.gap() for fit in (PINNED, *HALVINGS)]) < 0).all()
        )
    },
}
