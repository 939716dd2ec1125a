"""A chequered sheet of inputs, which layers of two units skew, slide and flatten."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import Figure, Plot, arc, current_theme
from netmath import Floats, Network, partition

from .facts import DEEP, NETWORK, SPAN, SQUARE, ZIGZAG, bends

SKEWED, SLID, HALF_FLAT, FLAT = 1, 2, 3, 4
"""How many moves a layer has made by then. Each unit's ReLU is a move of its own."""
MOVES = {"skew": SKEWED, "slide": SLID, "flatten": FLAT}
EDGE, SHADES = SPAN[1] * SQUARE, (0.55, 0.3)


def moved(network: Network, points: ArrayLike, moves: float) -> Floats:
    """Where these inputs are after so many moves, `FLAT` of them to each hidden layer."""
    places = np.asarray(points, dtype=np.float64)
    for index, (weights, biases) in enumerate(network.layers[:-1]):
        shares = np.clip(moves - FLAT * index - np.arange(FLAT), 0, 1)
        places = places + shares[0] * (places @ weights.T - places) + shares[1] * biases
        places = places - shares[2:] * np.minimum(places, 0)
    return places


@cache
def _pieces(network: Network) -> dict[tuple[int, int], list[Floats]]:
    """The sheet, cut wherever a unit switches, and sorted by the output's sign and by shade."""
    pieces = defaultdict(list)
    for x, y in product(range(*SPAN), repeat=2):
        decision = partition(network, [(x, x + 1), (y, y + 1)]).decision()
        for piece, side in zip(decision.polygons, decision.classes, strict=True):
            pieces[side, (x + y) % 2].append(piece)
    return pieces


def _tiles(plot: Plot, network: Network, moves: float, *colors: str) -> Iterator[Figure]:
    for (side, shade), pieces in _pieces(network).items():
        polygons = [moved(network, piece, moves) for piece in pieces]
        yield Figure(plot.area(polygons, colors[side], SHADES[shade])).at_depth(0.2)


def ringed(plot: Plot, moves: float) -> Figure:
    """The one layer's sheet, with a ring on it."""
    accent, ring = current_theme().accent, moved(NETWORK, arc((2, 2), 1.7)[:, :2], moves)
    edge = moved(NETWORK, np.linspace(EDGE[:-1], EDGE[1:], 13, axis=1).reshape(-1, 2), moves)
    outlines = Figure(plot.path(edge, accent, 7), plot.path(ring, width=5)).at_depth(0.3)
    return Figure(*_tiles(plot, NETWORK, moves, accent, accent), outlines)


def two_tone(plot: Plot, moves: float) -> Figure:
    """The three layers' sheet, and the border between its colours, with a dot on each bend."""
    theme, border = current_theme(), moved(DEEP, ZIGZAG, moves)
    tiles = _tiles(plot, DEEP, moves, theme.accent, theme.unit(2))
    return Figure(*tiles, plot.path(border, width=8), *(plot.bead(*one) for one in bends(border)))
