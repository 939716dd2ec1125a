"""The skyline as close points, and the network at each stage of drawing it."""

import numpy as np

from netmath import Dataset

from .facts import FOOT, KNOTS, PEAK, SKYLINE, SUMMIT, VALLEY, up_to

_XS = np.arange(KNOTS[0], KNOTS[-1] + 0.1, 0.25)
POINTS = Dataset(_XS, SKYLINE(_XS))
FIRST_SLOPE, FIRST_PEAK, OVER_THE_SUMMIT = up_to(FOOT), up_to(PEAK), up_to(SUMMIT)
valley, shoulder, summit, beyond = KNOTS[VALLEY : SUMMIT + 2]
valley_y, shoulder_y, summit_y, beyond_y = SKYLINE.values[VALLEY : SUMMIT + 2]
