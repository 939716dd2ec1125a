"""A chequered sheet of inputs, which layers of two units skew, slide and flatten."""

from functools import cache
from itertools import compress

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
def _pieces(network: Network, side: int, shade: int) -> list[Floats]:
    """The squares of one shade, cut wherever a unit switches, on one side of the border."""
    corners = (corner for corner in np.ndindex(SPAN[1], SPAN[1]) if sum(corner) % 2 == shade)
    parts = [partition(network, [(x, x + 1), (y, y + 1)]).decision() for x, y in corners]
    return [one for part in parts for one in compress(part.polygons, part.classes == side)]


def _side(plot: Plot, net: Network, moves: float, side: int, color: str, *shades: float) -> Figure:
    squares = ([moved(net, piece, moves) for piece in _pieces(net, side, n)] for n in range(2))
    return Figure(*map(plot.area, squares, (color, color), shades)).at_depth(0.2)


def ringed(plot: Plot, moves: float) -> Figure:
    """The one layer's sheet, with a ring on it."""
    accent, ring = current_theme().accent, moved(NETWORK, arc((2, 2), 1.7)[:, :2], moves)
    edge = moved(NETWORK, np.linspace(EDGE[:-1], EDGE[1:], 13, axis=1).reshape(-1, 2), moves)
    sides = (_side(plot, NETWORK, moves, side, accent, *SHADES) for side in range(2))
    return Figure(*sides, Figure(plot.path(edge, accent, 7), plot.path(ring)).at_depth(0.3))


def two_tone(plot: Plot, moves: float, *, dotted: bool = False) -> Figure:
    """The three layers' sheet: its quiet side, its busy side, and the border, maybe `dotted`."""
    theme, border = current_theme(), moved(DEEP, ZIGZAG, moves)
    quiet = _side(plot, DEEP, moves, 0, theme.second, 0.3, 0.18)
    busy = _side(plot, DEEP, moves, 1, theme.accent, 0.8, 0.64)
    beads = [plot.bead(*one) for one in bends(border) if dotted]
    return Figure(quiet, busy, plot.path(border, width=8).at_depth(0.3), *beads)


def stretch(plot: Plot, moves: float, leg: int) -> Figure:
    """One stretch of the border, marked so that it still shows when it is crushed to a point."""
    ends, red = moved(DEEP, ZIGZAG[leg : leg + 2], moves), current_theme().unit3
    return Figure(plot.path(ends, red, 14), *(plot.bead(x, y, red) for x, y in ends)).at_depth(2)
