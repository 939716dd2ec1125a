"""A deep network's graph beside the days off, at any step of its training."""

from netlecture.stage import *
from netmath import Activation, Network

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAYS_OFF
from .facts import RUNS, steps, turned


class Learner:
    """`early` and `last` are added to the route's first and last weights."""

    def __init__(self, activation: Activation) -> None:
        self._run, self.plot, violet = RUNS[activation], BikePlot(STAGE), current_theme().second
        self._step, self.early, self.last = Knob(0), Knob(0), Knob(0)
        self.fit = Fit(self.plot, DAYS_OFF, lambda hours: self._network()(hours))
        self.count = Readout("count", lambda: self._step.value, (3.1, 2.9), size=BODY)
        self.error = Readout("error", self.fit.typical_error, (3.1, 2.35), size=40, color=violet)
        self.data = self.plot, self.fit.points, self.plot.credit()
        self.parts = *self.data, self.fit.graph, self.count, self.error

    def train(self) -> Paced:
        """Slowly at first, where most happens."""
        return self._step.to(steps, rate_func=lambda share: share**4)

    def _network(self) -> Network:
        return turned(self._run.at(self._step.value), self.early.value, self.last.value)
