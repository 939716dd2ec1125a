"""The network that builds x² from triangle waves, and the best that one hidden layer can do."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

import netmath as nm
from netmath import Floats, PiecewiseLinear

DOMAIN, DEPTH, TOLERANCE, A, B = (0, 1), 4, 1e-6, 0.3, 0.6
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


def product(layers: float, first: ArrayLike = A, second: ArrayLike = B) -> Floats:
    square = estimate(layers)
    return (square(np.add(first, second)) - square(first) - square(second)) / 2


DEEP = [(nm.square_network(k).n_parameters, gap(k)) for k in range(1, 11) if gap(k - 1) > TOLERANCE]
# At best, one layer starts level, free, for half a region, and its lines straddle the curve.
SHALLOW = [(nm.parameter_count([1, n, 1]), gap(0) / (n + 0.5) ** 2 / 2) for n in range(2, 420)]
layer_weights, layer_biases = NETWORK.layers[1].weights.size, NETWORK.layers[1].biases.size
SCRAMBLED = nm.random_network([1, *NETWORK.widths, 1], seed=721)
deep_price, shallow_price = DEEP[-1][0], min(cost for cost, error in SHALLOW if error <= TOLERANCE)
first_win = next(k for k, (price, error) in enumerate(DEEP, 1) if error < dict(SHALLOW)[price])

(_PRICES, _GAPS), _XS = np.transpose(DEEP), np.linspace(0, 1, 64, endpoint=False)
_ARCHES = [(estimate(k)(_XS) - _XS**2).reshape(2**k, -1) for k in LAYERS]
_EXCESS = [estimate(k)(m) - m**2 - 4.0 ** -(k + 1) for k, m in ((1, 0.25), (1, 0.75), (2, 0.625))]
CLAIMS = {
    "guess": {"the line is too high by a quarter": np.isclose(gap(0), 1 / 4)},
    "same": {"the arches are all alike": all(np.allclose(row, row[0]) for row in _ARCHES)},
    "why": {"the gap is d², wherever m is": np.allclose(_EXCESS, 0)},
    "mend": {"the second wave is a sixteenth tall": np.isclose(gap(1), 1 / 16)},
    "triangle": {"a layer doubles the teeth": all(wave(k).n_regions == 2**k for k in LAYERS)},
    "drop": {
        "the total is never negative": all(estimate(k)(_XS).min() > -1e-12 for k in LAYERS),
        "the first chord is the opening picture": np.allclose(256 * estimate(4)(_XS / 16), _XS),
        "the next layer quarters the gap": np.allclose(_GAPS[1:] / _GAPS[:-1], 1 / 4),
    },
    "price": {
        "each quartering doubles the units": all(estimate(k).n_regions == 2**k for k in LAYERS),
        "the deep network starts out behind": first_win > 1,
        "each layer costs the same": set(np.diff(_PRICES)) == {layer_weights + layer_biases},
        "one layer needs more than a thousand parameters": shallow_price > 1000,
    },
    "summary": {"it closes in on the product": abs(product(len(DEEP)) - A * B) < TOLERANCE},
}
