"""The three weighted units through the day, and beside them what each adds in one hour."""

from functools import partial

import numpy as np

from netlecture.notation import number
from netlecture.stage import *
from netmath import Floats

from ..shared.bikes import DAY
from .blend import Blend
from .facts import UNITS, VISITS

BESIDE_THE_HOUR, CLOSE_HOURS = STAGE.inset(right=5), (1.6, 16.4)
_LEVEL, _SIZE_OF_A_BIKE, _SIZE_OF_AN_HOUR = 0.1, 0.032, 0.95
_COLUMNS = (1.9, 3.1, 4.3, 5.5)


class OneHour:
    def __init__(self, plot: Plot, blend: Blend) -> None:
        self._plot, self._blend, self._theme = plot, blend, current_theme()
        self.start, self.lifted = Knob(VISITS[0]), [Knob(0), Knob(0), Knob(1)]
        self._brightness = PointKnob(np.ones(len(UNITS)))
        self.terms = [Live(partial(self._term, unit)) for unit in UNITS]
        self.band = Live(self._band)
        self.tally = Live(self._heading), Live(self._magnified)

    def light(self, *units: int) -> Paced:
        return self._brightness.to([1 if unit in units else 0.3 for unit in UNITS]).taking(QUICK)

    def sum(self) -> Formula:
        first, second, third = self._gains()
        terms = f"@h1({number(first)}) - @h2({number(-second)}) - @h3({number(-third)})"
        return Formula(f"{terms} = {number(first + second + third)}", LARGE).place((4.25, -2.6))

    def _heading(self) -> Label:
        hour = round(self.start.value)
        return label("between", hour, hour + 1).place((4.25, 3.5))

    def _term(self, unit: int) -> Figure:
        corners = np.c_[np.arange(DAY[1] + 1), self._blend.term(unit, np.arange(DAY[1] + 1))]
        return self._plot.path(corners, self._theme.unit(unit), 6).faded(
            self._brightness.value[unit]
        )

    def _gains(self) -> Floats:
        ends = self.start.value + np.arange(2)
        return np.diff([self._blend.term(unit, ends) for unit in UNITS])[:, 0].round(6)

    def _triangle(self, unit: int) -> Floats:
        """One hour along from the unit's line, and then up or down to it again."""
        hours = self.start.value + np.arange(2)
        return self._plot.point(hours[[0, 1, 1]], self._blend.term(unit, hours)[[0, 0, 1]])

    def _wedge(self, corners: Floats, unit: int) -> Figure:
        color = self._theme.unit(unit) if unit in UNITS else self._theme.ink
        return Figure(area([corners], color, 0.45), path(corners[[0, 1, 2, 0]], color, 4))

    def _band(self) -> Figure:
        picture = Figure(self._plot.band((self.start.value, self.start.value + 1), opacity=0.14))
        for unit, brightness in enumerate(self._brightness.value):
            picture.add(self._wedge(self._triangle(unit), unit).faded(brightness))
        return picture

    def _magnified(self) -> Figure:
        """Each triangle is lifted from the band, and starts where the last ends. Then the total."""
        gains, lifted = self._gains(), np.array([knob.value for knob in self.lifted])
        levels = _LEVEL + _SIZE_OF_A_BIKE * np.cumsum([0, *gains * lifted])
        is_at_rest = np.isclose(gains * lifted, gains.round())
        picture = Figure()
        for column, (tail, tip) in enumerate([(0, 1), (1, 2), (2, 3), (0, 3)]):
            across = _COLUMNS[column] + _SIZE_OF_AN_HOUR * np.array([0, 1, 1])
            corners, part = np.c_[across, levels[[tail, tail, tip]], (0, 0, 0)], Figure()
            if is_at_rest[tail:tip].all():
                gain = gains[tail:tip].sum()
                color = self._theme.unit(column) if column in UNITS else self._theme.ink
                name = Formula(("+" if gain > 0 else "") + number(gain), 42, color)
                part.add(name.beside(corners, "above" if column < 2 or gain >= 0 else "below", 0.2))
            if column in UNITS and gains[column]:
                corners += (1 - lifted[column]) * (self._triangle(column) - corners)
            part.add(self._wedge(corners, column))
            picture.add(part.faded([*self._brightness.value, 1][column]))
        return picture
