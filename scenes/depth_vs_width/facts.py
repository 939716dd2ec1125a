"""Layers that each sweep [0, 1] four times, the same layers at random, and their wide rivals."""

import numpy as np

import netmath as nm
from netmath import Network, PiecewiseLinear, as_piecewise

DOMAIN, WIDTH, DEPTH = (0, 1), 3, 4
PEAK, VALLEY, LAST_PEAK = as_piecewise(nm.most_regions_network(WIDTH, 1)).joints.tolist()
JOINTS = LAST_PEAK, PEAK, VALLEY  # In the order of their units.


def layer_through(peak: float, valley: float, last_peak: float) -> Network:
    """A layer with these heights at its joints. Three units can do it if the first peak slides."""
    rise, fall = (last_peak - valley) / (LAST_PEAK - VALLEY), -last_peak / (1 - LAST_PEAK)
    climb = rise - fall
    descent = (valley - peak) / (VALLEY - peak / climb)
    theta = [(LAST_PEAK, -1), (-peak / climb, 1), (-VALLEY, 1)]
    return nm.shallow(theta, (climb * LAST_PEAK, -climb, descent - climb, rise - descent))


LAYER, FOLD = layer_through(1, 0, 1), as_piecewise(nm.fold(WIDTH), DOMAIN)
WEIGHTS, BIAS = LAYER.layers[1].weights[0], float(LAYER.layers[1].biases[0])
STACKS = [nm.stacked(LAYER, layers + 1) for layers in range(DEPTH)]
GRAPHS = [as_piecewise(network, DOMAIN) for network in STACKS]
DEEP, ZIGZAG, FINE = STACKS[-1], GRAPHS[0], GRAPHS[-1]
PRICES = [network.n_parameters for network in STACKS]
WIDE_COUNTS = [nm.max_shallow_regions(nm.shallow_units_within(price)) for price in PRICES]
_, copies, third_regions, regions = DEEP_COUNTS = [graph.n_regions for graph in GRAPHS]
price, layer_price, wide_regions = PRICES[-1], PRICES[1] - PRICES[0], WIDE_COUNTS[-1]
joints, units, samples = len(FINE.joints), sum(DEEP.widths), 200

PLACES = [np.random.default_rng(seed).uniform(size=(units, 1)) for seed in range(samples)]
_STARTS = [nm.random_network(DEEP.sizes, seed) for seed in range(samples)]
RANDOM = list(map(nm.with_creases_through, _STARTS, PLACES))
TRIES = [
    PiecewiseLinear(graph.knots, (graph.values - graph.values.min()) / (np.ptp(graph.values) or 1))
    for graph in (as_piecewise(network, DOMAIN) for network in RANDOM)
]
typical = round(np.median([graph.n_regions for graph in TRIES]))
SHOWN = 16, 173, 112, 10, 94  # Their joints are far enough apart to count.
_LOWS, _HIGHS = np.hstack([np.sort([one.values[:-1], one.values[1:]], axis=0) for one in TRIES])

LIFT, LOWERED = 0.45, 0.7
_HEIGHTS = (1, 0, 1), (1, LIFT, 1), (1, LIFT, LOWERED), (LOWERED, LIFT, LOWERED)
RETUNED = [as_piecewise(STACKS[-2].then(layer_through(*row)), DOMAIN) for row in _HEIGHTS]
_CHANGES = np.diff([graph.values for graph in RETUNED], axis=0)
GROUPS = [np.flatnonzero(abs(change) > 1e-6).tolist() for change in _CHANGES]
RAISED = GROUPS[0][42]  # Each group holds the knots that a retuning moves, and this one is watched.
_WISHES = abs(FINE.values - np.random.default_rng(0).uniform(0, LIFT, regions + 1))
_WISHES[0], _WISHES[RAISED] = _WISHES[1], LIFT
TARGET = PiecewiseLinear(FINE.knots, _WISHES)
WIDE = nm.shallow([(-x, 1) for x in FINE.joints], [_WISHES[0], *np.diff(TARGET.slopes)])
wide_price = WIDE.n_parameters

DEMO = [LAYER, LAYER], DOMAIN
CLAIMS = {
    "hook": {"there are far fewer numbers than joints": 5 * price < joints == sum(WIDE.widths)},
    "hinges": {
        "three sweeps become four": [nm.sweeps(one, DOMAIN) for one in (FOLD, ZIGZAG)] == [3, 4],
        "the second unit pushes harder": WEIGHTS[1] < WEIGHTS[0] < 0,
    },
    "third": {"every region is a sweep again": nm.sweeps(GRAPHS[1], DOMAIN) == copies},
    "price": {"ten, and then three times four": [10 + 3 * 4 * k for k in range(DEPTH)] == PRICES},
    "rule": {"the bound is reached": regions == nm.deep_region_bound(WIDTH, DEPTH)},
    "chart": {"width adds four": WIDE_COUNTS == [4, 8, 12, 16]},
    "random": {
        "that is about a region a unit": abs(typical - units) <= 2,
        "the last one shown is typical": TRIES[SHOWN[-1]].n_regions == typical,
        "few regions pass all three joints": np.mean((_LOWS < PEAK) & (_HIGHS > LAST_PEAK)) < 0.1,
    },
    "catch": {
        "one valley rises in every copy": len(GROUPS[0]) == third_regions,
        "the wide network grants every wish": np.allclose(WIDE(FINE.knots), _WISHES),
    },
}
