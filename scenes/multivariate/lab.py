"""The forecast before its morning unit heeds the rain, after, and with creases that cross."""

import numpy as np

from .facts import CROSSED_ROWS, HIRES, RAIN, ROWS, UNWEIGHTED_ROWS, output

HEEDLESS = output(HIRES, np.vstack([UNWEIGHTED_ROWS[:1], ROWS[1:]]))
WAITING, CROSSING = output(HIRES), output(HIRES, CROSSED_ROWS)
dry, wet = RAIN
