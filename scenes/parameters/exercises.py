from random import Random

from netmath import as_piecewise, max_shallow_regions

from ..shared.drills import Drawn, formula, hinges, units_at, wholes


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
