"""Each unit's circle above its bend, and the wall of units that they are lost in."""

import numpy as np

from netlecture.stage import *

from ..shared.bikes import DAY_OFF_JOINTS, FORECAST
from .day import Day
from .facts import LATE

_CENTRE, _PITCH, _FURTHEST = np.array([0.9, 0.0, 0]), 2.6, 0.12
_OURS = [(-1, 0), (0, 1), (1, 1)]
_CELLS = np.array([(x, y, 0) for x in range(-24, 19) for y in range(-9, 12) if (x, y) not in _OURS])
_HINGE = np.array([[(-0.7, -0.4, 0), (0, -0.4, 0)], [(0, -0.4, 0), (0.7, 0.4, 0)]])


def circle(day: Day, unit: int, away: Knob) -> Figure:
    """It stands above its bend, and takes its place in the wall as the view draws `away`."""

    def draw() -> Figure:
        hour, scale = DAY_OFF_JOINTS[unit], _FURTHEST**away.value
        spot = day.plot.point(hour, FORECAST(hour)) + (0, 0.9 if unit else 1.3, 0)
        spot += away.value * (_CENTRE + _PITCH * np.array([*_OURS[unit], 0]) - spot)
        radius = 0.55 * scale * (1 + away.value)
        return unit_icons(_CENTRE + scale * (spot - _CENTRE), radius, day.theme.unit(unit))

    return Live(draw)


def wall(day: Day, away: Knob) -> Figure:
    """Our graph, which dwindles, among hinges that are all one path."""
    hours = np.array([0, *DAY_OFF_JOINTS, LATE])
    facing = np.random.default_rng(0).choice([-1, 1], (len(_CELLS), 1, 1, 3))

    def draw() -> Figure:
        scale = _FURTHEST**away.value
        graph = _CENTRE + scale * (day.plot.point(hours, day.network.value(hours)) - _CENTRE)
        hinges = _CENTRE + scale * (_PITCH * _CELLS[:, None, None] + facing * _HINGE)
        x, y = hinges[..., 0], hinges[..., 1]
        inside = ((abs(x) < STAGE.right) & (y > STAGE.bottom) & (y < STAGE.top)).all(axis=(1, 2))
        others = lines(hinges[inside].reshape(-1, 2, 3), day.theme.muted, 2 + 4 * scale)
        ours = path(graph, width=7).faded(max(0, 1 - 2 * away.value))
        return Figure(others.faded(min(1, 2.5 * away.value)), ours)

    return Live(draw)
