"""A place in each region, and output weights that put the freeze last."""

from .facts import DOMAIN, slope_at, switch_1, switch_2, switch_3, with_output_weights

early, middle, late = (
    (switch_3 + switch_2) / 2,
    (switch_2 + switch_1) / 2,
    (switch_1 + DOMAIN[1]) / 2,
)
LATE_FREEZE = with_output_weights(-2, 1, 1)
first_climb, second_climb = slope_at(LATE_FREEZE, early), slope_at(LATE_FREEZE, middle)
