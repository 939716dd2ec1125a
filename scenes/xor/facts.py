"""Four bike counts that make an XOR, and the network that computes it."""

import numpy as np

from netmath import Floats, best_linear_score, common_point, datasets, is_separable
from netmath.examples import XOR

from ..shared.bikes import DAY_OFF_JOINTS, DAYS_OFF, FORECAST, WORKING_DAYS

HOURS = (8, 13)
DATA = datasets.xor()
POINTS, LABELS = DATA.inputs, DATA.targets[:, 0].astype(int)
SQUARES, DISCS = (0, 3), (2, 1)
"""Rows of POINTS. Each disc is in the place of the unit that detects it."""
DAYS = (DAYS_OFF, WORKING_DAYS)
HIRES = [
    round(DAYS[is_working].targets[HOURS[is_late], 0]) for is_late, is_working in POINTS.astype(int)
]
CROSSING = common_point(POINTS, LABELS)

NETWORK = XOR
DIFFERENCES = NETWORK.up_to(0)
threshold = 0.5

# A cut is two weights and a threshold.
FIRST_TRY, TURNED, SLID = (2, 3, 1), (3, -2, 0.5), (3, -2, 2)
BOTH_DISCS, BOTH_SQUARES = (-2, -3, -4), (-2, 3, 2)
CUT = (*NETWORK.layers[1].weights[0], threshold)


def hidden_values(points: Floats) -> Floats:
    return NETWORK.trace(points).activations[0]


def is_right(cut: tuple[float, ...] | Floats, points: Floats) -> list[bool]:
    """For each of the four cases, when they stand at `points`."""
    return list((points @ cut[:2] > cut[2]) == LABELS)


SQUASHED, BENT = DIFFERENCES(POINTS), hidden_values(POINTS)
weights = NETWORK.layers[0].weights[0]
cases, best_score = len(POINTS), best_linear_score(POINTS, LABELS)
off_early, working_early, off_late, working_late = HIRES

_BUSY, _QUIET = (np.compress(label == LABELS, HIRES) for label in (1, 0))
CLAIMS = {
    "rush": {
        "the morning wins easily on a working day": working_early > 2 * working_late,
        "and loses on a day off": off_late > 2 * off_early,
    },
    "table": {"it is busy exactly when the inputs differ": _BUSY.min() > 1.5 * _QUIET.max()},
    "line": {
        "the first line gets three right": sum(is_right(FIRST_TRY, POINTS)) == 3,
        "no line gets every point right": best_score < cases,
    },
    "why": {
        "one line has both discs right": all(is_right(BOTH_DISCS, POINTS)[k] for k in DISCS),
        "another has both squares": all(is_right(BOTH_SQUARES, POINTS)[k] for k in SQUARES),
        "the diagonals cross in the middle": CROSSING is not None and np.allclose(CROSSING, 0.5),
    },
    "one": {"the differences are 0, −1, 1 and 0": SQUASHED[:, 0].tolist() == [0, -1, 1, 0]},
    "relu": {
        "the bikes' forecast waits, then rises": np.sign(
            np.diff(FORECAST(np.array([0, *DAY_OFF_JOINTS[:2]])))
        ).tolist()
        == [0, 1]
    },
    "differences": {
        "each unit is 1 at its disc, and 0 elsewhere": (np.eye(cases)[:, DISCS] == BENT).all()
    },
    "carry": {
        "the discs go opposite ways": SQUASHED[list(DISCS)].tolist() == [[1, -1], [-1, 1]],
        "both squares land on the origin": not SQUASHED[list(SQUARES)].any(),
    },
    "squash": {
        "the differences never change along a diagonal": not NETWORK.layers[0]
        .weights.sum(axis=1)
        .any(),
        "one difference is minus the other": not any(
            part.sum(axis=0).any() for part in NETWORK.layers[0]
        ),
        "no cut separates the points yet": not is_separable(SQUASHED, LABELS),
    },
    "cut": {
        "the squares share one point": not BENT[list(SQUARES)].any(),
        "the discs' segment passes it by": common_point(BENT, LABELS) is None,
        "the cut compares the plain sum with a half": CUT == (1, 1, 0.5),
        "it gets every point right": all(is_right(CUT, BENT)),
    },
}
