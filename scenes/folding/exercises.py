from random import Random

import numpy as np

from netlecture.script.figures import graph
from netmath import Network, PiecewiseLinear, as_piecewise, fold

from ..shared.drills import Drawn, hinges, wholes

_DOMAIN = (0, 1)


def copies(random: Random) -> Drawn:
    sweeps, pieces = random.sample([random.randint(3, 7), random.randint(8, 12)], 2)
    regions = as_piecewise(fold(sweeps).then(fold(pieces)), _DOMAIN).n_regions
    return {
        "sweeps": sweeps,
        "pieces": pieces,
        "regions": regions,
        "added": sweeps + pieces,
        "joints_added": sweeps + pieces - 1,
        "joints_copied": sweeps * (pieces - 1),
    }


def short_sweeps(random: Random) -> Drawn:
    sweeps, joints = random.randint(3, 7), np.sort(wholes(random, 1, 9, 4)) / 10
    top = random.randrange(25, 95, 10) / 100
    if not joints[0] < top < joints[-1]:
        return None
    first, second = (
        fold(sweeps).then(Network([([[top]], [0])])),
        hinges([0, *joints], (2, -1, 3, -2, 1)),
    )
    reached = as_piecewise(second, (0, top))
    return {
        "sweeps": sweeps,
        "top": top,
        "joints": joints,
        "reached": reached.n_regions,
        "regions": as_piecewise(first.then(second), _DOMAIN).n_regions,
        "full": as_piecewise(fold(sweeps).then(second), _DOMAIN).n_regions,
        "added": sweeps + len(reached.joints),
    }


def twins(random: Random) -> Drawn:
    widths = np.array(random.choice([(3, 3, 6), (3, 6, 3), (6, 3, 3)]))
    knots, top = random.randint(0, 6) + np.cumsum([0, *widths]), random.choice([3, 6, 9])
    first, share = PiecewiseLinear(knots, [0, top, 0, top]), random.choice([1, 2]) / 3
    start, *others = first.preimages(share * top)
    return {
        "figure": graph(first, first.domain),
        "start": start,
        "level": share * top,
        "twins": others,
        "unmirrored": (knots[:-1] + share * widths)[1:],
        "neither": first.joints + start - knots[0],
        "unstretched": knots[2] + (start - knots[0]) * np.array([-1, 1]),
    }


def soaked(random: Random) -> Drawn:
    sweeps, pieces = wholes(random, 3, 8, 2)
    return {
        "sweeps": sweeps,
        "pieces": pieces,
        "top": random.randint(1, 6),
        "added": sweeps + pieces,
    }
