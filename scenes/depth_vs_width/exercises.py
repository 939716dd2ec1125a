from random import Random

import numpy as np

from netlecture.script.figures import graph
from netmath import (
    PiecewiseLinear,
    as_piecewise,
    deep_region_bound,
    from_piecewise,
    max_shallow_regions,
    parameter_count,
    shallow_units_within,
)

from ..shared.drills import Drawn, hinges


def bound(random: Random) -> Drawn:
    width, depth = random.randint(8, 24), random.randint(2, 3)
    return {
        "width": width,
        "depth": depth,
        "pieces": deep_region_bound(width, 1),
        "counts": [deep_region_bound(width, n + 1) for n in range(depth)],
        "most": deep_region_bound(width, depth),
        "side_by_side": max_shallow_regions(width * depth),
        "units_only": width**depth,
        "with_output": deep_region_bound(width, depth + 1),
    }


def budget(random: Random) -> Drawn:
    width, depth = random.randint(10, 22), random.randint(2, 4)
    parameters = parameter_count((1, *[width] * depth, 1))
    units = shallow_units_within(parameters)
    return {
        "width": width,
        "depth": depth,
        "parameters": parameters,
        "units": units,
        "most": max_shallow_regions(units),
        "same_units": max_shallow_regions(width * depth),
        "deep": deep_region_bound(width, depth),
    }


def short_of_it(random: Random) -> Drawn:
    joints = (np.sort(random.sample(range(1, 9), 3)) + 0.5) / 10
    heights = np.array([random.randint(*span) for span in [(0, 4), (6, 10)] * 3][:5]) / 10
    first = PiecewiseLinear([0, 0.2, 0.5, 0.7, 1], heights)
    second = hinges([-1, *joints], (1, -2, 2, -2))
    regions = as_piecewise(from_piecewise(first).then(second), (0, 1)).n_regions
    return {
        "figure": graph(first, (0, 1), (0, 1)),
        "joints": joints,
        "heights": heights,
        "passed": abs(np.diff(np.searchsorted(joints, heights))),
        "regions": regions,
        "most": deep_region_bound(len(joints), 2),
        "added": first.n_regions + len(joints),
        "crossings": regions - first.n_regions,
    }


def wholesale(random: Random) -> Drawn:
    width, depth = random.randint(3, 9), random.randint(4, 6)
    parameters, most = parameter_count((1, *[width] * depth, 1)), deep_region_bound(width, depth)
    return {
        "width": width,
        "depth": depth,
        "units": width * depth,
        "parameters": parameters,
        "most": most,
        "joints": most - 1,
        "pieces": deep_region_bound(width, 1),
        "layer_price": parameter_count((width, width)),
        "cheap_price": 3 * width,
        "wide_price": parameter_count((1, most - 1, 1)),
    }
