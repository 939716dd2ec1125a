"""One difference on a number line, which then becomes the input axis of ReLU."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import *
from netmath import Floats, relu

from ..shared.bike_plot import BikePlot
from .facts import MORNING_UNIT, SQUASHED
from .plane import difference, written

DIFFERENCE = SQUASHED[:, 0]
STRIP = ((-6.6, -2.45), (6.6, -1.1))
"""The corners of the part of the frame that a threshold shades."""
_ORIGIN, _UNIT, _REACH = (0, -1.9), 4, 1.65


def point(z: ArrayLike, height: ArrayLike = 0) -> Floats:
    return np.asarray(_ORIGIN + _UNIT * np.stack(np.broadcast_arrays(z, height), axis=-1))


def level_axis() -> Figure:
    line = path(point((-_REACH, _REACH)), current_theme().muted, 3).at_depth(Depth.GUIDE)
    return Figure(line, *(Formula(number(z), LARGE).place(point(z, -0.2)) for z in (-1, 0, 1)))


def level_name() -> Figure:
    return Formula(difference(0), LARGE).place(point(_REACH, -0.2), "right")


def upright_axis() -> Figure:
    muted = current_theme().muted
    line = lines([point(0, (0, 1.35)), point((-0.02, 0.02), 1)], muted, 3).at_depth(Depth.GUIDE)
    return Figure(line, Formula("1", LARGE).place(point(-0.08, 1)))


def relu_graph() -> Figure:
    corners = np.array([-_REACH, 0, 1.35])
    return path(point(corners, relu(corners)), current_theme().unit(0), 9)


def reading(z: float) -> Figure:
    text = Formula(f"{sign('relu', number(z))} = {number(relu(z))}", 52)
    if z < 0:
        return written(text, point(z, 0.2))
    return written(text, point(z - 0.1, relu(z) + 0.17) + (0.4, 0), "right")


def rise() -> Figure:
    return lines([point(1, (0, 1)), point((0, 1), 1)], current_theme().muted, 2)


def morning_unit() -> tuple[Figure, Figure]:
    """Its axes with its name, and its graph."""
    hours = (0, int(MORNING_UNIT[1, 0]), 12, 18)
    plot, color = BikePlot(STAGE.inset(bottom=1.9), 1100, hours=hours), current_theme().unit(0)
    name = label("morning_unit", size=LARGE, color=color).place(plot.point(7, 700))
    return Figure(plot, name), path(plot.to_frame(MORNING_UNIT), color, 9)
