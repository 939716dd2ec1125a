"""Which units are shown, and how far their weights are turned. Rules choose them, not indices."""

import numpy as np

from netmath import Floats, Network

from .experiment import as_inputs, in_degrees
from .fields import grid, outputs, scores

COARSE = as_inputs(grid((35, 90)))
IS_TIP = (abs(grid() - (78, 10.5)) < (4, 5.5)).all(axis=-1)
IS_ELSEWHERE = (abs(grid() - (79, 14.5)) > (11, 9.5)).any(axis=-1)
GAIN = 10


def best_repair(network: Network) -> tuple[int, float, int]:
    """The last-layer unit, and the turn of its output weight, that gain `GAIN` spots at India's tip
    with the least damage; and that damage, which is the number of spots that change elsewhere."""
    hidden, depths = network.up_to(len(network.widths) - 1), -scores(network)
    tip, far = (depths >= 0) & IS_TIP, (depths >= 0) & IS_ELSEWHERE
    needed = np.sort(depths[tip, None] / hidden(as_inputs(grid()[tip])).clip(1e-9), axis=0)
    turns = needed[GAIN - 1 : GAIN + 1].mean(axis=0).astype(np.float32)
    surfaces = outputs(hidden, as_inputs(grid()[far])) * turns > depths[far, None]
    unit = int(np.where(turns < 1e6, surfaces.sum(axis=0), np.inf).argmin())
    return unit, float(turns[unit]), int(surfaces[:, unit].sum())


def repaired(network: Network, unit: int, turn: float, *, is_mended: bool = False) -> Network:
    """With `is_mended`, the other units undo the turn as well as they can, except near India."""
    *hidden, (weights, bias) = network.layers
    turns = turn * np.eye(weights.size)[unit]
    if is_mended:
        places = COARSE.reshape(-1, 2)
        values = network.trace(places).activations[-1]
        is_far = np.linalg.norm(in_degrees(places) - (78, 15), axis=1) > 13
        others = values * (turns == 0)
        ridged = others.T @ others + 100 * np.eye(weights.size)
        turns -= np.linalg.solve(ridged, others.T @ (values @ turns * is_far))
    return Network([*hidden, (weights + turns, bias)])


def straight_creases(network: Network) -> Floats:
    """A segment, in degrees, along each first-layer crease. It is longer than the map."""
    weights, biases = network.layers[0]
    lengths = np.linalg.norm(weights, axis=1, keepdims=True)
    nearest, along = -biases[:, None] * weights / lengths**2, weights[:, ::-1] * (-2, 2) / lengths
    return in_degrees(np.stack([nearest - along, nearest + along], axis=1))


def enclosing(network: Network) -> Network:
    """What is fed to the second-layer unit that best keeps a large patch off the map's edge."""
    is_on = network.up_to(1)(COARSE) > 0
    spots, inner = is_on.sum(axis=(0, 1)), is_on[3:-3, 3:-3].sum(axis=(0, 1))
    return network.up_to(1).output(int(np.argmax(spots / (0.01 + spots - inner))))
