from random import Random

from netlecture.script.figures import graph
from netmath import Network, as_piecewise, max_shallow_regions, parameter_count

from ..shared.drills import Drawn, formula, hinges, sums, units_at, wholes


def regions(random: Random) -> Drawn:
    joints, end = wholes(random, -3, 9, random.choice([4, 6, 7])), random.randint(4, 8)
    network = hinges(joints, wholes(random, -4, 4, len(joints)))
    graph = as_piecewise(network, (0, end))
    if end in joints or len(graph.joints) < 2:
        return None
    return {
        "formula": formula(network),
        "end": end,
        "joints": joints,
        "inside": graph.joints,
        "count": len(graph.joints),
        "regions": graph.n_regions,
        "most": max_shallow_regions(len(joints)),
        "patterns": 2 ** len(joints),
    }


def bend(random: Random) -> Drawn:
    steepness, (weight, bias) = random.randint(2, 4), wholes(random, -5, 5, 2)
    network = units_at([random.randint(1, 5)], [-steepness], [bias, weight])
    graph = as_piecewise(network)
    before, after = graph.slopes
    return {
        "formula": formula(network),
        "joint": graph.joints[0],
        "weight": weight,
        "input_weight": -steepness,
        "before": before,
        "change": after - before,
    }


def which_hinge(random: Random) -> Drawn:
    (joint,), (weight,) = wholes(random, -4, 4, 1), wholes(random, -2, 2, 1)
    facing, bias, reach = random.choice([-1, 1]), random.randint(1, 4), 4

    def hinge(turn: int, flip: int) -> Network:
        return units_at([joint], [turn * facing], [bias, flip * weight])

    return {
        "figure": graph(hinge(1, 1), (joint - reach, joint + reach), (0, bias + 1)),
        "joint": joint,
        "bias": bias,
        "weight": weight,
        "inside": sums(hinge(1, 1))[0],
        "right": formula(hinge(1, 1)),
        "turned": formula(hinge(-1, 1)),
        "upside_down": formula(hinge(1, -1)),
        "both": formula(hinge(-1, -1)),
    }


def limit(random: Random) -> Drawn:
    units = random.randint(4, 30)
    most = max_shallow_regions(units)
    return {
        "units": units,
        "most": most,
        "too_many": most + 1,
        "doubled": 2 * units,
        "parameters": parameter_count((1, units, 1)),
    }
