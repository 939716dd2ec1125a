"""The plot of a day, and a day off's fit on it."""

from functools import partial

import numpy as np

from netlecture.notation import number
from netlecture.stage import *
from netmath import Network

from ..shared.bike_plot import clock_ticks
from ..shared.bikes import DAY, DAYS_OFF, FORECAST, TURNED_FORECAST
from . import facts
from .facts import DAWN, NOON, TURNED_JOINTS, UNITS, built_from
from .marks import clock, facing_arrow, foot, stairs

SLOT, TOP_LINE = STAGE.inset(top=0.8), 3.42
HOURS, NIGHT_HOURS = (DAY[0] - 0.4, DAY[1] + 0.4), (-0.25, 7.9)
HEIGHTS, NIGHT_HEIGHTS = (-50, 440), (-16, 125)
ERROR_PLACE = (3.1, TOP_LINE)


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
            x, facing = self._place(unit)[0], facts.facings(self.network.value)[unit]
            text = clock(x, BODY, current_theme().unit(unit))
            return text.beside(foot(self.plot, x), "left" if facing > 0 else "right", 0.15).backed()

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
        facing = facts.facings(self.network.value)[unit]
        return facing_arrow(self.plot, x, min(y, self.plot.y_range[1]), facing, unit)


class Hinge:
    """A unit of the better fit, on its own zero line, which passes through its joint on the sum."""

    def __init__(self, day: DayOff, unit: int) -> None:
        self._day, self._unit, self._color = day, unit, current_theme().unit(unit)
        self.picture, self.name = Live(self._draw), Live(self._name)

    def swing(self) -> Paced:
        return self._day.network.to(built_from(*UNITS[self._unit :]))

    def _weight(self) -> float:
        return float(self._day.network.value.layers[1].weights[0, self._unit])

    def _name(self) -> Label:
        name = label("output_weight", round(self._weight()), size=LARGE, color=self._color)
        return name.place((2.2, TOP_LINE), "left")

    def _draw(self) -> Figure:
        plot, joint, facing = (
            self._day.plot,
            TURNED_JOINTS[self._unit],
            facts.BY_UNIT[self._unit, 1],
        )
        xs = np.array([joint - 2 * facing, joint, DAY[int(facing > 0)]])
        base = float(TURNED_FORECAST(joint))
        ys = base + self._weight() * np.maximum(0, facing * (xs - joint))
        zero = plot.path([(x, base) for x in xs], self._color, 4, dashed=True)
        return Figure(zero, plot.path(np.column_stack([xs, ys]), self._color, 14)).at_depth(-0.4)


def hourly_changes(plot: Plot) -> list[Figure]:
    """Going back from the first joint: one hinge's lift, another's drop, and the sum's rise."""
    theme, x = current_theme(), TURNED_JOINTS[DAWN] - 1
    start, level, top = TURNED_FORECAST(np.array([x + 1, x, x - 1]))

    def measure(change: int, color: str) -> Figure:
        name = Label(number(abs(change), 0), HUGE, color)
        name.beside(plot.point(x, start + 0.7 * change), "left", 0.2)
        return Figure(plot.arrows(x, start, start + change, color, 8), name)

    rise = Label(number(facts.night_rise, 0), HUGE).beside(plot.point(x - 1, top), "above", 0.3)
    return [
        measure(facts.night_weight, theme.unit(DAWN)),
        measure(facts.morning_weight, theme.unit(NOON)),
        Figure(*stairs(plot, (x, x - 1), (level, top), theme.ink), rise),
    ]


def parameter_table(network: Network) -> Figure:
    """All its numbers, with a column for each unit."""
    (weights, biases), output = network.layers
    rows = {
        "a_bias": (biases, 1),
        "a_weight": (weights[:, 0], 2),
        "an_output_weight": (output.weights[0], 0),
        "an_output_bias": (output.biases, 0),
    }
    texts = []
    for row, (name, (values, decimals)) in enumerate(rows.items()):
        y = TOP_LINE - 0.56 * row
        texts.append(label(name, color=current_theme().muted).place((-5.5, y), "left"))
        for unit, value in enumerate(values):
            color = current_theme().unit(unit) if len(values) > 1 else None
            text = Label(f"{value:.{decimals}f}".replace("-", "−"), 40, color)
            texts.append(text.place((1.55 * unit - 1.4, y), "right"))
    return Figure(*texts)
