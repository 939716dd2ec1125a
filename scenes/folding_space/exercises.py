from random import Random

import numpy as np

from netlecture.notation import linear_sum
from netlecture.script.figures import plane
from netmath import Ints, Network, collapsed, plane_fold, shallow

from ..shared.drills import Drawn, formula, point, sums, value, wholes


def mirror(random: Random) -> Drawn:
    crease, (gap, height) = random.randint(1, 4), wholes(random, 1, 6, 2)
    start = (crease - gap, height)
    return {
        "crease": crease,
        "gap": gap,
        "start": point(start),
        "lands": point(plane_fold((1, 0), crease)(start)),
        "flattened": point((crease, height)),
        "about_zero": point((-start[0], height)),
    }


def diamond(random: Random) -> Drawn:
    first, second, radius = random.randint(1, 3), random.randint(1, 3), random.randint(3, 9)
    lines = [(0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]
    network = shallow(lines, (-radius, first, first, second, second))
    inputs = (-random.randint(1, 4), random.randint(1, 4))
    return {
        "formula": formula(network),
        "inputs": point(inputs),
        "activations": network.trace(inputs).activations[0],
        "sizes": np.abs(inputs),
        "score": value(network, *inputs),
        "cancelled": value(collapsed(network), *inputs),
        "flattened": value(network, 0, inputs[1]),
        "signed": value(shallow(lines, (-radius, first, -first, second, -second)), *inputs),
    }


def unfolded(random: Random) -> Drawn:
    centre, reach = np.array(wholes(random, -3, 3, 2)), random.randint(2, 4)
    if abs(centre).max() + reach > 6:
        return None

    def offsets(middle: Ints) -> list[str]:
        return sums(Network([(np.eye(2), -middle)]))

    def score(middle: Ints, sign: int) -> str:
        folds = [(-sign, f"|{one}|") for one in offsets(middle)]
        return linear_sum([(reach, ""), *folds] if sign > 0 else [*folds, (-reach, "")])

    across, up = centre.tolist()
    lines = [(-across, 1, 0), (across, -1, 0), (-up, 0, 1), (up, 0, -1)]
    return {
        "figure": plane((-6, 6), (-6, 6), shaded=shallow(lines, (reach, -1, -1, -1, -1))),
        "centre": point(centre),
        "opposite": point(-centre),
        "first": offsets(centre)[0],
        "second": offsets(centre)[1],
        "reach": reach,
        "right": score(centre, 1),
        "negated": score(centre, -1),
        "displaced": score(-centre, 1),
        "both": score(-centre, -1),
    }


def one_cut(random: Random) -> Drawn:
    return {"depth": random.randint(2, 5), "width": random.randint(8, 32)}
