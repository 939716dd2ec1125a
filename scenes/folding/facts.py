"""Two networks of three units in a row, and one layer of as many units."""

import numpy as np
from numpy.typing import ArrayLike

from netmath import (
    Dataset,
    Network,
    PiecewiseLinear,
    as_piecewise,
    fold,
    from_piecewise,
    least_squares,
    max_shallow_regions,
    most_regions_network,
    region_bound,
    shallow,
    sweeps,
)

from ..shared import in_a_row

length, top, shared_output = in_a_row.LENGTH, in_a_row.TOP, 2
DOMAIN, SPAN = (0, length), (0, top)
"""The range of x, and that of both y and y′."""
FIRST, SECOND, drawing = in_a_row.FIRST, in_a_row.SECOND, in_a_row.drawing
COMPOSED = FIRST.then(SECOND)
FOLD, BOTH = as_piecewise(FIRST, DOMAIN), as_piecewise(COMPOSED, DOMAIN)
PRINT = as_piecewise(SECOND, SPAN)

_XS = np.linspace(*DOMAIN, 241)
PATTERN = Dataset(_XS, BOTH(_XS))
FACING = np.array([1, 1, 1, 1, -1, 1])
FIRST_TRY, SECOND_TRY = BOTH.joints[:6], BOTH.joints[[0, 6, 7, 3, 4, 5]]
"""Joints for one layer. In the second try, two of them have moved to the other end."""


def one_layer(joints: ArrayLike) -> Network:
    """The best output weights for hinges at these places."""
    hinges = np.column_stack([-FACING * joints, FACING]).tolist()
    return least_squares(shallow(hinges, [0] * (len(hinges) + 1)), PATTERN)


half = 10
many_units = 2 * half
MANY_FOLDS = fold(half)
MANY_DRAWN = from_piecewise(
    PiecewiseLinear(
        np.linspace(0, 1, half + 1), (0, 0.3, 0.1, 0.5, 0.2, 0.65, 0.3, 0.85, 0.4, 1, 0.5)
    )
)
MANY_IN_ONE_LAYER = most_regions_network(many_units, depth=1)
many_shallow_regions = max_shallow_regions(many_units)
many_regions = as_piecewise(MANY_FOLDS.then(MANY_DRAWN), (0, 1)).n_regions

units, joints = sum(COMPOSED.widths), len(BOTH.joints)
shallow_regions, most_regions = max_shallow_regions(units), region_bound(COMPOSED.sizes)
copies, second_regions, regions = FOLD.n_regions, PRINT.n_regions, BOTH.n_regions
(first_fold, second_fold), twins = FOLD.joints, FOLD.preimages(shared_output)
threshold, stretch = PRINT.joints[0], FOLD.slopes[0]
regions_on_the_line = as_piecewise(COMPOSED).n_regions
short_reach = 4
_SHORTENED = FIRST.then(Network([([[short_reach / top]], [0])]))
short_regions = as_piecewise(_SHORTENED.then(SECOND), DOMAIN).n_regions

CLAIMS = {
    "budget": {
        "the tries have as many regions as one layer can": all(
            as_piecewise(one_layer(places), DOMAIN).n_regions == shallow_regions
            for places in (FIRST_TRY, SECOND_TRY)
        ),
        "the pattern has more": regions > shallow_regions,
    },
    "rewire": {"each network has three units": COMPOSED.widths == (3, 3)},
    "first": {
        "y sweeps up, down and up": copies == sweeps(FOLD, SPAN) == 3 and FOLD.slopes[0] > 0,
        "the first unit has its joint on the left edge": FIRST.up_to(0)(DOMAIN[0])[0] == 0,
    },
    "stretch": {"only the outer panels stretch, to twice": np.allclose(FOLD.slopes, [2, -1, 2])},
    "print": {
        "the drawing fits on the paper": 0 <= PRINT.values.min() <= PRINT.values.max() <= top
    },
    "count": {"the regions multiply": regions == copies * second_regions},
    "compare": {"two units make three joints each": joints == 2 + 2 * copies == 8},
    "ten": {
        "one layer reaches its bound": (
            as_piecewise(MANY_IN_ONE_LAYER, (0, 1)).n_regions == many_shallow_regions
        ),
        "each network has half of the units": MANY_FOLDS.widths == MANY_DRAWN.widths == (half,),
    },
    "summary": {"the regions multiply": many_regions == half * half},
}
