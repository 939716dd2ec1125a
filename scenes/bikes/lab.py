"""A rough guess to start from, and the forecasts that meet the lab's goals."""

from netmath import shallow

from ..shared.bikes import DAYS_OFF, fitted, typical_error
from ..shared.margins import round_above
from .facts import error, evening, noon, wake

ROUGH_GUESS = shallow([(-4, 1), (-10, 1), (-19, 1)], (40, 30, -32, -20))
WITH_THE_NIGHT = fitted(DAYS_OFF, (0, wake - 1, noon, evening))
good, better = round_above(error), round_above(typical_error(WITH_THE_NIGHT, DAYS_OFF))
best = better - 5
