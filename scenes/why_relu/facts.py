"""Shallow and deep fits of the days off, and what is left of a nudge after each layer."""

import numpy as np

from netmath import (
    Activation,
    Dataset,
    Floats,
    Network,
    TrainingRun,
    backpropagate,
    least_squares,
    random_network,
    relu,
    sigmoid,
    sparsity,
    squared_loss,
)

from ..shared.bikes import DAY_OFF_JOINTS, DAYS_OFF, fitted, typical_error
from ..shared.remembered import train

depth, WIDTH, link = 10, 8, 1
steps, step_size, largest_turn = 1000, 0.01, 2
HOURS = (4, 12)
"""The inputs between which the units are seen to switch."""
_MIDDAY, _HOURS, _BIKES = 11.5, 7, 100
_USUAL_HIRES = 200
SCALED = Dataset((DAYS_OFF.inputs - _MIDDAY) / _HOURS, (DAYS_OFF.targets - _USUAL_HIRES) / _BIKES)


def _line(slope: float, start: float) -> Network:
    return Network([([[slope]], [start])])


def in_bikes(network: Network) -> Network:
    """From hours to bikes, for a network that was trained in scaled units."""
    return _line(1 / _HOURS, -_MIDDAY / _HOURS).then(network).then(_line(_BIKES, _USUAL_HIRES))


def error(network: Network) -> int:
    return round(typical_error(network, DAYS_OFF))


def start(activation: Activation, seed: int = 38) -> Network:
    """The weights depend on the seed alone."""
    return random_network([1, *[WIDTH] * depth, 1], seed, activation)


def deep_run(activation: Activation) -> TrainingRun:
    return train(start(activation), SCALED, steps=steps, step_size=step_size, snapshot_every=10)


def _shallow_sigmoid() -> Network:
    guess = _line(_HOURS, _MIDDAY).then(fitted(DAYS_OFF, (2, 10, 20)).with_activation(sigmoid))
    run = train(least_squares(guess, SCALED), SCALED, steps=600, step_size=0.01, optimiser="adam")
    return in_bikes(run.at(run.steps[run.losses.argmin()]))


def steepest(activation: Activation) -> float:
    return float(activation.derivative(np.linspace(-8, 8, 161)).max())


def shares(activation: Activation) -> Floats:
    """The most that is left of a nudge after 0, 1, ... `depth` units."""
    return (link * steepest(activation)) ** np.arange(depth + 1.0)


def units_on(hour: float) -> Floats:
    """Of the ReLU network before training: 1 or 0, with a row for each hidden layer."""
    return np.sign(in_bikes(start(relu)).trace(hour).activations)


def turned(network: Network, layer: int, turn: float) -> Network:
    """With the weight of this layer that matters most changed. A turn of 0.5 leaves it as it is."""
    slopes = abs(backpropagate(network, SCALED)[layer].weights)
    change = largest_turn * (2 * turn - 1) * (slopes == slopes.max())
    layers = [(w + change if k == layer else w, b) for k, (w, b) in enumerate(network.layers)]
    return Network(layers, network.activation)


def _losses(network: Network, layer: int) -> Floats:
    return np.array([squared_loss(turned(network, layer, t), SCALED) for t in TURNS])


SHALLOW = {relu: fitted(DAYS_OFF, DAY_OFF_JOINTS), sigmoid: _shallow_sigmoid()}
RUNS = {activation: deep_run(activation) for activation in (relu, sigmoid)}
TURNS = np.linspace(0, 1, 41)
EARLY_LOSS, LAST_LOSS = (_losses(start(sigmoid), layer) for layer in (0, depth))
BEST_TURN = float(TURNS[LAST_LOSS.argmin()])
OPTIONS = (round(depth / steepest(sigmoid)), 10**3, 10**6)

error_relu, error_sigmoid = map(error, SHALLOW.values())
error_deep, error_stuck = (error(in_bikes(run.final)) for run in RUNS.values())
relu_slope, shrinkage = round(steepest(relu)), round(1 / shares(sigmoid)[-1])

_SWINGS = {activation: np.ptp(_losses(run.final, 0)) for activation, run in RUNS.items()}
_STUCK = in_bikes(RUNS[sigmoid].final)(DAYS_OFF.inputs)
CLAIMS = {
    "shallow": {"the sigmoids fit better": error_sigmoid < error_relu},
    "deep": {"it predicts the average": abs(_STUCK - DAYS_OFF.targets.mean()).max() < 1},
    "one": {"a quarter, in the middle": steepest(sigmoid) == sigmoid.derivative(0) == 1 / 4},
    "two": {"a sixteenth is left": shares(sigmoid)[2] == 1 / 16},
    "predict": {"the first option is a fortieth": OPTIONS[0] == 40},
    "million": {"about a millionth is left": round(shrinkage / 10**6, 1) == 1},
    "vanish": {"only the last weight moves the loss": np.ptp(EARLY_LOSS) < np.ptp(LAST_LOSS) / 1e3},
    "survive": {"the whole nudge arrives": shares(relu)[-1] == 1},
    "sparse": {
        "about half are off at any hour": all(
            0.35 < sparsity(start(relu), x) < 0.65 for x in SCALED.inputs[:, 0]
        ),
        "there is always a path": all(units_on(hour).any(axis=1).all() for hour in range(24)),
    },
    "race": {
        "only the ReLUs respond": _SWINGS[sigmoid] < _SWINGS[relu] / 1e3,
        "the ReLUs fit the day": error_deep < error_stuck / 5,
    },
}
