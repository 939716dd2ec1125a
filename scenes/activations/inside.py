"""The inside of one unit of the second layer, where two lines are scaled and added."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from ..shared.bikes import DAY, DAY_OFF_JOINTS
from .facts import DOUBLING, doubled, noon, remainder, twice
from .stack import REACH

NEW = Node(2, 0)
OPEN = Box(-6.61, 4.2, -2.94, 2.7), (0, 18), (-16, 24)
EXPANDED = f"{twice} x - {doubled}", f"- x + {noon}"
_HOURS = np.linspace(3, 17, 8)


class Inside:
    def __init__(self, diagram: NetworkDiagram) -> None:
        self._theme = current_theme()
        (x, y, _), half = diagram.centre(NEW.column, NEW.index), diagram.node(1)[1].width / 2
        slot = Box(x - half - 0.3, x + half + 0.2, y - half, y + half + 0.12)
        self.closed = slot, DAY, (-REACH, REACH)
        self.plot = plot = Plot(
            *self.closed,
            x_name="",
            y_name="",
            x_ticks=lambda span: [] if span[1] == DAY[1] else [0, 6, 12, 18],
            y_ticks=lambda span: [] if span[1] == REACH else [-10, 0, 10, 20],
            grid=False,
            zero_line=True,
        )
        self.stacked, self.factors = Knob(0), (Knob(1), Knob(1))
        self.lines = Live(lambda: self._line(0)), Live(lambda: self._line(1))
        self.arrows = Live(self._arrows)
        self.sum = Live(lambda: plot.graph(lambda x: x - remainder, width=7))

    def _scaled(self, unit: int, x: Floats) -> Floats:
        return np.asarray(self.factors[unit].value * (x - DAY_OFF_JOINTS[unit]))

    def _line(self, unit: int) -> Figure:
        """Its name takes on the factor once the line has come to rest."""
        color, source = self._theme.unit(unit), f"x - {DAY_OFF_JOINTS[unit]}"
        if self.factors[unit].value == DOUBLING[unit]:
            source = EXPANDED[unit]
        name = self.plot.at_end(lambda x: self._scaled(unit, x), Formula(source, 42, color))
        return Figure(self.plot.graph(lambda x: self._scaled(unit, x), color, 7), name)

    def _arrows(self) -> Figure:
        """The heights of the second line, which move to stand on the first."""
        feet = self.stacked.value * self._scaled(0, _HOURS)
        return self.plot.arrows(_HOURS, feet, feet + self._scaled(1, _HOURS), self._theme.unit(1))
