"""The lesson's one pair of axes, with the target and its tube."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, Interval, PiecewiseLinear

from ..shared.bike_plot import BikePlot
from .curves import JUMP, JUMP_AT, SAMPLES, jagged, pole, smooth
from .facts import WIGGLES, samples_of

Window = tuple[tuple[float, float], tuple[float, float]]
WHOLE_DAY: Window = ((-0.3, 23.3), (-45, 670))
_MOST_SAMPLES = 1500
_SMOOTH, _JAGGED, _POLE = smooth(SAMPLES), jagged(SAMPLES), pole(SAMPLES)


class Day:
    """`roughness`, `jump` and `blow_up`, from 0 to 1, turn the smooth curve into the others.

    `wiggle` counts through the wild shapes inside the box.
    """

    def __init__(self, window: Window) -> None:
        x, (bottom, top) = window
        self.plot = BikePlot(UNDER_HEADLINE, top, bottom, x=x, heading="", y_ticks=_count_ticks)
        self.roughness, self.jump, self.blow_up = Knob(0), Knob(0), Knob(0)
        self.tolerance, self.wiggle = Knob(0), Knob(0)
        self.curve, self.tube = Live(self._curve), Live(self._tube)

    def zoom(
        self, window: Window, slot: Box = STAGE, ease: Callable[[float], float] = smoothstep
    ) -> Animation:
        """The magnification grows by a steady factor, or a deep zoom would end in a rush."""
        ratio = float(np.ptp(window[0]) / np.ptp(self.plot.x_range))
        move = self.plot.to(slot, *window)
        if not np.isclose(ratio, 1):
            move.rate_func = lambda time: (1 - ratio ** ease(time)) / (1 - ratio)
        return move

    def height(self, x: ArrayLike) -> Floats:
        return np.asarray(np.interp(np.asarray(x, dtype=np.float64), SAMPLES, self._heights()))

    def tube_at(self, x: float) -> tuple[Floats, Floats]:
        return self.height(x) - self.tolerance.value, self.height(x) + self.tolerance.value

    def breach(self, zigzag: PiecewiseLinear) -> Figure:
        """The parts of a zigzag that are outside the tube."""
        xs = samples_of(*zigzag.domain)
        is_out = abs(zigzag(xs) - self.height(xs)) > self.tolerance.value
        corners = np.column_stack([xs, zigzag(xs)])
        parts = np.stack([corners[:-1], corners[1:]], axis=1)[is_out[:-1]]
        return self.plot.lines(parts, current_theme().second, 14).at_depth(0.6)

    def widest_gap(self, zigzag: PiecewiseLinear) -> tuple[float, float, float]:
        """Where it is, and the heights of the zigzag and of the curve there."""
        xs = samples_of(*zigzag.domain)
        x = float(xs[abs(self.height(xs) - zigzag(xs)).argmax()])
        return x, float(zigzag(x)), float(self.height(x))

    def beads(self, xs: ArrayLike, ys: ArrayLike, color: str | None = None) -> Figure:
        points = zip(np.ravel(xs), np.ravel(ys), strict=True)
        return Figure(*(self.plot.bead(x, y, color, 0.12) for x, y in points))

    def pen(self, x: float) -> Figure:
        """A pen, and the jagged curve as far as it has drawn."""
        theme, tip = current_theme(), self.plot.point(x, jagged(x))[:2]
        outline = tip + np.array([(0, 0), (0.02, 0.3), (0.24, 0.88), (0.42, 0.81), (0.2, 0.23)])
        xs = samples_of(SAMPLES[0], x)[::8]
        drawn = self.plot.path(np.column_stack([xs, jagged(xs)]), theme.accent, 4)
        return Figure(drawn, area([outline], theme.ink, 1).at_depth(0.8))

    def walls(self, *hours: float) -> Figure:
        return Figure(*(self.plot.vertical(x, current_theme().ink) for x in hours))

    @derived
    def _heights(self) -> Floats:
        heights = _SMOOTH + self.roughness.value * (_JAGGED - _SMOOTH)
        heights += self.blow_up.value * (_POLE - heights)
        heights[SAMPLES > JUMP_AT] += self.jump.value * JUMP
        shares = np.maximum(1 - abs(np.arange(len(WIGGLES)) - self.wiggle.value), 0)
        return np.asarray(heights + shares @ np.array(WIGGLES))

    @derived
    def _sides(self) -> list[Floats]:
        """The corners in view, in two parts if there is a jump, so that no line crosses it."""
        box, across = self.plot.box, self.plot.point(SAMPLES, 0)[:, 0]
        shown = np.flatnonzero((across > box.left - 0.1) & (across < box.right + 0.1))
        stride = 2 ** int(np.log2(max(len(shown) / _MOST_SAMPLES * 2, 1)))
        corners = np.column_stack([SAMPLES, self._heights()])[shown[shown % stride == 0]]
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


def _count_ticks(counts: Interval) -> range:
    low, high = max(counts[0], 0), counts[1]
    step = next(one for one in (10, 20, 50, 100, 200, 500) if high - low <= 5 * one)
    return range(step * int(np.ceil(low / step)), int(high) + 1, step)
