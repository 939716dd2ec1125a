import math
from functools import cache
from random import Random

import numpy as np

from netlecture.notation import linear_sum
from netlecture.script.figures import graph
from netmath import Floats, PiecewiseLinear, approximate, largest_error, units_for

from ..shared.drills import Drawn, wholes


@cache
def _gap(scale: float, end: float, pieces: int) -> float:
    def target(x: Floats) -> Floats:
        return scale * x**2

    return largest_error(approximate(target, pieces, (0, end)), target, (0, end))


@cache
def _chords_for(scale: float, allowed: float) -> int:
    return units_for(lambda x: scale * x**2, allowed)


def splitting(random: Random) -> Drawn:
    scale, end = random.randint(6, 25), random.choice([8, 16])
    first, second, third = (round(_gap(scale, end, pieces), 6) for pieces in (1, 2, 4))
    return {
        "target": linear_sum([(scale, "x²")], times=""),
        "end": end,
        "first": first,
        "second": second,
        "third": third,
        "eighth": first / 8,
        "half": first / 2,
    }


def tolerance(random: Random) -> Drawn:
    scale, allowed = random.randint(10, 30), random.choice([0.1, 0.2, 0.5])
    pieces, first = _chords_for(scale, allowed), round(_gap(scale, 1, 1), 6)
    ratio = round(first / allowed, 6)
    if math.sqrt(ratio).is_integer():
        return None
    return {
        "scale": scale,
        "allowed": allowed,
        "first": first,
        "ratio": ratio,
        "root": math.sqrt(ratio),
        "pieces": pieces,
        "too_few": pieces - 1,
        "in_proportion": math.ceil(ratio),
        "doubled": 2 ** math.ceil(math.log2(pieces)),
    }


def tube(random: Random) -> Drawn:
    scale, pins = random.choice([1, 2, 5, 10]), np.arange(0, 13, 4)
    chords = PiecewiseLinear(pins, [scale * random.randrange(2, 11, 2) for _ in pins])
    gaps = scale * np.array(wholes(random, -4, 4, 3))

    def curve(x: Floats) -> Floats:
        arches: Floats = gaps[np.minimum(x // 4, 2).astype(int)] * (x % 4) * (4 - x % 4) / 4
        return chords(x) + arches

    heights, largest = curve(np.linspace(0, 12, 73)), abs(gaps).max()
    if chords.n_regions < 3 or not gaps.min() < 0 < gaps.max():
        return None
    if not 0 <= heights.min() < heights.max() <= 12 * scale:
        return None
    return {
        "figure": graph({"the curve": curve, "the network": chords}, (0, 12), (0, 12 * scale)),
        "middles": pins[:-1] + 2,
        "gaps": gaps,
        "largest": largest,
        "other_side": min(gaps.max(), -gaps.min()),
        "mean": abs(gaps).mean(),
        "total": abs(gaps).sum(),
    }


def promise(random: Random) -> Drawn:
    start, end = random.randint(-5, 2), random.randint(4, 12)
    allowed = random.choice([0.02, 0.05, 0.1, 0.2, 0.5])
    return {
        "start": start,
        "end": end,
        "beyond": end + 1,
        "tolerance": allowed,
        "tiny": allowed / 100,
        "half": allowed / 2,
        "jump": random.randint(2, 5),
        "count": random.choice([100, 200, 500]),
    }
