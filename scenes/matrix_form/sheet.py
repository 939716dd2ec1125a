"""A chequered sheet of inputs, which layers of two units skew, slide and flatten."""

from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import Figure, Plot, arc, current_theme
from netmath import Floats, Network, partition

from .facts import SQUARE

SKEWED, SLID, HALF_FLAT, FLAT = 1, 2, 3, 4
"""How many moves a layer has made by then. Each unit's ReLU is a move of its own."""
MOVES = {"skew": SKEWED, "slide": SLID, "flatten": FLAT}


def moved(network: Network, points: ArrayLike, moves: float) -> Floats:
    """Where these inputs are after so many moves, `FLAT` of them to each hidden layer."""
    places = np.asarray(points, dtype=np.float64)
    for index, (weights, biases) in enumerate(network.layers[:-1]):
        shares = np.clip(moves - FLAT * index - np.arange(FLAT), 0, 1)
        places = places + shares[0] * (places @ weights.T - places) + shares[1] * biases
        places = places - shares[2:] * np.minimum(places, 0)
    return places


def creased(network: Network, segments: ArrayLike) -> Floats:
    """The (start, end) pairs, cut wherever a unit switches, so that every piece stays straight."""
    pieces = np.asarray(segments, dtype=np.float64)
    for layer, unit in product(range(len(network.widths)), range(2)):
        start, end = network.trace(pieces).pre_activations[layer][..., unit].T
        crosses = start * end < 0
        shares = np.divide(start, start - end, where=crosses, out=np.ones_like(start))
        cuts = pieces[:, 0] + shares[:, None] * (pieces[:, 1] - pieces[:, 0])
        halves = np.stack([pieces[:, 0], cuts, cuts, pieces[:, 1]], axis=1).reshape(-1, 2, 2, 2)
        pieces = halves[np.column_stack([np.ones_like(crosses), crosses])]
    return pieces


class Sheet:
    """The square that covers `span` each way, in four tiles to a side, with a ring on it."""

    def __init__(self, network: Network, span: Sequence[float]) -> None:
        self.network, marks = network, np.linspace(span[0], span[1], 5)
        self._dark_tiles: list[Floats] = []
        for (column, across), (row, up) in product(enumerate(pairwise(marks)), repeat=2):
            if (row + column) % 2:
                self._dark_tiles += partition(network, [across, up]).polygons
        border, ring = np.take(span, SQUARE[[0, 1, 2, 3, 0]]), arc(marks[[2, 2]], 1.4)[:, :2]
        self._outlines = [creased(network, list(pairwise(one))) for one in (border, ring)]

    def drawn(self, plot: Plot, moves: float, inside: str) -> Figure:
        """The sheet after so many moves, with the ring's inside in a colour of its own."""
        theme = current_theme()
        border, ring = (moved(self.network, outline, moves) for outline in self._outlines)
        outside = np.concatenate([border, ring[::-1, ::-1]]).reshape(-1, 2)
        dark = [moved(self.network, tile, moves) for tile in self._dark_tiles]
        return Figure(
            plot.area([outside], theme.accent, 0.5),
            plot.area([ring[:, 0]], inside, 0.5),
            plot.area(dark, theme.background, 0.6),
            plot.lines(border, theme.accent, 7),
            plot.lines(ring, width=5),
        ).at_depth(0.2)
