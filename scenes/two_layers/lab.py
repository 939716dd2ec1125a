"""The target as close points, and where a lower bias puts the first and the last peak."""

import numpy as np

from netmath import Dataset

from .facts import DOMAIN, SUNK, TARGET, crossings

_XS = np.linspace(*DOMAIN, 8 * DOMAIN[1] + 1)
POINTS = Dataset(_XS, TARGET(_XS))
first_peak, _, last_peak = crossings(SUNK)
