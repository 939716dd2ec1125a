"""The two networks that make the egg box, and their bills."""

from itertools import pairwise, product

import numpy as np

from netlecture.stage import *
from netlecture.stage.diagram.drawing import usual_names
from netmath import Floats, Network

from .facts import UNITS
from .table import folding_color, shallow_color

_PITCH, _GAP = 0.45, 1.4
"""Between the units of a layer, and between layers, before the view pulls back."""
WIDE_AT, DEEP_AT = np.array([-1.8, 0.35]), np.array([3.6, 0.35])


def shaped(*sizes: int) -> Network:
    """A network for a diagram that shows no numbers."""
    shapes = zip(sizes[1:], sizes, strict=False)
    return Network((np.ones(shape), np.zeros(shape[0])) for shape in shapes)


def painted(network: Network, color: str) -> list[list[str]]:
    ink = current_theme().ink
    return [[ink] * network.n_inputs, *([color] * width for width in network.widths), [ink]]


def regrown(diagram: NetworkDiagram, network: Network, color: str) -> Paced:
    return diagram.grow(network, names=usual_names(network.sizes), colors=painted(network, color))


def light_layer(diagram: NetworkDiagram, layer: int) -> Paced:
    return diagram.light(*(Node(layer + 1, n) for n in range(len(diagram.column(layer + 1)))))


class Rivals:
    """One wide layer and some short ones, with every unit drawn, and all at one scale."""

    def __init__(self, units: int, layers: int) -> None:
        self.units, self.layers, self.pulled = Knob(units), Knob(layers), Knob(0)
        self.wide = Live(self._wide)
        self.deep = Live(lambda: self.deep_at(DEEP_AT, np.exp(-self.pulled.value)))

    def take_in(self, units: int) -> Paced:
        """Pull the view back until a column of so many fits."""
        return self.pulled.to(np.log(units / UNITS[0]))

    def _wide(self) -> Figure:
        """Its wires are two fans, which cannot shimmer."""
        zoom, color, count = np.exp(-self.pulled.value), shallow_color(), round(self.units.value)
        heights = (np.arange(count) - (count - 1) / 2) * _PITCH * zoom
        places = WIDE_AT + heights[abs(heights) < 3.15, None] * (0, 1)
        ends = WIDE_AT + zoom * np.array([(-_GAP, _PITCH), (-_GAP, -_PITCH), (_GAP, 0)])
        fans = (area([[end, places[0], places[-1]]], color, 0.13) for end in ends)
        is_far = len(places) > 200
        units = path(places[[0, -1]], color, 4) if is_far else dots(places, color, 0.18 * zoom)
        return Figure(*fans, units, dots(ends, current_theme().ink, 0.18 * zoom))

    def deep_at(self, centre: Floats, zoom: float) -> Figure:
        """The newest layer slides out of the one before."""
        depth, color = self.layers.value, folding_color()
        xs = [0, *np.minimum(np.arange(1, depth + 1), depth), depth + 1]
        rows = [(-1, 1), *[(-1.5, -0.5, 0.5, 1.5)] * (len(xs) - 2), (0,)]
        columns = [
            [centre + zoom * np.array([(x - xs[-1] / 2) * _GAP, y * _PITCH]) for y in ys]
            for x, ys in zip(xs, rows, strict=True)
        ]
        wires = [wire for pair in pairwise(columns) for wire in product(*pair)]
        radius = max(0.18 * zoom, 0.015)
        return Figure(
            lines(wires, color, 1.5).faded(0.35),
            dots(np.concatenate(columns[1:-1]), color, radius),
            dots(columns[0] + columns[-1], current_theme().ink, radius),
        )
