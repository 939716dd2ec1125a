"""Maps that send several inputs to one output, as folding does to paper."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from netmath._arrays import TOLERANCE, finite_array, interval, whole_number
from netmath.constructions import from_piecewise
from netmath.network import Network
from netmath.piecewise import PiecewiseLinear


def fold(pieces: int, domain: Sequence[float] = (0, 1)) -> Network:
    """A zigzag whose `pieces` equal pieces each sweep all of `domain`, the first one upwards."""
    ends = interval(domain, bounded=True)
    count = whole_number(pieces, "pieces") + 1
    return from_piecewise(PiecewiseLinear(np.linspace(*ends, count), np.resize(ends, count)))


def sweeps(function: PiecewiseLinear, span: Sequence[float]) -> int:
    """How many pieces of `function` pass through all of `span`."""
    low, high = interval(span, bounded=True)
    if function.values.ndim != 1:
        raise ValueError("sweeps need a function with one output")
    slack = 1e3 * TOLERANCE * max(abs(low), abs(high))
    bottoms, tops = np.sort([function.values[:-1], function.values[1:]], axis=0)
    return int(((bottoms <= low + slack) & (tops >= high - slack)).sum())


def plane_fold(normal: ArrayLike, offset: float = 0.0) -> Network:
    """Folds the plane along the line normal·x = offset, onto the side that `normal` points to."""
    direction = finite_array(normal, "normal")
    if direction.shape != (2,) or not direction.any():
        raise ValueError("the normal must be two numbers, not both zero")
    length = np.hypot(*direction)
    across, distance = direction / length, offset / length
    along = np.array([-across[1], across[0]])
    hidden = ([across, -across, along, -along], [-distance, distance, 0, 0])
    return Network([hidden, (np.column_stack([across, across, along, -along]), distance * across)])
