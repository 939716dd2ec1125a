"""The two networks that make the egg box, and their bills."""

from itertools import pairwise, product

import numpy as np

from netlecture.stage import *
from netlecture.stage.diagram.drawing import usual_names
from netmath import Network

from .facts import LAYERS
from .table import folding_color, shallow_color

_PITCH, _RADIUS, _FAN = 0.44, 0.17, 0.75
_WIDE_AT, _EDGE = np.array([-5.7, 0.47]), 3.5
"""The column runs out at the top of the frame, and at the captions."""
DEEP_SLOT = Box(1.2, 6.4, 2.15, 3.47)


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
    """So many `layers` of folds, and the one layer that matches them. Units keep their size."""

    def __init__(self) -> None:
        self.layers = Knob(LAYERS[0])
        self.wide, self.deep = Live(self._wide), Live(self._deep)

    def depth(self) -> int:
        return round(self.layers.value)

    def _wide(self) -> Figure:
        """New units push the others out of the frame. Its wires are fans, which cannot shimmer."""
        color, last = shallow_color(), 2**self.layers.value - 1.5
        pushed = last if self.layers.value < LAYERS[1] else 8 * self.layers.value + 0.5
        heights = np.arange(pushed % 1, min(last + 0.01, (_EDGE - _RADIUS) / _PITCH)) * _PITCH
        pairs = (dots(_WIDE_AT + np.outer((1, -1), (0, y)), color, _RADIUS) for y in heights)
        units = (
            pair.faded(min(1, (_EDGE - y) / 0.6)) for pair, y in zip(pairs, heights, strict=True)
        )
        ends = np.array([(-_FAN, _PITCH), (-_FAN, -_PITCH), (_FAN, 0)])
        top = min(last * _PITCH, _EDGE)
        spare = 1 - top / (last * _PITCH)
        fans = (
            area(
                [
                    _WIDE_AT
                    + np.array([(x, y), (spare * x, top), (0, top), (0, -top), (spare * x, -top)])
                ],
                color,
                0.13,
            )
            for x, y in ends
        )
        return Figure(*fans, *units, dots(_WIDE_AT + ends, radius=_RADIUS))

    def _deep(self) -> Figure:
        """The newest layer slides out of the one before."""
        depth, color = self.layers.value, folding_color()
        xs = [0, *np.minimum(np.arange(1, depth + 1), depth), depth + 1]
        rows = [(1 / 6, 5 / 6), *[(0, 1 / 3, 2 / 3, 1)] * (len(xs) - 2), (0.5,)]
        columns = [
            [DEEP_SLOT.at(x / xs[-1], y)[:2] for y in ys] for x, ys in zip(xs, rows, strict=True)
        ]
        wires = [wire for pair in pairwise(columns) for wire in product(*pair)]
        return Figure(
            lines(wires, color, 1.5).faded(0.35),
            dots(np.concatenate(columns[1:-1]), color, _RADIUS),
            dots(columns[0] + columns[-1], radius=_RADIUS),
        )
