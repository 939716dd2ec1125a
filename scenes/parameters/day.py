"""The plot of a day, and a day off's fit on it."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Network

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY, DAYS_OFF, FORECAST, TURNED_FORECAST
from . import facts
from .facts import DAWN, NOON, TURNED_JOINTS, UNITS, built_from
from .marks import clock, facing_arrow, foot

SLOT, TOP_LINE = STAGE.inset(top=0.8), 3.42
HEIGHTS = -50, 440
ERROR_PLACE = (3.1, TOP_LINE)


def heading(name: str) -> Label:
    return label(name, size=32, color=current_theme().accent).place((STAGE.left, TOP_LINE), "left")


class DayOff:
    def __init__(self) -> None:
        self.plot = plot = BikePlot(SLOT, HEIGHTS[1], HEIGHTS[0], heading="")
        self.network, self.span = NetworkKnob(FORECAST), PointKnob(facts.NIGHT)
        fit = Fit(plot, DAYS_OFF, self.network, width=7)
        self.heading = heading("day_off")
        self.points, self.graph, self.errors = fit.points, fit.graph, fit.errors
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
        return self.plot.stairs(self.network.value, start - np.arange(hours + 1), color)

    def _place(self, unit: int) -> tuple[float, float]:
        x = facts.joints(self.network.value)[unit]
        return x, float(self.network.value(x))

    def _joint(self, unit: int) -> Figure:
        return self.plot.bead(*self._place(unit), current_theme().unit(unit))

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
        plot, joint = self._day.plot, TURNED_JOINTS[self._unit]
        facing = facts.facings(TURNED_FORECAST)[self._unit]
        xs = np.array([joint - 2 * facing, joint, DAY[int(facing > 0)]])
        base = float(TURNED_FORECAST(joint))
        ys = base + self._weight() * np.maximum(0, facing * (xs - joint))
        zero = plot.path([(x, base) for x in xs], self._color, 4, dashed=True)
        return Figure(zero, plot.path(np.column_stack([xs, ys]), self._color, 14)).at_depth(-0.4)


def hourly_changes(plot: Plot) -> list[Figure]:
    """Going back from the first joint: one hinge's lift, another's drop, and the sum's rise."""
    theme, x = current_theme(), TURNED_JOINTS[DAWN] - 1
    start, top = TURNED_FORECAST(np.array([x + 1, x - 1]))
    lift = plot.change(x, start, facts.night_weight, theme.unit(DAWN), "left", size=HUGE)
    lift[1].shift((0, 0.45, 0))
    drop = plot.change(x, start, facts.morning_weight, theme.unit(NOON), "left", size=HUGE)
    rise = Label(f"+{facts.night_rise}", HUGE).place(plot.point(x - 1, top) + (-0.6, 0.7, 0))
    return [Figure(*lift), Figure(*drop), Figure(*plot.stairs(TURNED_FORECAST, (x, x - 1)), rise)]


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
            text = Label(number(value, decimals), 40, color)
            texts.append(text.place((1.55 * unit - 1.4, y), "right"))
    return Figure(*texts)
