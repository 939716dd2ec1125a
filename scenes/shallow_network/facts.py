"""A network of ten parameters, and the stages by which it makes its graph."""

import numpy as np
from numpy.typing import ArrayLike

from netmath import Floats, Network, as_piecewise, leaky, random_network, shallow

LINES = [(-1, 0.5), (-3.5, 0.7), (-4.5, 0.6)]
"""Each unit's bias and weight."""
OFFSET, SCALES = -0.8, (1.6, -2, 3)
"""The output's bias and weights."""
DOMAIN = (0, 9)
sample = 7

NETWORK = shallow(LINES, (OFFSET, *SCALES))
LARGER = random_network([1, 24, 1], seed=0, bias_deviation=2)
UNITS = range(len(LINES))


def listed(network: Network) -> Floats:
    """Each unit's bias and weight, and then the output's bias and weights."""
    hidden, output = network.layers
    lines = np.column_stack([hidden.biases, hidden.weights])
    return np.concatenate([lines.ravel(), output.biases, output.weights[0]])


def term(unit: int, clipped: float = 1, scaled: float = 1) -> Network:
    """A unit's weighted activation. With both shares at 0, it is still the pre-activation."""
    weight = 1 + scaled * (SCALES[unit] - 1)
    return shallow([LINES[unit]], (0, weight), leaky(1 - clipped))


def total(units: int, offset: float = 0) -> Network:
    """The sum of so many terms."""
    return shallow(LINES, (offset, *(SCALES[unit] * (unit < units) for unit in UNITS)))


def from_list(numbers: ArrayLike) -> Network:
    ten = np.asarray(numbers, dtype=np.float64)
    return shallow(ten[: 2 * len(UNITS)].reshape(-1, 2).tolist(), ten[2 * len(UNITS) :].tolist())


def changed(place: int, value: float) -> Floats:
    """The list, with another number in this place."""
    return np.where(np.arange(NETWORK.n_parameters) == place, value, listed(NETWORK))


OVER_A_DAY = shallow([(-4, 1), (-13, 1), (-19, 1)], (45, 32, -56, 72))
"""Our curve's shape, stretched over the hours and the bikes."""
GRAPH, TRACE = as_piecewise(NETWORK, DOMAIN), NETWORK.trace(sample)
JOINTS = [float(as_piecewise(term(unit)).joints[0]) for unit in UNITS]

count, peak, drop = NETWORK.n_parameters, round(JOINTS[1], 9), -OFFSET
(bias_1, slope_1), (bias_2, slope_2), depth_2 = LINES[0], LINES[1], -LINES[1][0]
scale_1, scale_2, scale_3 = SCALES
sum_1, sum_2, sum_3 = TRACE.pre_activations[0]
term_1, fall_2 = float(term(0)(sample)), -float(term(1)(sample))
steep_1, steep_2 = (abs(as_piecewise(term(unit)).slopes[-1]) for unit in (0, 1))
joints, new_peak, falling_2 = JOINTS, peak + 1, -steep_2
MOVED = changed(2, bias_2 - slope_2)
result = float(NETWORK(sample))

CLAIMS = {
    "hook": {
        "the second joint is a peak": np.sign(GRAPH.slopes).tolist() == [0, 1, -1, 1],
        "the peak's place is not in the list": peak not in abs(listed(NETWORK)),
    },
    "feed": {"only the third sum is negative": min(sum_1, sum_2) > 0 > sum_3},
    "clip": {"the first line rises through zero": LINES[0][1] > 0 > LINES[0][0]},
    "scale": {"the first hinge gets steeper": scale_1 > 1},
    "second": {
        "a whole number of steps reaches zero": peak == int(peak) and depth_2 > 0,
        "the second hinge turns over": scale_2 < 0,
    },
    "add": {"each unit leaves its joint in the sum": np.allclose(GRAPH.joints, JOINTS)},
    "turn": {"the peak moves": np.isclose(as_piecewise(from_list(MOVED)).joints[1], new_peak)},
    "lower": {"the output's bias lowers the sum": drop > 0},
}
