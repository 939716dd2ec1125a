"""A deep network's graph beside the days off, at any step of its training."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Activation, Floats, Interval, Network, TrainingRun

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAYS_OFF
from ..shared.loss_curve import LossCurve
from .facts import EARLY, LOSSES, ROUTE, SETTINGS, steps, turned
from .web import nudge_color


class Learner:
    """`early` and `last` are what has been added to the route's first and last weights."""

    def __init__(self, run: TrainingRun, plot: BikePlot) -> None:
        self._run, self.plot, violet = run, plot, current_theme().second
        self.step, self.early, self.last = Knob(0), Knob(0), Knob(0)
        self.fit = Fit(self.plot, DAYS_OFF, lambda hours: self._network()(hours))
        self.count = Readout("count", lambda: self.step.value, (3.35, 2.9), size=BODY)
        self.error = Readout("error", self.fit.typical_error, (3.35, 2.4), size=40, color=violet)
        self.data = self.plot, self.fit.points, self.plot.credit()
        self.parts = *self.data, self.fit.graph, self.count, self.error

    def train(self) -> Paced:
        """Slowly at first, where most happens."""
        return self.step.to(steps, rate_func=lambda share: share**4)

    def slider(self, turn: Knob, slot: Box, span: Interval) -> Figure:
        """Shows the value of the weight that `turn` is added to."""
        first, *_, last = self._run.at(self.step.value).layers
        own = first.weights[ROUTE[1], 0] if turn is self.early else last.weights[0, ROUTE[-2]]
        name, color = phrase("weight"), nudge_color()
        return Live(lambda: Slider(Knob(own + turn.value), slot, name, span, color, size=40))

    def _network(self) -> Network:
        return turned(self._run.at(self.step.value), self.early.value, self.last.value)


class EarlyLoss(LossCurve):
    """The loss at the start, against the route's first weight."""

    def __init__(self, plot: Plot, activation: Activation) -> None:
        self._activation, self.weight = activation, Knob(EARLY)
        super().__init__(plot, lambda: self.weight.value, plot.x_range)
        self.tangent = Live(lambda: self.tangent_at(self.weight.value))

    def loss_at(self, setting: ArrayLike) -> Floats:
        return np.asarray(np.interp(np.asarray(setting), SETTINGS, LOSSES[self._activation]))

    def slope_at(self, setting: float) -> float:
        return float(self.loss_at(setting + 0.1) - self.loss_at(setting - 0.1)) / 0.2
