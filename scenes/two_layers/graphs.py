"""The second layer's zigzags, on a plot directly above that of the output."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Network, as_piecewise

from .facts import COMPOSED, DOMAIN, FOLD, UNITS, WIDE, crossings, zigzag

Span = Sequence[float]
WHOLE = Box(-5.95, 6.55, -2.94, 3)
UPPER, LOWER = WHOLE.inset(bottom=3.42), WHOLE.inset(top=2.7)
ALL_ZIGZAGS, ONE_ZIGZAG, HIGH_OUTPUT = (-5.5, 6.5), (-3.8, 3.8), (-0.5, 11.5)
KNOTS = FOLD.knots.tolist()


def color_of(unit: int) -> str:
    return current_theme().unit(unit, layer=1)


def _every_third(span: Span) -> list[int]:
    return [tick for tick in range(-6, 13, 3) if span[0] <= tick <= span[1]]


def _with_margin(slot: Box, y: Span) -> Box:
    """Adds room for the ticks, so that stacked plots start at one place whatever those are."""
    return slot.inset(left=-max(Formula(number(tick), SMALL).width for tick in _every_third(y)))


class Panel(Plot):
    """A plot whose x ticks can change as it moves."""

    def __init__(self, slot: Box, y: Span) -> None:
        self._inputs: Span = KNOTS
        slot, across, up = _with_margin(slot, y), lambda _: self._inputs, _every_third
        super().__init__(
            slot, DOMAIN, y, y_name="", x_ticks=across, y_ticks=up, grid=False, zero_line=True
        )

    def into(self, slot: Box, y: Span, x: Span = DOMAIN, ticks: Span = KNOTS) -> Paced:
        self._inputs = ticks
        return self.to(_with_margin(slot, y), x, y)


class Graphs:
    """Pictures that follow `network`. The lists have one for each second-layer unit."""

    def __init__(self, lower: Panel) -> None:
        upper, grey = Panel(WHOLE, (-4, 12.5)), current_theme().muted
        self.upper, self.lower, self.network = upper, lower, NetworkKnob(COMPOSED)
        self.zigzags, self.hills, self.crossings, self.joints, self.drops = (
            [Live(partial(draw, unit)) for unit in UNITS]
            for draw in (self._zigzag, self._hills, self._crossings, self._joints, self._drops)
        )
        self.graph = Live(lambda: lower.graph(self.now, width=6))
        self.old_joints = Live(
            lambda: Figure(*(lower.bead(x, self.now(x), grey) for x in self._bends()))
        )
        self.old_lines = Live(
            lambda: Figure(*(self.drop(x, upper.y_range[1], grey) for x in self._bends()))
        )
        self.stripes = Live(lambda: stripes(lower, as_piecewise(self.now, WIDE).regions))

    @property
    def now(self) -> Network:
        return self.network.value

    def stack(self, upper: Span, lower: Span, x: Span = DOMAIN) -> list[Paced]:
        """Animations that put one plot above the other, with these ranges."""
        return [self.upper.into(UPPER, upper, x, ()), self.lower.into(LOWER, lower, x)]

    def drop(self, x: float, height: float, color: str) -> Figure:
        """A dashed line from this point of the upper plot down to the output."""
        ends = self.upper.point(x, height), self.lower.point(x, self.now(x))
        return path(ends, color, 3, dashed=True).at_depth(Depth.GUIDE)

    def _bends(self) -> list[float]:
        return [x for x in KNOTS[:-1] if self.lower.point(x, 0)[0] > self.lower.box.left + 0.01]

    def _zigzag(self, unit: int) -> Figure:
        return self.upper.graph(zigzag(self.now, unit), color_of(unit), 6.5)

    def _hills(self, unit: int) -> Figure:
        return self.upper.under(self.now.unit(1, unit), color_of(unit), 0.22)

    def _crossings(self, unit: int) -> Figure:
        return Figure(*(self.upper.bead(x, 0, color_of(unit)) for x in crossings(self.now, unit)))

    def _joints(self, unit: int) -> Figure:
        places = crossings(self.now, unit)
        return Figure(*(self.lower.bead(x, self.now(x), color_of(unit)) for x in places))

    def _drops(self, unit: int) -> Figure:
        return Figure(*(self.drop(x, 0, color_of(unit)) for x in crossings(self.now, unit)))


def panels(plot: Plot) -> list[Live[Figure]]:
    """The first layer's regions, a little apart."""
    return [Live(partial(plot.band, (a + 0.06, b - 0.06), opacity=0.09)) for a, b in FOLD.regions]


def stripes(plot: Plot, regions: Sequence[Span]) -> Figure:
    return Figure(*(plot.band(span, opacity=0.11) for span in regions[::-2]))


def slide(plot: Plot, start: float, end: float) -> Figure:
    """A ring where a crossing was, and an arrow along zero to its bead."""
    tail, tip = plot.point([start, end], 0)
    inwards = np.clip((tip - tail) / 2, -0.2, 0.2)
    ring = dots(tail, radius=0.11, marker="ring")
    return Figure(ring, arrow(tail + 0.55 * inwards, tip - inwards, width=7, head=0.2))
