from random import Random

from netmath import as_piecewise, fold, parameter_count, stacked

from ..shared.drills import Drawn, value


def folded_value(random: Random) -> Drawn:
    start, folds = random.choice([n for n in range(1, 20) if n % 5]) / 20, random.randint(3, 4)
    path = [value(stacked(fold(2), n + 1), start) for n in range(folds)]
    return {
        "start": start,
        "folds": folds,
        "path": path,
        "end": path[-1],
        "one_short": path[-2],
        "doubled": start * 2**folds,
        "upside_down": 1 - path[-1],
    }


def price(random: Random) -> Drawn:
    ways, depth = random.randint(3, 5), random.randint(2, 5)
    graph = as_piecewise(stacked(fold(ways), depth), (0, 1))
    joints = len(graph.joints)
    return {
        "ways": ways,
        "depth": depth,
        "pieces": graph.n_regions,
        "joints": joints,
        "parameters": parameter_count((1, joints, 1)),
        "one_each": parameter_count((1, depth, 1)),
        "for_pieces": parameter_count((1, graph.n_regions, 1)),
    }
