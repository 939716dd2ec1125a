from random import Random

import numpy as np

from netlecture.script.figures import graph
from netmath import PiecewiseLinear, as_piecewise, fold, parameter_count, stacked

from ..shared.drills import Drawn, value


def folded_value(random: Random) -> Drawn:
    start, folds = random.choice([n for n in range(1, 50) if n % 5]) / 50, random.randint(3, 4)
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
    start, depth = random.randint(3, 14), random.randint(3, 5)
    drawn = as_piecewise(fold(start).then(stacked(fold(2), depth)), (0, 1))
    joints = len(drawn.joints)
    return {
        "start": start,
        "depth": depth,
        "pieces": drawn.n_regions,
        "joints": joints,
        "parameters": parameter_count((1, joints, 1)),
        "one_each": parameter_count((1, start - 1 + depth, 1)),
        "for_pieces": parameter_count((1, drawn.n_regions, 1)),
    }


def arch(random: Random) -> Drawn:
    ends = np.sort(random.sample(range(13), 2))
    if (width := ends[1] - ends[0]) < 3:
        return None
    chord, middle = PiecewiseLinear(ends, ends**2), ends.mean()
    return {
        "figure": graph(
            {"y = x²": np.square, "the chord": chord}, (0, 12), dots=np.c_[ends, ends**2]
        ),
        "start": ends[0],
        "end": ends[1],
        "reach": width / 2,
        "gap": float(chord(middle)) - middle**2,
        "width_squared": width**2,
        "half": width**2 / 2,
        "rise": np.ptp(chord.values) / 2,
    }


def repairs(random: Random) -> Drawn:
    depth, more = random.randint(5, 10), random.randint(2, 4)
    chords = 2**depth
    return {
        "depth": depth,
        "more": more,
        "chords": chords,
        "finer": chords * 2**more,
        "added": chords + more,
        "quartered": 4**more,
        "halved": 2**more,
    }
