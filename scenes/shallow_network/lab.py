"""The network with its peak moved, then levelled, then lifted."""

import numpy as np

from .facts import JOINTS, MOVED, from_list, new_peak, slope_2, steep_1

_OFFSET, _SECOND_SCALE = 6, 8
"""Places in the list of ten."""
_LEVELLED = np.where(np.arange(len(MOVED)) == _SECOND_SCALE, -steep_1 / slope_2, MOVED)
LATER_PEAK, LEVELLED = from_list(MOVED), from_list(_LEVELLED)
LIFTED = from_list(np.where(np.arange(len(MOVED)) == _OFFSET, 0, _LEVELLED))
past_the_peak = (new_peak + JOINTS[2]) / 2
