from random import Random

from netlecture.script.figures import graph
from netmath import as_piecewise, fold, stacked

from ..shared.drills import Drawn, equations, hinges, units_at, wholes


def egg_box(random: Random) -> Drawn:
    across, along = wholes(random, 3, 12, 2)
    first, second = (len(as_piecewise(fold(2 * peaks), (0, 1)).joints) for peaks in (across, along))
    return {
        "across": across,
        "along": along,
        "first": first,
        "second": second,
        "units": first + second,
        "ridges": across + along,
        "pyramids": across * along,
        "multiplied": first * second,
    }


def paper(random: Random) -> Drawn:
    pleats, folds = random.randint(8, 17), random.randint(2, 5)
    graph = as_piecewise(fold(pleats).then(stacked(fold(2), folds)), (0, 1))
    return {
        "pleats": pleats,
        "folds": folds,
        "layers": graph.n_regions,
        "creases": len(graph.joints),
        "made": pleats - 1 + folds,
        "layered": pleats + 2 * folds,
    }


def two_places(random: Random) -> Drawn:
    (crease,), reach = wholes(random, -6, 6, 1), random.randint(1, 4)
    steepness, domain = random.randint(1, 2), (crease - 5, crease + 5)
    folded = as_piecewise(units_at([crease, crease], [1, -1], [0, steepness, steepness]), domain)
    level = steepness * reach
    places = folded.preimages(level)
    return {
        "figure": graph(folded, domain, names=("x", "u")),
        "unit": equations(hinges([level], [1]), 0, "uh")[0],
        "level": level,
        "crease": crease,
        "places": places,
        "about_zero": [-reach, reach],
        "one_side": places[1],
        "with_fold": [places[0], crease, places[1]],
    }


def bills(random: Random) -> Drawn:
    folds = random.randint(4, 7)
    network = stacked(fold(2), folds)
    zigzag = as_piecewise(network, (0, 1))
    return {
        "end": random.randint(1, 12),
        "folds": folds,
        "regions": zigzag.n_regions,
        "joints": len(zigzag.joints),
        "folded": sum(network.widths),
    }
