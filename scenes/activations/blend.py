"""The network on show, which can be straightened, or on its way to another."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import Paced, PointKnob
from netmath import Floats, Network, leaky

from ..shared.bikes import DAY, DAY_OFF_JOINTS, FORECAST
from .facts import ASKEW, BEST_LINE, ELU, LEAKY, RATES, STEP_BY_STEP, TANH, TILTED, UNITS

_OTHERS = (LEAKY, ELU, TANH, *STEP_BY_STEP, TILTED, ASKEW, BEST_LINE)
_LEAKY_JOINTS = -LEAKY.layers[0].biases / LEAKY.layers[0].weights[:, 0]
HOURS = np.union1d(np.linspace(*DAY, 139), _LEAKY_JOINTS)
"""Where to draw the output, with every joint among them."""


def _only(network: Network) -> Floats:
    return np.array([network is one for one in (FORECAST, *_OTHERS)], dtype=np.float64)


class Blend:
    """A weighted mean of networks. The first is the forecast, whose units can be made to leak."""

    def __init__(self) -> None:
        self.shares = PointKnob(_only(FORECAST))
        self.leaks, self.weights = PointKnob(np.zeros(len(UNITS))), PointKnob(RATES)

    def to(self, network: Network) -> Paced:
        return self.shares.to(_only(network))

    def let_through(self, share: float, units: int = len(UNITS)) -> Paced:
        """An animation after which the first `units` pass this share of a negative number."""
        return self.leaks.to(share * (np.array(UNITS) < units))

    def restore(self) -> None:
        """Give the forecast its own weights and ReLU again, at once."""
        self.weights.value, self.leaks.value = RATES.astype(float), np.zeros(len(UNITS))

    def term(self, unit: int, hours: ArrayLike) -> Floats:
        """What one of the forecast's units adds to its output."""
        passed = leaky(self.leaks.value[unit])(np.subtract(hours, DAY_OFF_JOINTS[unit]))
        return np.asarray(self.weights.value[unit] * passed)

    def change_of_slope(self, unit: int) -> float:
        return float(np.diff(self.output(DAY_OFF_JOINTS[unit] + np.arange(-1, 2)), 2)[0])

    def output(self, hours: ArrayLike) -> Floats:
        own = FORECAST.layers[1].biases[0] + sum(self.term(unit, hours) for unit in UNITS)
        others = sum(share * network(hours) for share, network in self._others)
        return np.asarray(self.shares.value[0] * own + others)

    def activation(self, z: ArrayLike) -> Floats:
        others = sum(share * network.activation(z) for share, network in self._others)
        return np.asarray(self.shares.value[0] * leaky(self.leaks.value[0])(z) + others)

    @property
    def _others(self) -> list[tuple[float, Network]]:
        return [part for part in zip(self.shares.value[1:], _OTHERS, strict=True) if part[0]]
