"""The lesson's one pair of axes, with the target and its tube."""

from collections.abc import Sequence

import numpy as np
from manim import Animation, smoothstep
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import *
from netmath import Floats, PiecewiseLinear

from .curves import JUMP, JUMP_AT, SAMPLES, jagged, pole, smooth

Window = tuple[tuple[float, float], tuple[float, float]]
WHOLE_DAY: Window = ((-0.3, 23.3), (-45, 670))
SLOT = STAGE.inset(left=0.45, bottom=0.45)
HEADED = UNDER_HEADLINE.inset(left=0.45, bottom=0.45)
_MOST_SAMPLES = 1500
_SMOOTH, _JAGGED, _POLE = smooth(SAMPLES), jagged(SAMPLES), pole(SAMPLES)


class Day:
    """`roughness`, `jump` and `blow_up`, from 0 to 1, turn the smooth curve into the others."""

    def __init__(self, window: Window) -> None:
        self.plot = Plot(HEADED, *window, x_name="", y_name="", x_ticks=(), y_ticks=())
        self.roughness, self.jump, self.blow_up = Knob(0), Knob(0), Knob(0)
        self.tolerance = Knob(0)
        self.ticks, self.curve, self.tube = Live(self._ticks), Live(self._curve), Live(self._tube)

    def zoom(self, window: Window, slot: Box = SLOT) -> Animation:
        """The magnification grows by a steady factor, or a deep zoom would end in a rush."""
        ratio = float(np.ptp(window[0]) / np.ptp(self.plot.x_range))
        move = self.plot.to(slot, *window)
        if not np.isclose(ratio, 1):
            move.rate_func = lambda time: (1 - ratio ** smoothstep(time)) / (1 - ratio)
        return move

    def gap_arrow(self, x: float, one: ArrayLike, other: ArrayLike, color: str) -> Figure:
        ends = self.plot.point(x, one), self.plot.point(x, other)
        middle = (ends[0] + ends[1]) / 2
        return Figure(*(arrow(middle, end, color, 5) for end in ends)).at_depth(0.7)

    def beads(self, x: ArrayLike, y: ArrayLike, color: str | None = None) -> Figure:
        """A bead on each of these points that is in view."""
        box, centres = self.plot.box, self.plot.point(x, y).reshape(-1, 3)
        shown = (
            at
            for at in centres
            if box.left <= at[0] <= box.right and box.bottom <= at[1] <= box.top
        )
        return Figure(*(bead(centre, color) for centre in shown))

    def walls(self, *hours: float) -> Figure:
        return Figure(*(self.plot.vertical(x, current_theme().ink) for x in hours))

    @derived
    def _sides(self) -> list[Floats]:
        """The corners in view, in two parts if there is a jump, so that no line crosses it."""
        heights = _SMOOTH + self.roughness.value * (_JAGGED - _SMOOTH)
        heights += self.blow_up.value * (_POLE - heights)
        heights[SAMPLES > JUMP_AT] += self.jump.value * JUMP
        box, across = self.plot.box, self.plot.point(SAMPLES, 0)[:, 0]
        shown = np.flatnonzero((across > box.left - 0.1) & (across < box.right + 0.1))
        stride = 2 ** int(np.log2(max(len(shown) / _MOST_SAMPLES * 2, 1)))
        corners = np.column_stack([SAMPLES, heights])[shown[shown % stride == 0]]
        if not self.jump.value:
            return [corners]
        return np.split(corners, [np.searchsorted(corners[:, 0], JUMP_AT, side="right")])

    def _curve(self) -> Figure:
        segments = [np.stack([side[:-1], side[1:]], axis=1) for side in self._sides()]
        width = 6.5 - self.roughness.value * (1 - self.blow_up.value) * self._crowding()
        return self.plot.lines(np.concatenate(segments), current_theme().accent, width)

    def _crowding(self) -> float:
        """How much thinner a jagged line must be, for its wiggles to show."""
        return float(np.interp(np.ptp(self.plot.x_range), (1, 20), (1.5, 3)))

    def _tube(self) -> Figure:
        up = np.array([0, self.tolerance.value])
        bands = [np.vstack([side + up, side[::-1] - up]) for side in self._sides()]
        return self.plot.area(bands, current_theme().accent, 0.27)

    def _ticks(self) -> Figure:
        """Clock times and counts, which grow finer as the window closes in."""
        plot, theme = self.plot, current_theme()
        (start, end), (low, high) = plot.x_range, plot.y_range
        minutes = _multiples(60 * start, 60 * end, (5, 15, 30, 60, 120, 360), most=7)
        counts = _multiples(max(low, 0), high, (10, 20, 50, 100, 200), most=5)
        feet, sides = plot.point(np.divide(minutes, 60), low), plot.point(start, counts)
        times = (
            Label(f"{at // 60}:{at % 60:02}", SMALL, theme.muted).place(foot - (0, 0.35, 0))
            for at, foot in zip(minutes, feet, strict=True)
        )
        numbers = (
            Label(number(at), SMALL, theme.muted).place(side - (0.18, 0, 0), "right")
            for at, side in zip(counts, sides, strict=True)
        )
        marks = [[foot, foot - (0, 0.1, 0)] for foot in feet]
        marks += [[side, side - (0.1, 0, 0)] for side in sides]
        zero = plot.path([(start, 0), (end, 0)], theme.tint(theme.muted, 0.35), 1.5)
        return Figure(lines(marks, theme.muted, 2.5), zero.at_depth(Depth.GRID), *times, *numbers)


class Zigzags:
    """A network's graph, which passes from each zigzag to the next as `stage` counts up."""

    def __init__(self, day: Day, zigzags: Sequence[PiecewiseLinear], width: float = 5.5) -> None:
        self.stage, self._zigzags = Knob(0), zigzags
        self.graph = Live(lambda: day.plot.graph(self.now(), width=width).at_depth(0.5))

    @derived
    def now(self) -> PiecewiseLinear:
        stage = self.stage.value
        old, new = self._zigzags[int(stage)], self._zigzags[int(np.ceil(stage))]
        knots = np.union1d(old.knots, new.knots)
        return PiecewiseLinear(knots, old(knots) + stage % 1 * (new(knots) - old(knots)))


def _multiples(low: float, high: float, steps: Sequence[int], most: int) -> list[int]:
    step = next((one for one in steps if (high - low) / one <= most), steps[-1])
    return list(range(step * int(np.ceil(low / step)), int(high) + 1, step))
