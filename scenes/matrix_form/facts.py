"""Layers of two units, whose work can be drawn, and a wider network, whose work cannot."""

import numpy as np

from netmath import Network, random_network

NETWORK = Network([([[3, -1], [1, 2]], [-4, -6]), ([[1, -1]], [1])])
DEEP = Network(  # It gathers the inside of a ring round the origin into one corner.
    [
        ([[1.24, -1.24], [1.13, 0]], [0.4, 1.8]),
        ([[1.6, -1.3], [0, 1.13]], [1.1, -1.1]),
        ([[1.55, -1.6], [0, 1.33]], [1.25, -0.8]),
        ([[1, 1]], [-3]),
    ]
)
WEIGHTS, BIASES = NETWORK.layers[0]
INPUT, SPAN = np.array([2, 3]), (0, 4)
PAIRS, PRODUCT = WEIGHTS * INPUT, WEIGHTS @ INPUT
_trace = NETWORK.trace(INPUT)
SUMS, VALUES = _trace.pre_activations[0], _trace.activations[0]
SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
MERGED = np.array([(0.4, 0.4), (1.2, 0.6), (0.3, 1.3), (0.3, 2.3), (1.2, 1.7)])


def _wide() -> Network:
    """Its weights are single digits, and none is a 0 or a 1, which an equation would leave out."""
    layers = []
    for layer in random_network([2, 8, 8, 8, 1], seed=0).layers:
        digits = np.sign(layer.weights) * (2 + np.floor(100 * abs(layer.weights)) % 8)
        layers.append((digits, digits.sum(axis=1) % 9 + 1))
    return Network(layers)


WIDE = _wide()
width, equations, parameters = WIDE.widths[0], sum(WIDE.sizes[1:]), WIDE.n_parameters

_corners = NETWORK.trace(SPAN[1] * SQUARE).pre_activations[0]
CLAIMS = {
    "small": {
        "the weights are 3, −1, 1 and 2": WEIGHTS.tolist() == [[3, -1], [1, 2]],
        "the biases are −4 and −6": BIASES.tolist() == [-4, -6],
    },
    "multiply": {
        "the inputs are 2 and 3": INPUT.tolist() == [2, 3],
        "the first row's pairs give 6 and −3": PAIRS[0].tolist() == [6, -3],
        "the rows give 3 and 8": PRODUCT.tolist() == [3, 8],
        "the biases make that −1 and 2": SUMS.tolist() == [-1, 2],
        "ReLU leaves 0 and 2": VALUES.tolist() == [0, 2],
    },
    "columns": {
        "a step right moves it 3 across, 1 up": (WEIGHTS @ (1, 0)).tolist() == [3, 1],
        "a step up moves it 1 back, 2 up": (WEIGHTS @ (0, 1)).tolist() == [-1, 2],
    },
    "flatten": {
        "the sheet lies in all four quarters": len(np.unique(_corners > 0, axis=0)) == 4,
        "our point is on the left, and not below": SUMS[0] < 0 < SUMS[1],
        "the marked inputs land on the corner": not NETWORK.trace(MERGED).activations[0].any(),
    },
    "summary": {
        "every hidden layer is as wide": set(WIDE.widths) == {width},
        "both networks have three layers": len(WIDE.widths) == len(DEEP.widths) == 3,
    },
}
