"""The lab's networks: a rough guess to start from, and the forecasts that meet its goals."""

from netmath import Network, shallow

from ..shared import bikes

DAYS_OFF, FORECAST, TURNED_FORECAST = bikes.DAYS_OFF, bikes.FORECAST, bikes.TURNED_FORECAST
ROUGH_GUESS = shallow([(-4, 1), (-10, 1), (-19, 1)], (40, 30, -32, -20))

(_WEIGHTS, _BIASES), (_PULLS, _BASE) = TURNED_FORECAST.layers
WITH_SPARE_UNITS = Network(
    [([*_WEIGHTS, [1], [1]], [*_BIASES, -3.25, -19.75]), ([[*_PULLS[0], 0, 0]], _BASE)]
)
