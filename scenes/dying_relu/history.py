"""The one network that every picture shows, at any moment of its training."""

import numpy as np
from manim import Animation, linear

from netlecture.stage import Knob, derived
from netmath import Network, leaky

from . import facts

HEALTHY, START, LEAPT, STUCK, CROSSING, REVIVED = -1, 0, 1, 2, 3, 4
"""Readings of the clock. The run with small steps only lies on the other side of the start."""


class History:
    def __init__(self) -> None:
        self.clock, self.leak, self.lift, self.tilt, self.rewound = (Knob() for _ in range(5))

    @property
    def step(self) -> float:
        """Each run starts slowly, since its first steps do the most."""
        time, steps, revival = self.clock.value, facts.steps, facts.revival
        if time <= START:
            return steps * abs(time) ** 4
        if time <= STUCK:
            return min(time, 1) + (steps - 1) * max(time - LEAPT, 0) ** 4
        if time <= CROSSING:
            return steps + revival * (time - STUCK) ** 2
        since = time - CROSSING
        return steps + revival + (steps - revival) * (0.1 * since + 0.9 * since**5)

    @property
    @derived
    def network(self) -> Network:
        network = _trained(self.clock.value, self.step).with_activation(leaky(self.leak.value))
        start = facts.START.with_activation(network.activation)
        rewound = network.towards(start, self.rewound.value)
        return facts.nudged_by(rewound, self.lift.value, self.tilt.value)

    @property
    @derived
    def in_bikes(self) -> Network:
        return facts.in_bikes(self.network)

    def run_to(self, time: float) -> Animation:
        return self.clock.to(time, rate_func=linear)

    def wiggle(self, knob: Knob, size: float, times: int = 1) -> Animation:
        """Turns the knob this far from zero, and back."""
        return knob.to(size, rate_func=lambda time: np.sin(np.pi * times * time) ** 2 * (time < 1))

    def restart(self) -> None:
        self.clock.value, self.rewound.value = START, 0


def _trained(time: float, step: float) -> Network:
    if time <= START:
        return facts.HEALTHY.at(step)
    if time <= LEAPT:
        return facts.LEAP.at(step)
    return facts.STUCK.at(step - 1) if time <= STUCK else facts.REVIVAL.at(step - facts.steps)
