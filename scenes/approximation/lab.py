"""The smooth curve as close points, and networks that stay in ever thinner tubes round it."""

import numpy as np

from netmath import Dataset, from_piecewise

from ..shared.bikes import DAY
from .curves import smooth
from .facts import SPLITS, TOLERANCES

_HOURS = np.linspace(*DAY, 16 * DAY[1] + 1)
CURVE = Dataset(_HOURS, smooth(_HOURS))
FIRST_TRY, SPLIT_ONCE = map(from_piecewise, SPLITS[:2])
wide, narrow, _ = TOLERANCES
split_units = SPLIT_ONCE.widths[0]
