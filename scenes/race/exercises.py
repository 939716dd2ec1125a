import math
from itertools import combinations, pairwise
from random import Random

import numpy as np

from netlecture.script.figures import plane
from netmath import (
    Dataset,
    Floats,
    correct_count,
    max_shallow_regions,
    parameter_count,
    partition,
    shallow,
    shallow_units_within,
)

from ..shared.drills import Drawn, formula, point

_MAP = ((0, 10), (0, 10))


def fair_width(random: Random) -> Drawn:
    width, depth = random.randint(13, 25), random.randint(2, 4)
    sizes = (2, *[width] * depth, 1)
    budget = parameter_count(sizes)
    return {
        "width": width,
        "depth": depth,
        "by_layer": [parameter_count(pair) for pair in pairwise(sizes)],
        "budget": budget,
        "units": shallow_units_within(budget, inputs=2),
        "same_units": width * depth,
        "one_input": shallow_units_within(budget),
    }


def fresh_points(random: Random) -> Drawn:
    network = shallow([(-random.randint(1, 2), 1, -1)], (-random.choice([1, 3]), 2))
    inputs = [(x, random.randint(-2, 2)) for x in random.sample(range(-2, 6), 6)]
    classes = np.array([random.randint(0, 1) for _ in inputs])
    scores, correct = network(inputs)[:, 0], correct_count(network, Dataset(inputs, classes))
    return {
        "formula": formula(network),
        "inputs": [point(one) for one in inputs],
        "classes": classes,
        "scores": scores,
        "guesses": (scores > 0).astype(int),
        "correct": correct,
        "missed": len(inputs) - correct,
        "positive": (scores > 0).sum(),
    }


def ruled(random: Random) -> Drawn:
    rim = [place for n in (2, 5, 8) for place in ((n, 0), (n, 10), (0, n), (10, n))]
    ends = np.reshape(random.sample(rim, 2 * random.randint(4, 5)), (-1, 2, 2))
    normals = (ends[:, 1] - ends[:, 0])[:, ::-1] * [1, -1]
    if ((ends[:, 0] == ends[:, 1]) & (ends[:, 0] % 10 == 0)).any():
        return None
    lines = np.c_[-(normals * ends[:, 0]).sum(axis=1), normals]
    network = shallow(lines.tolist(), [1] * (len(lines) + 1))
    cells = partition(network, _MAP)
    crossings = _crossings(cells.creases.segments)
    is_clear = all(math.dist(*pair) > 1.2 for pair in combinations(crossings, 2))
    if not (crossings and is_clear and len(cells) == 1 + len(lines) + len(crossings)):
        return None
    return {
        "figure": plane(*_MAP, creases=network),
        "units": len(lines),
        "places": [point(one) for one in crossings],
        "regions": len(cells),
        "one_input": max_shallow_regions(len(lines)),
        "most": max_shallow_regions(len(lines), 2),
        "too_few": len(cells) - 1,
    }


def _crossings(segments: Floats) -> list[tuple[float, float]]:
    """Those that are well inside the map."""
    return sorted(
        {(x, y) for x, y in segments.reshape(-1, 2).round(1) if 1 <= min(x, y) <= max(x, y) <= 9}
    )


def verdict(random: Random) -> Drawn:
    deep, gap = random.randint(2, 5), random.randint(3, 6)
    return {
        "shallow_regions": random.randrange(40, 100, 5) * 1000,
        "deep_regions": random.randint(5, 15) * 1000,
        "shallow_training": deep + gap,
        "shallow_test": deep + gap + 1,
        "deep_training": deep,
        "deep_test": deep + 1,
    }
