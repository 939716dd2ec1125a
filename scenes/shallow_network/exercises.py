from random import Random

import numpy as np

from netlecture.script.figures import diagram
from netmath import Network, as_piecewise

from ..shared.drills import (
    Drawn,
    evaluation,
    formula,
    small_network,
    sums,
    units_at,
    value,
    wholes,
    without_biases,
)


def _network(random: Random) -> Network:
    slopes = [random.randint(2, 3), random.randint(1, 2), -random.randint(2, 3)]
    return units_at(wholes(random, -4, 5, 3), slopes, wholes(random, -3, 4, 4))


def joints(random: Random) -> Drawn:
    network = _network(random)
    found, (weights, biases) = as_piecewise(network).joints, network.layers[0]
    return {
        "formula": formula(network),
        "sums": sums(network),
        "in_order": -biases / weights[:, 0],
        "joints": found,
        "flipped": np.sort(-found),
        "undivided": np.sort(-biases),
        "biases": np.sort(biases),
    }


def activations(random: Random) -> Drawn:
    network, x = _network(random), random.randint(-3, 5)
    trace = network.trace(x)
    before, after = trace.pre_activations[0], trace.activations[0]
    if not before.all() or before[-1] > 0:
        return None
    return {
        "formula": formula(network),
        "x": x,
        "sums": before,
        "activations": after,
        "scaled": after * network.layers[1].weights[0],
        "all_rising": np.append(after[:-1], before[-1]),
    }


def follow(random: Random) -> Drawn:
    network, x = small_network(random, (1, 3, 1)), random.randint(2, 4)
    before = network.trace(x).pre_activations[0]
    if not before.all() or (before > 0).sum() != 2:
        return None
    no_biases = value(without_biases(network), x)
    return {**evaluation(network, x), "figure": diagram(network), "no_biases": no_biases}


def one_unit(random: Random) -> Drawn:
    (joint, slope, bias), weight = wholes(random, 2, 7, 3), -random.randint(2, 5)
    return {
        "formula": formula(units_at([joint], [slope], [bias, weight])),
        "joint": joint,
        "slope": slope,
        "weight": weight,
        "depth": joint * slope,
        "later": joint + 1,
        "doubled": 2 * joint,
    }
