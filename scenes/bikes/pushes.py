"""What each unit adds to the graph, as arrows."""

import numpy as np

from netlecture.notation import number
from netlecture.stage import *

from ..shared.bikes import DAY_OFF_JOINTS
from .day import Day
from .facts import ASKED, HIRES, LATE, RATES, first_units, miss, predicted, real

CLOSE_HOUR = 16


def push(day: Day, unit: int) -> Figure:
    """An arrow for each hour, from the graph without this unit to the graph as it is now."""
    plot, color, before = day.plot, day.theme.unit(unit), first_units(unit)

    def draw() -> Figure:
        now, span = day.network.value, (DAY_OFF_JOINTS[unit], day.reach.value)
        hours = np.arange(span[0] + 1, span[1] + 0.01)
        # From close up, a dot would hide an arrow's head.
        depth = Depth.DOT + 0.2 if day.hour_width > 1 else Depth.LINE
        return Figure(
            plot.between(before, now, color, 0.08, over=span),
            plot.graph(before, day.theme.muted, 3, over=(span[0], LATE), dashed=True),
            plot.arrows(hours, before(hours), now(hours), color, 5).at_depth(depth),
        )

    return Live(draw)


def rate_name(day: Day, unit: int, hour: float, hires: float) -> Label:
    name = "adds" if RATES[unit] > 0 else "takes"
    return day.words(name, hour, hires, abs(RATES[unit]), color=day.theme.unit(unit))


def amount(day: Day, hour: int) -> Formula:
    """Beside the first unit's arrow at this hour, how long it is."""
    low, high = first_units(0)(hour), first_units(1)(hour)
    text = Formula(number(float(high - low)), HUGE, day.theme.unit(0))
    return text.beside(day.plot.point(hour, low + RATES[0] / 2), gap=0.15)


class Tug:
    """Over the hour from `start`, the first unit's push, the second's, and what is left."""

    def __init__(self, day: Day, start: int) -> None:
        self._day, self._plot, self._start, self._end = day, day.plot, start, start + 1
        self._level = float(first_units(2)(start))
        self._peak, self._foot = self._level + RATES[0], self._level + RATES[:2].sum()
        self.run = Live(lambda: self._dashes(self._level, day.theme.muted))
        self.climb = Live(lambda: self._dashes(self._peak, day.theme.unit(0)))
        self.up = Live(lambda: self._arrow(0, self._level, self._peak, day.theme.unit(0)))
        self.down = Live(lambda: self._arrow(0.1, self._peak, self._foot, day.theme.unit(1)))
        self.net = Live(lambda: self._arrow(0, self._level, self._foot, day.theme.ink))

    def names(self) -> list[Figure]:
        """Of the hour, and of the three arrows."""
        point, theme, middle = self._plot.point, self._day.theme, self._level + 0.45 * RATES[0]
        hour = label("one_hour", color=theme.muted)
        up, down = (Formula(f"{RATES[d]:+}", 80, theme.unit(d)) for d in (0, 1))
        net = Formula(f"{RATES[:2].sum():+}", 80)
        return [
            hour.beside(point(self._start + 0.55, self._level), "above", 0.15),
            up.beside(point(self._end, middle), "left", 0.25),
            down.beside(point(self._end + 0.1, middle), "right", 0.25),
            net.beside(point(self._end - 0.06, self._foot), "below", 0.3),
        ]

    def _dashes(self, height: float, color: str) -> Figure:
        corners = [(self._start, self._level), (self._end, height)]
        return self._plot.path(corners, color, 3, dashed=True)

    def _arrow(self, aside: float, start: float, end: float, color: str) -> Figure:
        closeness = float(np.interp(self._day.hour_width, (0.5, 5), (0, 1)))
        tail, tip = self._plot.point(self._end + aside * (3 - 2 * closeness), [start, end])
        return arrow(tail, tip, color, 5 + 7 * closeness, 0.13 + 0.2 * closeness)


def verdict(day: Day) -> list[Figure]:
    """At the covered hour: the prediction, the real average, and the gap between them."""
    theme, guess, truth = day.theme, *day.plot.point(ASKED, [predicted, HIRES[ASKED]])
    gap = path([guess, truth], theme.second, 12).at_depth(-1.6)
    size = label("miss", miss, size=HUGE, color=theme.second)
    return [
        label("predicted", predicted, size=HUGE).beside(guess, "above right", 0.25),
        label("real", real, size=HUGE, color=theme.accent).beside(truth, "below", 0.35),
        Figure(gap, size.beside((guess + truth) / 2, "left", 0.3)),
    ]
