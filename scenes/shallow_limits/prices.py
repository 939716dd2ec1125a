"""The two networks that make the egg box, and their bills."""

from itertools import pairwise, product

import numpy as np

from netlecture.stage import *
from netmath import Network

from .facts import LAYERS, UNITS
from .table import folding_color, shallow_color

_HEIGHT, _RADIUS, _LAYER_GAP = 6.2, 0.4, 2.3
"""The column's height on the frame, then two lengths as shares of the step between its units."""
_WIDE_AT, _COLUMN_GAP, _FAN = np.array([-5.9, 0.4]), 0.135, 0.7
DEEP_AT = np.array([4.4, 0.3])


def painted(network: Network, color: str) -> list[list[str]]:
    ink = current_theme().ink
    return [[ink] * network.n_inputs, *([color] * width for width in network.widths), [ink]]


def light_layer(diagram: NetworkDiagram, layer: int) -> Paced:
    return diagram.light(*(Node(layer + 1, n) for n in range(len(diagram.column(layer + 1)))))


class Rivals:
    """So many `layers` of folds, and the one layer that matches them. Both are at one scale."""

    def __init__(self) -> None:
        self.layers = Knob(LAYERS[0])
        self.wide, self.deep = Live(self._wide), Live(self._deep)

    def depth(self) -> int:
        return round(self.layers.value)

    def right_edge(self) -> float:
        """Where the single layer ends on the frame."""
        return float(_WIDE_AT[0] + _COLUMN_GAP * (self._count() / self._rows() - 1))

    def _count(self) -> float:
        return float(2 ** (self.layers.value + 1) - 2)

    def _rows(self) -> float:
        """The view pulls back to fit the column in, until it has to wrap like text."""
        return min(self._count(), UNITS[2])

    def _wide(self) -> Figure:
        """Its wires are fans, which cannot shimmer."""
        color, pitch = shallow_color(), _HEIGHT / self._rows()
        columns, rows = np.divmod(np.arange(round(self._count())), UNITS[2])
        places = np.stack([columns * _COLUMN_GAP, _HEIGHT / 2 - (rows + 0.5) * pitch], axis=1)
        right, top = places[-1, 0], places[0, 1]
        ends = np.array([(-_FAN, pitch), (-_FAN, -pitch), (right + _FAN, 0)])
        fans = (
            area([_WIDE_AT + np.array([end, (x, top), (x, -top)])], color, 0.2)
            for end, x in zip(ends, (0, 0, right), strict=True)
        )
        units = dots(_WIDE_AT + places, color, _RADIUS * pitch)
        return Figure(*fans, units, dots(_WIDE_AT + ends, radius=_RADIUS * pitch))

    def _deep(self) -> Figure:
        """The newest layer slides out of the one before."""
        depth, color, pitch = self.layers.value, folding_color(), _HEIGHT / self._rows()
        xs = np.array([0, *np.minimum(np.arange(1, depth + 1), depth), depth + 1]) - (depth + 1) / 2
        rows = [(-1, 1), *[(-1.5, -0.5, 0.5, 1.5)] * (len(xs) - 2), (0,)]
        columns = [
            [DEEP_AT + pitch * np.array([_LAYER_GAP * x, y]) for y in ys]
            for x, ys in zip(xs, rows, strict=True)
        ]
        wires = [wire for pair in pairwise(columns) for wire in product(*pair)]
        return Figure(
            lines(wires, color, 1.5).faded(0.35),
            dots(np.concatenate(columns[1:-1]), color, _RADIUS * pitch),
            dots(columns[0] + columns[-1], radius=_RADIUS * pitch),
        )
