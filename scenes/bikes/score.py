"""The errors of the model's line, their squares, and the side of the average square."""

import numpy as np

from netlecture.notation import number
from netlecture.stage import *
from netmath import Floats

from ..shared.bikes import typical_error
from .day import Day
from .facts import BENT, HIRES, KNOWN, RUNS, noon

_CORNER = np.array([-4.3, 2.35])
"""The top right of the average square."""
_SQUARE = np.array([(0, 0), (-1, 0), (-1, -1), (0, -1)])


class Score:
    def __init__(self, day: Day) -> None:
        self._day, self._color = day, day.theme.second
        self.squared, self.averaged = Knob(0), Knob(0)
        self.errors = Live(lambda: self._strokes(KNOWN.inputs[:, 0], 6))
        self.squares = Live(self._squares)
        self.square = Live(lambda: area([self._average_square()], self._color, 0.45))
        self.side = Live(lambda: path(self._average_square()[[0, 3]], self._color, 9))
        self.reading = Readout("error", self._typical, _CORNER + (0.2, -0.14), color=self._color)
        self.parts = self.errors, self.square, self.side, self.reading

    def signed(self, hour: int) -> Figure:
        """One error, with its size and its sign on the far side of the line."""
        height = float(self._day.network.value(hour))
        error = round(HIRES[hour] - height)
        text = Formula(("+" if error > 0 else "") + number(error), LARGE, self._color)
        text.beside(self._day.plot.point(hour, height), "below" if error > 0 else "above", 0.25)
        return Figure(self._strokes(np.array([hour]), 12), text)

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

    def _ends(self, hours: Floats) -> Floats:
        heights = HIRES[hours.astype(int)], self._day.network.value(hours)
        return np.stack([self._day.plot.point(hours, one)[:, :2] for one in heights], axis=1)

    def _strokes(self, hours: Floats, width: float) -> Figure:
        return lines(self._ends(hours), self._color, width).at_depth(-0.5).named("errors")

    def _average_square(self) -> Floats:
        low, high = self._day.plot.point(0, [0, self._typical()])[:, 1]
        return np.asarray(_CORNER + (high - low) * _SQUARE)

    def _squares(self) -> Figure:
        hours, squares, share = KNOWN.inputs[:, 0], Figure(), self.averaged.value
        for hour, ends in zip(hours, self._ends(hours), strict=True):
            side = np.ptp(ends[:, 1])
            width = side * self.squared.value
            top_right = ends.max(axis=0) + (width if hour < noon else 0, 0)
            corners = top_right + (width, side) * _SQUARE
            corners += share * (self._average_square() - corners)
            squares.add(area([corners], self._color, 0.16 - 0.134 * share))
        return squares


def line_formula(day: Day) -> Formula:
    weights, (height,) = day.network.value.layers[1]
    numbers = f"@height({number(height, 0)}) + @slope({number(weights[0, 0], 0)})"
    return Formula(f"{phrase('bikes')} = {numbers} times {phrase('time')}", HUGE).place(TOP)
