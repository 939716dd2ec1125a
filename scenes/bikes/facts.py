"""A day off with one hour covered, fitted by a line, by one bend, and by three."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from netmath import Dataset, Network, shallow

from ..shared.bikes import (
    DAY,
    DAY_OFF_JOINTS,
    DAYS_OFF,
    FORECAST,
    WORKING_DAYS,
    fitted,
    records,
    typical_error,
)

ASKED, LATE, UNITS = 14, DAY[1], range(len(DAY_OFF_JOINTS))
RECORDS, HIRES = records(is_working_day=False), DAYS_OFF.targets[:, 0]
KNOWN = Dataset(np.delete(DAYS_OFF.inputs, ASKED), np.delete(HIRES, ASKED))
"""All that is fitted or scored."""

wake, noon, evening = DAY_OFF_JOINTS
first_bend = min(range(1, LATE), key=lambda at: typical_error(fitted(KNOWN, (0, at)), KNOWN))
RATES, base = FORECAST.layers[1].weights[0].astype(int), int(FORECAST.layers[1].biases[0])


def bent_line(height: float, changes: ArrayLike, last_bend: int = first_bend) -> Network:
    """With changes of slope at midnight and at three bends, so that any two can be blended."""
    hours = (0, wake, noon, last_bend)
    return shallow([(-hour, 1) for hour in hours], (height, *np.ravel(changes)))


def straight(height: float, slope: float) -> Network:
    return bent_line(height, (slope, 0, 0, 0))


def first_units(count: int) -> Network:
    return bent_line(base, (0, *np.where(np.array(UNITS) < count, RATES, 0)), evening)


def _best_with(hours: Sequence[int]) -> Network:
    weights, bias = fitted(KNOWN, hours).layers[1]
    changes = dict(zip(hours, weights[0], strict=True))
    return bent_line(bias[0], [changes.get(hour, 0) for hour in (0, wake, noon, first_bend)])


LINE, BENT = _best_with([0]), _best_with([0, first_bend])
ON_THE_WAY = _best_with([wake, first_bend]), _best_with([wake, noon, first_bend])
LEVELLED = bent_line(base, (0, RATES[0], -RATES[0], 0), evening)

_MISSES = KNOWN.targets[:, 0] - BENT(KNOWN.inputs[:, 0])
RUNS = np.split(KNOWN.inputs[:, 0], np.flatnonzero(np.diff(_MISSES > 0)) + 1)[:3]
"""The first three runs of hours on one side of the line with one bend."""

WAITED = FORECAST.trace(ASKED).activations[0].astype(int)
PUSHES = WAITED * RATES

hours, units, rates = len(KNOWN), len(UNITS), RATES.tolist()
days = np.bincount(RECORDS.inputs[:, 0].astype(int)).max()
afternoon, evening_time = ASKED - 12, evening - 12
line_error, bent_error, error = (round(typical_error(n, KNOWN)) for n in (LINE, BENT, FORECAST))
rate_1, pull_2, pull_3 = abs(RATES)
drift = pull_2 - rate_1
waited_1, waited_2, _ = WAITED
push_1, fall_2, _ = abs(PUSHES)
predicted, real = round(float(FORECAST(ASKED))), round(HIRES[ASKED])
miss, line_miss = predicted - real, real - round(float(LINE(ASKED)))

_MORNING = np.arange(wake, noon + 1)
_BENDS = 1 + np.flatnonzero(np.diff(FORECAST(np.arange(LATE + 1)), 2).round(6))
_TREND = np.polyfit(KNOWN.inputs[:, 0], KNOWN.targets[:, 0], 1)
CLAIMS = {
    "errors": {"no line does better": np.allclose(LINE(DAY), np.polyval(_TREND, DAY))},
    "bend": {"one bend follows the evening down": abs(_MISSES[-5:]).max() < error},
    "predict": {
        "it is too low, too high, and too low": _MISSES[0] > 0,
        "after midnight, at dawn, and at noon": 6 in RUNS[1] and noon in RUNS[2],
    },
    "bends": {"the second bend is at noon": noon == 12, "the errors fall": error < bent_error},
    "units": {
        "the dots climb by about the weight": abs(np.diff(HIRES[_MORNING]).mean() - rate_1) < 3,
        "the count waits at zero": not FORECAST.trace(wake).activations[0].any(),
        "it draws the morning": abs(first_units(1)(_MORNING) - HIRES[_MORNING]).max() < error,
    },
    "against": {
        "an equal push levels the graph": np.ptp(LEVELLED(range(noon, LATE))) < 1e-6,
        "the afternoon drifts down": np.allclose(np.diff(FORECAST(range(noon, evening))), -drift),
        "the pushes nearly cancel": 0 < drift < rate_1 / 5,
    },
    "network": {"the graph bends where a unit wakes": _BENDS.tolist() == list(DAY_OFF_JOINTS)},
    "afternoon": {
        "the last unit is still waiting": WAITED[2] == 0,
        "the numbers add up": base + push_1 - fall_2 == predicted,
    },
    "reveal": {"the prediction is close": 0 < miss < error < line_miss},
    "summary": {"one bend for each unit": len(_BENDS) == units},
    "next": {"it is hopeless on a working day": typical_error(FORECAST, WORKING_DAYS) > line_error},
}
