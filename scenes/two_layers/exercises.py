from random import Random

import numpy as np

from netlecture.script.figures import graph
from netmath import Network, PiecewiseLinear, as_piecewise, collapsed

from ..shared.drills import Drawn, equations, formula, hinges, small_network, sums, value

_DOMAIN = (0, 8)


def switches(random: Random) -> Drawn:
    corners = [random.randint(2, 3), random.randint(5, 6)]
    start, *slopes = (sign * random.randint(1, 4) for sign in (-1, 1, -1, 1))
    network = hinges([0, *corners], np.diff([0, *slopes]).tolist(), start)
    graph = as_piecewise(network, _DOMAIN)
    zeros = graph.preimages(0)
    if len(zeros) < 2 or not graph.values.all() or not np.allclose(2 * zeros, np.round(2 * zeros)):
        return None
    return {
        "formula": formula(network),
        "end": _DOMAIN[1],
        "knots": graph.knots,
        "heights": graph.values,
        "zeros": zeros,
        "first": zeros[0],
        "corners": corners,
        "both": np.sort([*zeros, *corners]),
    }


def forward(random: Random) -> Drawn:
    network, x = small_network(random, (1, 2, 2, 1)), random.randint(1, 3)
    trace, (first, second, last) = network.trace(x), network.layers
    if any(layer.prod() >= 0 for layer in trace.pre_activations):
        return None
    return {
        "first_layer": equations(network),
        "second_layer": equations(network, 1, "hg"),
        "output": sums(network, 2, "g")[0],
        "x": x,
        "first_sums": trace.pre_activations[0],
        "first_values": trace.activations[0],
        "second_sums": trace.pre_activations[1],
        "second_values": trace.activations[1],
        "y": value(network, x),
        "first_only": value(Network([first, second]).then(Network([last])), x),
        "second_only": value(Network([first]).then(Network([second, last])), x),
        "neither": value(collapsed(network), x),
    }


def sinking(random: Random) -> Drawn:
    slope, drop = random.randint(1, 2), random.randint(1, 2)
    knots = np.cumsum([random.randint(0, 3), *(random.randint(3, 5) for _ in range(3))])
    heights = np.cumsum([-random.randint(2, 5), *(np.diff(knots) * [slope, -slope, slope])])
    if np.ptp(knots) > 12 or (heights * [-1, 1, -1, 1]).min() <= drop or np.ptp(heights) > 12:
        return None
    z = PiecewiseLinear(knots, heights)
    return {
        "figure": graph(z, z.domain, names=("x", "z")),
        "drop": drop,
        "corners": z.joints,
        "before": z.preimages(0),
        "sunk": z.preimages(drop),
        "raised": z.preimages(-drop),
        "shifted": z.preimages(0) + drop / slope,
    }


def bent_line(random: Random) -> Drawn:
    joints = sorted(random.sample(range(10), 3))
    return {"joints": joints, **dict(zip(("first", "second", "third"), joints, strict=True))}
