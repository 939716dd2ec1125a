"""Bare axes that can slide and shrink, so that one graph is seen both large and in a row."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import SMALL, Depth, Figure, Formula, area, current_theme, lines, path
from netmath import Floats, Network, as_piecewise

from .facts import DOMAIN


@lru_cache(maxsize=32)
def _joints_of(network: Network) -> Floats:
    return as_piecewise(network, DOMAIN).joints


class Sheet(NamedTuple):
    """Zero is at `level` on the frame, 1 is `scale` above it, and the axis runs `low` to `high`."""

    left: float
    right: float
    level: float
    scale: float
    low: float
    high: float

    def towards(self, other: "Sheet", share: float) -> "Sheet":
        return Sheet(*(a + share * (b - a) for a, b in zip(self, other, strict=True)))

    def point(self, x: ArrayLike, y: ArrayLike) -> Floats:
        across = np.interp(np.asarray(x, dtype=float), DOMAIN, (self.left, self.right))
        return np.stack(np.broadcast_arrays(across, self.level + self.scale * np.asarray(y)), -1)

    def axes(self, color: str) -> Figure:
        spines = [self.point(DOMAIN, 0), self.point(DOMAIN[0], (self.low, self.high))]
        heights = range(int(self.high) + 1)
        notches = self.point(DOMAIN[0], heights)[:, None] + np.array([(-0.07, 0), (0.07, 0)])
        ticks = (
            Formula(number(y), SMALL, color).place(self.point(DOMAIN[0], y) - (0.25, 0))
            for y in heights
        )
        return Figure(
            lines([*spines, *notches], current_theme().muted, 2.5).at_depth(Depth.GUIDE), *ticks
        )

    def x_ticks(self) -> Figure:
        ticks = (
            Formula(
                f"x = {number(x)}" if x == DOMAIN[1] else number(x), 30, current_theme().muted
            ).place(self.point(x, self.low) - (0, 0.25))
            for x in range(DOMAIN[0], DOMAIN[1] + 1)
        )
        return Figure(*ticks)

    def graph(
        self, network: Network, color: str, width: float, over: Sequence[float] = DOMAIN
    ) -> Figure:
        return path(self._corners(network, over), color, width)

    def shading(self, network: Network, color: str, over: Sequence[float] = DOMAIN) -> Figure:
        floor = self.point(over[::-1], 0)
        return area([np.concatenate([self._corners(network, over), floor])], color, 0.16)

    def _corners(self, network: Network, over: Sequence[float]) -> Floats:
        joints = _joints_of(network)
        start, end = over
        xs = [start, *joints[(joints > start) & (joints < end)], end]
        return self.point(xs, network(xs))
