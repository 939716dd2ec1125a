"""Least-squares fits of one hidden layer, in which the joints are chosen as well as the weights."""

import numpy as np
from numpy.typing import ArrayLike

from netmath._arrays import Floats, Ints, finite_array, whole_number
from netmath.datasets import Examples, as_dataset
from netmath.network import Network
from netmath.training import least_squares

_MOST_NUMBERS = 2**24
"""The search holds a number for each of its tries, each hinge and each example."""


def fit_joints(
    data: Examples, most_units: int, places: ArrayLike | None = None, *, tries: int = 300
) -> tuple[Network, ...]:
    """The best fits found with 1, 2, ... `most_units` hinges, each of which may face either way.

    Joints are at `places`, or else at the inputs: between those, a close fit can swing far. The
    search keeps the best `tries` fits of each width, and adds to each of them every hinge in turn.
    """
    data = as_dataset(data)
    if data.inputs.shape[1] != 1 or data.targets.shape[1] != 1:
        raise ValueError("fit_joints needs data with one input and one target")
    xs, ys = data.inputs[:, 0], data.targets[:, 0]
    joints = np.tile(np.unique(xs if places is None else finite_array(places, "places")), 2)
    if whole_number(tries, "tries") * len(joints) * len(xs) > _MOST_NUMBERS:
        raise ValueError(
            f"{tries} tries of {len(joints)} hinges on {len(xs)} examples are too many: their "
            f"product may be {_MOST_NUMBERS:,} at most, so give fewer places or fewer tries"
        )
    facing = np.repeat([1.0, -1.0], len(joints) // 2)
    hinges = np.maximum(facing[:, None] * (xs - joints[:, None]), 0)

    def network(chosen: Ints) -> Network:
        order = chosen[np.argsort(joints[chosen], kind="stable")]
        hidden = (facing[order, None], -facing[order] * joints[order])
        return least_squares(Network([hidden, (np.zeros((1, len(order))), [0])]), data)

    return tuple(map(network, _search(hinges, ys, whole_number(most_units, "most_units"), tries)))


def _search(hinges: Floats, targets: Floats, most: int, tries: int) -> list[Ints]:
    """Each try keeps what its own hinges cannot explain, of the targets and the other hinges."""
    spare = (hinges - hinges.mean(axis=1, keepdims=True))[None]
    misses = (targets - targets.mean())[None]
    negligible, scale = 1e-12 * (spare**2).sum(axis=2), (misses**2).sum() or 1.0
    chosen, best = np.empty((1, 0), np.intp), []
    for width in range(most):
        sizes, overlaps = (
            np.einsum("thx,thx->th", spare, spare),
            (spare @ misses[..., None])[..., 0],
        )
        parent, added = np.nonzero(sizes > negligible)
        if not len(parent):
            raise ValueError(f"these inputs and places leave work for only {width} units")
        left = (misses**2).sum(axis=1)[parent] - overlaps[parent, added] ** 2 / sizes[parent, added]
        # Different hinges often add up to one fit, which then needs only one try.
        kept = np.unique((left / scale).round(11), return_index=True)[1][:tries]
        parent, added = parent[kept], added[kept]
        new = spare[parent, added] / np.sqrt(sizes[parent, added])[:, None]
        spare, misses = spare[parent], misses[parent]
        spare -= (spare @ new[..., None]) * new[:, None]
        misses -= (misses * new).sum(axis=1, keepdims=True) * new
        chosen = np.column_stack([chosen[parent], added])
        best.append(chosen[0])
    return best
