"""The three weighted units through the day, and beside them what each adds in one hour."""

from functools import partial

import numpy as np

from netlecture.notation import number
from netlecture.stage import *
from netmath import Floats

from ..shared.bikes import DAY
from .blend import Blend
from .facts import UNITS

BESIDE_THE_HOUR, BOTH_SIGNS = STAGE.inset(right=5), (-950, 1190)
_LEVEL, _SIZE_OF_A_BIKE = 0.2, 0.034
_COLUMNS = (2.55, 3.7, 4.85, 6.0)


class OneHour:
    def __init__(self, plot: Plot, blend: Blend) -> None:
        self._blend, self._theme, self.start = blend, current_theme(), Knob(2)
        self.terms = [Live(partial(self._term, plot, unit)) for unit in UNITS]
        self.band = Live(lambda: plot.band((self.start.value, self.start.value + 1), opacity=0.2))
        level = path([(2, _LEVEL), (6.5, _LEVEL)], self._theme.muted, 2.5, dashed=True)
        self.frame = level, Live(self._heading)
        self.arrows = [Live(partial(self._push, unit)) for unit in UNITS]
        self.total = Live(lambda: self._arrow(3, 0, self._gains().sum(), self._theme.ink))

    def sum(self) -> Formula:
        first, second, third = self._gains()
        terms = f"@h1({number(first)}) - @h2({number(-second)}) - @h3({number(-third)})"
        return Formula(f"{terms} = {number(first + second + third)}", LARGE).place((4.25, -2.6))

    def _heading(self) -> Label:
        hour = round(self.start.value)
        return label("between", hour, hour + 1).place((4.25, 3.5))

    def _term(self, plot: Plot, unit: int) -> Figure:
        hours = np.arange(DAY[1] + 1)
        return plot.path(np.c_[hours, self._blend.term(unit, hours)], self._theme.unit(unit), 7)

    def _gains(self) -> Floats:
        ends = self.start.value + np.arange(2)
        return np.diff([self._blend.term(unit, ends) for unit in UNITS])[:, 0].round(6)

    def _push(self, unit: int) -> Figure:
        gains = self._gains()
        return self._arrow(unit, gains[:unit].sum(), gains[unit], self._theme.unit(unit))

    def _arrow(self, column: int, start: float, gain: float, color: str) -> Figure:
        """The first two are named above, and the others below."""
        heights = _LEVEL + _SIZE_OF_A_BIKE * np.array([start, start + gain])
        ends = np.array([(_COLUMNS[column], y, 0) for y in heights])
        name = Formula(("+" if gain >= 0.5 else "") + number(gain, 0), LARGE, color)
        name.beside(ends, "above" if column < 2 else "below", 0.2)
        return Figure(arrow(ends[0], ends[1], color, 11, 0.28), name)
