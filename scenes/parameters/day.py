"""The plot of a day, and a day off's fit on it."""

from functools import partial

import numpy as np

from netlecture.notation import number
from netlecture.stage import *

from ..shared.bike_plot import clock_ticks
from ..shared.bikes import DAY, DAYS_OFF, FORECAST
from . import facts
from .facts import DAWN, NOON, TURNED_JOINTS, UNITS, built_from
from .marks import clock, facing_arrow, foot, stairs

SLOT, TOP_LINE = STAGE.inset(top=0.8), 3.42
HOURS, NIGHT_HOURS = (DAY[0] - 0.4, DAY[1] + 0.4), (-0.25, 7.9)
HEIGHTS, NIGHT_HEIGHTS = (-50, 440), (-16, 125)
ERROR_PLACE = (3.1, TOP_LINE)
_PLAIN_SLOPE = 12
"""A hinge before it swings. A slope of 1 would look level on these axes."""


def heading(name: str) -> Label:
    return label(name, size=32, color=current_theme().accent).place((STAGE.left, TOP_LINE), "left")


class DayOff:
    def __init__(self) -> None:
        self.plot = plot = Plot(
            SLOT,
            HOURS,
            HEIGHTS,
            x_name="",
            y_name="",
            x_ticks=clock_ticks,
            grid=False,
            zero_line=True,
        )
        self.network, self.span = NetworkKnob(FORECAST), PointKnob(facts.NIGHT)
        self.facings = PointKnob(facts.facings(FORECAST))
        """Where the arrows point, so that they can turn before the graph does."""
        fit = Fit(plot, DAYS_OFF, self.network)
        self.heading, self.points, self.errors = heading("day_off"), fit.points, fit.errors
        self.graph = Live(lambda: plot.graph(self.network.value, width=7, over=self._hours()))
        self.joints = [Live(partial(self._joint, unit)) for unit in UNITS]
        self.arrows = [Live(partial(self._arrow, unit)) for unit in UNITS]
        self.band = Live(lambda: plot.band(self.span.value.tolist(), opacity=0.1))
        self.error = Readout("error", fit.typical_error, ERROR_PLACE, color=current_theme().second)
        self.picture = plot, self.heading, self.points, self.graph

    def count_at(self, hour: int, side: Side) -> Label:
        hires = facts.HIRES[hour]
        text = Label(number(hires, 0), LARGE, current_theme().accent)
        return text.beside(self.plot.point(hour, hires), side, 0.2)

    def time(self, unit: int) -> Figure:
        """The hour of a joint, at the tail of its arrow."""

        def at_tail() -> Figure:
            x, facing = self._place(unit)[0], self.facings.value[unit]
            text = clock(x, BODY, current_theme().unit(unit))
            return text.beside(foot(self.plot, x), "left" if facing > 0 else "right", 0.15)

        return Live(at_tail)

    def steps_back(self, start: float, hours: int, color: str) -> list[Figure]:
        """Along the graph as it is now, an hour at a time."""
        xs = start - np.arange(hours + 1)
        return stairs(self.plot, xs, self.network.value(xs), color)

    def _hours(self) -> tuple[float, float]:
        return DAY[0], min(DAY[1], self.plot.x_range[1])

    def _place(self, unit: int) -> tuple[float, float]:
        x = facts.joints(self.network.value)[unit]
        return x, float(self.network.value(x))

    def _joint(self, unit: int) -> Figure:
        x, y = self._place(unit)
        mark = bead(self.plot.point(x, y), current_theme().unit(unit), 0.14)
        return mark if x <= self.plot.x_range[1] and y <= self.plot.y_range[1] else Figure()

    def _arrow(self, unit: int) -> Figure:
        x, y = self._place(unit)
        facing = self.facings.value[unit]
        return facing_arrow(self.plot, x, min(y, self.plot.y_range[1]), facing, unit)


class Hinge:
    """A unit of the better fit. It stands on the level line, swings, and lands on the graph."""

    def __init__(self, day: DayOff, unit: int) -> None:
        self._day, self._unit = day, unit
        self._weight, self._landed = Knob(_PLAIN_SLOPE), Knob(0)
        self.picture = Live(self._draw)
        color, weight = current_theme().unit(unit), facts.WEIGHTS[unit]
        self.name = label("output_weight", weight, size=LARGE, color=color)
        self.name.place((STAGE.right, TOP_LINE), "right")

    def swing(self) -> Paced:
        return self._weight.to(facts.WEIGHTS[self._unit])

    def land(self) -> list[Paced]:
        return [self._landed.to(1), self._day.network.to(built_from(*UNITS[self._unit :]))]

    def _draw(self) -> Figure:
        plot, unit, landed = self._day.plot, self._unit, self._landed.value
        joint, facing = TURNED_JOINTS[unit], facts.BY_UNIT[unit, 1]
        xs = np.array([joint - 3 * facing * (1 - landed), joint, DAY[int(facing > 0)]])
        base = facts.height + landed * (built_from(*UNITS[unit + 1 :])(xs) - facts.height)
        ys = base + self._weight.value * np.maximum(0, facing * (xs - joint))
        hinge = plot.path(np.column_stack([xs, ys]), current_theme().unit(unit), 14)
        return hinge.at_depth(-0.4)


def hour_before_dawn(plot: Plot) -> list[Figure]:
    """One hour back from the first joint: one unit's drop, another's lift, and what is left."""
    theme, x = current_theme(), TURNED_JOINTS[DAWN] - 1
    start = float(built_from(NOON)(x + 1))
    low, top = start - facts.morning_drop, start + facts.night_rise

    def measure(across: float, tail: float, tip: float, color: str, side: Side, y: float) -> Figure:
        name = Label(number(abs(tip - tail), 0), HUGE, color)
        name.beside(plot.point(x + across, y), side, 0.25)
        return Figure(plot.arrows(x + across, tail, tip, color, 10), name)

    run = plot.path([(x + 1, start), (x, start)], theme.muted, 3, dashed=True)
    return [
        Figure(run, measure(0.07, start, low, theme.unit(NOON), "right", start - 18)),
        measure(-0.07, low, top, theme.unit(DAWN), "left", start - 34),
        measure(0.07, start, top, theme.ink, "above", top + 2),
    ]
