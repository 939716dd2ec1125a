from random import Random

import numpy as np

from netlecture.script.figures import Curve, graph
from netmath import Dataset, Floats, Network, PiecewiseLinear, backpropagate, squared_loss, train

from ..shared.drills import Drawn, formula, hinges, point, wholes


def _problem(random: Random, points: int) -> tuple[Network, Dataset, dict[str, object]]:
    network = hinges([random.randint(1, 2)], [random.randint(2, 4)], random.randint(1, 5))
    inputs = sorted(random.sample(range(6), points))
    outputs, misses = network(np.array(inputs)), np.array(wholes(random, -4, 4, points))
    targets = outputs - misses
    return (
        network,
        Dataset(inputs, targets),
        {
            "formula": formula(network),
            "points": [point(pair) for pair in zip(inputs, targets, strict=True)],
            "outputs": outputs,
            "misses": misses,
            "squares": misses**2,
            "square_sum": (misses**2).sum(),
            "mean_miss": misses.mean(),
            "mean_size": abs(misses).mean(),
            "squared_mean": misses.mean() ** 2,
        },
    )


def loss(random: Random) -> Drawn:
    network, data, values = _problem(random, 4)
    return {**values, "loss": squared_loss(network, data)}


def step(random: Random) -> Drawn:
    (network, data, values), size = _problem(random, 2), random.choice([0.1, 0.2])
    bias, slope = network.layers[1].biases[0], backpropagate(network, data)[1].biases[0]

    def after(step_size: float) -> float:
        return float(train(network, data, steps=1, step_size=step_size).final.layers[1].biases[0])

    return {
        **values,
        "size": size,
        "bias": bias,
        "slope": slope,
        "downhill": after(size),
        "uphill": bias + size * slope,
        "whole": after(1),
        "half": after(size / 2),
    }


def valley(random: Random) -> Drawn:
    best, (away,) = random.randint(-4, 9), wholes(random, -2, 2, 1)
    size, bias = random.choice([0.1, 0.2, 0.25, 0.75]), best + away
    data = Dataset([0, 0], [best - 1, best + 1])
    network = hinges([0], [0], bias)
    height, slope = squared_loss(network, data), backpropagate(network, data)[1].biases[0]

    def loss_at(biases: Floats) -> Floats:
        """The squared loss is a parabola along the output bias."""
        return np.asarray(np.polyval([1, slope, height], biases - bias))

    tangent = PiecewiseLinear([bias - 1, bias + 1], [height - slope, height + slope])
    curves: dict[str, Curve] = {"the loss": loss_at, "its slope at the dot": tangent}
    return {
        "figure": graph(
            curves, (best - 3, best + 3), dots=[(bias, height)], names=("output bias", "loss")
        ),
        "size": size,
        "bias": bias,
        "slope": slope,
        "move": -size * slope,
        "downhill": bias - size * slope,
        "uphill": bias + size * slope,
        "bottom": best,
        "whole": bias - slope,
    }


def blindfold(random: Random) -> Drawn:
    error, size = random.randint(20, 40), random.choice([0.01, 0.05, 0.1, 0.2])
    slope = random.choice([-1, 1]) * random.randrange(4, 20, 2)
    return {
        "error": error,
        "loss": error**2,
        "slope": slope,
        "steepness": abs(slope),
        "size": size,
        "move": -size * slope,
        "uphill": size * slope,
    }
