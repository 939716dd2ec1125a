"""The lesson's colours, and a graph that changes shape in place."""

import numpy as np

from netlecture.stage import *
from netmath import Interval, PiecewiseLinear

from .facts import DOMAIN, GRAPHS, wide_price


def wide_and_deep() -> tuple[str, str]:
    return current_theme().unit(2), current_theme().unit(1)


def unit_colors() -> list[str]:
    """For a layer's three units, leaving out the colours of wide and deep."""
    return [current_theme().unit(index) for index in (0, 4, 5)]


def column_colors(layers: int, in_a_row: bool = False) -> list[list[str]]:
    ink, units = [current_theme().ink], unit_colors()
    return [ink, *[units, ink] * layers] if in_a_row else [ink, *[units] * layers, ink]


def unit_plot(slot: Box, x: Interval = DOMAIN, x_name: str = "x") -> Plot:
    return Plot(slot, x, DOMAIN, x_name=x_name, y_name="", y_ticks=DOMAIN, grid=False)


def zoom(plot: Plot, span: Interval) -> Animation:
    """An animation to this range of x, in which the scale changes by a steady factor."""
    move, factor = plot.to(x=span), float(np.ptp(span) / np.ptp(plot.x_range))
    move.rate_func = lambda time: (factor ** smoothstep(time) - 1) / (factor - 1)
    return move


def strips(plot: Plot, layers: int) -> Live[Figure]:
    """Shades every other sweep of so many layers."""
    boxes = [[(a, 0), (b, 0), (b, 1), (a, 1)] for a, b in GRAPHS[layers - 1].regions[::2]]
    return Live(lambda: plot.area(boxes, current_theme().ink, 0.09))


def price_bar(name: str, parameters: int, height: float, color: str) -> Figure:
    ends = [(-6.2, height), (-6.2 + 12.3 * parameters / wide_price, height)]
    text = label(name, parameters, size=HEADLINE, color=color)
    return Figure(path(ends, color, 14), text.place((-6.3, height + 0.36), "left"))


def line_width(plot: Plot, regions: float) -> float:
    return min(5.5, 6 * (plot.box.width / regions / float(np.ptp(plot.x_range))) ** 0.5)


class Graph:
    """`line` goes through shapes with the same number of regions, and thins as they crowd."""

    def __init__(self, plot: Plot, shape: PiecewiseLinear, color: str | None = None) -> None:
        self._stage, self._shapes, self._colors = Knob(0), [shape], [color or current_theme().ink]
        self.plot = plot
        self.line = Live(self._line)

    def to(self, shape: PiecewiseLinear, color: str | None = None) -> Paced:
        self._shapes.append(shape)
        self._colors.append(color or self._colors[-1])
        return self._stage.to(len(self._shapes) - 1)

    @property
    def shape(self) -> PiecewiseLinear:
        stage = self._stage.value
        old, new = self._shapes[int(stage)], self._shapes[int(np.ceil(stage))]
        start, end = (np.array([one.knots, one.values]) for one in (old, new))
        return PiecewiseLinear(*start + stage % 1 * (end - start))

    def _line(self) -> Figure:
        color = gradient([*self._colors, self._colors[-1]], self._stage.value / len(self._colors))
        return self.plot.graph(self.shape, color, line_width(self.plot, self.shape.n_regions))
