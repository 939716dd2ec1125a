"""Traces a decision boundary on a fine grid, which is several times quicker than a partition."""

from typing import NamedTuple

import numpy as np

from netlecture.stage import geometry
from netmath import Bools, Floats, Ints, Network

_LINES = 129
# The outermost lines are doubled, and count as outside, so that every outline closes.
_SIDE = _LINES + 2
_TICKS = np.pad(np.linspace(-1, 1, _LINES), 1, "edge")
_GRID = np.stack(np.meshgrid(_TICKS, _TICKS), axis=-1).reshape(-1, 2)
_IS_RIM = np.pad(np.zeros((_LINES, _LINES), bool), 1, constant_values=True).ravel()
_FIRST_CORNERS = np.arange(_SIDE**2).reshape(_SIDE, _SIDE)[:-1, :-1].ravel()
_SQUARES = _FIRST_CORNERS + np.array([[0], [1], [_SIDE + 1], [_SIDE]])


class Territory(NamedTuple):
    """The part of [−1, 1]² where the output is positive. It lies to the left of each loop."""

    loops: list[Floats]
    boundary: Floats


def territory(network: Network) -> Territory:
    outputs = np.concatenate([network(rows)[:, 0] for rows in np.array_split(_GRID, 16)])
    outputs[_IS_RIM] = -1
    starts, ends = _strokes(outputs)
    inner, outer = starts.T
    share = outputs[inner] / (outputs[inner] - outputs[outer])
    points = _GRID[inner] + share[:, None] * (_GRID[outer] - _GRID[inner])
    loops = [
        np.compress(_is_needed(points[loop], _IS_RIM[outer[loop]]), loop)
        for loop in _loops(starts @ (_SIDE**2, 1), ends @ (_SIDE**2, 1))
    ]
    pairs = np.concatenate(
        [np.empty((0, 2)), *(geometry.segments_of(loop, closed=True) for loop in loops)]
    ).astype(int)
    drawn = pairs[~_IS_RIM[outer[pairs]].any(axis=1)]
    return Territory([points[loop] for loop in loops], points[drawn])


def _is_needed(loop: Floats, is_rim: Bools) -> Bools:
    """The outline is straight between corners. A stretch of rim keeps a point, to stay undrawn."""
    legs = np.diff(np.concatenate([loop[-1:], loop, loop[:1]]) @ (1, 1j))
    turns = legs[1:] * legs[:-1].conj()
    return np.asarray((abs(turns.imag) >= 1e-9 * turns.real) | (is_rim & ~np.roll(is_rim, 1)))


def _strokes(outputs: Floats) -> tuple[Ints, Ints]:
    """The edges by which the outline enters and leaves squares, as (inner, outer) grid points."""
    signs = (outputs > 0).reshape(_SIDE, _SIDE).astype(np.uint8)
    inner_corners = signs[:-1, :-1] + signs[:-1, 1:] + signs[1:, :-1] + signs[1:, 1:]
    crossed = _SQUARES[:, np.flatnonzero(inner_corners & 3 != 0)]
    is_inside = outputs[crossed] > 0
    side, square = np.nonzero(is_inside & ~np.roll(is_inside, -1, axis=0))
    ahead = (side[:, None] + (2, 3, 4)) % 4
    back_in = side + 2 + is_inside[ahead, square[:, None]].argmax(axis=1)
    corners = crossed[np.array([side, side + 1, back_in, back_in - 1]) % 4, square].T
    return corners[:, :2], corners[:, 2:]


def _loops(starts: Ints, ends: Ints) -> list[list[int]]:
    order = np.argsort(starts)
    following = dict(enumerate(order[starts[order].searchsorted(ends)].tolist()))
    loops = []
    while following:
        loop, stroke = [], next(iter(following))
        while stroke in following:
            loop.append(stroke)
            stroke = following.pop(stroke)
        loops.append(loop)
    return loops
