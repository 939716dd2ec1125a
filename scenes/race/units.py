"""Which units are shown, and how far their weights are turned. Rules choose them, not indices."""

import numpy as np

from netmath import Floats, Network

from .experiment import as_inputs, in_degrees
from .fields import grid, scores, zero_lines

COARSE = as_inputs(grid((70, 180)))
INDIA, MIDDLE_OF_INDIA = (78, 29), (78, 23)


def straight_creases(network: Network) -> Floats:
    """A segment, in degrees, along each first-layer crease. It is longer than the map."""
    weights, biases = network.layers[0]
    lengths = np.linalg.norm(weights, axis=1, keepdims=True)
    nearest, along = -biases[:, None] * weights / lengths**2, weights[:, ::-1] * (-2, 2) / lengths
    return in_degrees(np.stack([nearest - along, nearest + along], axis=1))


def regions_of_lines(network: Network) -> int:
    """For one hidden layer: each crease adds a region, and so does each crossing on the map."""
    weights, biases = network.layers[0]
    lines = np.column_stack([weights, biases])[abs(biases) < abs(weights).sum(axis=1)]
    crossings = abs(np.cross(lines[:, None], lines))
    return 1 + len(lines) + int((crossings[..., :2].max(axis=-1) < crossings[..., 2]).sum()) // 2


def through_india(network: Network) -> int:
    """Of the units that switch on between its north and its middle, the most nearly east–west."""
    north, middle = network.trace(as_inputs([INDIA, MIDDLE_OF_INDIA])).pre_activations[0]
    across, up = abs(network.layers[0].weights.T)
    return int(np.where((north < 0) & (middle > 0), across / up, np.inf).argmin())


def winding(network: Network, layer: int) -> int:
    """The unit whose crease is long, and in few pieces."""
    fields = [field.T for field in network.up_to(layer)(COARSE).T]
    merits = [sum(map(len, found)) ** 2 / max(len(found), 2) for found in map(zero_lines, fields)]
    return int(np.argmax(merits))


def enclosing(network: Network) -> int:
    """The last-layer unit that best keeps to one patch, off the map's edge, with some coast."""
    trace = network.trace(COARSE)

    def faults(field: Floats) -> tuple[float, ...]:
        is_on, pieces = field > 0, sorted(map(len, zero_lines(field)))
        on_edge, land = is_on.sum() - is_on[1:-1, 1:-1].sum(), (trace.outputs[is_on] > 0).sum()
        coast = min(land, is_on.sum() - land)
        return not 0.01 < is_on.mean() < 0.25, coast < 5, on_edge + 3 * sum(pieces[:-1]), -coast

    ranks = list(map(faults, np.moveaxis(trace.pre_activations[-1], -1, 0)))
    return ranks.index(min(ranks))


def sums(network: Network, unit: int) -> Floats:
    """What a unit of the last hidden layer receives, all over the map."""
    return scores(network.up_to(len(network.widths) - 1).output(unit))


def swing(network: Network, unit: int, share: float) -> float:
    """The turn of an output weight that, made both ways, flips this share of where it is on."""
    values = sums(network, unit)
    return float(np.quantile(abs(scores(network))[values > 0] / values[values > 0], share))


def mending(network: Network, unit: int) -> Floats:
    """The scores that the other units add, to undo this one's turn by 1 except around India."""
    places = COARSE[::2, ::2].reshape(-1, 2)
    values = network.trace(places).activations[0]
    is_far = np.linalg.norm(in_degrees(places) - (78, 15), axis=1) > 13
    others = values * (np.arange(values.shape[1]) != unit)
    ridged = others.T @ others + 100 * np.eye(values.shape[1])
    turns = np.linalg.solve(ridged, others.T @ (-values[:, unit] * is_far))
    return scores(Network([network.layers[0], ([turns], [0])]))
