"""The network as nodes and wires, before its units take their places under the mountains."""

import numpy as np

from netlecture.stage import Figure, Formula, current_theme, lines

from . import facts
from .drawing import color_of, node

_INPUT, _UNITS, _OUTPUT = 2.7, 1.75, 0.8
"""Their heights, in the sky."""


class Wiring:
    def __init__(self) -> None:
        theme, xs = current_theme(), np.linspace(-5.5, 5.5, facts.units)
        self.units = [node((x, _UNITS), color_of(unit), lit=False) for unit, x in enumerate(xs)]
        self.wires = Figure()
        for name, y in (("x", _INPUT), ("y", _OUTPUT)):
            rim = _UNITS + np.copysign(0.37, y - _UNITS)
            fan = lines([[(0, y), (x, rim)] for x in xs], theme.muted, 2.5)
            self.wires.add(fan, node((0, y), theme.ink, lit=False), Formula(name, 42).place((0, y)))
