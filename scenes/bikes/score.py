"""The errors of the model's line, and its formula."""

import numpy as np

from netlecture.stage import *

from .day import Day
from .facts import BENT, HIRES, KNOWN, RUNS


class Score:
    def __init__(self, day: Day) -> None:
        self._day, self._color = day, day.theme.second
        self.errors = Live(lambda: day.plot.errors(day.network.value, day.hourly, 6))
        typical = Fit(day.plot, KNOWN, day.network).typical_error
        self.reading = Readout("error", typical, (-5.4, 2.1), color=self._color)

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


def line_formula(day: Day) -> Formula:
    weights, (height,) = day.network.value.layers[1]
    numbers = f"@height({number(height, 0)}) + @slope({number(weights[0, 0], 0)})"
    return Formula(f"{phrase('bikes')} = {numbers} times {phrase('time')}", HUGE).place(TOP)
