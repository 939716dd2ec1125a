"""The errors of the best straight line, and of three sigmoids."""

from ..shared.bikes import DAYS_OFF, typical_error
from ..shared.margins import round_above
from .facts import BEST_LINE, SIGMOID, UNITS

line_error = round(typical_error(BEST_LINE, DAYS_OFF))
near_the_line = round_above(line_error)
good = round_above(typical_error(SIGMOID, DAYS_OFF), 20)
few = len(UNITS)
