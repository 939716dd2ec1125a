"""The three-unit fit of the days off, with its activation straightened or swapped."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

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

from ..shared.bikes import DAY, DAY_OFF_JOINTS, DAYS_OFF, FORECAST, TURNED_FORECAST, typical_error
from ..shared.remembered import train

UNITS = range(len(DAY_OFF_JOINTS))
STRAIGHT, leak = leaky(1), 0.1
wake, noon, _ = DAY_OFF_JOINTS
_STEP_HOURS = (2, 10, 20)
_HOURS, _BIKES = 6, 200
"""Training sees hours from noon, and hires, in these units."""


def line(slope: float, start: float) -> Network:
    return Network([([[slope]], [start])], STRAIGHT)


def _retrained(
    activation: Activation, hours: Sequence[float] | Floats, slopes: ArrayLike = 1
) -> Network:
    scaled = line(1 / _HOURS, -noon / _HOURS)
    data = Dataset(scaled(DAYS_OFF.inputs), DAYS_OFF.targets / _BIKES)
    weights = np.broadcast_to(slopes, len(hours))
    units = Network([(weights[:, None], -weights * hours), ([[1, 1, 1]], [0])], activation)
    start = line(_HOURS, noon).then(units)
    run = train(least_squares(start, data), data, steps=600, step_size=0.01, optimiser="adam")
    return scaled.then(run.at(run.steps[run.losses.argmin()])).then(line(_BIKES, 0))


def _with_tanh(network: Network) -> Network:
    """The same function, since sigmoid[z] = (1 + tanh[z / 2]) / 2."""
    (slopes, biases), (weights, offset) = network.layers
    return Network([(slopes / 2, biases / 2), (weights / 2, offset + weights.sum() / 2)], tanh)


def _first_units(network: Network, count: int) -> Network:
    hidden, (weights, offset) = network.layers
    return Network([hidden, (weights * (np.array(UNITS) < count), offset)], network.activation)


_FACINGS = TURNED_FORECAST.layers[0].weights[:, 0]
LEAKY = _retrained(leaky(leak), -TURNED_FORECAST.layers[0].biases / _FACINGS, _FACINGS)
ELU = _retrained(elu, DAY_OFF_JOINTS, (-0.5, -0.5, 0.5))
SIGMOID = _retrained(sigmoid, _STEP_HOURS)
TANH = _with_tanh(SIGMOID)
STEP_BY_STEP = (*(_first_units(SIGMOID, count) for count in UNITS), SIGMOID)

RATES = FORECAST.layers[1].weights[0].astype(int)
BARE, HALF = FORECAST.with_activation(STRAIGHT), FORECAST.with_activation(leaky(0.5))
BEST_LINE = least_squares(line(0, 0), DAYS_OFF)
TILTED = line(float(BEST_LINE(1) - BEST_LINE(0)), 480)

DOUBLING = (2, -1, 0)
_SECOND = ([DOUBLING, (1, -3, 1), (0.25, 0.25, -1)], [0, 0, -15])
_LATER = (np.array([[2, -1, 2], [2, 2, -1], [-1, 2, 2]]) / 3, [1, -1, 0])
"""A rotation, so that the lines of every layer fit the same small graphs."""


def stack(depth: int) -> Network:
    """The forecast's three units, and more layers after them, with no activation."""
    layers: list[tuple[ArrayLike, ArrayLike]] = [FORECAST.layers[0], _SECOND, *[_LATER] * depth]
    hidden = layers[:depth]
    weights, starts = collapsed(Network(hidden, STRAIGHT)).layers[0]
    # These output weights keep the output's line inside its small graph.
    mix = 1.5 * weights.T / (weights**2).sum()
    return Network([*hidden, (mix, -15 - mix @ starts)], STRAIGHT)


DEEPEST = 2 + 5
rate_1, pull_2, pull_3 = abs(RATES)
VISITS = (3, 9, 14, 20)
"""An hour of the night, the morning, the afternoon and the evening."""
negative = -2
halved = int(HALF.activation(negative))
bare_slope = int(RATES.sum())
twice = DOUBLING[0]
doubled = twice * wake
remainder = doubled - noon
_FAR = 50
sigmoid_floor, ceiling = (round(float(sigmoid(z))) for z in (-_FAR, _FAR))

_DAY = np.arange(DAY[1] + 1)
_SLOPES, _BIASES = SIGMOID.layers[0].weights[:, 0], SIGMOID.layers[0].biases
STEP_MIDDLES, _HEIGHTS = -_BIASES / _SLOPES, np.sign(_SLOPES) * SIGMOID.layers[1].weights[0]
CLAIMS = {
    "units": {"three units make three joints": len(as_piecewise(FORECAST, DAY).joints) == 3},
    "half": {
        "every joint opens, as its change of slope halves": np.allclose(
            2 * np.diff(HALF(_DAY), 2), np.diff(FORECAST(_DAY), 2)
        )
    },
    "straight": {"the output is straight": as_piecewise(BARE, DAY).n_regions == 1},
    "algebra": {
        "before seven, every unit is off": not any(
            FORECAST.unit(0, unit)(_DAY[:wake]).any() for unit in UNITS
        ),
        "with ReLU, the units join in one by one": np.allclose(
            np.diff(FORECAST(_DAY))[list(VISITS)], np.cumsum([0, *RATES])
        ),
        "without it, every hour is alike": np.allclose(np.diff(BARE(_DAY)), bare_slope),
    },
    "collapse": {
        "the new unit is this line": np.allclose(stack(2).unit(1, 0)(_DAY), _DAY - remainder),
        "the stack is one line": np.allclose(stack(DEEPEST)(_DAY), collapsed(stack(DEEPEST))(_DAY)),
    },
    "nonlinear": {
        "the noon unit is silent all morning": not FORECAST.unit(0, 1)(_DAY[:noon]).any(),
        "it pulls the afternoon down": RATES[1] < 0,
        "without its ReLU, the morning leaves the dots": (
            (FORECAST(_DAY) + RATES[1] * (_DAY - noon) - DAYS_OFF.targets[:, 0])[:noon].min() > 30
        ),
    },
    "steps": {
        "a small step down, a big one up, and one down": (
            _HEIGHTS[2] < 0 and 0 < -2 * _HEIGHTS[0] < _HEIGHTS[1]
        ),
        "at night, in the morning and in the evening": (
            np.digitize(STEP_MIDDLES, (0, 5, 12, 17, 23)).tolist() == [1, 2, 4]
        ),
    },
    "gallery": {
        "tanh runs from −1 to 1, through zero": np.allclose(tanh([-_FAR, 0, _FAR]), [-1, 0, 1]),
        "ELU's slope has no jump": np.ptp(elu.derivative([-1e-6, 1e-6])) < 1e-3,
        "all five miss by under 12 bikes": all(
            typical_error(fit, DAYS_OFF) < 12
            for fit in (TURNED_FORECAST, LEAKY, SIGMOID, TANH, ELU)
        ),
    },
}
