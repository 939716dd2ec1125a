"""Layers of two units, whose work can be drawn, and a wider network, whose work cannot."""

import numpy as np

from netmath import Floats, Network, partition, random_network

NETWORK = Network([([[3, -1], [1, 2]], [-4, -6]), ([[1, -1]], [1])])
DEEP = Network(  # Each layer turns an end of the border square to an axis, and flattens it away.
    [
        ([[1.35, -0.75], [0.2, 0.74]], [1, 0.48]),
        ([[0.92, 0.79], [-0.39, 1.04]], [-1.13, -0.1]),
        ([[0.88, -1.49], [0.77, -0.03]], [1.8, 0.04]),
        ([[-0.47, 1.02]], [-0.96]),
    ]
)
WEIGHTS, BIASES = NETWORK.layers[0]
INPUT, SPAN = np.array([2, 3]), (0, 4)
PAIRS, PRODUCT, _trace = WEIGHTS * INPUT, WEIGHTS @ INPUT, NETWORK.trace(INPUT)
SUMS, VALUES = _trace.pre_activations[0], _trace.activations[0]
SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])
MERGED = np.array([(0.4, 0.4), (1.2, 0.6), (0.3, 1.3), (0.3, 2.3), (1.2, 1.7)])
_border = partition(DEEP, [SPAN, SPAN]).decision().boundary.reshape(-1, 2)
ZIGZAG = np.unique(_border[:, ::-1].round(9), axis=0)[:, ::-1]  # Its corners, from the bottom up.
BORDERS = ZIGZAG, *DEEP.trace(ZIGZAG).activations
CUT = np.array([(1.14, -0.14), (-0.14, 1.14)]) @ BORDERS[-1][[-1, 0]]  # A little past both ends.


def bends(corners: Floats) -> Floats:
    """The corners at which a path turns."""
    before, after = corners[1:-1] - corners[:-2], corners[2:] - corners[1:-1]
    return corners[1:-1].compress(abs(np.linalg.det(np.stack([before, after], 1))) > 1e-4, axis=0)


# Its weights are single digits, and none is a 0 or a 1, which an equation would leave out.
_drawn = [layer.weights for layer in random_network([2, 8, 8, 8, 1], seed=0).layers]
_digits = [np.sign(weights) * (2 + np.floor(100 * abs(weights)) % 8) for weights in _drawn]
WIDE = Network([(weights, weights.sum(axis=1) % 9 + 1) for weights in _digits])
width, equations = WIDE.widths[0], sum(WIDE.sizes[1:])

_corners = NETWORK.trace(SPAN[1] * SQUARE).pre_activations[0]
_bends = [len(bends(one)) for one in BORDERS]
CLAIMS = {
    "small": {"the sums are as said": np.c_[BIASES, WEIGHTS].tolist() == [[-4, 3, -1], [-6, 1, 2]]},
    "multiply": {
        "the inputs 2 and 3 give 6 and −3": [*INPUT, *PAIRS[0]] == [2, 3, 6, -3],
        "3 and 8 become −1 and 2, then 0 and 2": [*PRODUCT, *SUMS, *VALUES] == [3, 8, -1, 2, 0, 2],
    },
    "columns": {"the two steps give (3, 1) and (−1, 2)": WEIGHTS.T.tolist() == [[3, 1], [-1, 2]]},
    "flatten": {
        "the sheet lies in all four quarters": len(np.unique(_corners > 0, axis=0)) == 4,
        "our point is on the left, and not below": SUMS[0] < 0 < SUMS[1],
        "the marked inputs land on the corner": not NETWORK.trace(MERGED).activations[0].any(),
    },
    "summary": {
        "every hidden layer is as wide": set(WIDE.widths) == {width},
        "both networks have three layers": len(WIDE.widths) == len(DEEP.widths) == 3,
        "the first layer crushes a stretch": np.ptp(BORDERS[1][-2:], axis=0).max() < 0.01,
        "each layer takes out a bend, and the border ends straight": _bends == [3, 2, 1, 0],
    },
}
