"""Bars over a chain of units, for what is left of a nudge as it enters each."""

import numpy as np

from netlecture.stage import *
from netmath import Activation, Floats

from .facts import BLOCKED, chain, depth, steepest
from .web import Web, color_of, nudge_color

SLOT, _FOOT, _HEIGHT = Box(-6.05, 6, -2.45, -1.45), -1.33, 3.9


def bar(corners: Floats) -> Figure:
    return area([corners], nudge_color(), 1).at_depth(Depth.LINE - 0.5)


def upright(x: float, foot: float, height: float, width: float = 0.58) -> Floats:
    return Box(x - width / 2, x + width / 2, foot, foot + height).corners


def hope(corners: Floats) -> Figure:
    """The outline of a whole nudge."""
    return path([*corners, corners[0]], nudge_color(), 3, dashed=True)


class Chain:
    """The nudge has passed `reach` units, and is magnified to undo `zoom` of them."""

    def __init__(self, activation: Activation) -> None:
        self.reach, self.zoom, self.open = Knob(0), Knob(0), Knob(1)
        self._divisor, self._color = 1 / steepest(activation), color_of(activation)
        self.web = Web(chain(activation), SLOT)
        self._first, self._last = (float(self.web.diagram.centre(n)[0]) for n in (1, depth))
        self.bars, self.sizes, self.factors = map(Live, (self._bars, self._sizes, self._factors))
        self.units, muted = Live(self._units), current_theme().muted
        floor = path([(SLOT.left, _FOOT), (SLOT.right, _FOOT)], muted, 2)
        self.name = self.over(0, label("nudge", color=nudge_color()), 1.08)
        self.parts = self.bars, self.sizes, self.factors, floor

    def over(self, column: float, text: Label | Formula, share: float = 0.5) -> Figure:
        return text.place((self._x(column), _FOOT + share * _HEIGHT))

    def result(self) -> Figure:
        if self._divisor == 1:
            return self.over(depth + 1, Formula("= 1", HUGE))
        return self.over(depth + 0.5, Formula(f"approx frac(1, {phrase('million')})", 40), 0.75)

    def hopes(self) -> list[Figure]:
        return [hope(upright(self._x(n + 1), _FOOT, _HEIGHT)) for n in range(depth)]

    def _scale(self) -> float:
        """Past the diagram's last unit, the view pulls back along a row of more `units`."""
        return depth / max(self.reach.value, depth)

    def _x(self, column: float) -> float:
        """Where a bar stands after so many units: on the wire into the next."""
        apart = (self._last - self._first) / (depth - 1)
        return self._first + apart * (column * self._scale() - 0.5)

    def _units(self) -> Figure:
        xs = [self._x(n + 0.5) for n in range(round(self.reach.value))]
        radius, level = self.web.diagram.radius * self._scale(), SLOT.center[1]
        icons = unit_icons([(x, level) for x in xs] or (0, 0), radius, self._color)
        return icons.set_stroke(width=1 + 3 * self._scale())

    def _share(self, column: float) -> float:
        passing = self.open.value if column >= BLOCKED else 1
        return float(passing * self._divisor ** (self.zoom.value - column))

    def _bars(self) -> Figure:
        """The newest slides out of the one before it. The earlier ones tower out of the frame."""
        bars = Figure()
        for column in np.minimum(np.arange(np.ceil(self.reach.value) + 1), self.reach.value):
            share, width = self._share(column), 0.58 * self._scale()
            corners = upright(self._x(column), _FOOT, min(share * _HEIGHT, 4 - _FOOT), width)
            bars.add(bar(corners).faded(np.interp(share, (1, 4), (1, 0.55))))
        return bars

    def _sizes(self) -> Figure:
        """Each bar's share of the nudge, while its top is in view."""
        sizes = Figure()
        for column in range(int(self.reach.value + 0.01) + 1):
            share, parts = self._share(column), round(self._divisor**column)
            if strength := np.interp(share, (0.15, 0.24, 1, 1.1), (0, 1, 1, 0)):
                text = Formula("1" if parts == 1 else f'frac(1, "{number(parts)}")', 38)
                x, y = self._x(column) + max(0, text.width / 2 - 0.4), _FOOT + share * _HEIGHT
                sizes.add(text.move_to((x, y + 0.12 + text.height / 2, 0)).faded(strength))
        return sizes

    def _factors(self) -> Figure:
        slope, factors = "1" if self._divisor == 1 else f"1\\/{self._divisor:g}", Figure()
        for column in range(1, int(self.reach.value + 0.5) + 1):
            source = "times 0" if column == BLOCKED and self.open.value < 0.5 else f"times {slope}"
            factors.add(self.over(column - 0.5, Formula(source, 30, self._color), -1.3 / _HEIGHT))
        return factors
