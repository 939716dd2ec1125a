"""What the egg box costs one hidden layer, and what it costs layers that fold."""

from functools import reduce

import numpy as np

from netmath import Floats, Network, as_piecewise, parameter_count, shallow

SIDE = 8
"""The egg box lies over [0, SIDE]², so that its first creases are at whole numbers."""
PEAKS = (4, 8, 16, 512)
LAYERS = (3, 4, 5, 10)
CLIMB = shallow([(-place, 1) for place in range(SIDE)], [0, 1, *np.resize([-2, 2], SIDE - 1)])
"""The front edge: one unit starts the climb, and each other one makes a ridge or a valley."""
RIDGE, VALLEY, COPY = 1, 2, 3


def zigzag(x: Floats, peaks: float) -> Floats:
    """The egg box is this of the first input, plus this of the second. Its slopes are ±1."""
    period = SIDE / peaks
    return np.asarray(abs(x - period * np.round(x / period)))


def crease_places(peaks: float) -> Floats:
    step = SIDE / peaks / 2
    return np.arange(step, SIDE - 1e-6, step, dtype=np.float64)


def creases_after(layers: int) -> int:
    """How many creases so many layers of folds leave, both ways together."""
    return 2 * len(crease_places(2 ** (layers - 1)))


def first_units(count: int, slid: bool = False) -> Network:
    """The first units of the climb. If the ridge has `slid`, the others are retuned to suit."""
    (weights, biases), (heights, base) = CLIMB.layers
    biases, heights = biases.copy(), heights * (np.arange(SIDE) < count)
    if slid:
        biases[RIDGE], heights[0, [0, VALLEY]] = -COPY, (0, 1)
    return Network([(weights, biases), (heights, base)])


def distance_from(middle: float, inputs: int = 1) -> Network:
    """|u − middle| for each input u, from a hinge that faces right and one that faces left."""
    facing = np.kron(np.eye(inputs), [[1], [-1]])
    return Network([(facing, -middle * facing.sum(axis=1)), (abs(facing.T), np.zeros(inputs))])


def folding_network(layers: int) -> Network:
    """Each layer folds the square in half each way, and the output is a ramp on what is left.

    A folded input is a distance from the last crease, which is a ridge, so the ramp falls with it.
    """
    middles = [SIDE / 2**layer for layer in range(1, layers + 1)]
    ramp = Network([([[-1, -1]], [2 * middles[-1]])])
    return reduce(Network.then, [*(distance_from(middle, 2) for middle in middles), ramp])


def pressed_by(fold: int) -> Floats:
    """Where this fold of one direction, counted from 0, creases the open sheet."""
    width = SIDE / 2**fold
    return np.arange(width / 2, SIDE, width, dtype=np.float64)


def _is_egg_box(layers: int, peaks: int) -> bool:
    """The inputs never meet before the last sum, so one slice each way settles it exactly."""
    network, knots = folding_network(layers), np.array([0, *crease_places(peaks), SIDE])
    hidden = [layer.weights for layer in network.layers[1:-1]]
    edges = [as_piecewise(network.slice((0, 0), [way]), (0, SIDE)) for way in np.eye(2)]
    return not any(one[:2, 2:].any() or one[2:, :2].any() for one in hidden) and all(
        len(edge.knots) == len(knots)
        and np.allclose(edge.knots, knots)
        and np.allclose(edge.values, zigzag(knots, peaks))
        for edge in edges
    )


FOLD = distance_from(0)
reach, middle = SIDE // 2, SIDE // 4
mirrored = -middle
SECOND_FOLD = distance_from(middle)
TWO_FOLDS = FOLD.then(SECOND_FOLD)
UNITS = [creases_after(depth) for depth in LAYERS]
DEEP_UNITS = [sum(folding_network(depth).widths) for depth in LAYERS]

peaks, each_way = PEAKS[0], len(crease_places(PEAKS[0]))
finer_each_way = len(crease_places(PEAKS[1]))
units, finer_units, finest_units, far_units = UNITS
deep_units, finer_deep, finest_deep, far_deep = DEEP_UNITS
layers, far_layers = LAYERS[0], LAYERS[-1]
folds, layer_units = 2 * layers, folding_network(1).widths[0]
parameters, far_parameters = (parameter_count([2, n, 1]) for n in (units, far_units))
deep_parameters, far_deep_parameters = (
    folding_network(depth).n_parameters for depth in (layers, far_layers)
)
ramp_top = round(folding_network(layers)([(1, 1)]).item())
CELLS, PICTURE_SIDE = 10, 28
pixels = PICTURE_SIDE**2

_EDGE = np.arange(SIDE + 1.0)
_EXACT = [_is_egg_box(*pair) for pair in zip(LAYERS, PEAKS, strict=True)]
_PRESSED = [pressed_by(fold) for fold in range(layers)]
CLAIMS = {
    "pay": {"a climb, a ridge and a valley": np.allclose(first_units(3)(_EDGE[:4]), [0, 1, 0, 1])},
    "reuse": {
        "the ridge moves, and the first is gone": np.allclose(
            first_units(3, slid=True)(_EDGE[:5]), [0, 0, 0, 1, 0]
        )
    },
    "count": {"the units make the zigzag": np.allclose(CLIMB(_EDGE), zigzag(_EDGE, peaks))},
    "finer": {
        "each pattern is twice as fine": PEAKS[1:3] == (2 * peaks, 4 * peaks),
        "both ways are paid for": finer_units == 2 * finer_each_way,
    },
    "fold": {
        "one, two and four creases": [len(places) for places in _PRESSED] == [1, 2, 4],
        "they are the egg box's": np.array_equal(
            np.sort(np.concatenate(_PRESSED)), crease_places(peaks)
        ),
    },
    "open": {"the ramp opens into the egg box": _EXACT[0]},
    "unit": {
        "two hinges give the distance": FOLD.widths == (2,)
        and np.allclose(FOLD(_EDGE - 4), abs(_EDGE - 4))
    },
    "again": {
        "one unit of the second layer has two joints": np.allclose(
            as_piecewise(TWO_FOLDS.unit(1, 0), (-reach, reach)).knots[1:-1], [mirrored, middle]
        ),
        "the W turns over into two ridges": np.allclose(
            middle - TWO_FOLDS(_EDGE - reach), zigzag(_EDGE, 2)
        ),
    },
    "compare": {
        "each folding network equals its egg box exactly": all(_EXACT),
        "hardly a saving": 0.8 * units < deep_units < units,
        "one bill roughly doubles": np.allclose(np.divide(UNITS[1:3], UNITS[:2]), 2, atol=0.2),
        "the other goes up by a layer": (np.diff(DEEP_UNITS[:3]) == layer_units).all(),
    },
    "inputs": {"ten, and a hundred": (CELLS, CELLS**2) == (10, 100)},
}
