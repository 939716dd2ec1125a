"""Where a network's output is positive: quickly, on a grid, and exactly, from its partition."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from contourpy import contour_generator

from netmath import Floats, Interval, Network, Partition, partition

from ..shared.remembered import remembered
from .experiment import LAND, as_inputs, in_degrees

Window = tuple[Interval, Interval]
WORLD: Window = (-180, 180), (-60, 80)
_AROUND = np.lib.stride_tricks.sliding_window_view(np.pad(LAND[::-1], 3, "edge"), (7, 7))
IS_COASTAL = np.asarray(_AROUND.any(axis=(2, 3)) & ~_AROUND.all(axis=(2, 3)))
"""Whether both land and sea are within three cells, in rows from the south."""


@lru_cache
def grid(shape: tuple[int, ...] = LAND.shape, window: Window = WORLD) -> Floats:
    """The middles of cells, in degrees, from the south. The outermost are moved on to the edge."""
    edges = zip(window, shape[::-1], strict=True)
    x, y = (np.r_[low, np.linspace(low, high, 2 * n + 1)[3:-3:2], high] for (low, high), n in edges)
    return np.stack(np.meshgrid(x, y), axis=-1)


@lru_cache(maxsize=128)
def scores(network: Network) -> Floats:
    return np.array([network(row)[:, 0] for row in as_inputs(grid())], dtype=np.float64)


def zero_legs(field: Floats) -> Floats:
    found = map(np.asarray, contour_generator(grid().T[0], grid().T[1], field.T).lines(0))
    legs = [np.stack([line[:-1], line[1:]], axis=1) for line in found]
    return np.concatenate([np.empty((0, 2, 2)), *legs])


def positive_loops(field: Floats) -> list[Floats]:
    return loops_above(field, [0])[0]


def loops_above(field: Floats, levels: Iterable[float]) -> list[list[Floats]]:
    """For each level, the outlines of where the field is higher. Holes run the other way round."""
    contours = contour_generator(grid().T[0], grid().T[1], field.T)
    found = (zip(*contours.filled(level, np.inf), strict=True) for level in levels)
    return [[loop for xy, at in one for loop in np.split(xy, at[1:-1])] for one in found]


@lru_cache
def shores(network: Network) -> tuple[list[Floats], Floats]:
    """The exact `positive_loops`, with the land on their left, and the exact `zero_legs`."""
    coast = remembered(Partition.decision, remembered(partition, network)).boundary
    to_the_left = coast.mean(axis=1) + 1e-4 * (coast[:, 1] - coast[:, 0])[:, ::-1] * (-1, 1)
    coast = np.where(network(to_the_left)[:, None] > 0, coast, coast[:, ::-1])
    # Loops that reach the map's rim go on along it, anticlockwise.
    stops = np.r_[coast[abs(coast).max(axis=2) > 1 - 1e-9], [(1, 1), (-1, 1), (-1, -1), (1, -1)]]
    stops = stops[np.angle(stops @ (1, 1j)).argsort()]
    rim = np.stack([stops, np.roll(stops, -1, axis=0)], axis=1)
    legs = in_degrees(np.r_[coast, rim[network(rim.mean(axis=1))[:, 0] > 0]])
    (starts, ends), loops = (legs @ (1, 1j)).T, list[list[int]]()
    following = {leg: int(abs(starts - end).argmin()) for leg, end in enumerate(ends)}
    while following:
        loops.append(loop := [next(iter(following))])
        while (leg := following.pop(loop[-1])) in following:
            loop.append(leg)
    in_order = [leg for loop in loops for leg in loop if leg < len(coast)]
    return [legs[loop, 0] for loop in loops], legs[in_order]
