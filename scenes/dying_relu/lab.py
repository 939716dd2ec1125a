"""The lab's network: the forecast, with an evening unit that starts too early."""

from netmath import Network

from ..shared import bikes

DAYS_OFF = bikes.DAYS_OFF
(_WEIGHTS, _BIASES), _OUTPUT = bikes.TURNED_FORECAST.layers
START = Network([(_WEIGHTS, [*_BIASES[:-1], -13]), _OUTPUT])
