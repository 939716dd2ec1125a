"""Scores on a grid, and their zero contours, which are far quicker to find than a partition."""

from functools import lru_cache

import numpy as np
from contourpy import contour_generator

from netmath import Floats, Interval, Network

from .experiment import LAND, as_inputs

Window = tuple[Interval, Interval]
WORLD: Window = (-180, 180), (-60, 80)


@lru_cache
def grid(shape: tuple[int, ...] = LAND.shape, window: Window = WORLD) -> Floats:
    """The middles of cells, in degrees, from the south. The outermost are moved on to the edge."""
    edges = zip(window, shape[::-1], strict=True)
    x, y = (np.r_[low, np.linspace(low, high, 2 * n + 1)[3:-3:2], high] for (low, high), n in edges)
    return np.stack(np.meshgrid(x, y), axis=-1)


@lru_cache(maxsize=128)
def scores(network: Network, window: Window = WORLD) -> Floats:
    """In single precision, and a row at a time, which is quicker than `network(x)`."""
    layers = [(w.T.astype(np.float32), b.astype(np.float32)) for w, b in network.layers]
    rows = []
    for values in as_inputs(grid(window=window)).astype(np.float32):
        for weights, biases in layers:
            sums = values @ weights + biases
            values = np.maximum(sums, 0)
        rows.append(sums[:, 0])
    return np.array(rows, dtype=np.float64)


def zero_lines(field: Floats, window: Window = WORLD) -> list[Floats]:
    x, y = grid(field.shape, window).T
    return list(map(np.asarray, contour_generator(x, y, field.T).lines(0)))


def positive_loops(field: Floats, window: Window = WORLD) -> list[Floats]:
    """The outlines of where the field is positive. Holes run the other way round."""
    x, y = grid(field.shape, window).T
    pieces = zip(*contour_generator(x, y, field.T).filled(0, np.inf), strict=True)
    return [loop for points, starts in pieces for loop in np.split(points, starts[1:-1])]
