"""The graph of x², the chords that close in on it, and their gaps as arches on level ground."""

import numpy as np

from netlecture.stage import *
from netmath import Interval

from .facts import DOMAIN, chord, estimate, gap, wave
from .waves import band, fraction

MIDDLE, LEFT, RIGHT = STAGE.inset(3, 3), STAGE.inset(right=6.8), STAGE.inset(left=7)


def _ticks(span: Interval) -> dict[float, str]:
    """The ends, or on a magnified axis, the two largest quarterings that it holds."""
    marks = [1] if span[1] > 0.5 else [4.0**-k for k in range(7) if 4.0**-k <= span[1]][:2]
    return {at: fraction(at) for at in (0, *marks)}


class Parabola(Plot):
    """Axes, with pictures that follow the number of `waves` taken off, and one sliding chord."""

    def __init__(self, slot: Box, waves: Knob) -> None:
        super().__init__(
            slot, DOMAIN, DOMAIN, y_name="", x_ticks=_ticks, y_ticks=_ticks, equal=True, grid=False
        )
        accent, second = current_theme().accent, current_theme().second
        self.waves, self.dropped = waves, Knob(0)
        self.target = Live(lambda: self.graph(np.square, accent, 7))
        self.square = self.note(Formula("x^2", LARGE, accent), 1, 0.95, "right", 0.1)
        self.output = Live(lambda: self.graph(estimate(waves.value), width=4).at_depth(0.5))
        self.gaps = Live(lambda: self._gaps(second))
        self.levels = Live(lambda: Figure(*map(self.horizontal, [*_ticks(self.y_range)][1:])))

    def _gaps(self, color: str) -> Figure:
        xs = np.linspace(0, min(1, self.x_range[1]), 513)
        foot = np.column_stack([xs, (1 - self.dropped.value) * xs**2])
        top = foot + np.outer(estimate(self.waves.value)(xs) - xs**2, (0, 1))
        return self.area([np.concatenate([top, foot[::-1]])], color, 0.7)

    def chord(self, middle: float, reach: float = 1 / 4) -> Figure:
        """A chord and its gap, which is an arch once the gaps have dropped."""
        xs = middle + reach * np.linspace(-1, 1)
        ground = self.dropped.value * xs**2
        top = np.column_stack([xs, chord(middle, reach)(xs) - ground])
        outline = np.concatenate([top, np.column_stack([xs, xs**2 - ground])[::-1]])
        inside = self.area([outline], current_theme().second, 0.7)
        return Figure(inside, self.path(top, width=4), self.dots(*top[[0, -1]].T))

    def repair(self, layer: int) -> Figure:
        return band(self, layer, estimate(layer).values, gap(layer - 1))

    def falling(self, layer: int, fall: Knob) -> Figure:
        """A wave that shrinks (0 to 1), drops on to the graph (to 2), and sinks in with it."""
        height = float(np.interp(fall.value, (0, 1), (1, gap(layer - 1))))
        graph, share = estimate(self.waves.value)(wave(layer).knots), max(fall.value - 1, 0)
        return band(self, layer, (1 - share) * (1 - height) + share * graph, height)

    def mark(self, x: float, y: float, text: Formula, side: Side = "above left") -> Figure:
        name = text.beside(self.point(x, y), side, 0.15)
        return Figure(self.drop(x, y), self.bead(x, y, radius=0.1), name)

    def measure(self, x: float, height: float, name: str, side: Side = "above left") -> Figure:
        """A stroke up from the curve, with its length."""
        stroke = self.lines([(x, x**2), (x, x**2 + height)], width=7).at_depth(Depth.DOT)
        text = Formula(name, LARGE, current_theme().second)
        return Figure(stroke, text.beside(stroke, side, 0.15))
