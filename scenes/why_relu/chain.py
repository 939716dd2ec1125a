"""Bars over a chain, for what is left of a nudge, and under a network, for how it is felt."""

import numpy as np

from netlecture.stage import *
from netmath import Activation, Floats

from .facts import BLOCKED, chain, depth, steepest
from .web import Web, color_of, nudge_color


def bar(corners: Floats) -> Figure:
    return area([corners], nudge_color(), 1).at_depth(Depth.LINE - 0.5)


def _upright(x: float, foot: float, height: float) -> Floats:
    return Box(x - 0.29, x + 0.29, foot, foot + height).corners


class Chain:
    """The nudge has come as far as column `reach`, and is magnified to undo `zoom` units."""

    def __init__(self, activation: Activation, level: float = -1.95, height: float = 3.9) -> None:
        self.slot, self._color = Box(-5.45, 6.6, level - 0.5, level + 0.5), color_of(activation)
        self.reach, self.zoom, self.open = Knob(0), Knob(0), Knob(1)
        self._divisor, self._foot, self._height = 1 / steepest(activation), level + 0.62, height
        self.web = Web(chain(activation), self.slot)
        self._xs = [float(self.web.diagram.centre(column)[0]) for column in range(depth + 2)]
        self.bars, self.rules, self.factors = map(Live, (self._bars, self._rules, self._factors))
        self.name = label(activation.name, size=32, color=self._color)
        self.name.place((self.slot.left - 0.05, self._foot + height / 2), "right")

    def over(self, column: float, text: Label | Formula, share: float = 0.5) -> Figure:
        x = np.interp(column, range(depth + 2), self._xs)
        return text.place((x, self._foot + share * self._height))

    def result(self) -> Figure:
        if self._divisor == 1:
            return self.over(depth + 0.85, Formula("= 1", HUGE))
        text, lift = Formula(f"approx frac(1, {phrase('million')})", 40), 0.75 / self._height
        return Live(lambda: self.over(depth + 0.45, text.copy(), self._share(depth) + lift))

    def hopes(self) -> list[Figure]:
        """Outlines of the whole nudge, over each unit."""
        outlines = (_upright(x, self._foot, self._height) for x in self._xs[1:-1])
        return [path([*one, one[0]], nudge_color(), 3, dashed=True) for one in outlines]

    def _share(self, column: float) -> float:
        return float(self._divisor ** (self.zoom.value - column))

    def _bars(self) -> Figure:
        """The newest slides out of the one before it. Those that outgrow the frame fade."""
        bars = Figure()
        for column in np.minimum(np.arange(np.ceil(self.reach.value) + 1), self.reach.value):
            share = self._share(column) * (self.open.value if column >= BLOCKED else 1)
            x, size = np.interp(column, range(depth + 2), self._xs), min(share, 1.1) * self._height
            if strength := np.interp(share, (1.1, 4, 12), (1, 0.25, 0)):
                bars.add(bar(_upright(x, self._foot, size)).faded(strength))
        return bars

    def _rules(self) -> Figure:
        """A level for each share so far, which rises out of the frame as the view zooms in."""
        muted, reached = current_theme().muted, int(self.reach.value + 0.01)
        zero = Formula("0", SMALL, muted).place((-6.45, self._foot))
        rules = Figure(zero, path([(-6.15, self._foot), (self._xs[-1], self._foot)], muted, 2))
        for parts, column in {self._divisor**k: k for k in range(reached + 1)}.items():
            if strength := np.interp(self._share(column), (0.15, 0.24, 1, 1.15), (0, 1, 1, 0)):
                y = self._foot + self._share(column) * self._height
                source = "1" if parts == 1 else f'frac(1, "{number(round(parts))}")'
                text = Formula(source, LARGE).place((-6.6, y), "left")
                ends = (text.get_right()[0] + 0.15, y), (self._xs[column], y)
                rules.add(Figure(text, path(ends, muted, 2, dashed=True)).faded(strength))
        return rules

    def _factors(self) -> Figure:
        slope, factors = "1" if self._divisor == 1 else f"1\\/{self._divisor:g}", Figure()
        for column in range(1, int(self.reach.value + 0.5) + 1):
            source = "times 0" if column == BLOCKED and self.open.value < 0.5 else f"times {slope}"
            factors.add(self.over(column, Formula(source, 30, self._color), -1.3 / self._height))
        return factors


def felt_bars(web: Web, shares: Floats, slot: Box) -> Figure:
    """A bar under each layer of weights, and every other one's share as a percentage."""
    bars = Figure(path(slot.corners[:2], current_theme().muted, 2))
    for layer, share in enumerate(shares):
        x = (web.diagram.centre(layer)[0] + web.diagram.centre(layer + 1)[0]) / 2
        bars.add(bar(_upright(x, slot.bottom, share * slot.height)))
        if layer % 2 == 0:
            text = f"{100 * share:.0f}%" if share > 0.01 else f"{float(f'{100 * share:.1g}'):g}%"
            bars.add(Formula(text, 34).place((x, slot.bottom + share * slot.height + 0.28)))
    return bars
