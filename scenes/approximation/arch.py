"""The first try at the smooth curve: its chords, its hinges, and the gap under the arch."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from . import facts
from .curves import smooth
from .day import Day, Window, Zigzags
from .facts import ARCH, LEVEL, PEAK, PINS, SPLITS, gap

_WIDTH = ARCH[1] - ARCH[0]
OVER_THE_HINGES: Window = (
    (ARCH[0] - 0.2 * _WIDTH, ARCH[1] + 0.2 * _WIDTH),
    (LEVEL - 62, LEVEL + 146),
)
CLOSE: Window = ((ARCH[0] - 0.02 * _WIDTH, ARCH[1] + 0.02 * _WIDTH), (LEVEL - 16, LEVEL + 98))
_HALF_WAY = (PEAK + ARCH[1]) / 2
_NEW_UNIT, _HALF_BAR = 1, 0.011 * _WIDTH


class Arch:
    def __init__(self, day: Day) -> None:
        self._day, self._plot, theme = day, day.plot, current_theme()
        plot, self.network = day.plot, Zigzags(day, SPLITS)
        colors = [*(theme.unit(pin % 3) for pin in range(facts.pinned)), theme.ink]
        self.pins = [self._pin([x], color) for x, color in zip(PINS, colors, strict=True)]
        self.hinges = list(map(self._hinge, PINS[:-1], colors))
        self.new_hinge = self._hinge(PEAK, theme.unit(_NEW_UNIT))
        self.new_pin = self._pin([PEAK], theme.unit(_NEW_UNIT))
        self.last_pins = self._pin([(ARCH[0] + PEAK) / 2, _HALF_WAY], theme.ink)
        self.breach = Live(
            lambda: day.breach(facts.chords(self.network.now(), facts.ARCH_KNOTS[-1]))
        )
        self.old_chord = Live(
            lambda: plot.path([(x, LEVEL) for x in ARCH], theme.muted, 3, dashed=True)
        )
        self.old_gap, self.new_gap = Live(self._old_gap), Live(self._new_gap)

    def stack(self) -> tuple[Figure, list[Figure]]:
        """A bar as tall as the new gap, and four copies that reach up the old one."""
        floors = LEVEL + facts.QUARTER_GAP * np.arange(4)
        bar = self._bar(_HALF_WAY, float(SPLITS[1](_HALF_WAY)))
        return bar, [self._bar(PEAK + 0.035 * _WIDTH, floor) for floor in floors]

    def _direction(self, slope: float) -> Floats:
        step = self._plot.point(1, slope) - self._plot.point(0, 0)
        return step / np.linalg.norm(step)

    def _pin(self, hours: list[float], color: str) -> Figure:
        return Live(lambda: self._day.beads(hours, self.network.now()(hours), color))

    def _change_of_slope(self, x: float) -> float:
        before, here, after = self.network.now()(x + np.array([-1e-3, 0, 1e-3]))
        return float(after - here - (here - before if x > PINS[0] else 0)) / 1e-3

    def _corner(self, x: float) -> Floats:
        """The hinges stand in a row of their own, along the foot of the plot."""
        return np.array([self._plot.point(x, 0)[0], self._plot.box.bottom + self._arm() + 0.05, 0])

    def _arm(self) -> float:
        return float(np.interp(np.ptp(self._plot.x_range), (2, 20), (0.7, 0.42)))

    def _hinge(self, x: float, color: str) -> Figure:
        def draw() -> Figure:
            corner, box, arm = self._corner(x), self._plot.box, self._arm()
            if not box.left < corner[0] < box.right - arm / 2:
                return Figure()
            level = np.array([max(corner[0] - 0.75 * arm, box.left), corner[1], 0])
            tip = corner + arm * self._direction(self._change_of_slope(x))
            joint = self._plot.point(x, np.clip(self.network.now()(x), *self._plot.y_range))
            guide = path([corner, joint], color, 2, dashed=True).at_depth(Depth.GUIDE)
            return Figure(path([level, corner, tip], color, 7), guide)

        return Live(draw)

    def _old_gap(self) -> Figure:
        place = self._plot.point(PEAK, LEVEL + 0.36 * gap) - (0.25, 0, 0)
        words = label("gap", gap, size=LARGE).place(place, "right")
        return Figure(self._plot.gap(PEAK, LEVEL, LEVEL + gap), words)

    def _new_gap(self) -> Figure:
        """In the middle of the last chord, which the second split moves."""
        x = float(np.interp(self.network.stage.value, (1, 2), (_HALF_WAY, (PEAK + _HALF_WAY) / 2)))
        low, high = self.network.now()(x), smooth(x)
        words = label("gap", round(float(high - low)), size=LARGE)
        words.place(self._plot.point(x, high) + (0.3, 0.55, 0), "left")
        return Figure(self._plot.gap(x, low, high), words)

    def _bar(self, x: float, floor: float) -> Figure:
        span, heights = (x - _HALF_BAR, x + _HALF_BAR), (floor + 1, floor + facts.QUARTER_GAP - 1)
        return self._plot.band(span, current_theme().second, 1, heights=heights).at_depth(0.4)
