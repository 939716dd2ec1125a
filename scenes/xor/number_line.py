"""One difference on a number line, and the two hinges that stand on it."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import *
from netmath import Floats, relu

from .facts import DISCS, MORNING_UNIT, SQUASHED
from .plane import difference, written

DIFFERENCE = SQUASHED[:, 0]
STRIP = ((-6.6, -2.45), (6.6, -1.1))
"""The corners of the part of the frame that a threshold shades."""
_ORIGIN, _UNIT, _REACH = (0, -1.9), 4, 1.65
_CORNERS = np.array([-1.2, 0, 1.2])


def point(z: ArrayLike, height: ArrayLike = 0) -> Floats:
    return np.asarray(_ORIGIN + _UNIT * np.stack(np.broadcast_arrays(z, height), axis=-1))


def level_axis() -> Figure:
    line = path(point((-_REACH, _REACH)), current_theme().muted, 3).at_depth(Depth.GUIDE)
    return Figure(line, *(Formula(number(z), LARGE).place(point(z, -0.2)) for z in (-1, 0, 1)))


def level_name() -> Figure:
    return Formula(difference(0), LARGE).place(point(_REACH, -0.2), "right")


def height_guide() -> Figure:
    """A scale for heights, with a level line at 1."""
    rules = lines([point(0, (0, 1)), point((-1, 1), 1)], current_theme().muted, 2)
    return Figure(rules.at_depth(Depth.GUIDE), written(Formula("1", LARGE), point(-0.08, 1)))


def hinge(unit: int = 0, facing: float = 1) -> Figure:
    """ReLU's graph, which is mirrored as `facing` goes to −1."""
    return path(point(facing * _CORNERS, relu(_CORNERS)), current_theme().unit(unit), 9)


def vee() -> Figure:
    return path(point(_CORNERS, relu(_CORNERS) + relu(-_CORNERS)), width=12).at_depth(
        Depth.DOT - 1e-3
    )


def lift(unit: int) -> Figure:
    z = DIFFERENCE[DISCS[unit]]
    return arrow(point(z), point(z, 0.88), current_theme().unit(unit), 6, 0.22)


def morning_unit() -> tuple[Figure, Figure]:
    """Its graph, small and bare, and the time of its bend."""
    corners = (-1.4, 0.7) + (MORNING_UNIT - MORNING_UNIT[1]) * (0.22, 0.0016)
    time = label("hour", MORNING_UNIT[1, 0], size=LARGE).place(corners[1] - (0, 0.5))
    return path(corners, current_theme().unit(0), 9), time
