"""The repeating target, and the creases that one hidden layer buys for it."""

from itertools import pairwise, product

import numpy as np
from manim import Animation, linear

from netlecture.stage import Figure, Knob, Live, area, current_theme, derived, label, path
from netlecture.theme import blend
from netmath import Floats, as_piecewise, relu

from .cube import cube
from .facts import PEAKS, each_way, fewest_units, profile
from .layer import Layer
from .table import CAPTION, Table, raised

RIDGE = 1
"""The first one's place, in squares from the left."""
BILL = (-3.3, -2.65)
_SLOPE = 0.68
"""Gentle enough that no peak hides anything, so facets can be painted in any order."""
_DROPS, _DIAMOND = np.linspace(0.95, 0.1, 10), np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])
_ZIGZAG, _WIDEST = as_piecewise(profile(PEAKS[-1])), 2 * PEAKS[-1]


def purchases() -> list[tuple[int, int]]:
    """The creases in the order they are bought: an axis, and how many squares along it."""
    counts = [0, *(fewest_units(peaks, inputs=1) for peaks in PEAKS)]
    return [
        (axis, place + 1)
        for low, high in pairwise(counts)
        for axis, place in product((0, 1), range(low, high))
    ]


def height(squares: Floats) -> Floats:
    """Above points that are measured in squares, from the near left corner."""
    zigzags = _ZIGZAG(2 * squares.ravel() / _WIDEST - 1).reshape(squares.shape)
    return np.asarray((zigzags + 1).sum(axis=-1) / 2)


def output(squares: Floats, paid: float, slid: float = 0) -> Floats:
    """The first egg box as far as `paid` units have built it, level beyond the newest crease.

    As the first unit is `slid` along, the weights are retuned to keep near the target.
    """
    ends = np.array([*range(each_way), each_way + 1])
    done, share = np.divmod(np.clip(paid - each_way * np.arange(2), 0, each_way), 1)
    before, after = (ends[np.minimum(done + n, each_way).astype(int)] for n in (0, 1))
    built = sum(
        weight[axis] * height(np.minimum(squares[..., [axis]], end[axis]))
        for weight, end in ((1 - share, before), (share, after))
        for axis in (0, 1)
    )
    x, retuned = squares[..., 0], slid / 2
    moved = 2 * relu(x - RIDGE) - (2 - retuned) * relu(x - RIDGE - slid)
    return np.asarray(built + moved - retuned * x)


_PURCHASES = purchases()


class EggBox:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.peaks, self.rise, self.paid, self.slid = Knob(PEAKS[0]), Knob(0), Knob(0), Knob(0)
        self.slices = Knob(0)
        """Creases bought along a third input."""
        self.built = Knob(0)
        """0 shows the target, and 1 the network's output."""
        self.surface, self.creases = Live(self._surface), Live(self._creases)
        self.cube = Live(lambda: cube(table, self.slices.value))
        self.layer = Layer("paid", lambda: self.paid.value + self.slices.value, self._direction)
        self.parts = [self.surface, self.creases, self.layer.figure, self.layer.counter]
        self.bill = Live(lambda: label("paid", int(np.ceil(self.paid.value)), size=48).place(BILL))
        self.size = Live(lambda: label("peaks", round(self.peaks.value), size=40).place(CAPTION))

    def reset(self, peaks: int, paid: int, built: float = 0) -> None:
        self.peaks.value, self.paid.value = peaks, paid
        self.rise.value, self.built.value = 1, built

    def buy(self, units: int) -> Animation:
        return self.paid.to(units, rate_func=linear)

    def into_cube(self) -> list[Animation]:
        return [self._table.lean.to(1), self._table.depth.to(1), self.rise.to(0)]

    def ridges(self) -> list[Figure]:
        def ridge(place: int) -> Figure:
            return Live(lambda: path(self.along(0, place), width=7))

        return [ridge(place) for place in range(RIDGE, each_way + 1, 2)]

    def point(self, squares: Floats, heights: Floats) -> Floats:
        side = 1 / self.peaks.value
        lifted = raised(side * squares - 1, _SLOPE * self.rise.value * side * heights)
        return self._table.project(lifted)

    def on_surface(self, squares: Floats) -> Floats:
        return self.point(squares, self._heights(squares))

    @derived
    def marks(self) -> Floats:
        """Where the surface may bend, along either input."""
        end = 2 * self.peaks.value
        return np.union1d(np.arange(end - 1e-9), [RIDGE + self.slid.value, end])

    def along(self, axis: int, place: float) -> Floats:
        return self.on_surface(self._route(axis, place, 1))

    def _route(self, axis: int, place: float, share: float) -> Floats:
        marks, end = self.marks(), share * self.marks()[-1]
        squares = np.full((marks.searchsorted(end) + 1, 2), place, np.float64)
        squares[:, 1 - axis] = np.minimum(marks[: len(squares)], end)
        return squares

    def _heights(self, squares: Floats) -> Floats:
        target, built = height(squares), self.built.value
        if not built:
            return target
        return target + built * (output(squares, self.paid.value, self.slid.value) - target)

    def _direction(self, unit: int) -> int:
        return _PURCHASES[unit][0] if unit < self.paid.value else 2

    def _surface(self) -> Figure:
        theme, marks = current_theme(), self.marks()
        squares = np.stack(np.meshgrid(marks, marks, indexing="ij"), axis=-1)
        heights = self._heights(squares)
        grid = self.point(squares, heights)
        facets = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2)
        across, back = np.diff([heights[:, 0], heights[0]]) / np.diff(marks) * self.rise.value
        light = np.round(0.09 * across[:, None] + 0.07 * back, 2) * (1 if theme.is_dark else -1)
        color = blend(theme.accent, theme.muted, self.built.value)
        shades = (
            area(facets[light == level], theme.tint(color, max(0.28 + level, 0.05)), 1)
            for level in np.unique(light)
        )
        return Figure(*shades, *self._caps())

    def _caps(self) -> list[Figure]:
        """The top of each peak glows, so that it can be told from a hollow, even from above."""
        end, glow = self.marks()[-1], 0.035 * self.rise.value * (1 - self.built.value)
        tops = np.arange(1, end if glow else 1, 2)
        centres = np.stack(np.meshgrid(tops, tops), axis=-1).reshape(-1, 1, 2)
        caps = self.on_surface(centres + _DROPS[:, None, None, None] * _DIAMOND)
        fits = centres.max(axis=(1, 2)) < end - _DROPS[:, None]
        return [
            area(layer[is_whole], current_theme().accent, glow)
            for layer, is_whole in zip(caps, fits, strict=True)
        ]

    def _creases(self) -> Figure:
        paid, width = self.paid.value, 11 / self.peaks.value**0.5
        colors, routes = [], []
        for index, (axis, place) in enumerate(_PURCHASES[: int(np.ceil(paid))]):
            if place < 2 * self.peaks.value:
                at = place + self.slid.value * (index == 0)
                routes.append(self._route(axis, at, min(paid - index, 1)))
                colors.append(current_theme().unit(axis))
        if not routes:
            return Figure()
        corners = self.on_surface(np.concatenate(routes))
        creases = np.split(corners, np.cumsum([len(route) for route in routes[:-1]], dtype=int))
        return Figure(*(path(*crease, width) for crease in zip(creases, colors, strict=True)))
