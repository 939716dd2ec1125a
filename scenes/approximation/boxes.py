"""Boxes round stretches of a curve, and the gaps that a chord leaves."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from netlecture.stage import *
from netmath import PiecewiseLinear
from netmath.approximation import Target

from .curves import jagged
from .day import HEADED, Day, Window
from .facts import TOLERANCES, extent, samples_of

BESIDE_THE_GAUGE = HEADED.inset(right=3.4)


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
    """One box, with a bar for its height beside a bar for the tolerance."""

    def __init__(self, day: Day, target: Target, stretch: Sequence[float]) -> None:
        self._day, self._target, self.stretch = day, target, PointKnob(stretch)
        self.box = Live(lambda: boxes(day.plot, target, self.stretch.value.tolist(), 5))
        self.height, self.tolerance = Live(self._height), Live(self._tolerance)

    def _levels(self) -> tuple[float, float, float]:
        """On the frame: the box's floor, its roof, and the tolerance above its floor."""
        floor, roof = extent(self._target, *self.stretch.value)
        heights = floor, roof, floor + self._day.tolerance.value
        low, high, limit = self._day.plot.point(0, heights)[:, 1]
        return low, high, limit

    def _height(self) -> Figure:
        plot, color, (low, high, _) = self._day.plot, box_color(), self._levels()
        left, edge = plot.box.right + 0.15, plot.point(self.stretch.value[1], 0)[0]
        size = round(np.ptp(extent(self._target, *self.stretch.value)))
        words = label("height", size, size=LARGE, color=color)
        guides = lines([[(edge, y), (left, y)] for y in (low, high)], color, 2, dashed=True)
        place = (left, low - 0.4)
        return Figure(_bar(left, low, high, color), guides, words.place(place, "left"))

    def _tolerance(self) -> Figure:
        (low, _, limit), color = self._levels(), current_theme().accent
        left = self._day.plot.box.right + 0.55
        words = label("tolerance", self._day.tolerance.value, size=40, color=color)
        place = (left + 0.45, (low + limit) / 2)
        return Figure(_bar(left, low, limit, color), words.place(place, "left"))


def _bar(left: float, low: float, high: float, color: str) -> Figure:
    right = left + 0.28
    return area([[(left, low), (right, low), (right, high), (left, high)]], color, 1)


def shaded_gaps(plot: Plot, zigzag: PiecewiseLinear) -> Figure:
    xs = samples_of(*zigzag.domain)
    edges = np.column_stack([xs, jagged(xs)]), np.column_stack([xs, zigzag(xs)])[::-1]
    return plot.area([np.vstack(edges)], current_theme().second, 0.4)


def widest_at(zigzag: PiecewiseLinear) -> float:
    xs = samples_of(*zigzag.domain)
    return float(xs[abs(jagged(xs) - zigzag(xs)).argmax()])


def measured_gap(day: Day, zigzag: PiecewiseLinear, x: float, level: float) -> Figure:
    """The gap at x, with its size written at the height `level`, clear of the curve."""
    theme, ends = current_theme(), (float(zigzag(x)), float(jagged(x)))
    place, nearest = day.plot.point(x, level), min(ends, key=lambda end: abs(end - level))
    words = label("gap", round(np.ptp(ends)), size=LARGE, color=theme.second).place(place)
    tip = day.plot.point(x, nearest)
    leader = path([tip, place + (0, 0.33 * np.sign(nearest - level), 0)], theme.second, 2)
    return Figure(day.gap_arrow(x, *ends, theme.second), leader, words)


def comparison(gap: float, height: float) -> Figure:
    """The whole argument, as a headline."""
    theme = current_theme()
    source = (
        f"@gap({phrase('gap', round(gap))}) thick <= thick @box({phrase('height', round(height))})"
        f" thick < thick @tube({phrase('tolerance', TOLERANCES[0])})"
    )
    colors = {"gap": theme.second, "box": box_color(), "tube": theme.accent}
    return Formula(source, HEADLINE, colors=colors).place(TOP)
