"""Boxes round stretches of a curve."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from netlecture.stage import *
from netmath import Floats
from netmath.approximation import Target

from .curves import jagged
from .day import Day, Window
from .facts import extent

BESIDE_THE_GAUGE = UNDER_HEADLINE.inset(right=3.1)


def box_color() -> str:
    return current_theme().unit(1)


def around(stretch: Sequence[float], left: float, right: float, up: float) -> Window:
    """A window on a stretch of the jagged curve. Margins are shares of its box's size."""
    (start, end), (floor, roof) = stretch, extent(jagged, *stretch)
    width, room = end - start, up * (roof - floor)
    return (start - left * width, end + right * width), (floor - room, roof + room)


def boxes(plot: Plot, target: Target, edges: Sequence[float], width: float = 4) -> Figure:
    outlines = []
    for start, end in pairwise(edges):
        floor, roof = extent(target, start, end)
        outlines.append([(start, floor), (start, roof), (end, roof), (end, floor)])
    corners = np.reshape(outlines, (-1, 4, 2))
    sides = np.stack([corners, np.roll(corners, -1, axis=1)], axis=2)
    return Figure(
        plot.area(corners, box_color(), 0.1), plot.lines(sides, box_color(), width).at_depth(-0.5)
    )


class Chain:
    """The boxes between these edges, laid as far as the two ends of `reach`."""

    def __init__(
        self, day: Day, edges: Sequence[float], reach: Sequence[float], width: float = 3
    ) -> None:
        self.reach, self._edges = PointKnob(reach), edges
        self.boxes = Live(lambda: boxes(day.plot, jagged, self._laid(), width))

    def count(self) -> int:
        return len(self._laid()) - 1

    def _laid(self) -> list[float]:
        return [float(x) for x in np.unique(np.clip(self._edges, *self.reach.value))]


class MeasuredBox:
    """One box, with a bar for its height beside a bar for the tolerance. Both stand on `base`."""

    def __init__(self, day: Day, target: Target, stretch: Sequence[float], base: float) -> None:
        self._base = base
        self._day, self._target, self.stretch = day, target, PointKnob(stretch)
        self.box = Live(lambda: boxes(day.plot, target, self.stretch.value.tolist(), 5))
        self.height, self.tolerance = Live(self._height), Live(self._tolerance)

    def _levels(self, size: float) -> Floats:
        """On the frame: the foot and the head of a bar of this size."""
        return self._day.plot.point(0, (self._base, self._base + size))[:, 1]

    def _height(self) -> Figure:
        plot, color, span = self._day.plot, box_color(), extent(self._target, *self.stretch.value)
        left, size = plot.box.right + 0.15, round(np.ptp(span))
        low, high = self._levels(np.ptp(span))
        words = label("height", size, size=LARGE, color=color)
        corners = plot.point(self.stretch.value[1], span)[:, :2]
        guides = lines(np.stack([corners, [(left, low), (left, high)]], 1), color, 2, dashed=True)
        place = (left, low - 0.4)
        return Figure(_bar(left, low, high, color), guides, words.place(place, "left"))

    def _tolerance(self) -> Figure:
        (low, limit), color = self._levels(self._day.tolerance.value), current_theme().accent
        left = self._day.plot.box.right + 0.55
        words = label("tolerance", self._day.tolerance.value, size=40, color=color)
        place = (left + 0.45, (low + limit) / 2)
        return Figure(_bar(left, low, limit, color), words.place(place, "left"))


def _bar(left: float, low: float, high: float, color: str) -> Figure:
    right = left + 0.28
    return area([[(left, low), (right, low), (right, high), (left, high)]], color, 1)
