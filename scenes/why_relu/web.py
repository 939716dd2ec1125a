"""Whole networks, whose units show their activation, and the paths that a nudge can take."""

from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import (
    Box,
    Depth,
    Figure,
    Formula,
    Knob,
    Live,
    current_theme,
    dots,
    label,
    lines,
    path,
)
from netmath import Activation, Floats, relu

from . import facts

DEEP = (1, *[facts.WIDTH] * facts.depth, 1)
WHOLE = Box(-6.4, 6.4, -2.55, 2.55)
_ROUTE = (0, 5, 4, 5, 3, 4, 2, 3, 5, 4, 3, 0)


def colour(activation: Activation) -> str:
    return current_theme().unit(0 if activation == relu else 2)


def nudge_colour() -> str:
    return current_theme().unit(1)


def unit(activation: Activation, centre: ArrayLike, radius: float, is_on: bool = True) -> Figure:
    """A ring around a sketch of the activation."""
    theme, across = current_theme(), np.linspace(-1, 1, 21)
    ink = colour(activation) if is_on else theme.tint(theme.muted, 0.4)
    up = activation(across) - 0.35 if activation == relu else 1.2 * activation(6 * across) - 0.6
    sketch = np.asarray(centre)[:2] + 0.62 * radius * np.column_stack([across, up])
    ring = dots(centre, ink, radius, "ring").set_stroke(width=min(4, 11 * radius))
    if not is_on:
        return Figure(ring.at_depth(Depth.GUIDE))
    return Figure(ring, path(sketch, ink, min(7, 13 * radius)).at_depth(Depth.DOT + 0.5))


def terminal(name: str, centre: ArrayLike, radius: float) -> Figure:
    return Figure(
        dots(centre, radius=radius, marker="ring"),
        Formula(name, max(30, min(40, 130 * radius))).place(centre),
    )


class Web:
    def __init__(self, box: Box, sizes: Sequence[int] = DEEP) -> None:
        gap, xs = box.height / (max(sizes) - 1), np.linspace(box.left, box.right, len(sizes))
        self.radius = min(0.55, 0.4 * gap, 0.36 * (xs[1] - xs[0]))
        self.columns = [
            np.array([(x, box.center[1] + gap * ((size - 1) / 2 - d)) for d in range(size)])
            for x, size in zip(xs, sizes, strict=True)
        ]

    def picture(self, activation: Activation, on: Floats | None = None) -> Figure:
        theme, (first, *hidden, last) = current_theme(), self.columns
        edges = [pair for one, other in pairwise(self.columns) for pair in product(one, other)]
        units = (
            unit(activation, centre, self.radius, on is None or bool(on[k, d]))
            for k, column in enumerate(hidden)
            for d, centre in enumerate(column)
        )
        is_deep = len(hidden) > 1
        return Figure(
            lines(
                edges, theme.tint(theme.muted, 0.3 if is_deep else 0.8), 1.2 if is_deep else 3
            ).at_depth(Depth.GRID),
            Figure(*units),
            terminal("x", first[0], max(self.radius, 0.27)),
            terminal("y", last[0], max(self.radius, 0.27)),
        )

    def route(self, activation: Activation) -> Figure:
        """One path, in the parts that a chain has."""
        stops = self._stops()
        return Figure(
            path([self.first_weight(), *stops[1:]], width=6),
            Figure(*(unit(activation, stop, self.radius) for stop in stops[1:-1])).named("units"),
            terminal("y", stops[-1], self.radius),
        )

    def first_weight(self) -> Floats:
        return np.asarray(self._stops()[:2].mean(axis=0))

    def _stops(self) -> Floats:
        return np.array([column[d] for column, d in zip(self.columns, _ROUTE, strict=True)])


class SparseWeb(Web):
    """The ReLU network at one hour. The nudge has crossed `reach` layers of edges."""

    def __init__(self) -> None:
        super().__init__(WHOLE)
        self.hour, self.reach, self.strength = Knob(facts.HOURS[0]), Knob(0), Knob(1.5)
        self.units = Live(lambda: self.picture(relu, self.on))
        self.count, self.paths = Live(self._count), Live(self._paths)
        self.name = label("sparsity", size=52, color=colour(relu)).place((3.6, 3.35))
        self.scaled = label("scaled", size=48).place((0, 3.35))

    @property
    def on(self) -> Floats:
        return facts.units_on(round(self.hour.value))

    def _count(self) -> Figure:
        off = int((self.on == 0).sum())
        words = label("off_count", round(self.hour.value), off, self.on.size, size=48)
        return words.place((0.8, 3.35), "right")

    def _paths(self) -> Figure:
        first, *hidden, last = self.columns
        lit = [column[on > 0] for column, on in zip(hidden, self.on, strict=True)]
        edges = [
            (start, start + min(self.reach.value - k, 1) * (end - start))
            for k, (one, other) in enumerate(pairwise([first, lit[0][-1:], *lit[1:], last]))
            for start, end in product(one, other)
            if self.reach.value > k
        ]
        return lines(edges, nudge_colour(), self.strength.value)
