"""The networks and targets that the lessons share."""

import numpy as np

from netmath._arrays import Floats
from netmath.network import shallow

XOR = shallow([(0, 1, -1), (0, -1, 1)], (0, 1, 1))
"""ReLU[x₁ − x₂] + ReLU[x₂ − x₁]."""

TEN_PARAMETERS = shallow([(-0.4, 0.8), (-1, 1), (1.2, -0.8)], (-1.8, 3, -2, 2))
"""Four regions on [0, 2]."""

SWITCHING = shallow([(-1, 1), (0, 1), (1, 1)], (0, 2, -1, 1))
"""Flat on (0, 1), although two units are on there."""

FIRST_FOLD = shallow([(1, 1), (0.5, 1), (-0.5, 1)], (-1, 4, -6, 6))
"""Sweeps [−1, 1] three times."""

SECOND_FOLD = shallow([(1, 1), (0.2, 1), (-0.4, 1)], (0.5, -1.5, 3.5, -3))
"""Three regions on [−1, 1]; nine after `FIRST_FOLD`."""

FOUR_SWEEPS = shallow([(-0.1, 1), (-0.6, 1), (0.8, -1)], (8, -12, 7, -10))
"""Sweeps [0, 1] four times with three units."""


def wave(x: Floats) -> Floats:
    """exp(sin 2πx), the target for bias and variance."""
    return np.exp(np.sin(2 * np.pi * x))
