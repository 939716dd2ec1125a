"""The plane that the layers move, and what is marked on it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *

from ..shared.sheet import SLID, Sheet, creased, moved
from .facts import INPUT, NETWORK, SPAN, SQUARE, WEIGHTS

BORDER = SPAN[1] * SQUARE[[0, 1, 2, 3, 0]]
View = tuple[Box, Sequence[float], Sequence[float]]


def view(slot: Box, middle: float, low: float, high: float) -> View:
    """These heights, and as much on either side of `middle` as fills the slot."""
    half = (high - low) / 2 * (slot.width - 0.85) / (slot.height - 0.57)
    return slot, (middle - half, middle + half), (low, high)


def ticks(span: Sequence[float]) -> list[int]:
    step = 1 if span[1] - span[0] < 8 else 2 if span[1] - span[0] < 18 else 4
    return [tick for tick in range(-28, 29, step) if span[0] <= tick <= span[1]]


class Plane(Plot):
    """Axes in the units' colours, and a sheet that has made so many `moves`."""

    def __init__(self, start: View) -> None:
        super().__init__(
            *start, x_name="", y_name="", x_ticks=ticks, y_ticks=ticks, equal=True, grid=False
        )
        self.moves, self._sheet = Knob(0), Sheet(NETWORK, SPAN)
        outlines = BORDER, arc((2, 2), 1.5)[:, :2]
        self._border, self._ring = (creased(NETWORK, list(pairwise(one))) for one in outlines)
        self.through_origin, self.sheet = Live(self._axes), Live(self._drawn)
        self.dot = Live(lambda: self.bead(*moved(NETWORK, INPUT, self.moves.value)))

    def _axes(self) -> Figure:
        theme, level = current_theme(), np.array([[(-40, y), (40, y)] for y in range(-40, 41)])
        grid = self.lines([level, level[..., ::-1]], theme.tint(theme.muted, 0.16), 1.5)
        across = self.path([(-40, 0), (40, 0)], theme.unit(0), 3)
        up = self.path([(0, -40), (0, 40)], theme.unit(1), 3)
        return Figure(grid.at_depth(Depth.GRID).named("grid"), across, up)

    def _drawn(self) -> Figure:
        moves = self.moves.value
        border = self.lines(moved(NETWORK, self._border, moves), current_theme().accent, 8)
        ring = self.lines(moved(NETWORK, self._ring, moves), width=5)
        return Figure(*self._sheet.drawn(self, moves), border, ring).at_depth(0.2)

    def dashes(self, corners: ArrayLike) -> Live[Figure]:
        return Live(lambda: self.path(corners, current_theme().muted, 2.5, dashed=True))

    def arrow(self, ends: ArrayLike, color: str | None = None) -> Figure:
        start, end = self.to_frame(ends)
        return arrow(start, end, color, 6, 0.18).at_depth(0.5)

    def coordinates(self, point: ArrayLike, side: Side, color: str | None = None) -> Formula:
        x, y = np.asarray(point)
        source = "({}, {})" if color else "(@u1({}), @u2({}))"
        text = Formula(source.format(number(x), number(y)), LARGE, color)
        return text.beside(self.point(x, y), side, 0.22)

    def leg(self, start: ArrayLike, move: ArrayLike, axis: int, side: Side) -> Figure:
        """The part of a move that is across, or the part that is then up, with its size."""
        corners, color = np.add(start, SQUARE[:3] * move), current_theme().unit(axis)
        line = self.path(corners[axis : axis + 2], color, 6).at_depth(0.4)
        size = Formula(number(np.asarray(move)[axis]), LARGE, color)
        return Figure(line, size.beside(line, side, 0.22))

    def negative_part(self) -> Figure:
        """Where the sheet was negative both ways."""
        corners = Box(-20, 0, -20, 0).crop_polygon(moved(NETWORK, BORDER[:4], SLID))
        return self.area([corners[:, :2]], current_theme().accent, 0.36)

    def xor(self, presses: float) -> Figure:
        """XOR's falling line, with its discs and its square, after so many presses."""
        points = np.array([(-4.4, 4.4), (-3, 3), (0, 0), (3, -3), (4.4, -4.4)])
        points = points - np.clip(presses - np.arange(2), 0, 1) * np.minimum(points, 0)
        theme, (x, y) = current_theme(), points[[1, 3]].T
        marks = self.dots(x, y, theme.accent, 0.19), self.dots(0, 0, theme.second, 0.19, "square")
        return Figure(self.path(points, width=9).at_depth(0.6), *marks)


class Step:
    """A step along one input from the point `start`, and what the matrix makes of it."""

    def __init__(self, plane: Plane, start: PointKnob, column: int, side: Side) -> None:
        ends, move = np.outer((0, 1), np.eye(2)[column]), WEIGHTS[:, column]
        self.taken = Live(lambda: plane.arrow(start.value + ends, current_theme().accent))
        self.made = Live(lambda: plane.arrow((start.value + ends) @ WEIGHTS.T))
        self.across = Live(lambda: plane.leg(WEIGHTS @ start.value, move, 0, "below"))
        self.up = Live(lambda: plane.leg(WEIGHTS @ start.value, move, 1, side))
