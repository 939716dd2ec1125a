"""Three decision boundaries: from two folds, from three units, and from training."""

from functools import partial

import numpy as np

import netmath as nm

from ..shared.remembered import train

level = 0.6
FOLDER = nm.Network([([[1, 0], [-1, 0], [0, 1], [0, -1]], [0] * 4), ([[-1] * 4], [level])])

_ANGLES = np.radians([90, 210, 330])
DIRECTIONS, SLICE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]), 0.5
THREE = nm.Network([(DIRECTIONS, [0] * 3), ([[-1] * 3], [SLICE])])

# The nearest points of the ring move here, so that their values are round numbers.
SQUARE, TWINS = np.linalg.solve(DIRECTIONS[:2], (0.5, 0.3)), np.array([(-0.3, 0.7), (0.3, 0.7)])
NEAR, _DRAWN = np.array([0.2, 0.1]), nm.datasets.disc_and_ring()
_PLACES, _MOVED = _DRAWN.inputs.copy(), np.vstack([SQUARE, TWINS, NEAR])
_PLACES[np.linalg.norm(_PLACES - _MOVED[:, None], axis=2).argmin(axis=1)] = _MOVED
RING = nm.Dataset(_PLACES, _DRAWN.targets)
first_value, second_value, _third_value = THREE.trace(SQUARE).activations[0].round(9).tolist()

SPIRALS = nm.datasets.two_spirals()
IS_DISC = SPIRALS.targets[:, 0] == 1
"""The ring has its classes in the same order."""
ARMS = nm.datasets.two_spirals(240, noise=0).inputs.reshape(2, -1, 2)

learn = partial(train, data=SPIRALS, optimiser="adam", loss=nm.logistic_loss)
START = nm.random_network([2, 8, 8, 8, 1], seed=207)
RUN = learn(START, steps=300, step_size=0.008)
DEEP = RUN.final
WIDE = learn(nm.random_network([2, 12, 1], seed=4), steps=2000, step_size=0.05).final
depth, width = len(DEEP.widths), DEEP.widths[0]

DISC, NEIGHBOURS = SPIRALS.inputs[20], SPIRALS.inputs[[61, 110]]

_HIDDEN = DEEP.trace(SPIRALS.inputs).activations
_FIRST = nm.principal_plane(_HIDDEN[0], like=SPIRALS.inputs)
_SECOND = nm.principal_plane(_HIDDEN[1], like=_FIRST(_HIDDEN[0]))
# The third layer is seen from where it looks most like the second.
_THIRD = np.linalg.lstsq(_HIDDEN[2] - _HIDDEN[2].mean(axis=0), _SECOND(_HIDDEN[1]))[0]


def shadows(points: nm.Floats) -> list[nm.Floats]:
    """Where these inputs are at the start, after each layer, and with the score running across."""
    first, second, third = DEEP.trace(points).activations
    turned = np.concatenate([DEEP(points), third @ _THIRD[:, 1:]], axis=-1)
    return [points, _FIRST(first), _SECOND(second), third @ _THIRD, turned]


def _separates(network: nm.Network, data: nm.Dataset) -> bool:
    return nm.correct_count(network, data) == len(data)


_PARTED = [nm.is_separable(places, SPIRALS.targets) for places in shadows(SPIRALS.inputs)]
_AMONG_SQUARES = shadows(np.vstack([DISC, SPIRALS.inputs[~IS_DISC]]))[1]
CLAIMS = {
    "ring": {"every straight cut fails": not nm.is_separable(RING.inputs, RING.targets)},
    "score": {"discs are positive, and squares negative": _separates(FOLDER, RING)},
    "diamond": {"it has four sides": len(nm.partition(FOLDER).decision().boundary) == 4},
    "three": {"the third unit gives zero": _third_value == 0},
    "walls": {"they land together": np.allclose(THREE.trace(TWINS).activations[0], (0.7, 0, 0))},
    "corner": {
        "it has six sides": len(nm.partition(THREE).decision().boundary) == 6,
        "all of the discs are inside": _separates(THREE, RING),
    },
    "spirals": {"it gets every point right": _separates(DEEP, SPIRALS)},
    "shadow": {"the disc has squares on both sides": np.prod((NEIGHBOURS - DISC) @ DISC) < 0},
    "apart": {
        "the disc looks trapped": not nm.is_separable(_AMONG_SQUARES, [1] + [0] * sum(~IS_DISC)),
        "the gap shows only once the shadow has turned": _PARTED == [False] * 4 + [True],
    },
    "next": {"one wide layer separates them too": _separates(WIDE, SPIRALS)},
}
