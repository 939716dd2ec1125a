"""A chequered sheet of inputs, which layers of two units skew, slide and flatten."""

from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import Figure, Plot, current_theme
from netmath import Floats, Network, partition

SKEWED, SLID, HALF_FLAT, FLAT = 1, 2, 3, 4
"""How many moves a layer has made by then. Each unit's ReLU is a move of its own."""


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
    """The square that covers `span` each way, with `cells` tiles to a side."""

    def __init__(self, network: Network, span: Sequence[float], cells: int = 4) -> None:
        self.network, (low, high) = network, span
        marks = np.linspace(low, high, cells + 1)
        self._tiles: tuple[list[Floats], list[Floats]] = ([], [])
        for (column, across), (row, up) in product(enumerate(pairwise(marks)), repeat=2):
            self._tiles[(row + column) % 2].extend(partition(network, [across, up]).polygons)
        upright = np.array([[(mark, low), (mark, high)] for mark in marks])
        self._lines = creased(network, np.concatenate([upright, upright[..., ::-1]]))

    def drawn(self, plot: Plot, moves: float, color: str | None = None) -> Figure:
        """Its two sets of tiles, and then its lines, after so many moves."""
        color = color or current_theme().accent
        areas = (
            plot.area(self._moved(tiles, moves), color, opacity)
            for tiles, opacity in zip(self._tiles, (0.36, 0.12), strict=True)
        )
        return Figure(*areas, plot.lines(moved(self.network, self._lines, moves), color, 2.5))

    def _moved(self, tiles: list[Floats], moves: float) -> list[Floats]:
        corners = moved(self.network, np.concatenate(tiles), moves)
        return np.split(corners, np.cumsum([len(tile) for tile in tiles])[:-1])
