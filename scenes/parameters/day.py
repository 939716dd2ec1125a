"""The plot of a day, and a day off's fit on it."""

from functools import partial

import numpy as np

from netlecture.notation import number
from netlecture.stage import *

from ..shared.bikes import DAY, DAYS_OFF, FORECAST
from . import facts
from .facts import DAWN, NOON, TURNED_JOINTS, UNITS, built_from
from .marks import clock, facing_arrow, foot, hour_ticks, stairs

SLOT, TOP_LINE = STAGE.inset(top=0.55), 3.42
HOURS, NIGHT_HOURS = (DAY[0] - 0.4, DAY[1] + 0.4), (-0.25, 7.9)
HEIGHTS, NIGHT_HEIGHTS = (-50, 440), (-16, 125)
ERROR_PLACE = (3.1, TOP_LINE)


def heading(name: str) -> Label:
    return label(name, size=32, color=current_theme().accent).place((STAGE.left, TOP_LINE), "left")


class DayOff:
    def __init__(self) -> None:
        theme, ticks = current_theme(), hour_ticks(range(0, DAY[1], 3))
        self.plot = plot = Plot(
            SLOT, HOURS, HEIGHTS, x_name="", y_name="", x_ticks=ticks, grid=False, zero_line=True
        )
        self.network, self.span = NetworkKnob(FORECAST), PointKnob(facts.NIGHT)
        fit = Fit(plot, DAYS_OFF, self.network)
        self.heading, self.points, self.errors = heading("day_off"), fit.points, fit.errors
        self.graph = Live(lambda: plot.graph(self.network.value, width=7, over=self._hours()))
        self.joints = [Live(partial(self._joint, unit)) for unit in UNITS]
        self.arrows = [Live(partial(self._arrow, unit)) for unit in UNITS]
        self.band = Live(lambda: plot.band(self.span.value.tolist(), opacity=0.1))
        self.error = Readout("error", fit.typical_error, ERROR_PLACE, color=theme.second)
        self.picture = plot, self.heading, self.points, self.graph

    def count_at(self, hour: int, side: Side) -> Label:
        hires = facts.HIRES[hour]
        text = Label(number(hires, 0), LARGE, current_theme().accent)
        return text.beside(self.plot.point(hour, hires), side, 0.2)

    def time(self, unit: int) -> Figure:
        """The hour of a joint, at the tail of its arrow."""

        def at_tail() -> Figure:
            x, facing = self._place(unit)[0], facts.facings(self.network.value)[unit]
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
        network = self.network.value
        bias, weight = network.layers[0].biases[unit], facts.facings(network)[unit]
        # Halfway through a turn, the unit's line is zero everywhere.
        x = -bias / weight if weight else TURNED_JOINTS[unit]
        return x, float(network(x))

    def _joint(self, unit: int) -> Figure:
        x, y = self._place(unit)
        mark = bead(self.plot.point(x, y), current_theme().unit(unit), 0.14)
        return mark if x <= self.plot.x_range[1] and y <= self.plot.y_range[1] else Figure()

    def _arrow(self, unit: int) -> Figure:
        x, y = self._place(unit)
        facing = facts.facings(self.network.value)[unit]
        return facing_arrow(self.plot, x, min(y, self.plot.y_range[1]), facing, unit)


class HourBeforeDawn:
    """One hour back from the first joint: one unit's drop, another's lift, and what is left."""

    def __init__(self, day: DayOff) -> None:
        theme, plot, joint = current_theme(), day.plot, TURNED_JOINTS[DAWN]
        x, gap, falling = joint - 1, 0.07, built_from(NOON)
        start, low = float(falling(joint)), float(falling(x))

        def named(mark: Figure, amount: float, color: str, side: Side, y: float) -> Figure:
            name = Label(number(amount, 0), LARGE, color)
            return Figure(
                mark, name.beside(plot.point(x, y), side, 0.36 if side == "right" else 0.28)
            )

        def lift() -> Figure:
            tip, color = float(day.network.value(x)), theme.unit(DAWN)
            return plot.arrows(x - gap, low, tip, color, 8)

        drop = plot.arrows(x + gap, start, low, theme.unit(NOON), 8)
        self.drop = named(drop, facts.morning_drop, theme.unit(NOON), "right", low + 3)
        self.lift = Live(lift)
        self.lift_name = named(Figure(), facts.night_weight, theme.unit(DAWN), "left", start - 32)
        top = start + facts.night_rise
        rise = plot.arrows(x + gap, start, top, theme.ink, 8)
        self.rise = named(rise, facts.night_rise, theme.ink, "above", top)
        self.old_arm = plot.graph(falling, theme.muted, 3, over=(x, joint), dashed=True)
        source = f"@weight1({facts.night_weight}) - @weight2({facts.morning_drop})"
        self.sum = Equation(source, plot.point(3.3, 105), HUGE + 14, align="left")
