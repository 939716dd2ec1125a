"""The network's settings, which every picture follows."""

import math

import numpy as np

from netlecture.stage import *
from netmath import Floats, Network, TrainingRun

from . import facts


class Clock:
    """Counts steps. About `even` of them play evenly; then each second holds more than the last."""

    def __init__(self, even: float) -> None:
        self._even, self._time = even, Knob(0)

    @property
    def step(self) -> float:
        return round(self._even * math.expm1(self._time.value), 9)

    def to(self, step: float) -> Animation:
        return self._time.to(math.log1p(step / self._even), rate_func=linear)


class Learner:
    """A place in a training run, and how far the knobs have been moved from it by hand."""

    def __init__(self, run: TrainingRun) -> None:
        self.run, self.clock, self._moved = run, Clock(15), PointKnob(np.zeros(facts.knobs))

    @property
    @derived
    def settings(self) -> Floats:
        return facts.settings_of(self.run.at(self.clock.step)) + self._moved.value

    @property
    @derived
    def network(self) -> Network:
        return facts.in_bikes(self.settings)

    @property
    def error(self) -> float:
        return float(facts.error_of(facts.loss_of(self.settings)))

    @property
    def bias(self) -> float:
        return float(self.settings[facts.BIAS] * facts.bike_scale)

    def lift_to(self, bias: float) -> Animation:
        return self._moved.to(facts.lifted(bias) - facts.START)

    def turn(self, moves: dict[int, float]) -> Animation:
        """Sets these knobs so far from their start, and puts the others back."""
        return self._moved.to([moves.get(knob, 0) for knob in range(facts.knobs)])
