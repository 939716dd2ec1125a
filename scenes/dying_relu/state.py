"""The knobs that every picture follows."""

import numpy as np

from netlecture.stage import *
from netmath import Floats, Network, leaky

from . import facts
from .facts import CLOCK, CREEP, LANDED


class State:
    """The second twin, as it is set by hand or, once `trained` has left zero, by training.

    `crept` counts the steps that the bias has taken with a leak.
    """

    def __init__(self, bias: float = facts.START, leak: float = 0) -> None:
        self.hand, self.weight, self.pull = Knob(bias), Knob(1), Knob(facts.PULL)
        self.trained, self.leak, self.crept = Knob(0), Knob(leak), Knob(0)

    @property
    def bias(self) -> float:
        return self.hand.value + (float(np.interp(self.crept.value, CLOCK, CREEP)) - LANDED)

    @derived
    def network(self) -> Network:
        """Without its leak."""
        if self.trained.value:
            return facts.RECKLESS.at(self.trained.value)
        return facts.network_with(self.bias, self.weight.value, self.pull.value)

    @derived
    def forecast(self) -> Network:
        return facts.leaking(self.network(), self.leak.value)

    def passed(self, received: Floats) -> Floats:
        return leaky(self.leak.value)(received)

    def train(self) -> Animation:
        """Slowly at first, since the early steps do the most."""
        return self.trained.to(facts.STEPS, rate_func=lambda time: time**4)

    def rewind(self, step: int) -> Animation:
        return self.trained.to(step, rate_func=lambda time: 1 - (1 - time) ** 7)

    def creep_to(self, step: float) -> Animation:
        """The bias moves at an even pace, so the clock slows where the ground is steep."""
        start, times = self.crept.value, np.linspace(0, 1, 99)
        biases = np.interp(times, (0, 1), np.interp((start, step), CLOCK, CREEP))
        shares = (np.interp(biases, CREEP, CLOCK) - start) / (step - start)
        return self.crept.to(step, rate_func=lambda time: float(np.interp(time, times, shares)))
