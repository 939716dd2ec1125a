"""The hidden layer, as a row of units under the graph."""

import numpy as np

from netlecture.stage import *
from netmath import Floats, PiecewiseLinear, relu

from .boxes import box_color
from .facts import ZIGZAGS

RADIUS, _ROW_LEVEL, _HINGE_LEVEL = 0.32, -2.6, -1.05
_ZIGZAG = ZIGZAGS[0]
_BENDS = np.diff(_ZIGZAG.slopes, prepend=0)


def place(index: int, radius: float = RADIUS) -> Floats:
    return np.array([STAGE.left + radius * (1 + 2.3 * index), _ROW_LEVEL, 0])


def row(count: float, radius: float = RADIUS) -> Figure:
    """So many units from the left, with three dots for those that the stage has no room for."""
    room = int((STAGE.width - 0.3) / (2.3 * radius))
    shown = [place(index, radius) for index in range(min(int(count), room))]
    units = unit_icons(shown, radius, box_color()) if shown else Figure()
    if count > room:
        rest = place(room, radius) + np.outer(0.2 * np.arange(3) - radius / 2, (1, 0, 0))
        units.add(dots(rest, box_color(), 0.045))
    return units


def large_hinge(plot: Plot, index: int, swing: float, drop: float) -> Figure:
    """A chord's weighted hinge, under its joint and to the plot's scale. It drops into the row."""
    color, joint = box_color(), plot.point(_ZIGZAG.knots[index], _ZIGZAG.values[index])
    corner = np.array([joint[0], _HINGE_LEVEL, 0])
    arm = plot.point(1, swing * _BENDS[index]) - plot.point(0, 0)
    arm /= np.hypot(arm[0] / 2.6, arm[1] / 1.15)
    corners = np.array([(STAGE.left, _HINGE_LEVEL, 0), corner, corner + arm])
    corners += drop * (unit_icons(place(index), RADIUS)[1].points[[0, 3, 7]] - corners)
    hinge = path(corners, color, 10 - 6 * drop)
    if drop:
        return hinge
    zero = label("zero", size=LARGE, color=color).place((corners[0] + corner) / 2 - (0, 0.5, 0))
    return Figure(hinge, zero, path([corner, joint], color, 2, dashed=True), bead(corner, color))


def running_sum(plot: Plot, hinges: float) -> Figure:
    """The graph of the first so many hinges. Once they come quickly, its loose end is short."""
    knots, index = _ZIGZAG.knots, np.arange(len(_ZIGZAG.knots))
    bends = _BENDS * np.clip(hinges - index[:-1], 0, 1)
    total = PiecewiseLinear(knots, _ZIGZAG.values[0] + relu(knots[:, None] - knots[:-1]) @ bends)
    end = np.interp(hinges + np.interp(hinges, (3, 6), (20, 0)), index, knots)
    return plot.graph(total, width=6, over=(knots[0], float(end))).at_depth(0.6)
