"""The network that builds x² from triangle waves, and the best that one hidden layer can do."""

from functools import cache
from itertools import count

import numpy as np

import netmath as nm
from netmath import PiecewiseLinear

DOMAIN, DEPTH, TOLERANCE = (0, 1), 4, 1e-6
NETWORK, LAYERS = nm.square_network(DEPTH), range(1, DEPTH + 1)
TRIANGLE = nm.shallow(theta=[(0, 1), (-0.5, 1)], phi=(0, 2, -4))


@cache
def wave(layer: int) -> PiecewiseLinear:
    return nm.as_piecewise(nm.stacked(TRIANGLE, layer), DOMAIN)


def estimate(waves: float) -> PiecewiseLinear:
    """x less this many scaled waves, of which the last may be partly subtracted."""
    xs = wave(last := max(int(np.ceil(waves)), 1)).knots
    unspent = (last - waves) * wave(last).values / 4**last
    return PiecewiseLinear(xs, nm.square_network(last)(xs) + unspent)


@cache
def gap(waves: int) -> float:
    """The height of the arches that are left, which is also that of the next wave."""
    middles = (np.arange(2**waves) + 0.5) / 2**waves
    return float((estimate(waves)(middles) - middles**2).max())


def chord(middle: float, reach: float) -> PiecewiseLinear:
    ends = np.array([middle - reach, middle + reach])
    return PiecewiseLinear(ends, ends**2)


def deep(layers: int) -> tuple[int, float]:
    """The price in parameters, and the largest gap."""
    return nm.square_network(layers).n_parameters, gap(layers)


def shallow(regions: int) -> tuple[int, float]:
    """The least price and gap with so many regions: equal chords, lowered by half their gap."""
    return nm.parameter_count([1, regions - 1, 1]), gap(0) / regions**2 / 2


DEEP = [deep(k) for k in range(1, next(k for k in count(1) if gap(k) <= TOLERANCE) + 1)]
SHALLOW = [shallow(regions) for regions in range(2, 420)]
layer_price, deep_price = DEEP[1][0] - DEEP[0][0], DEEP[-1][0]
shallow_price = next(price for price, error in SHALLOW if error <= TOLERANCE)
first_win = next(k for k in count(1) if gap(k) < dict(SHALLOW)[deep(k)[0]])

_PRICES, _GAPS = np.transpose(DEEP)
_QUARTERS, _XS = np.allclose(_GAPS[1:] / _GAPS[:-1], 1 / 4), np.linspace(0, 1, 64, endpoint=False)
_ARCHES = [(estimate(k)(_XS) - _XS**2).reshape(2**k, -1) for k in LAYERS]
_EXCESS = [chord(m, d)(m) - m**2 - d**2 for m in (0.3, 0.7) for d in (1 / 4, 1 / 8)]
CLAIMS = {
    "guess": {"the line is too high by a quarter": np.isclose(gap(0), 1 / 4)},
    "same": {"the arches are all alike": all(np.allclose(row, row[0]) for row in _ARCHES)},
    "why": {"the gap is d², wherever m is": np.allclose(_EXCESS, 0)},
    "mend": {"the second wave is a sixteenth tall": np.isclose(gap(1), 1 / 16)},
    "triangle": {"a layer doubles the teeth": all(wave(k).n_regions == 2**k for k in LAYERS)},
    "drop": {
        "the total is never negative": all(estimate(k)(_XS).min() > -1e-12 for k in LAYERS),
        "every layer cuts the gap to a quarter": _QUARTERS,
    },
    "price": {
        "one layer quarters its gap by doubling": np.isclose(shallow(4)[1], 4 * shallow(8)[1]),
        "the deep network starts out behind": first_win > 1,
        "each layer costs the same": set(np.diff(_PRICES)) == {layer_price},
        "one layer needs more than a thousand parameters": shallow_price > 1000,
    },
}
