"""One unit's count, and the formula, with the hinge that each of its terms draws."""

from functools import partial

from netlecture.stage import *

from ..shared.bike_plot import clock_ticks
from ..shared.bikes import DAY_OFF_JOINTS
from .day import Day
from .facts import LATE, RATES, UNITS, base, wake

DAWN = (wake - 2.6, wake + 3.9)
_SIZE = 44


class Count:
    """The hours since the first unit's start, on axes of their own, traced by a moving dot."""

    def __init__(self) -> None:
        self._color, self.hour = current_theme().unit(0), Knob(DAWN[0] + 0.2)
        self.plot = Plot(
            STAGE, DAWN, (-0.25, 3.6), x_name="", y_name="", x_ticks=clock_ticks, y_ticks=range(4)
        )
        name = label("since", wake, size=LARGE, color=self._color).place((-5.7, 3.35), "left")
        self.graph = Live(self._graph)
        self.parts = self.plot, name, self.graph, Live(self._marks)

    def _graph(self) -> Figure:
        hours = DAWN[0], min(wake, self.hour.value), self.hour.value
        return path([self.plot.point(at, max(at - wake, 0)) for at in hours], self._color, 9)

    def _marks(self) -> Figure:
        now = self.hour.value
        marks = Figure(self.plot.bead(now, max(now - wake, 0), radius=0.17))
        for hour in range(wake - 2, int(now) + 1):
            count = max(hour - wake, 0)
            spot = self.plot.point(hour, count)
            text = Formula(f"{count}", HUGE, self._color).place(spot + (-0.15, 0.6, 0))
            marks.add(dots(spot, self._color, 0.12), text)
        return marks


def small_hinge(box: Box) -> Figure:
    """The first unit's count through the day."""
    corners = [box.at(0, 0), box.at(wake / LATE, 0), box.at(1, 1)]
    return path(corners, current_theme().unit(0), 7)


def formula(day: Day) -> list[Figure]:
    """The base, and then each unit's term, with its weight as it is now."""

    def term(unit: int) -> Formula:
        size = abs(day.network.value.layers[1].weights[0, unit + 1])
        return _term(unit, size, _SIZE).place((-4.6, 2.85 - 0.65 * unit), "left")

    first = Formula(f"{base}", _SIZE).place((-4.8, 2.85), "right")
    return [first, *(Live(partial(term, d)) for d in UNITS)]


def finished() -> list[Formula]:
    """The same parts, large."""
    terms = [_term(d, abs(RATES[d]), HUGE).place((-1.9, 2.75 - 0.8 * d), "left") for d in UNITS]
    return [Formula(f"{base}", HUGE).place((-2.1, 2.75), "right"), *terms]


def _term(unit: int, weight: float, size: float) -> Formula:
    count = phrase("since", DAY_OFF_JOINTS[unit])
    source = f"@weight({'-' if unit else '+'} thin {weight:.0f}) @count(times ({count}))"
    return Formula(source, size, current_theme().unit(unit))
