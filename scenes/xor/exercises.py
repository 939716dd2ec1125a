from itertools import product
from random import Random

import numpy as np

from netlecture.script.figures import plane
from netmath import Dataset, Network, common_point, correct_count, shallow

from ..shared.drills import Drawn, equations, point, wholes


def crossing(random: Random) -> Drawn:
    centre = np.array(wholes(random, -3, 4, 2))
    across, down = np.array([1, random.randint(1, 2)]), np.array([random.randint(1, 2), -1])
    reaches = [random.randint(1, 3) for _ in range(4)]
    corners = centre + np.array([-across, across, -down, down]) * np.array(reaches)[:, None]
    shared = common_point(corners, [1, 1, 0, 0])
    assert shared is not None
    return {
        "ones": [point(p) for p in corners[:2]],
        "zeros": [point(p) for p in corners[2:]],
        "shared": point(shared),
        "middle": point(corners[:2].mean(axis=0)),
        "other_middle": point(corners[2:].mean(axis=0)),
    }


def hidden_point(random: Random) -> Drawn:
    scale, inputs = random.randint(1, 3), wholes(random, -4, 5, 2)
    network = shallow([(0, scale, -scale), (0, -scale, scale)], (0, 1, 1))
    trace = network.trace(inputs)
    before, after = trace.pre_activations[0], trace.activations[0]
    return {
        "units": equations(network),
        "inputs": point(inputs),
        "sums": before,
        "lands": point(after),
        "unclipped": point(before),
        "swapped": point(after[::-1]),
        "mirrored": point(abs(before)),
    }


def score(random: Random) -> Drawn:
    weights = wholes(random, -2, 2, 2)
    line = Network([([weights], [random.randint(-1, 1) - 3 * sum(weights)])])
    grid = np.array(list(product(range(1, 6), repeat=2)))
    places = np.array(random.sample(list(grid[line(grid)[:, 0] != 0]), random.randint(8, 12)))
    is_busy = np.array([random.random() < 0.5 for _ in places])
    is_shaded = line(places)[:, 0] > 0
    right_discs, right_squares = places[is_busy & is_shaded], places[~is_busy & ~is_shaded]
    if not (len(right_discs) and len(right_squares)):
        return None
    correct = correct_count(line, Dataset(places, is_busy))
    return {
        "figure": plane(
            (0, 6), (0, 6), shaded=line, discs=places[is_busy], squares=places[~is_busy]
        ),
        "right_discs": [point(one) for one in right_discs],
        "right_squares": [point(one) for one in right_squares],
        "correct": correct,
        "discs_only": len(right_discs),
        "shaded": is_shaded.sum(),
        "missed": len(places) - correct,
    }


def no_line(random: Random) -> Drawn:
    low, high = sorted(random.sample(range(1, 10), 2))
    middle = common_point([(low, high), (high, low), (low, low), (high, high)], [1, 1, 0, 0])
    assert middle is not None
    return {
        "low": low,
        "high": high,
        "middle": point(middle),
        "gap": high - low,
        "total": low + high,
    }
