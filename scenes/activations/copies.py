"""One hinge over the data, and the copies of it that build the output."""

import numpy as np

from netlecture.stage import *
from netmath import relu

from ..shared.bikes import DAY, DAY_OFF_JOINTS, FORECAST
from .facts import RATES

_JOINT, _LEVEL, _REACH, _SLOPE = 3.2, 300, 3.2, 45
"""In hours and hires. On the frame, this slope looks like 1."""


class HingeCopy:
    def __init__(self, plot: Plot, unit: int) -> None:
        self._plot, self._unit = plot, unit
        self._joint, self._reach, self._slope = Knob(_JOINT), Knob(_REACH), Knob(_SLOPE)
        self._level, self._added = Knob(_LEVEL), Knob(0)
        self.picture = Live(self._draw)

    def slide(self) -> list[Paced]:
        joint = DAY_OFF_JOINTS[self._unit]
        return [self._joint.to(joint), self._level.to(0.7 * _LEVEL), self._reach.to(DAY[1])]

    def flip(self) -> Paced:
        return self._slope.to(-_SLOPE)

    def stretch(self) -> Paced:
        return self._slope.to(RATES[self._unit])

    def add(self) -> Paced:
        """An animation that stands the copy on the output of the units before it."""
        return self._added.to(1)

    def _draw(self) -> Figure:
        joint, reach, unit = self._joint.value, self._reach.value, self._unit
        hours = np.sort([*DAY, *DAY_OFF_JOINTS, joint]).clip(joint - reach, joint + reach)
        earlier = relu(hours[:, None] - DAY_OFF_JOINTS[:unit]) @ RATES[:unit]
        level, base = self._level.value, FORECAST.layers[1].biases[0]
        feet = level + self._added.value * (base + earlier - level)
        heights, color = feet + self._slope.value * relu(hours - joint), current_theme().unit(unit)
        line = self._plot.path(np.c_[hours, heights], color, 10).at_depth(0.5)
        return Figure(line, self._plot.bead(joint, np.interp(joint, hours, heights), color))


def original(plot: Plot) -> Figure:
    arms = np.array([-_REACH, 0, _REACH])
    return plot.path(np.c_[_JOINT + arms, _LEVEL + _SLOPE * relu(arms)], width=10)
