from random import Random

import numpy as np

from netlecture.script.figures import graph
from netmath import PiecewiseLinear, as_piecewise, from_piecewise

from ..shared.drills import Drawn, formula, hinges, units_at, wholes


def weight(random: Random) -> Drawn:
    joints, slopes = sorted(wholes(random, 1, 7, 3)), wholes(random, -4, 5, 3)
    knots = np.array([0, *joints, 8])
    chain = PiecewiseLinear(knots, np.cumsum([0, *(np.diff(knots) * [0, *slopes])]))
    weights = from_piecewise(chain).layers[1].weights[0][-len(joints) :]
    return {
        "joints": joints,
        "slopes": slopes,
        "joint": joints[-1],
        "before": slopes[-2],
        "after": slopes[-1],
        "hinge": formula(hinges(joints[-1:], [1])),
        "weight": weights[-1],
        "backwards": -weights[-1],
        "latest_only": slopes[-1] - weights[-2],
    }


def mirrored(random: Random) -> Drawn:
    joint, slope = random.randint(6, 15), random.randint(2, 7)
    right = units_at([joint], [-1], [0, -slope])
    return {
        "joint": joint,
        "slope": as_piecewise(right).slopes[0],
        "hinge": formula(units_at([joint], [-1], [0, 1])),
        "weight": -slope,
        "right": formula(right),
        "same_sign": formula(units_at([joint], [-1], [0, slope])),
        "ordinary": formula(hinges([joint], [slope])),
        "turned_over": formula(hinges([joint], [-slope])),
    }


def skyline(random: Random) -> Drawn:
    joints, slopes = sorted(wholes(random, 1, 7, 3)), wholes(random, -3, 3, 3)
    knots = np.array([0, *joints, 9])
    heights = random.randint(1, 6) + np.cumsum([0, *(np.diff(knots) * [0, *slopes])])
    if not 0 <= heights.min() < heights.max() <= 12:
        return None
    chain = PiecewiseLinear(knots, heights)
    weights = from_piecewise(chain).layers[1].weights[0][-len(joints) :]
    return {
        "figure": graph(chain, (0, 9)),
        "joints": joints,
        "slopes": slopes,
        "weights": weights,
        "latest_only": [*weights[:2], slopes[2] - weights[1]],
        "added": np.add(slopes, [0, *slopes[:2]]),
    }


def cliff(random: Random) -> Drawn:
    low, high = sorted(wholes(random, 1, 9, 2))
    place, width = random.randint(2, 8), random.choice([0.1, 0.2, 0.5])
    return {
        "low": low,
        "high": high,
        "cliff": place,
        "width": width,
        "rise": high - low,
        "steep": PiecewiseLinear([place, place + width], [low, high]).slopes[0],
    }
