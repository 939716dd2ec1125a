"""The ring on a sheet of paper, which is folded, cut and opened."""

import numpy as np

import netmath as nm
from netlecture.stage import *

from .facts import DIAMOND, RING, level
from .marks import classes

UNDER_THE_TITLE, ALONE = Box(-3.4, 3, -2.94, 3.05), Box(-3.7, 3.3, -2.94, 3.4)
LEFT, PANEL = Box(-6.6, 0, -2.94, 3.3), Box(0.9, 6.6, -2.6, 3.2)


class Puzzle:
    def __init__(self) -> None:
        self.folds, self.is_cut, self.angle = Knob(0), Knob(False), Knob(0.5)
        self.probe, span = PointKnob((0.1, level - 0.1)), (-1, 1)
        self.plot = Plot(UNDER_THE_TITLE, span, span, x_name="", y_name="", equal=True, grid=False)
        self.paper, self.names = Live(self._paper), Live(self._names)
        self.points = Live(lambda: classes(self._paper().point(RING.inputs)))
        self.attempt, self.walker = Live(self._attempt), Live(self._walker)

    def total(self) -> Formula:
        across = round(self.probe.value[0], 2)
        source = f"{number(across, 2)} + {number(level - across, 2)} = {number(level)}"
        return Formula(source, LARGE).place(PANEL.at(0.5, 0.55))

    def working(self) -> Formula:
        across, up = self.probe.value.round(2)
        terms = " - ".join([number(level), number(across, 2), number(up, 2)])
        source = f"{terms} = {number(level - across - up, 2)}"
        return Formula(source, LARGE).place(PANEL.at(0.03, 0.55), "left")

    def _paper(self) -> Paper:
        return Paper(self.plot, self.folds.value, cut=DIAMOND if self.is_cut.value else None)

    def _names(self) -> Figure:
        across, up = (f"|x_{n}|" if self.folds.value > n - 0.5 else f"x_{n}" for n in (1, 2))
        right, top = self.plot.box.at(1, 0.03), self.plot.box.at(0, 0.9)
        return Figure(Formula(across).beside(right, "right"), Formula(up).beside(top, "left"))

    def _attempt(self) -> Figure:
        """A cut that keeps all the discs on one side."""
        angle = self.angle.value
        line = nm.line_through(-0.42 * np.array([np.cos(angle), np.sin(angle)]), angle)
        return decision_map(self.plot, nm.partition(line).decision(), 0.14, 7)

    def _walker(self) -> Figure:
        x, y = self.probe.value
        guides = self.plot.path([(x, 0), (x, y), (0, y)], width=3, dashed=True)
        return Figure(guides, bead(self.plot.point(x, y), radius=0.15).at_depth(Depth.BACKING))


def fold_formula(axis: int) -> Formula:
    x, first = f"x_{axis + 1}", 2 * axis + 1
    units = f"@h{first}({sign('relu', x)}) + @h{first + 1}({sign('relu', f'-{x}')})"
    return Formula(f"|{x}| = {units}").place(PANEL.at(0.5, 0.2 - 0.16 * axis))
