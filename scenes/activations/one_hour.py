"""A staircase of one-hour steps along the output, and a row of arrows that add up to one step."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Floats

from .blend import Blend
from .facts import UNITS, VISITS

TOP_LEFT, TOP_RIGHT = (-5, 2.65), (2.3, 3.2)
_SIZE_OF_A_BIKE, _APART = 0.015, 1.15


class OneHour:
    def __init__(self, plot: Plot, blend: Blend) -> None:
        self._plot, self._blend, self._theme = plot, blend, current_theme()
        self.start, self.laid, self.corner = Knob(VISITS[0]), Knob(0), PointKnob(TOP_LEFT)
        self.stairs = Live(lambda: Figure(*map(self._stair, range(round(self.laid.value)))))
        self.step = Live(self._step)
        self.columns = [Live(partial(self._column, column)) for column in range(4)]

    def _levels(self) -> Floats:
        """The change over the hour, before any unit is counted and after each."""
        ends = round(self.start.value) + np.arange(2)
        return np.cumsum([0, *np.diff([self._blend.term(unit, ends) for unit in UNITS])[:, 0]])

    def _corners(self, hour: int) -> Floats:
        hours = hour + np.arange(2)
        return self._plot.point(hours[[0, 1, 1]], self._blend.output(hours)[[0, 0, 1]])

    def _stair(self, hour: int, opacity: float = 0.22) -> Figure:
        corners = self._corners(hour)
        return Figure(area([corners], self._theme.ink, opacity), path(corners, width=3))

    def _step(self) -> Figure:
        hour, gain = round(self.start.value), round(self._levels()[-1])
        corners, text = self._corners(hour), _signed(gain, self._theme.ink)
        text.beside(
            corners[1], "below right" if gain > 0 else "above right" if gain else "above left", 0.15
        )
        return Figure(self._stair(hour, 0.9), path(corners, width=10), text)

    def _column(self, column: int) -> Figure:
        """Each unit's arrow starts where the last ends. The total's spans them all."""
        (left, top), is_unit = self.corner.value, column in UNITS
        x, color = left + _APART * column, self._theme.unit(column) if is_unit else self._theme.ink
        levels = self._levels()[[column, column + 1] if is_unit else [0, -1]]
        tail, tip = ((x, top - 1.9 + _SIZE_OF_A_BIKE * level) for level in levels)
        gain = round(levels[1] - levels[0])
        name = (
            label("unit", column + 1, size=30, color=color) if is_unit else label("total", size=30)
        )
        return Figure(
            name.place((x, top)),
            _signed(gain, color).place((x, top - 0.55)),
            arrow(tail, tip, color, 9, 0.22) if gain else dots(tail, color),
        )


def _signed(gain: int, color: str) -> Formula:
    return Formula(("+" if gain > 0 else "") + number(gain), 42, color)
