"""The knobs that every picture follows."""

import numpy as np

from netlecture.stage import *
from netmath import Network

from . import facts
from .facts import CREEP, LANDED


class State:
    """The second twin, as it is set by hand or, once `trained` has left zero, by training.

    `crept` counts the steps that the bias has taken with a leak.
    """

    def __init__(self) -> None:
        self.hand, self.weight, self.pull = Knob(facts.START), Knob(1), Knob(facts.PULL)
        self.trained, self.leak, self.crept = Knob(0), Knob(0), Knob(0)

    @property
    def bias(self) -> float:
        reached = float(np.interp(self.crept.value, np.arange(len(CREEP)), CREEP))
        return self.hand.value + (reached - LANDED)

    @derived
    def network(self) -> Network:
        """Without its leak."""
        if self.trained.value:
            return facts.RECKLESS.at(self.trained.value)
        return facts.network_with(self.bias, self.weight.value, self.pull.value)

    @derived
    def forecast(self) -> Network:
        return facts.leaking(self.network(), self.leak.value)

    def base(self) -> float:
        """The output's bias."""
        return float(self.network().layers[1].biases[0])

    def train(self) -> Animation:
        """Slowly at first, since the early steps do the most."""
        return self.trained.to(facts.STEPS, rate_func=lambda time: time**4)

    def rewind(self, step: int) -> Animation:
        return self.trained.to(step, rate_func=lambda time: 1 - (1 - time) ** 7)

    def creep_to(self, step: float) -> Animation:
        return self.crept.to(step, rate_func=linear)
