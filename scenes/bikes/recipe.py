"""One unit's count, and the formula, with the hinge that each of its terms draws."""

from functools import partial

from netlecture.notation import number
from netlecture.stage import *

from ..shared.bike_plot import clock_ticks
from ..shared.bikes import DAY_OFF_JOINTS
from .day import Day
from .facts import LATE, RATES, UNITS, base, wake

DAWN = (wake - 2.6, wake + 3.9)
SUM = Box(-0.9, 5.6, STAGE.bottom, -0.45)
_SIZE, _ROWS, _BIKES_TO_A_UNIT = 44, (2.3, 1.25, 0.05), 850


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
        marks = Figure(bead(self.plot.point(now, max(now - wake, 0)), radius=0.17).at_depth(1.5))
        for hour in range(wake - 2, int(now) + 1):
            count = max(hour - wake, 0)
            spot = self.plot.point(hour, count)
            text = Formula(f"{count}", HUGE, self._color).place(spot + (-0.15, 0.6, 0))
            marks.add(dots(spot, self._color, 0.12), text)
        return marks


def hinge(unit: int, box: Box) -> Figure:
    """A small picture of a unit's count through the day. All share one scale."""
    start = DAY_OFF_JOINTS[unit]
    corners = [box.at(at / LATE, max(at - start, 0) / (LATE - wake)) for at in (0, start, LATE)]
    return path(corners, current_theme().unit(unit), 7).at_depth(Depth.BACKING)


def formula(day: Day, is_beside_hinges: bool = False) -> list[Figure]:
    """The base, and then each unit's term, with its weight as it is now."""

    def term(unit: int) -> Formula:
        size = abs(day.network.value.layers[1].weights[0, unit + 1])
        weight = f"{'-' if unit else '+'} thin {size:.0f}"
        source = f"{weight} times ({phrase('since', DAY_OFF_JOINTS[unit])})"
        place = (-6.55, _ROWS[unit]) if is_beside_hinges else (-4.6, 2.85 - 0.65 * unit)
        return Formula(source, _SIZE, day.theme.unit(unit)).place(place, "left")

    place = (-5.55, 3.2) if is_beside_hinges else (-4.8, 2.85)
    first = Formula(f"{base}", _SIZE).place(place, "right")
    return [first, *(Live(partial(term, d)) for d in UNITS)]


def weighted_hinge(day: Day, unit: int) -> Figure:
    """Beside its term and over the graph, all that a unit adds, to the end of the day."""
    start, color = DAY_OFF_JOINTS[unit], day.theme.unit(unit)
    left, bend, right = day.plot.point([0, start, LATE], 0)[:, 0]
    level, added = _ROWS[unit], RATES[unit] * (LATE - start)
    end = right, level + added / _BIKES_TO_A_UNIT
    return Figure(
        path([(left, level), (bend, level), end], color, 7),
        area([[(bend, level), end, (right, level)]], color),
        Formula(number(added, 0), SMALL, color).place((right + 0.15, end[1]), "left"),
    )
