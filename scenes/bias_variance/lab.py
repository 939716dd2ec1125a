"""The lesson's first data set, every other count, and one unit's best fit to the first."""

from netmath import Dataset, fit_joints

from ..shared.margins import round_above
from .facts import BEST, COUNTS, HOURS, OTHERS, PLACES, three_test, three_training

TRAINING, TEST = Dataset(HOURS, COUNTS[0]), Dataset(*OTHERS.T)
few = BEST
STIFF, *_ = fit_joints(TRAINING, few, PLACES)
close, good = round_above(three_training / 2), round_above(three_test + 1)
