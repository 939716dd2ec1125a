from random import Random

import numpy as np

from netlecture.script.figures import graph
from netmath import as_piecewise

from ..shared.drills import Drawn, evaluation, formula, hinges, value, wholes


def output(random: Random) -> Drawn:
    joints = wholes(random, -4, 4, 3)
    network = hinges(joints, wholes(random, -3, 4, 3), random.randint(1, 5))
    x = random.randint(sorted(joints)[1], max(joints))
    if x in joints:
        return None
    return {
        **evaluation(network, x),
        "unweighted": value(hinges(joints, [1, 1, 1], network.layers[1].biases[0]), x),
    }


def slope(random: Random) -> Drawn:
    joints, weights = wholes(random, -4, 4, 3), wholes(random, -4, 4, 3)
    network, (first, second, third) = hinges(joints, weights), np.argsort(joints)
    return {
        "formula": formula(network),
        "start": joints[second],
        "end": joints[third],
        "first": weights[first],
        "latest": weights[second],
        "slope": as_piecewise(network, (joints[second], joints[third])).slopes[0],
        "all_on": sum(weights),
        "off": weights[third],
    }


def knock_out(random: Random) -> Drawn:
    joints, slopes = sorted(wholes(random, 1, 6, 3)), wholes(random, -3, 3, 3)
    weights = np.diff([0, *slopes]).tolist()
    output = as_piecewise(hinges(joints, weights), (0, 8))
    if np.ptp(output.values) > 12:
        return None
    return {
        "figure": graph(output, (0, 8)),
        "joints": joints,
        "slopes": slopes,
        "first": slopes[0],
        "last": slopes[-1],
        "slope": as_piecewise(hinges(joints[1:], weights[1:])).slopes[-1],
        "added": slopes[-1] + slopes[0],
        "third_only": weights[-1],
    }


def frozen(random: Random) -> Drawn:
    joints, (weight, last, bias) = sorted(wholes(random, -4, 5, 3)), wholes(random, 1, 6, 3)
    return {
        **dict(zip(("first", "second", "third"), joints, strict=True)),
        "formula": formula(hinges(joints, [weight, -weight, last], bias)),
        "weight": weight,
        "pull": -weight,
        "last": last,
        "bias": bias,
    }
