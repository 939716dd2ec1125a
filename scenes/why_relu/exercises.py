from random import Random

from netmath import dead_units, sigmoid, sparsity

from ..shared.drills import Drawn, equations, small_network, wholes


def fading(random: Random) -> Drawn:
    weight, depth = random.choice([1.2, 1.6, 2.4, 3.2, 5]), random.randint(3, 5)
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
        "by_unit": (before <= 0).sum(axis=0),
        "zeros": count,
        "positive": before.size - count,
        "dead": len(dead_units(network, inputs)),
    }
