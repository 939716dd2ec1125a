from random import Random

import numpy as np

from netmath import Network, as_piecewise, fold

from ..shared.drills import Drawn, hinges, wholes

_DOMAIN = (0, 1)


def copies(random: Random) -> Drawn:
    sweeps, pieces = wholes(random, 3, 7, 2)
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
