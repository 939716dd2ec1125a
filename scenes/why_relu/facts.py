"""Ten layers that learn the days off or fail to, and what is left of a nudge after each unit."""

import numpy as np

import netmath as nm
from netmath import Activation, Network, relu, sigmoid, tanh

from ..shared.bikes import DAYS_OFF, SCALED_DAYS_OFF, rescaled, typical_error, unscaled
from ..shared.remembered import train

depth, WIDTH, steps = 10, 8, 1000
units, HOURS, AVERAGE = depth * WIDTH, SCALED_DAYS_OFF.inputs[:, 0], DAYS_OFF.targets.mean()
STEP_SIZES = {sigmoid: 0.03, tanh: 0.03, relu: 0.1}
"""Each is the best of 0.01, 0.03 and 0.1, for the median of the seeds 385 to 387."""
CURE, NOON, EVENING, LAST_NUDGE, EARLY_TURN = 4, 12, 20, -0.3, 5
ROUTE, BLOCKED = (0, 6, 5, 4, 3, 5, 3, 4, 3, 4, 4, 0), 5
"""A node of each column. In the evening, only the ReLU in the blocked column is off."""


def start(activation: Activation, seed: int = 386) -> Network:
    return nm.random_network([1, *[WIDTH] * depth, 1], seed, activation, bias_deviation=0.1)


def passed(weight: float, hour: int) -> float:
    """The share of a small nudge that gets through this weight and a sigmoid."""
    return weight * float(sigmoid.derivative(weight * HOURS[hour]))


def chain(activation: Activation, weight: float = 1) -> Network:
    """One unit to a layer. Its biases hold each unit at an input of zero when x is zero."""
    later = ([[weight]], [-weight * float(activation(0))])
    return Network([([[weight]], [0]), *[later] * depth], activation)


def steepest(activation: Activation) -> float:
    return float(activation.derivative(np.linspace(-8, 8, 161)).max())


def turned(network: Network, first: float, last: float) -> Network:
    """From hours to bikes, with the route's first and last weights changed by so much."""
    layers = [(weights.copy(), biases) for weights, biases in network.layers]
    layers[0][0][ROUTE[1], 0] += first
    layers[-1][0][0, ROUTE[-2]] += last
    return unscaled(Network(layers, network.activation))


EARLY, SETTINGS = start(relu).layers[0][0][ROUTE[1], 0], np.linspace(-2.5, 3, 111)
LOSSES = {
    one: [typical_error(turned(net, at - EARLY, 0), DAYS_OFF) ** 2 for at in SETTINGS]
    for one, net in ((sigmoid, start(sigmoid)), (relu, start(relu)))
}
VALLEY = SETTINGS[np.argmin(LOSSES[relu])]
# A step in the night, one in the morning and one in the evening.
_STEPS = Network([([[1], [1], [1]], [-2, -10, -20]), ([[1, 1, 1]], [0])], sigmoid)
_GUESS = nm.least_squares(rescaled(_STEPS), SCALED_DAYS_OFF)
_SHALLOW = train(_GUESS, SCALED_DAYS_OFF, steps=600, step_size=0.01, optimiser="adam")
THREE_SIGMOIDS = unscaled(_SHALLOW.at(_SHALLOW.steps[_SHALLOW.losses.argmin()]))
_KEPT = np.unique(np.geomspace(1, steps, 60).astype(int)).tolist()
RUNS = {
    one: train(start(one), SCALED_DAYS_OFF, steps=steps, step_size=size, snapshots_at=_KEPT)
    for one, size in STEP_SIZES.items()
}
_FIRST, *_HIDDEN, _LAST = start(sigmoid).layers
_CENTRED = [(CURE * w, biases - CURE * w.sum(axis=1) / 2) for w, biases in _HIDDEN]
_CARE = Network([_FIRST, *_CENTRED, _LAST], sigmoid)
CAREFUL = train(_CARE, SCALED_DAYS_OFF, steps=steps, step_size=0.1)
IS_ON = np.array(start(relu).trace(SCALED_DAYS_OFF.inputs).activations) > 0
"""By layer, hour and unit, before training."""
BEFORE, after = (round(100 * passed(weight, EVENING)) for weight in (1, CURE))

_ERRORS = {one: typical_error(unscaled(run.final), DAYS_OFF) for one, run in RUNS.items()}
careful_error = round(typical_error(unscaled(CAREFUL.final), DAYS_OFF))
stuck_error, tanh_error, relu_error = map(round, _ERRORS.values())
_STUCK, _EARLY, _LATE = (
    abs(turned(RUNS[sigmoid].final, *turns)(DAYS_OFF.inputs) - AVERAGE).max()
    for turns in ((0, 0), (EARLY_TURN, 0), (0, LAST_NUDGE))
)
_SWING = abs(turned(start(relu), EARLY_TURN, 0)(23) - turned(start(relu), 0, 0)(23))
CLAIMS = {
    "stuck": {
        "three sigmoids follow the day": typical_error(THREE_SIGMOIDS, DAYS_OFF) < 12,
        "the deep network learns only the average": _STUCK < 1,
    },
    "path": {"a late weight moves the graph": _LATE > 30, "an early one does not": _EARLY < 1},
    "one": {"a quarter, in the middle": steepest(sigmoid) == sigmoid.derivative(0) == 1 / CURE},
    "million": {
        "about a millionth is left": round(10**6 * steepest(sigmoid) ** depth) == 1,
        "the loss is level": np.ptp(LOSSES[sigmoid]) < 1,
        "early weights hardly move": abs(RUNS[sigmoid].final.layers[0][0] - _FIRST[0]).max() < 0.01,
    },
    "tails": {
        "noon is 0, and the evening 1": HOURS[[NOON, EVENING]].tolist() == [0, 1],
        "a quarter, and then all, at noon": (passed(1, NOON), passed(CURE, NOON)) == (0.25, 1),
        "a fifth, and then less, in the evening": BEFORE == 20 > 2 * after,
        "careful sigmoids learn, and so does tanh": max(careful_error, tanh_error) < 40,
    },
    "relu": {
        "the evening has used up the height": sigmoid(CURE * HOURS[EVENING]) > 0.97,
        "the slope is 1 all the way": (relu.derivative([0.1, 10, 1000]) == 1).all(),
        "with weights of 1, the whole nudge arrives": chain(relu)(0.25) == 0.25,
    },
    "off": {
        "about half are off at any hour": abs(IS_ON.mean(axis=(0, 2)) - 0.5).max() < 0.15,
        "there is always a way round": IS_ON.any(axis=2).all(),
    },
    "survive": {
        "the graph swings": _SWING > 200,
        "training can feel it": np.interp(EARLY, SETTINGS[1:], np.diff(LOSSES[relu])) > 50,
        "the ReLUs find the day": relu_error < 25,
    },
}
