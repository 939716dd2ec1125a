from random import Random

import numpy as np

from netlecture.script.figures import diagram
from netmath import as_piecewise, dead_units, sigmoid, sparsity

from ..shared.drills import Drawn, equations, names, point, small_network, wholes

_WEIGHTS = (0.8, 1.4, 1.8, 2, 2.2, 2.8, 3, 3.6, 4.4, 4.8, 6, 8, 12)


def fading(random: Random) -> Drawn:
    weight, depth = random.choice(_WEIGHTS), random.randint(3, 5)
    slope = float(sigmoid.derivative(0))
    return {
        "weight": weight,
        "depth": depth,
        "slope": slope,
        "factor": weight * slope,
        "through": (weight * slope) ** depth,
        "slopes_only": slope**depth,
        "weights_only": weight**depth,
    }


def zeros(random: Random) -> Drawn:
    network, inputs = small_network(random, (1, 3, 1)), sorted(wholes(random, -3, 3, 4))
    before = network.trace(inputs).pre_activations[0]
    count = round(sparsity(network, inputs) * before.size)
    return {
        "units": equations(network),
        "inputs": inputs,
        "total": before.size,
        "sums": [point(unit) for unit in before.T],
        "by_unit": (before <= 0).sum(axis=0),
        "zeros": count,
        "positive": before.size - count,
        "dead": len(dead_units(network, inputs)),
    }


def open_paths(random: Random) -> Drawn:
    network, x = small_network(random, (1, 2, 2, 1)), random.randint(1, 3)
    first, second = network.trace(x).pre_activations
    if first.min() <= 0 or second.prod() >= 0:
        return None
    inward, between, outward = (layer.weights for layer in network.layers)
    paths, on = outward.T * between * inward.T, int(second.argmax())
    drawn = as_piecewise(network)
    return {
        "figure": diagram(network),
        "x": x,
        "first": first,
        "second": second,
        "open": names("g", 2)[on],
        "paths": paths[on],
        "slope": drawn.slopes[np.searchsorted(drawn.joints, x)],
        "all_paths": paths.sum(),
        "blocked": paths[1 - on].sum(),
    }


def along_a_path(random: Random) -> Drawn:
    depth, steepest = random.randint(3, 8), float(sigmoid.derivative(0))
    return {
        "depth": depth,
        "width": random.randint(4, 16),
        "through": steepest**-depth,
        "added": depth / steepest,
    }
