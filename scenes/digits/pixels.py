"""Handwriting and tables of values, both drawn as squares in a few shades."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats

_SQUARE = np.array([(-1, 1), (1, 1), (1, -1), (-1, -1)]) / 2


def grid(slot: Box, rows: int, columns: int) -> Floats:
    """The middles of the cells, in reading order."""
    down, across = np.indices((rows, columns)).reshape(2, -1) + 0.5
    xs, ys = slot.left + slot.width * across / columns, slot.top - slot.height * down / rows
    return np.column_stack([xs, ys])


def cells(centres: ArrayLike, size: ArrayLike, count: int = 8) -> Floats:
    offsets = grid(Box(-0.5, 0.5, -0.5, 0.5), count, count) * np.asarray(size)
    return np.asarray(np.reshape(centres, (-1, 1, 2)) + offsets).reshape(-1, 2)


def corners(centres: ArrayLike, size: ArrayLike) -> Floats:
    return np.asarray(np.reshape(centres, (-1, 1, 2)) + np.asarray(size) * _SQUARE)


def frames(centres: ArrayLike, size: ArrayLike, color: str = "", width: float = 2) -> Figure:
    starts, theme = corners(centres, size), current_theme()
    edges = np.stack([starts, np.roll(starts, -1, axis=1)], axis=2).reshape(-1, 2, 2)
    return lines(edges, color or theme.tint(theme.muted, 0.5), width)


def shaded(places: ArrayLike, size: ArrayLike, values: ArrayLike, color: str) -> Figure:
    """One shape for each of ten shades. A value of 1 is the strongest, and 0 is left out."""
    levels, squares = np.rint(10 * np.ravel(values)), corners(places, size)
    return Figure(*(area(squares[levels == n], color, n / 10) for n in range(1, 11)))


def ink(pictures: ArrayLike, centres: ArrayLike, side: float) -> Figure:
    return shaded(cells(centres, side), side / 8, pictures, current_theme().accent)


def digit(pictures: ArrayLike, centres: ArrayLike, side: float) -> Figure:
    return Figure(ink(pictures, centres, side), frames(centres, side))


def tiles(tables: Floats, centres: ArrayLike, size: ArrayLike, color: str) -> Figure:
    """Each table is scaled to its own brightest cell."""
    values = tables / np.maximum(tables.max(axis=(-1, -2), keepdims=True), 1e-9)
    glow = shaded(cells(centres, size, 10), np.divide(size, 10), values, color)
    return Figure(glow, frames(centres, size))
