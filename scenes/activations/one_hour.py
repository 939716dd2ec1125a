"""The three weighted units through the day, and beside them what each adds in one hour."""

from functools import partial

import numpy as np

from netlecture.notation import number
from netlecture.stage import *
from netmath import Floats

from ..shared.bikes import DAY
from .blend import Blend
from .facts import UNITS, VISITS
from .graphs import signed

BESIDE_THE_HOUR, BOTH_SIGNS = STAGE.inset(right=4.7), (-950, 1190)
_LEVEL, _SIZE_OF_A_BIKE = 0.2, 0.034
_COLUMNS = (2.55, 3.7, 4.85, 6.0)


class OneHour:
    def __init__(self, plot: Plot, blend: Blend) -> None:
        self._plot, self._blend, self._theme = plot, blend, current_theme()
        self.start, self.lifted = Knob(VISITS[0]), [Knob(0) for _ in UNITS]
        self.terms = [Live(partial(self._term, unit)) for unit in UNITS]
        self.band = Live(self._band)
        level = path([(2.1, _LEVEL), (6.5, _LEVEL)], self._theme.muted, 2.5, dashed=True)
        self.tally = level, Live(self._heading), Live(self._arrows)

    def sum(self) -> Formula:
        first, second, third = self._gains()
        terms = f"@h1({number(first)}) - @h2({number(-second)}) - @h3({number(-third)})"
        return Formula(f"{terms} = {number(first + second + third)}", LARGE).place((4.25, -2.6))

    def _heading(self) -> Label:
        hour = round(self.start.value)
        return label("between", hour, hour + 1).place((4.25, 3.5))

    def _term(self, unit: int) -> Figure:
        corners = np.c_[np.arange(DAY[1] + 1), self._blend.term(unit, np.arange(DAY[1] + 1))]
        return self._plot.path(corners, self._theme.unit(unit), 5)

    def _gains(self) -> Floats:
        ends = self.start.value + np.arange(2)
        return np.diff([self._blend.term(unit, ends) for unit in UNITS])[:, 0].round(6)

    def _triangle(self, unit: int) -> Floats:
        """One hour along from the unit's line, and then up or down to it again."""
        hours = self.start.value + np.arange(2)
        return self._plot.point(hours[[0, 1, 1]], self._blend.term(unit, hours)[[0, 0, 1]])

    def _band(self) -> Figure:
        picture = Figure(self._plot.band((self.start.value, self.start.value + 1), opacity=0.14))
        for unit in UNITS:
            corners, color = self._triangle(unit), self._theme.unit(unit)
            picture.add(area([corners], color, 0.7), path(corners, color, 4))
        return picture

    def _arrows(self) -> Figure:
        """Each is lifted from its triangle, and laid head to tail. The total comes last."""
        gains, lifted = self._gains(), np.array([knob.value for knob in self.lifted])
        levels = _LEVEL + _SIZE_OF_A_BIKE * np.cumsum([0, *gains * lifted])
        is_at_rest = np.isclose(gains * lifted, gains.round())
        picture = Figure()
        for column, (tail, tip) in enumerate([(0, 1), (1, 2), (2, 3), (0, 3)]):
            ends = np.array([(_COLUMNS[column], levels[end], 0) for end in (tail, tip)])
            color = self._theme.unit(column) if column in UNITS else self._theme.ink
            if is_at_rest[:tip].all():
                name = Formula(signed(gain := gains[tail:tip].sum()), LARGE, color)
                picture.add(name.beside(ends, "above" if column < 2 or gain > 0 else "below", 0.2))
            share = lifted[column] if column in UNITS else 1
            if share < 1:
                ends += (1 - share) * (self._triangle(column)[1:] - ends)
            picture.add(arrow(ends[0], ends[1], color, 4 + 7 * share, 0.28 * share))
        return picture
