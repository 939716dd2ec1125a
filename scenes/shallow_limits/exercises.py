from random import Random

from netmath import as_piecewise, fold, max_shallow_regions, stacked

from ..shared.drills import Drawn


def most_regions(random: Random) -> Drawn:
    units = random.randint(13, 28)
    most = max_shallow_regions(units, 2)
    return {
        "units": units,
        "most": most,
        "added": most - 1,
        "doubling": 2**units,
        "one_input": max_shallow_regions(units),
    }


def paper(random: Random) -> Drawn:
    pleats, folds = random.choice([3, 5, 7]), random.randint(2, 6)
    graph = as_piecewise(fold(pleats).then(stacked(fold(2), folds)), (0, 1))
    return {
        "pleats": pleats,
        "folds": folds,
        "layers": graph.n_regions,
        "creases": len(graph.joints),
        "made": pleats - 1 + folds,
        "layered": pleats + 2 * folds,
    }
