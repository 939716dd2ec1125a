"""The network's settings, which every picture follows."""

import math

import numpy as np
from manim import Animation, linear

from netlecture.stage import Knob, PointKnob, derived
from netmath import Floats, Network, TrainingRun

from . import facts

_EVEN_STEPS = 25
"""About this many steps play at an even pace; then each second holds more than the last."""


class Learner:
    """A place in the training run, and how far the knobs have been moved from it by hand."""

    def __init__(self, run: TrainingRun = facts.RUN) -> None:
        self._run = run
        self._clock, self._moved = Knob(0), PointKnob(np.zeros(facts.knobs))

    @property
    def step(self) -> float:
        return _EVEN_STEPS * math.expm1(self._clock.value)

    @property
    @derived
    def settings(self) -> Floats:
        return facts.settings_of(self._run.at(self.step)) + self._moved.value

    @property
    @derived
    def network(self) -> Network:
        return facts.in_bikes(self.settings)

    @property
    @derived
    def loss(self) -> float:
        return facts.loss_of(self.settings)

    @property
    @derived
    def gradient(self) -> Floats:
        return facts.gradient_of(self.settings)

    @property
    def bias(self) -> float:
        return float(self.settings[-1] * facts.bike_scale)

    def train_to(self, step: float) -> Animation:
        return self._clock.to(math.log1p(step / _EVEN_STEPS), rate_func=linear)

    def lift_to(self, bias: float) -> Animation:
        return self._moved.to(facts.lifted(bias) - facts.START)

    def fiddles(self) -> list[Animation]:
        """Three knobs are moved in turn, and then put back."""
        moves = np.zeros((4, facts.knobs))
        moves[:3, 2], moves[1:3, 5], moves[2, 3] = 0.3, -0.3, -0.35
        return [self._moved.to(move) for move in moves]
