"""Bars over a chain of units, for what is left of a nudge as it enters each."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Activation, Floats

from .facts import BLOCKED, chain, depth, steepest
from .web import Web, color_of, nudge_color

SLOT, UPPER = Box(-6.05, 6, -2.45, -1.45), Box(-6.05, 6, 0.9, 1.9)


def bar(corners: Floats) -> Figure:
    return area([corners], nudge_color(), 1).at_depth(Depth.LINE - 0.5)


def upright(x: float, foot: float, height: float, width: float = 0.58) -> Floats:
    return Box(x - width / 2, x + width / 2, foot, foot + height).corners


def hope(corners: Floats) -> Figure:
    """The outline of a whole nudge."""
    return path([*corners, corners[0]], nudge_color(), 3, dashed=True)


def magnifier(box: Box, spot: Box, tied: list[tuple[int, int]]) -> Figure:
    """Frames round a spot and its enlargement, with lines between these pairs of corners."""
    frames = (path([*one.corners, one.corners[0]], current_theme().muted, 3) for one in (box, spot))
    ties = [(spot.corners[n], box.corners[m]) for n, m in tied]
    return Figure(*frames, lines(ties, current_theme().muted, 1.5))


def _share(parts: float, x: float, y: float, size: float = 38, before: str = "") -> Formula:
    """One in so many parts, standing over this point."""
    text = Formula("1" if parts == 1 else f'{before} frac(1, "{number(round(parts))}")', size)
    return text.move_to((x, y + 0.12 + text.height / 2, 0))


class Chain:
    """The nudge has passed `reach` units, and the view `scroll`. The `lens` is on bar `zoom`."""

    def __init__(self, activation: Activation, slot: Box = SLOT, height: float = 3.9) -> None:
        self.reach, self.scroll, self.opened, self.zoom, self.passing = map(Knob, (0, 0, 0, 1, 1))
        self._divisor, self._color = 1 / steepest(activation), color_of(activation)
        self.web, self.height = Web(chain(activation), slot), Knob(height)
        self._foot = slot.top + 0.12
        self._first, self._second = (float(self.web.diagram.centre(n)[0]) for n in (1, 2))
        self.units, self.lens = Live(self._units), Live(self._lens)
        self.bars, self.sizes, self.factors = map(Live, (self._bars, self._sizes, self._factors))
        floor = path([(slot.left, self._foot), (slot.right, self._foot)], current_theme().muted, 2)
        self.name = self.over(0, label("nudge", color=nudge_color()), 1.08)
        self.parts = self.bars, self.factors, floor, self.sizes

    def over(self, column: float, text: Label | Formula, share: float = 0.5) -> Figure:
        return text.place((self._x(column), self._foot + share * self.height.value))

    def result(self, size: float = HUGE, lift: float = 0) -> Figure:
        if self._divisor == 1:
            return self.over(depth + 1, Formula("= 1", size))
        return _share(10**6, 6.3 - size / 37, self._foot + lift, size, "approx")

    def hopes(self) -> list[Figure]:
        return [hope(upright(self._x(n + 1), self._foot, self.height.value)) for n in range(depth)]

    def _x(self, column: float) -> float:
        """Where a bar stands after so many units: on the wire into the next."""
        return self._first + (self._second - self._first) * (column - self.scroll.value - 0.5)

    def _in_view(self, draw: Callable[[float], Figure], columns: ArrayLike) -> Figure:
        """What stands at these columns, fading out at the sides of the stage."""
        shown = [(n, 2 * (6.3 - abs(self._x(n)))) for n in np.ravel(columns).tolist()]
        return Figure(*(draw(n).faded(min(room, 1)) for n, room in shown if room > 0))

    def _units(self) -> Figure:
        def unit(column: float) -> Figure:
            x, y, radius = self._x(column), SLOT.center[1], self.web.diagram.radius
            wire = arrow((self._x(column - 1) + radius, y), (x - radius, y), self._color, 3, 0.1)
            return Figure(wire, unit_icons((x, y), radius, self._color))

        return self._in_view(unit, np.arange(self.scroll.value + 12) + 0.5)

    def _bars(self) -> Figure:
        """The newest slides out of the one before it."""

        def one(column: float) -> Figure:
            share = (self.passing.value if column >= BLOCKED else 1) / self._divisor**column
            trail = max(0.4, 1 - self.scroll.value) if column < self.reach.value else 1
            return bar(upright(self._x(column), self._foot, share * self.height.value)).faded(trail)

        return self._in_view(one, [*np.arange(self.reach.value), self.reach.value])

    def _sizes(self) -> Figure:
        """Each bar's share of the nudge, while it is large enough to see."""
        count = 1 if self.opened.value else 3 if self._divisor > 1 else depth + 1
        count = min(count if self.passing.value else BLOCKED, int(self.reach.value + 1.01))
        tops = [(p := self._divisor**n, self._x(n), self.height.value / p) for n in range(count)]
        return Figure(*(_share(parts, x, self._foot + top) for parts, x, top in tops))

    def _factors(self) -> Figure:
        def factor(column: float) -> Figure:
            slope = "1" if self._divisor == 1 else f"1\\/{self._divisor:g}"
            is_off = column + 0.5 == BLOCKED and self.passing.value < 0.5
            text = Formula(f"times {0 if is_off else slope}", 30, self._color)
            return text.place((self._x(column), self._foot - 1.3))

        return self._in_view(factor, np.arange(int(self.reach.value + 0.5)) + 0.5)

    def _lens(self) -> Figure:
        zoom, x = self.zoom.value, self._x(self.zoom.value + 0.5)
        tall = 0.12 + 1.1 * self.height.value / self._divisor**zoom
        spot, left = Box(x - 1, x + 1, self._foot - 0.08, self._foot + tall), 0.54 * zoom - 2.4
        box = spot.towards(Box(left, left + 4, -0.5, 3.6), self.opened.value)
        lens = magnifier(box, spot, [(3, 0), (2, 1)])
        for column in np.unique(np.minimum(int(zoom) + np.arange(3), self.reach.value)).tolist():
            at, share = 0.28 + 0.44 * (column - zoom), 0.64 * self._divisor ** (zoom - column)
            if 0 < at < 1:
                x, top, _ = box.at(at, share)
                lens.add(bar(box.crop_polygon(upright(x, box.bottom, top - box.bottom, 0.9))))
                if column % 1 == 0 and 0.27 < at < 0.73 and self.opened.value > 0.95:
                    lens.add(_share(self._divisor**column, x, top))
        return lens.faded(min(1, 3 * self.opened.value))
