"""Which units are shown, and how far their weights are turned. Rules choose them, not indices."""

import numpy as np

from netmath import Bools, Floats, Network

from .experiment import as_inputs, in_degrees
from .fields import IS_COASTAL, grid, scores

COARSE = as_inputs(grid((35, 90)))
INDIA, TARGET = ((68, 89), (3, 27)), (77.5, 8)
IS_ELSEWHERE: Bools = (np.clip(grid(), *np.transpose(INDIA)) != grid()).any(axis=-1)


def best_repair(network: Network) -> tuple[int, float, int]:
    """The last-layer unit, and the turn of its output weight, that bring the coast to `TARGET`
    with the least damage; and that damage, which is the number of spots that change elsewhere."""
    hidden, target = network.up_to(len(network.widths) - 1), as_inputs([TARGET])
    turns = (-network(target) / hidden(target).clip(1e-9))[0]
    sea = (scores(network) <= 0) & IS_ELSEWHERE
    rows = zip(as_inputs(grid()), scores(network)[..., None], sea, strict=True)
    damages = np.sum([(hidden(x[at]) * turns > -y[at]).sum(0) for x, y, at in rows], axis=0)
    unit = int(np.where(turns < 1e6, damages, np.inf).argmin())
    return unit, float(turns[unit]), int(damages[unit])


def repaired(network: Network, unit: int, turn: float, *, is_mended: bool = False) -> Network:
    """With `is_mended`, the other units undo the turn as well as they can, except near India."""
    *hidden, (weights, bias) = network.layers
    turns = turn * np.eye(weights.size)[unit]
    if is_mended:
        places = np.r_[COARSE.reshape(-1, 2), as_inputs([TARGET] * 300)]
        values = network.trace(places).activations[-1]
        is_far = np.linalg.norm(in_degrees(places) - TARGET, axis=1) > 8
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


def along_coasts(creases: Floats, count: int = 3) -> Floats:
    """For each of so many directions, the crease that spends longest near a coast."""
    east, north = np.linspace(creases[:, 0], creases[:, 1], 400).T
    rows, columns = np.floor([north + 60, east + 180]).astype(int)
    is_inside = (rows >= 0) & (rows < len(IS_COASTAL)) & (columns >= 0) & (columns < 360)
    lengths = (IS_COASTAL[rows * is_inside, columns * is_inside] & is_inside).sum(axis=1)
    angles = np.arctan2(north[:, -1] - north[:, 0], east[:, -1] - east[:, 0]) % np.pi
    directions = np.round(angles * count / np.pi) % count
    return creases[[np.argmax(lengths * (directions == one)) for one in range(count)]]


def enclosing(network: Network, layer: int) -> Network:
    """What is fed to the unit of a layer that best keeps a large patch off the map's edge."""
    is_on = network.up_to(layer)(COARSE) > 0
    spots, inner = is_on.sum(axis=(0, 1)), is_on[3:-3, 3:-3].sum(axis=(0, 1))
    return network.up_to(layer).output(int(np.argmax(spots / (0.01 + spots - inner))))
