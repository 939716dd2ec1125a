"""The one network that every picture shows, at any moment of its training."""

from functools import lru_cache

import numpy as np
from manim import Animation, linear

from netlecture.stage import Knob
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
    def network(self) -> Network:
        knobs = self.leak, self.rewound, self.lift, self.tilt
        return _altered(self.clock.value, self.step, *(knob.value for knob in knobs))

    def run_to(self, time: float) -> Animation:
        return self.clock.to(time, rate_func=linear)

    def wiggle(self, knob: Knob, size: float, times: int = 1) -> Animation:
        """Turns the knob this far from zero, and back."""
        return knob.to(size, rate_func=lambda time: np.sin(np.pi * times * time) ** 2 * (time < 1))

    def restart(self) -> None:
        self.clock.value, self.rewound.value = START, 0


@lru_cache(maxsize=1)  # Every picture of a frame asks for the same network.
def _altered(
    time: float, step: float, leak: float, rewound: float, lift: float, tilt: float
) -> Network:
    network = _trained(time, step).with_activation(leaky(leak))
    start = facts.START.with_activation(network.activation)
    return facts.nudged_by(network.towards(start, rewound), lift, tilt)


def _trained(time: float, step: float) -> Network:
    if time <= START:
        return facts.HEALTHY.at(step)
    if time <= LEAPT:
        return facts.LEAP.at(step)
    return facts.STUCK.at(step - 1) if time <= STUCK else facts.REVIVAL.at(step - facts.steps)
