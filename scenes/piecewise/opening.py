"""The network as nodes and wires, before its units take their places under the mountains."""

from functools import partial

import numpy as np

from netlecture.stage import Figure, Formula, Live, PointKnob, current_theme, lines

from . import facts
from .drawing import color_of, node

FULL_FRAME, IN_THE_SKY = (2.5, 0.05, -2.4), (2.7, 1.75, 0.8)
"""The heights of the input, the units and the output."""


class Wiring:
    def __init__(self) -> None:
        self.heights, self._xs = PointKnob(FULL_FRAME), np.linspace(-5.5, 5.5, facts.units)
        self.wires = Live(self._wires)
        self.units = [Live(partial(self._unit, unit)) for unit in range(facts.units)]

    def _unit(self, unit: int) -> Figure:
        return node((self._xs[unit], self.heights.value[1]), color_of(unit), lit=False)

    def _wires(self) -> Figure:
        theme, (top, middle, bottom), parts = current_theme(), self.heights.value, Figure()
        for name, y in (("x", top), ("y", bottom)):
            rim = middle + np.copysign(0.37, y - middle)
            fan = lines([[(0, y), (x, rim)] for x in self._xs], theme.muted, 2.5)
            parts.add(fan, node((0, y), theme.ink, lit=False), Formula(name, 42).place((0, y)))
        return parts
