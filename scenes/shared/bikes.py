"""Bike hires by hour in Washington, D.C., from May to September 2011.

bikes.csv holds four columns of H. Fanaee-T, Bike Sharing, UCI Machine Learning Repository,
doi:10.24432/C5W894, under CC BY 4.0.
"""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from netmath import Dataset, Network, least_squares, squared_loss

_ROWS = np.genfromtxt(Path(__file__).with_name("bikes.csv"), delimiter=",", names=True)


def records(is_working_day: bool) -> Dataset:
    """Every hour of every such day."""
    rows = _ROWS[_ROWS["working_day"] == is_working_day]
    return Dataset(rows["hour"], rows["hires"])


def _hourly_averages(is_working_day: bool) -> Dataset:
    data = records(is_working_day)
    hours = np.unique(data.inputs)
    return Dataset(hours, [data.targets[data.inputs == hour].mean() for hour in hours])


DAYS_OFF, WORKING_DAYS = _hourly_averages(False), _hourly_averages(True)

DAY = (0, 23)
DAY_OFF_JOINTS = (7, 12, 18)
RUSH_HOUR_JOINTS = (5, 8, 10, 16, 17)
"""The best whole hours for three joints on a day off, and for five on a working day."""


def fitted(data: Dataset, joints: Sequence[float], facing: ArrayLike = 1) -> Network:
    """A hinge at each of these hours, with least-squares output weights.

    `facing` is each unit's input weight: 1 for a hinge that faces right, and −1 for left.
    """
    weights = np.broadcast_to(facing, len(joints))
    hinges = (weights[:, None], -weights * joints)
    return least_squares(Network([hinges, (np.zeros((1, len(joints))), [0])]), data)


def _in_whole_bikes(network: Network) -> Network:
    hinges, (weights, bias) = network.layers
    return Network([hinges, (weights.round(), bias.round())])


FORECAST = _in_whole_bikes(fitted(DAYS_OFF, DAY_OFF_JOINTS))
"""The course's first network. Its three hinges face right."""
TURNED_FORECAST = _in_whole_bikes(fitted(DAYS_OFF, (6.5, 11.5, 16.5), facing=(-1, -1, 1)))
"""The best three hinges on half hours, if each may face either way."""


def typical_error(network: Network, data: Dataset) -> float:
    """The root mean square."""
    return math.sqrt(squared_loss(network, data))


MIDDLE_HOUR, HOUR_SCALE, BIKE_SCALE = 12, 8, 300
SCALED_DAYS_OFF = Dataset(
    (DAYS_OFF.inputs - MIDDLE_HOUR) / HOUR_SCALE, DAYS_OFF.targets / BIKE_SCALE
)
"""The days off as training sees them, so that one step size suits every parameter."""


def unscaled(network: Network) -> Network:
    """From hours to bikes, for a network that works in the units of `SCALED_DAYS_OFF`."""
    return _line(1 / HOUR_SCALE, -MIDDLE_HOUR / HOUR_SCALE).then(network).then(_line(BIKE_SCALE, 0))


def rescaled(network: Network) -> Network:
    """The reverse of `unscaled`. Input weights grow by `HOUR_SCALE`."""
    return _line(HOUR_SCALE, MIDDLE_HOUR).then(network).then(_line(1 / BIKE_SCALE, 0))


def _line(slope: float, start: float) -> Network:
    return Network([([[slope]], [start])])
