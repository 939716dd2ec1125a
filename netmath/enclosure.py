"""What can be proved of a network on a box of any dimension, by interval arithmetic."""

import numpy as np
from numpy.typing import ArrayLike

from netmath._arrays import Bools, finite_array
from netmath.network import Network


def surely_never_on(network: Network, box: ArrayLike) -> Bools:
    """Hidden units, layer after layer, that are off throughout `box`, a (low, high) an input.

    The answer is exact in the first layer. Deeper down, some such units may be missed.
    """
    low, high = finite_array(box, "the box").T
    found = [np.empty(0, bool)]
    for weights, biases in network.layers[:-1]:
        centre, radius = weights @ (low + high) / 2 + biases, abs(weights) @ (high - low) / 2
        found.append(centre + radius <= 0)
        ends = centre - radius, np.clip(0, centre - radius, centre + radius), centre + radius
        low, _, high = np.sort(network.activation(ends), axis=0)
    return np.concatenate(found)
