"""The three-unit fit of the days off, with its activation straightened or swapped."""

from collections.abc import Sequence

import numpy as np

from netmath import (
    Activation,
    Dataset,
    Floats,
    Network,
    as_piecewise,
    collapsed,
    elu,
    leaky,
    least_squares,
    sigmoid,
    tanh,
)

from ..shared.bikes import DAY, DAY_OFF_JOINTS, DAYS_OFF, fitted, typical_error
from ..shared.remembered import train

UNITS = range(len(DAY_OFF_JOINTS))
STRAIGHT, leak = leaky(1), 0.1
_STEP_HOURS = (2, 10, 20)
_NOON, _HOURS, _BIKES = 12, 6, 200
"""Training sees hours from noon, and hires, in these units."""


def line(slope: float, start: float) -> Network:
    return Network([([[slope]], [start])], STRAIGHT)


def slope_and_start(network: Network) -> Floats:
    weights, biases = collapsed(network).layers[0]
    return np.array([weights[0, 0], biases[0]])


def switches(network: Network) -> Floats:
    """The hours at which the units' pre-activations are zero."""
    weights, biases = network.layers[0]
    return -biases / weights[:, 0]


def _rounded(network: Network) -> Network:
    """So that the sums on screen are exact."""
    return Network([(w.round(), b.round()) for w, b in network.layers], network.activation)


def _retrained(activation: Activation, hours: Sequence[float]) -> Network:
    scaled = line(1 / _HOURS, -_NOON / _HOURS)
    data = Dataset(scaled(DAYS_OFF.inputs), DAYS_OFF.targets / _BIKES)
    start = line(_HOURS, _NOON).then(fitted(DAYS_OFF, hours).with_activation(activation))
    run = train(least_squares(start, data), data, steps=600, step_size=0.01, optimiser="adam")
    return scaled.then(run.at(run.steps[run.losses.argmin()])).then(line(_BIKES, 0))


def _halvable(network: Network) -> Network:
    """With even output weights."""
    hidden, (weights, offset) = network.layers
    return Network([hidden, (2 * (weights / 2).round(), offset)], network.activation)


def _with_tanh(network: Network) -> Network:
    """The same function, since sigmoid[z] = (1 + tanh[z / 2]) / 2."""
    (slopes, biases), (weights, offset) = network.layers
    return Network([(slopes / 2, biases / 2), (weights / 2, offset + weights.sum() / 2)], tanh)


def _without_relu(units: Sequence[int]) -> Network:
    """`RELU`, but these units pass negative numbers too, since z = max(z, 0) − max(−z, 0)."""
    (slopes, biases), (weights, offset) = RELU.layers
    mirrored = (np.vstack([slopes, -slopes]), np.hstack([biases, -biases]))
    return Network([mirrored, (np.hstack([weights, -weights * np.isin(UNITS, units)]), offset)])


def _first_units(network: Network, count: int) -> Network:
    hidden, (weights, offset) = network.layers
    return Network([hidden, (weights * (np.array(UNITS) < count), offset)], network.activation)


def output_layer(slope: float, start: float) -> tuple[Floats, float]:
    """Whole output weights, near the first ones, and a bias, that make `BARE` draw this line."""
    weights = RELU.layers[1].weights[0]
    weights = weights + (slope - weights.sum() + np.array(UNITS)) // len(UNITS)
    return weights, float(start + weights @ switches(RELU))


RELU = _rounded(fitted(DAYS_OFF, DAY_OFF_JOINTS))
LEAKY, ELU = (_retrained(activation, DAY_OFF_JOINTS) for activation in (leaky(leak), elu))
SIGMOID = _halvable(_retrained(sigmoid, _STEP_HOURS))
TANH = _with_tanh(SIGMOID)
FITS = (RELU, LEAKY, ELU, SIGMOID, TANH)
STEP_BY_STEP = (*(_first_units(SIGMOID, count) for count in UNITS), SIGMOID)

BARE = RELU.with_activation(STRAIGHT)
BIT_BY_BIT = (*(_without_relu(UNITS[:count]) for count in UNITS[1:]), BARE)
BEST_LINE = _rounded(least_squares(line(0, 0), DAYS_OFF))
bare_slope, bare_start = slope_and_start(BARE)
_BEST_SLOPE = slope_and_start(BEST_LINE)[0]
TILTED = line(_BEST_SLOPE, float(BARE(_NOON)) - _NOON * _BEST_SLOPE)

_SECOND = ([[1, -3, 1], [1, 0, 1], [1, -1, -2]], [0, 0, -20])
_LATER = (np.array([[2, -1, 2], [2, 2, -1], [-1, 2, 2]]) / 3, [2, -3, 1])
"""A rotation, so that the lines of every layer fit the same small graphs."""
STACK = Network([RELU.layers[0], _SECOND, *[_LATER] * 4, RELU.layers[1]], STRAIGHT)

error_relu, error_bare, error_line, error_sigmoid = (
    round(typical_error(network, DAYS_OFF)) for network in (RELU, BARE, BEST_LINE, SIGMOID)
)
_FAR = 50
elu_floor, sigmoid_floor, tanh_floor = (round(float(a(-_FAR))) for a in (elu, sigmoid, tanh))
ceiling = round(float(sigmoid(_FAR)))

_DAY = np.linspace(*DAY, 93)
_NIGHT, _MORNING, _EVENING = switches(SIGMOID)
_RISES = SIGMOID.layers[0].weights[:, 0] * SIGMOID.layers[1].weights[0] > 0
DEMO = [RELU], DAY
CLAIMS = {
    "units": {"three units make three bends": len(as_piecewise(RELU, DAY).joints) == 3},
    "straight": {"the output is straight": as_piecewise(BARE, DAY).n_regions == 1},
    "algebra": {
        "each ReLU takes one bend with it": (
            [len(as_piecewise(network, DAY).joints) for network in BIT_BY_BIT] == [2, 1, 0]
        )
    },
    "collapse": {"the stack is one line": np.allclose(STACK(_DAY), collapsed(STACK)(_DAY))},
    "leaky": {"the fit has three corners": len(as_piecewise(LEAKY, DAY).joints) == 3},
    "sigmoid": {
        "the steps go down, up and down": _RISES.tolist() == [False, True, False],
        "they come at night, in the morning and in the evening": (
            0 < _NIGHT < 5 < _MORNING < 12 and 17 < _EVENING < 23
        ),
    },
    "tanh": {"it draws the same fit": np.allclose(TANH(_DAY), SIGMOID(_DAY))},
    "summary": {
        "all five follow the data": (
            max(typical_error(fit, DAYS_OFF) for fit in FITS) < error_line / 4
        )
    },
}
