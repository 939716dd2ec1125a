"""The evening unit's line over the day, and what ReLU makes of it."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, Interval, Network, leaky

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY
from .facts import EVENING, HOURS, LANDED, LAST
from .state import State

SUNK, NIGHT = ((-0.4, 23.4), (-28, 12)), ((19.3, 24.9), (-5, 0.8))


class Unit:
    """The pre-activation is thin, with a ring at each hour. The activation is bold, with discs."""

    def __init__(self, state: State, slot: Box, x: Interval, y: Interval) -> None:
        self._state, self.lifted, color = state, Knob(0), current_theme().unit(EVENING)
        self.plot = plot = BikePlot(slot, y[1], y[0], x=x, heading="")
        self.line = Live(lambda: plot.graph(self.received, color, 4, over=DAY))
        rings = Live(lambda: plot.dots(HOURS, self.received(HOURS), color, 0.08, "ring"))
        self.hinge = Live(lambda: plot.graph(self.activation(), color, 9, over=DAY))
        discs = Live(lambda: plot.dots(HOURS, self.activation()(HOURS), color, 0.1))
        self.picture, self.hours = (plot, self.line, self.hinge), (rings, discs)
        self.tip = Live(lambda: plot.bead(LAST, self.received(LAST)))
        self.arrows, ends = Live(self._arrows), np.column_stack([DAY, np.add(DAY, LANDED)])
        self.landed = Live(lambda: plot.path(ends, current_theme().muted, 3, dashed=True))
        name = label("pre_activation", size=42, color=color)
        self.name = Live(lambda: name.copy().beside(plot.point(9, self.received(9)), "below right"))
        self.hinge_name = plot.note(label("activation", size=42, color=color), 2, 0, "above", 0.25)

    def received(self, hours: ArrayLike) -> Floats:
        return self._state.weight.value * np.asarray(hours, dtype=np.float64) + self._state.bias

    def activation(self) -> Network:
        return self._state.network().with_activation(leaky(self._state.leak.value)).unit(0, EVENING)

    def readings(self, decimals: int) -> tuple[Readout, Readout]:
        """What the unit receives at the last hour, and what it gives."""
        low, high = (self.plot.point(LAST + 0.2, height) for height in (-2.7, -0.4))
        receives = Readout("receives", lambda: float(self.received(LAST)), low, decimals=1)
        gives = Readout("gives", lambda: float(self.activation()(LAST)), high, decimals=decimals)
        return receives, gives

    def tie(self, above: Plot) -> Figure:
        """Joins the line's crossing to the joint of the forecast, while that is in the day."""
        hour, color = -self._state.bias, current_theme().unit(EVENING)
        drop = above.drop(hour, self._state.network()(hour), color)
        crossing = self.plot.drop(hour, SUNK[1][1], color, to=0), self.plot.bead(hour, 0, color)
        return Figure(drop, *crossing) if hour < LAST else Figure()

    def _arrows(self) -> Figure:
        """The activation lifts the first so many hours."""
        hours, (low, high) = HOURS[: int(self.lifted.value)], self.plot.y_range
        hours = hours[(hours > self.plot.x_range[0]) & (self.received(hours) > low)]
        gap, starts, ends = (high - low) / 50, self.received(hours), self.activation()(hours)
        return self.plot.arrows(hours, starts + gap, ends - gap, current_theme().muted, 3)
