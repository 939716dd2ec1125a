"""The errors of the model's line, and its formula."""

import numpy as np

from netlecture.notation import number
from netlecture.stage import *

from ..shared.bikes import typical_error
from .day import Day
from .facts import BENT, HIRES, KNOWN, RUNS


class Score:
    def __init__(self, day: Day) -> None:
        self._day, self._color = day, day.theme.second
        self.errors = Live(self._strokes)
        self.reading = Readout("error", self._typical, (-5.4, 2.1), color=self._color)
        self.squared, self.averaged = Knob(0), Knob(0)
        self.squares = Live(self._squares)

    def _squares(self) -> Figure:
        """A square on each error. They merge into their average, which narrows to its side."""
        plot, hours = self._day.plot, KNOWN.inputs[:, 0]
        ends = plot.point(hours, [KNOWN.targets[:, 0], self._day.network.value(hours)])
        sides, merged = np.ptp(ends[..., 1], axis=0), self.averaged.value
        typical = np.sqrt(np.mean(sides**2))
        own = np.column_stack([ends[0, :, 0], ends[..., 1].min(axis=0), sides])
        squares = Figure()
        for x, y, side in own + merged * (np.array([-3.8, 0.2, typical]) - own):
            left = x - side * self.squared.value
            corners = [(x, y), (x, y + side), (left, y + side), (left, y), (x, y)]
            squares.add(area([corners], self._color, 0.12 - 0.1 * merged))
            squares.add(path(corners, self._color, 1.5 + 6 * merged**4))
        return squares

    def runs(self) -> list[Figure]:
        """Where the line with one bend is too low, too high, and too low."""
        plot, shown = self._day.plot, []
        names = ("too_low", 1.5, 160), ("too_high", 5.6, 215), ("too_low", 11.7, 175)
        for hours, (name, x, y) in zip(RUNS, names, strict=True):
            data = np.column_stack([hours, HIRES[hours.astype(int)]])
            line = np.column_stack([hours, BENT(hours)])
            gap = plot.area([[*data, *line[::-1]]], self._color, 0.4)
            shown.append(Figure(gap, label(name, color=self._color).place(plot.point(x, y))))
        return shown

    def _typical(self) -> float:
        return typical_error(self._day.network.value, KNOWN)

    def _strokes(self) -> Figure:
        hours = KNOWN.inputs[:, 0]
        heights = KNOWN.targets[:, 0], self._day.network.value(hours)
        ends = np.stack([self._day.plot.point(hours, one) for one in heights], axis=1)
        return lines(ends, self._color, 6).at_depth(-0.5).named("errors")


def line_formula(day: Day) -> Formula:
    weights, (height,) = day.network.value.layers[1]
    numbers = f"@height({number(height, 0)}) + @slope({number(weights[0, 0], 0)})"
    return Formula(f"{phrase('bikes')} = {numbers} times {phrase('time')}", HUGE).place(TOP)
