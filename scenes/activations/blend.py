"""The network on show, which can be straightened, or on its way to another."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, Network, leaky

from ..shared.bikes import DAY, DAY_OFF_JOINTS, FORECAST, TURNED_FORECAST
from .facts import BEST_LINE, ELU, LEAKY, RATES, STEP_BY_STEP, TANH, TILTED, UNITS

_OTHERS = (TURNED_FORECAST, LEAKY, ELU, TANH, *STEP_BY_STEP, TILTED, BEST_LINE)
_LEAKY_JOINTS = -LEAKY.layers[0].biases / LEAKY.layers[0].weights[:, 0]
HOURS = np.union1d(np.linspace(*DAY, 139), _LEAKY_JOINTS)
"""Where to draw the output, with every joint among them."""


def _only(network: Network) -> Floats:
    return np.array([network is one for one in (FORECAST, *_OTHERS)], dtype=np.float64)


class Blend:
    """A weighted mean of networks. The first is the forecast, whose units can be made to leak."""

    def __init__(self) -> None:
        self.shares = PointKnob(_only(FORECAST))
        self.leak, self.weights = Knob(0), PointKnob(RATES)

    def to(self, network: Network) -> Paced:
        return self.shares.to(_only(network))

    def term(self, unit: int, hours: ArrayLike) -> Floats:
        """What one of the forecast's units adds to its output."""
        passed = leaky(self.leak.value)(np.subtract(hours, DAY_OFF_JOINTS[unit]))
        return np.asarray(self.weights.value[unit] * passed)

    def output(self, hours: ArrayLike) -> Floats:
        own = FORECAST.layers[1].biases[0] + sum(self.term(unit, hours) for unit in UNITS)
        others = sum(share * network(hours) for share, network in self._others)
        return np.asarray(self.shares.value[0] * own + others)

    def activation(self, z: ArrayLike) -> Floats:
        others = sum(share * network.activation(z) for share, network in self._others)
        return np.asarray(self.shares.value[0] * leaky(self.leak.value)(z) + others)

    @property
    def _others(self) -> list[tuple[float, Network]]:
        return [part for part in zip(self.shares.value[1:], _OTHERS, strict=True) if part[0]]
