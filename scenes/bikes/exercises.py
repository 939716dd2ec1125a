import math
from random import Random

import numpy as np

from netlecture.script.figures import graph
from netmath import Dataset, as_piecewise, squared_loss

from ..shared.drills import Drawn, evaluation, hinges, value, wholes


def forecast(random: Random) -> Drawn:
    joints = [random.randint(5, 7), random.randint(10, 12), random.randint(17, 19)]
    rise = random.randrange(40, 80, 5)
    weights = [rise, -rise + random.choice([-10, -5, 5]), -random.randrange(20, 45, 5)]
    network = hinges(joints, weights, random.randrange(10, 40, 5))
    hour = random.randrange(joints[1] + 1, joints[2])
    latest = hinges(joints[1:], weights[1:], network.layers[1].biases[0])
    return {**evaluation(network, hour), "latest": value(latest, hour)}


def typical_error(random: Random) -> Drawn:
    misses = 10 * np.array(wholes(random, -9, 9, 4))
    mean_square = squared_loss(hinges([0], [0]), Dataset(range(len(misses)), misses))
    if not (error := math.sqrt(mean_square)).is_integer():
        return None
    return {
        "misses": misses,
        "squares": misses**2,
        "mean_square": mean_square,
        "error": error,
        "mean": misses.mean(),
        "mean_size": abs(misses).mean(),
    }


def push_back(random: Random) -> Drawn:
    wake, noon, evening = random.choice([4, 6, 8]), random.choice([10, 12]), random.choice([16, 18])
    cell = random.choice([20, 50, 100])
    base, rise, drift = (cell / 2 * random.randrange(*one) for one in ((2, 7, 2), (2, 10), (1, 4)))
    network = hinges([wake, noon, evening], [rise, -rise - drift, -cell / 2], base)
    day = as_piecewise(network, (0, 20))
    if day.values.max() > 12 * cell or day.values.min() < 0:
        return None
    return {
        "figure": graph(day, (0, 20), (0, 12 * cell), names=("hour", "bikes")),
        "wake": wake,
        "noon": noon,
        "evening": evening,
        "base": base,
        "peak": value(network, noon),
        "sunk": value(network, evening),
        "rise": rise,
        "drift": drift,
        "pull": day.slopes[1] - day.slopes[2],
        "too_weak": rise - drift,
    }


def waiting(random: Random) -> Drawn:
    wake, noon = random.randint(5, 8), random.randint(11, 14)
    base, rise = random.randrange(10, 60, 5), random.randrange(40, 90, 5)
    pull = rise + random.randrange(5, 20, 5)
    drift = -as_piecewise(hinges([wake, noon], [rise, -pull], base)).slopes[-1]
    return {"wake": wake, "noon": noon, "base": base, "rise": rise, "pull": pull, "drift": drift}
