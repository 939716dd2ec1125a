"""The lesson's start, in hours and bikes, and the same at the bottom of its first valley."""

from ..shared.margins import round_above
from . import facts

START = facts.in_bikes(facts.START)
AT_THE_BOTTOM = facts.in_bikes(facts.lifted(facts.BEST_BIAS))
low_loss = round_above(facts.loss_at(facts.BEST_BIAS), 100)
good = round_above(facts.final_error)
stuck = facts.stuck_error // 2
