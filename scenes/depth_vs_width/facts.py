"""Layers that each sweep [0, 1] four times, the same layers at random, and their wide rivals."""

import numpy as np

import netmath as nm
from netmath import Network, PiecewiseLinear, as_piecewise

DOMAIN, WIDTH, DEPTH = (0, 1), 3, 4
PEAK, VALLEY, LAST_PEAK = as_piecewise(nm.most_regions_network(WIDTH, 1)).joints.tolist()
JOINTS = LAST_PEAK, PEAK, VALLEY  # In the order of their units.


def layer_through(peak: float, valley: float, last_peak: float, end: float = 0) -> Network:
    """A layer with these heights at its joints. Three units can do it if the first peak slides."""
    rise, fall = (last_peak - valley) / (LAST_PEAK - VALLEY), (end - last_peak) / (1 - LAST_PEAK)
    first = rise - fall
    descent = (valley - peak) / (VALLEY - peak / first)
    theta = [(LAST_PEAK, -1), (-peak / first, 1), (-VALLEY, 1)]
    return nm.shallow(theta, (first * LAST_PEAK, -first, descent - first, rise - descent))


LAYER = layer_through(1, 0, 1)
STACKS = [nm.stacked(LAYER, layers + 1) for layers in range(DEPTH)]
GRAPHS = [as_piecewise(network, DOMAIN) for network in STACKS]
DEEP, ZIGZAG, FINE = STACKS[-1], GRAPHS[0], GRAPHS[-1]
climb, pull, relief = abs(LAYER.layers[1].weights[0]).round(1).tolist()
falling, rising = ZIGZAG.slopes[1:3].round(1).tolist()
PRICES = [network.n_parameters for network in STACKS]
WIDE_COUNTS = [nm.max_shallow_regions(nm.shallow_units_within(price)) for price in PRICES]
_, copies, third_regions, regions = DEEP_COUNTS = [graph.n_regions for graph in GRAPHS]
price, layer_price, wide_regions = PRICES[-1], PRICES[1] - PRICES[0], WIDE_COUNTS[-1]
joints, units, samples = len(FINE.joints), sum(DEEP.widths), 200

_PLACES = [np.random.default_rng(seed).uniform(size=(units, 1)) for seed in range(samples)]
_STARTS = [nm.random_network(DEEP.sizes, seed) for seed in range(samples)]
RANDOM = list(map(nm.with_creases_through, _STARTS, _PLACES))
TRIES = [
    PiecewiseLinear(graph.knots, (graph.values - graph.values.min()) / (np.ptp(graph.values) or 1))
    for graph in (as_piecewise(network, DOMAIN) for network in RANDOM)
]
typical = round(np.median([graph.n_regions for graph in TRIES]))
SHOWN = 94  # Its joints are far enough apart to count.


def shortened(end: float) -> tuple[PiecewiseLinear, PiecewiseLinear]:
    """The graphs of a first layer whose last sweep stops at this height, and of two layers."""
    first = layer_through(1, 0, 1, end)
    return as_piecewise(first, DOMAIN), as_piecewise(first.then(LAYER), DOMAIN)


def retuned(*heights: float) -> PiecewiseLinear:
    return as_piecewise(STACKS[-2].then(layer_through(*heights)), DOMAIN)


LIFT, LOWERED, SHORT = 0.45, 0.65, 0.58
_HEIGHTS = (1, 0, 1), (1, LIFT, 1), (1, LIFT, LOWERED), (LOWERED, LIFT, LOWERED)
RETUNED = [retuned(*row) for row in _HEIGHTS]
LAST_LAYERS = [as_piecewise(layer_through(*row), DOMAIN) for row in _HEIGHTS]
PATTERN = retuned(0.5, 0.25, 1)
_CHANGES = np.diff([graph.values for graph in RETUNED], axis=0)
GROUPS = [np.flatnonzero(abs(change) > 1e-6).tolist() for change in _CHANGES]
RAISED, spoilt = GROUPS[0][43], len(GROUPS[0]) - 1  # A group is the knots that a retuning moves.


def with_one_moved(knot: int, y: float) -> PiecewiseLinear:
    return PiecewiseLinear(FINE.knots, np.where(FINE.knots[knot] == FINE.knots, y, FINE.values))


TARGET = with_one_moved(RAISED, LIFT)
_TURNS = np.diff(TARGET.slopes)[1:]
WIDE = nm.shallow([(-x, 1) for x in FINE.joints], [1, TARGET.slopes[1], *_TURNS])
wide_price = WIDE.n_parameters

_WIDTHS = np.diff(GRAPHS[1].knots)
CLAIMS = {
    "hook": {"there are far fewer numbers than joints": 5 * price < joints == sum(WIDE.widths)},
    "hinges": {
        "there are four sweeps": nm.sweeps(ZIGZAG, DOMAIN) == 4,
        "the slopes add up": np.allclose(ZIGZAG.slopes, np.cumsum([climb, -pull, relief, -climb])),
    },
    "mirror": {"the copy is mirrored": np.allclose(_WIDTHS[8:12], _WIDTHS[:11:-1])},
    "third": {"every region is a sweep again": nm.sweeps(GRAPHS[1], DOMAIN) == copies},
    "price": {"ten, and then three times four": [10 + 3 * 4 * k for k in range(DEPTH)] == PRICES},
    "rule": {"the bound is reached": regions == nm.deep_region_bound(WIDTH, DEPTH)},
    "chart": {"width adds four": WIDE_COUNTS == [4, 8, 12, 16]},
    "random": {
        "that is about a region a unit": abs(typical - units) <= 2,
        "the one shown is typical": TRIES[SHOWN].n_regions == typical,
        "a short sweep loses joints": shortened(SHORT)[1].n_regions == copies - 2,
    },
    "catch": {
        "one valley rises in every copy": len(GROUPS[0]) == third_regions,
        "the wide network moves just that one": np.allclose(WIDE(FINE.joints), TARGET(FINE.joints)),
    },
}
