"""The morning unit, steepened and then turned round."""

from ..shared.margins import round_above
from .facts import bias_1, double, error_turned, output_weight, single, with_morning

STEEPER = with_morning(bias_1, double, output_weight)
FACING_LEFT = with_morning(-bias_1, -single, output_weight)
good = round_above(error_turned)
