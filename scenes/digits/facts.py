"""A small deep network that reads handwritten digits, and what its layers do to them.

digits.csv.gz holds 1,797 pictures, each as 64 pixels from 0 to 16 and then its label. It is
E. Alpaydin and C. Kaynak, Optical Recognition of Handwritten Digits, UCI Machine Learning
Repository, doi:10.24432/C50P49, under CC BY 4.0, as scikit-learn ships it.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from netmath import (
    Dataset,
    Floats,
    Network,
    TrainingRun,
    accuracy,
    as_piecewise,
    is_separable,
    principal_plane,
    random_network,
    softmax_loss,
)
from netmath.datasets import xor
from netmath.examples import FIRST_FOLD, SECOND_FOLD, XOR

from ..shared.bikes import DAY_OFF_JOINTS, DAYS_OFF, fitted
from ..shared.remembered import train

SIDE, FULL_INK, STEPS = 8, 16, 900
classes, units, unseen, photo_side = 10, 12, 500, 224

_ROWS = np.loadtxt(Path(__file__).with_name("digits.csv.gz"), delimiter=",")
TRAINING, TEST = (
    Dataset(rows[:, :-1] / FULL_INK, np.eye(classes)[rows[:, -1].astype(int)])
    for rows in np.split(np.random.default_rng(2).permutation(_ROWS), [-unseen])
)
PICTURES, LABELS = TEST.inputs, TEST.targets.argmax(axis=1)
pixels, seen = PICTURES.shape[1], len(TRAINING)


def _trained(depth: int) -> TrainingRun:
    """The first weights start small, so that their pictures show what is learnt, not the start."""
    sizes = [pixels, *[units] * depth, classes]
    (first, biases), *later = random_network(sizes, seed=25, bias_deviation=0).layers
    start = Network([(w, b + 0.1) for w, b in [(first / 10, biases), *later]])
    return train(start, TRAINING, steps=STEPS, step_size=0.25, loss=softmax_loss, snapshot_every=20)


RUNS = [_trained(depth) for depth in range(3)]
RUN, NETWORK = RUNS[-1], RUNS[-1].final
ACCURACIES = [accuracy(run.final, TEST) for run in RUNS]
linear, shallow, deep = (round(100 * share) for share in ACCURACIES)
right_counts = [round(unseen * share) for share in ACCURACIES]

TRIO = OTHER_ONE, ONE, FOUR = 368, 389, 497
INKED = PICTURES >= 0.5
ones_differ, four_differs = (int((INKED[ONE] != INKED[i]).sum()) for i in (OTHER_ONE, FOUR))

UNIT = 5
FEATURES, BIAS = NETWORK.layers[0].weights, NETWORK.layers[0].biases[UNIT]
WEIGHTS = FEATURES[UNIT]
_TRACE = NETWORK.trace(PICTURES)
SUMS = _TRACE.pre_activations[0][:, UNIT]
other_sum, one_sum, four_sum = SUMS[list(TRIO)].round(1)
LAYERS = (PICTURES, *_TRACE.activations)


def gain_and_loss(index: int) -> tuple[float, float]:
    """The positive terms of the unit's sum, with its bias, and the rest; rounded to add up."""
    gain = round(float(np.maximum(WEIGHTS, 0) @ PICTURES[index] + BIAS), 1)
    return gain, gain - round(float(SUMS[index]), 1)


KINDS = (1, 4, 5)
_OF_KINDS = np.isin(LABELS, KINDS)
SHOWN = np.union1d(TRIO, [np.flatnonzero(kind == LABELS)[:19] for kind in KINDS])


def _shadows(stages: Sequence[Floats]) -> list[Floats]:
    """Each stage's principal plane, turned to match the next stage's."""
    shadows: list[Floats] = []
    for values in stages[::-1]:
        like = shadows[0][_OF_KINDS] if shadows else None
        shadows.insert(0, principal_plane(values[_OF_KINDS], like=like)(values))
    return shadows


def _linear_shadow() -> Floats:
    """The pixels' shadow on the plane in which the linear model tells the three kinds apart."""
    first, *others = RUNS[0].final.layers[0].weights[list(KINDS)]
    flat = PICTURES @ np.linalg.qr((np.array(others) - first).T).Q
    return principal_plane(flat[_OF_KINDS], like=SHADOWS[0][_OF_KINDS])(flat)


def _are_parted(shadow: Floats) -> bool:
    pairs = [SHOWN[LABELS[SHOWN] != left_out] for left_out in KINDS]
    return all(is_separable(shadow[pair], LABELS[pair] == LABELS[pair[0]]) for pair in pairs)


def _share_between_kinds(values: Floats) -> float:
    groups = [values[kind == LABELS] for kind in KINDS]
    within = sum(len(group) * group.var(axis=0).sum() for group in groups)
    return float(1 - within / (_OF_KINDS.sum() * values[_OF_KINDS].var(axis=0).sum()))


def _is_nearer_the_four(values: Floats) -> bool:
    to_one, to_four = np.linalg.norm(values[[OTHER_ONE, FOUR]] - values[ONE], axis=1)
    return bool(to_four < to_one)


SHADOWS = _shadows(LAYERS)
PIXEL_SHADOWS = [SHADOWS[0], _linear_shadow()]
_LEARNERS = [RUN.at(step) for step in (0, 20, 60, 140, 300, STEPS)]
LEARNING_SHADOWS = _shadows([net.trace(PICTURES).activations[-1] for net in _LEARNERS])
LEARNING_ACCURACIES = [accuracy(net, TEST) for net in _LEARNERS]
_SHARES = [_share_between_kinds(values) for values in LAYERS]
between = [round(100 * share) for share in _SHARES]

BIKES = fitted(DAYS_OFF, DAY_OFF_JOINTS)
CORNERS = xor()
FOLD, FOLDED = (as_piecewise(net, (-1, 1)) for net in (FIRST_FOLD, FIRST_FOLD.then(SECOND_FOLD)))

_GRID = WEIGHTS.reshape(SIDE, SIDE)
CLAIMS = {
    "three": {"they are two ones and a four": LABELS[list(TRIO)].tolist() == [1, 1, 4]},
    "differ": {"the two ones differ more": ones_differ > four_differs},
    "train": {
        "the untrained network is wrong": RUN.at(0)(PICTURES[ONE]).argmax() != LABELS[ONE],
        "the trained one reads all three": (
            (_TRACE.outputs.argmax(axis=1) == LABELS)[list(TRIO)].all()
        ),
    },
    "weights": {
        "the middle is positive, with negative weights at the sides": (
            (_GRID[1:, 4] > 0).all() and (_GRID[2:4, [2, 5]] < 0).all()
        )
    },
    "sums": {"the one switches the unit on, and the four does not": four_sum < 0 < one_sum},
    "same": {
        "the two ones have nearly the same sum": abs(one_sum - other_sum) < one_sum / 5,
        "it is on for most twos and threes too": (SUMS[np.isin(LABELS, (2, 3))] > 0).mean() > 0.8,
    },
    "features": {"in features, the ones are the nearer pair": not _is_nearer_the_four(LAYERS[1])},
    "shadow": {"the two ones are far apart": _is_nearer_the_four(SHADOWS[0])},
    "gather": {"they come together": not _is_nearer_the_four(SHADOWS[1])},
    "second": {
        "the first layer does most of the gathering": (
            abs(_SHARES[2] - _SHARES[1]) < (_SHARES[1] - _SHARES[0]) / 3
        )
    },
    "rivals": {
        "all three do about as well": np.ptp(ACCURACIES) < 0.02,
        "from another angle, the pixels separate": _are_parted(PIXEL_SHADOWS[1]),
    },
    "course": {
        "after ReLU one cut solves XOR": is_separable(
            XOR.trace(CORNERS.inputs).activations[0], CORNERS.targets[:, 0]
        )
    },
}
