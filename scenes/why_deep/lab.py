"""Points of the parabola, and the squaring network with only its first waves subtracted."""

import numpy as np

from netmath import Dataset, Network

from .facts import DEPTH, DOMAIN, NETWORK, gap

_XS = np.linspace(*DOMAIN, 2 ** (DEPTH + 1) + 1)
PARABOLA = Dataset(_XS, _XS**2)


def _with_waves(count: int) -> Network:
    layers = [(weights.copy(), biases) for weights, biases in NETWORK.layers]
    for weights, _ in layers[count + 1 :]:
        weights[-1, :2] = 0
    return Network(layers)


ONE_WAVE, TWO_WAVES, THREE_WAVES = map(_with_waves, range(1, DEPTH))
parts_1, parts_2, parts_3, parts_4 = (round(1 / gap(waves)) for waves in range(1, DEPTH + 1))
near_2, near_3, near_4 = (1.1 * gap(waves) for waves in range(2, DEPTH + 1))
