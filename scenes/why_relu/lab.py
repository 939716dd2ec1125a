"""The ten layers of sigmoids, from hours to bikes, and a step size for each activation."""

from netmath import relu, sigmoid

from ..shared import bikes
from ..shared.margins import round_above
from .facts import STEP_SIZES, relu_error, start

SIGMOIDS = bikes.unscaled(start(sigmoid))
middle_hour, hour_scale, bike_scale = bikes.MIDDLE_HOUR, bikes.HOUR_SCALE, bikes.BIKE_SCALE
sigmoid_step, relu_step = STEP_SIZES[sigmoid], STEP_SIZES[relu]
good, felt = round_above(relu_error, 10), 0.001
