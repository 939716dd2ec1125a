"""The networks that drew by folding, wired directly, and other networks of that shape."""

import numpy as np
from numpy.typing import ArrayLike

from netmath import Floats, Network, as_piecewise, random_network, shallow

from ..shared.in_a_row import FIRST, LENGTH, SECOND

length, UNITS, MIDDLE = LENGTH, range(3), 1
DOMAIN, WIDE = (0, length), (-2, length)
FOLD, COMPOSED = as_piecewise(FIRST, DOMAIN), FIRST.then(SECOND)
HINGES, MIXING, ADDING = COMPOSED.layers
WEIGHTS, OUTPUT_WEIGHTS = MIXING.weights[MIDDLE], ADDING.weights[0]
drop, old_weight, new_weight = -MIXING.biases[MIDDLE], WEIGHTS[-1], 2.5


def zigzag(network: Network, unit: int = MIDDLE) -> Network:
    """The pre-activation of a second-layer unit."""
    return network.up_to(1).output(unit)


def crossings(network: Network, unit: int = MIDDLE) -> Floats:
    """The joints of a second-layer unit that are not the first layer's."""
    joints = as_piecewise(network.unit(1, unit), WIDE).joints
    return joints[~np.isclose(joints[:, None], FOLD.knots[:-1]).any(axis=1)]


def changed(weights: ArrayLike, bias: float) -> Network:
    """A network with other parameters for the middle unit of its second layer."""
    rows, biases = (part.copy() for part in MIXING)
    rows[MIDDLE], biases[MIDDLE] = weights, bias
    return Network([HINGES, (rows, biases), ADDING])


def tilted(weight: float) -> Network:
    """The network with this weight from the third hinge to the middle unit."""
    return changed([*WEIGHTS[:2], weight], -drop)


TOO_FAR, LATE_BIAS, DROWNING_BIAS = 2.3, -4, -6.4
TARGET, SUNK = tilted(new_weight), changed(WEIGHTS, LATE_BIAS)
TIED = Network([HINGES, ([[*WEIGHTS[:2], new_weight]] * 3, MIXING.biases), ADDING])
REDRAWN = FIRST.then(shallow([(0, 1), (-4, 1), (-5, 1)], (0, 2, -3.375, 5.5)))
RUNNING_SUMS = [changed(WEIGHTS * (np.arange(3) <= unit), 0) for unit in UNITS]
_ADDED = np.tril([OUTPUT_WEIGHTS] * 4, -1)
PARTIAL_OUTPUTS = [Network([HINGES, MIXING, ([row], [0])]) for row in _ADDED]
CROSSINGS = crossings(COMPOSED)
PEAKS = OLD_PEAK, NEW_PEAK = CROSSINGS[-1], crossings(TARGET)[-1]
old_height, new_height = round(float(COMPOSED(OLD_PEAK))), round(float(TARGET(NEW_PEAK)))
DEEPER = random_network([1, *[6] * 5, 1], seed=0)

units, middle_weights = sum(COMPOSED.widths), MIXING.weights.size
passed_on = SECOND.layers[0].weights[MIDDLE, 0]
OUTPUT = as_piecewise(COMPOSED, DOMAIN)

_LAST, _OTHERS = np.linspace(*FOLD.regions[-1]), np.linspace(0, FOLD.joints[-1])
_SLID = crossings(SUNK) - CROSSINGS

CLAIMS = {
    "puzzle": {
        "it climbs higher, and stays high": TARGET(_LAST[_LAST > NEW_PEAK]).min() > old_height,
        "redrawing repairs it": np.allclose(REDRAWN(_LAST), TARGET(_LAST)),
        "the other copies go wrong": abs(REDRAWN(_OTHERS) - TARGET(_OTHERS)).max() > 1,
    },
    "neck": {"twice, minus three times, plus three times": np.allclose(WEIGHTS, [2, -3, 3])},
    "direct": {
        "y goes to each unit with one weight": np.allclose(SECOND.layers[0].weights, passed_on),
        "each unit gets y's weights": np.allclose(MIXING.weights, FIRST.layers[1].weights),
    },
    "build": {"up, down and up": [*np.sign(FOLD.slopes)] == [1, -1, 1]},
    "clip": {"one crossing in each panel": [*np.searchsorted(FOLD.joints, CROSSINGS)] == [0, 1, 2]},
    "sum": {
        "the top zigzag never dips below zero": zigzag(COMPOSED, 0)(FOLD.knots).min() > -1e-9,
        "the output doubles it": OUTPUT_WEIGHTS[0] == 2 and MIXING.biases[0] == 0,
        "ours bends it down, the bottom one up": OUTPUT_WEIGHTS[MIDDLE] < 0 < OUTPUT_WEIGHTS[2],
        "the tall peaks are the crossings": np.allclose(OUTPUT(CROSSINGS), OUTPUT.values.max()),
    },
    "drag": {
        "right, left and right": [*np.sign(_SLID)] == [1, -1, 1],
        "all three peaks rise": np.allclose(SUNK(crossings(SUNK)), new_height),
        "the crossings vanish": crossings(changed(WEIGHTS, DROWNING_BIAS)).size == 0,
    },
    "untie": {
        "a lower weight gives a later peak": new_weight < old_weight and NEW_PEAK > OLD_PEAK,
        "the other copies do not move": np.allclose(TARGET(_OTHERS), COMPOSED(_OTHERS)),
        "the third hinge is off there": np.allclose(COMPOSED.unit(0, 2)(_OTHERS), 0),
        "too far": crossings(tilted(TOO_FAR))[-1] > NEW_PEAK,
    },
    "summary": {
        "through y, the peak slides over": np.isclose(crossings(TIED)[-1], NEW_PEAK),
        "but it does not rise": np.isclose(TIED(NEW_PEAK), old_height),
        "it is the top unit's weight times y": OUTPUT_WEIGHTS[0] * drop == old_height,
        "our unit switches on at that y": np.isclose(zigzag(TIED, 0)(NEW_PEAK), drop),
    },
}
