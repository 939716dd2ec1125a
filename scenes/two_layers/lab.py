"""The target as close points, and its middle unit sunk until two crossings meet."""

import numpy as np

from netmath import Dataset, as_piecewise

from .facts import DOMAIN, DROWNING_BIAS, FOLD, TARGET, WEIGHTS, changed, new_weight

_XS = np.linspace(*DOMAIN, 8 * DOMAIN[1] + 1)
POINTS = Dataset(_XS, TARGET(_XS))
DROWNED = changed([*WEIGHTS[:2], new_weight], DROWNING_BIAS)
hilltop, drowned_regions = FOLD.joints[0], as_piecewise(DROWNED, DOMAIN).n_regions
