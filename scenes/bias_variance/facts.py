"""Every width, refitted to one random count an hour. A fit is kept as its heights at `HOURS`."""

import numpy as np

import netmath as nm

from ..shared.bikes import records
from ..shared.remembered import remembered

many, repeats, plenty = 18, 200, 25
BEST, SLICE_HOUR, RAIN_HOUR, WIDTHS = 3, 13, 15, np.array([1, 2, 3, 4, 5, 6, many])
RECORDS, PLACES, HEIGHTS = records(False), np.arange(1, 23), (-50, 520)
REFITS = remembered(nm.refit_records, RECORDS, many, PLACES, repeats=repeats)
HOURS, TRUTH = REFITS[0].grid, REFITS[0].truth

DRAWN = np.roll(np.arange(repeats), -179)
"""Every data set. The first has errors near the average ones, and one plain outlier."""
COUNTS = np.array([REFITS[0].datasets[n].targets[:, 0] for n in DRAWN])
FITS = np.array([run.fits[DRAWN] for run in REFITS])
"""By width from 1, data set and hour."""
PARTS = np.array([(run.bias_squared, run.variance, run.noise_variance) for run in REFITS])
TRAINING_LOSSES = np.array([run.training_error for run in REFITS])

BY_HOUR = [np.sort(RECORDS.targets[RECORDS.inputs == hour]) for hour in HOURS]
_ROWS, _RNG = np.hstack([RECORDS.inputs, RECORDS.targets]), np.random.default_rng(0)
_TAKEN = [np.equal(_ROWS, row).all(axis=1).argmax() for row in enumerate(COUNTS[0])]
OTHERS = np.delete(_ROWS, _TAKEN, axis=0)
"""The hour and the count of each record that is not in the first data set."""


def first_errors(units: int) -> tuple[int, ...]:
    """The first fit's typical error on its own counts, and on all the others."""
    fit = FITS[units - 1, 0]
    misses = fit - COUNTS[0], np.interp(OTHERS[:, 0], HOURS, fit) - OTHERS[:, 1]
    return tuple(round(float(np.sqrt(np.mean(miss**2)))) for miss in misses)


WET, BUSY = BY_HOUR[RAIN_HOUR][[1, -1]].tolist()
DRAGS = np.sort([*np.linspace(WET, BUSY, 9), COUNTS[0, RAIN_HOUR]])
_SETS = [nm.Dataset(HOURS, np.where(HOURS == RAIN_HOUR, count, COUNTS[0])) for count in DRAGS]
_DRAGGED = [remembered(nm.fit_joints, data, many, PLACES) for data in _SETS]
DRAGGED_FITS = np.array([[fits[d](HOURS) for fits in _DRAGGED] for d in range(many)])
"""By width from 1, count at `RAIN_HOUR` and hour."""
_JOINTS = [nm.as_piecewise(fits[BEST - 1], (0, 23)).joints for fits in _DRAGGED]
REGIONS = np.array([(at[at < RAIN_HOUR].max(), at[at >= RAIN_HOUR].min()) for at in _JOINTS])
"""For each of `DRAGS`, the region of the three units' fit that holds the dragged count."""

# Least squares on `plenty` counts an hour is least squares on their hourly means.
_MEANS = [_RNG.choice(counts, (repeats, plenty)).mean(axis=1) for counts in BY_HOUR]
_POOLED = nm.Dataset(HOURS.repeat(repeats), np.concatenate(_MEANS))
_STEADY = remembered(nm.refit_records, _POOLED, many, PLACES, repeats=repeats)
STEADY_FITS = np.array([run.fits for run in _STEADY])
_STEADY_BIASES = np.mean((STEADY_FITS.mean(axis=1) - TRUTH) ** 2, axis=1)
STEADY_PARTS = np.c_[_STEADY_BIASES, STEADY_FITS.var(axis=1).mean(axis=1), PARTS[:, 2]]
_GAPS, _NOISES = FITS[0].mean(axis=0) - TRUTH, [counts.var() for counts in BY_HOUR]
HOURLY_PARTS, FORECASTS = np.c_[_GAPS**2, FITS[0].var(axis=0), _NOISES], FITS[0, :, SLICE_HOUR]
TRUE, AVERAGE = float(TRUTH[SLICE_HOUR]), float(FORECASTS.mean())
LOW, HIGH = (float(FORECASTS[abs(FORECASTS - AVERAGE - by).argmin()]) for by in (-45, 45))
"""Two fits whose strays are wide enough to hold a name."""
NEW_COUNTS = BY_HOUR[SLICE_HOUR][[42, 6, 34, 2, 38, 10, 30, 14, 41]]  # By rank, up and down.

(three_training, three_test), (many_training, many_test) = first_errors(BEST), first_errors(many)
_DAYS = np.split(RECORDS.targets[:, 0], np.flatnonzero(np.diff(RECORDS.inputs[:, 0]) < 0) + 1)
_NEW = np.array([day for day in _DAYS if len(day) == len(HOURS) and (day != COUNTS[0]).all()])
_ERRORS = np.sqrt(np.mean((_NEW[:, None] - FITS[[BEST - 1, -1], 0]) ** 2, axis=2))
NEW_DAY = _NEW[_TYPICAL := np.linalg.norm(_ERRORS - (three_test, many_test), axis=1).argmin()]
"""Of the days that gave no training count, the one whose errors are nearest the test errors."""
one_test, (_BIASES, _VARIANCES, _) = first_errors(1)[1], PARTS.T
_FOLLOWED = np.ptp(DRAGGED_FITS[:, :, RAIN_HOUR], axis=1) / (BUSY - WET)
CLAIMS = {
    "choose": {"it hits almost every dot": np.median(abs(FITS[-1, 0] - COUNTS[0])) < 2},
    "test": {"three units win the test": three_test + 5 < many_test < one_test - 5},
    "slice": {"the bias is large, and the variance small": 4 * FORECASTS.std() < TRUE - AVERAGE},
    "answer": {
        "the average follows the truth all day": abs(FITS[-1].mean(axis=0) - TRUTH).max() < 20,
        "the variance has taken over": _VARIANCES[-1] > 50 * _BIASES[-1],
    },
    "why": {
        "the big network chases the dot": _FOLLOWED[-1] > 0.97,
        "three units do not": _FOLLOWED[BEST - 1] < 0.3,
        "their region serves many dots": np.ptp(REGIONS, axis=1).min() >= 5,
    },
    "square": {"the second fit strays the other way": LOW < AVERAGE < HIGH < TRUE},
    "chart": {
        "with one unit it is mostly bias": _BIASES[0] > 0.6 * PARTS[0].sum(),
        "a second removes most of it": _BIASES[1] < 0.2 * _BIASES[0],
        "a third removes nearly all the rest": _BIASES[2] < 0.3 * _BIASES[1],
        "the variance grows": (np.diff(_VARIANCES) > -5).all(),
        "the training loss only falls": (np.diff(TRAINING_LOSSES) < 0).all(),
        "three units are best": PARTS.sum(axis=1).argmin() + 1 == BEST,
        "just ahead of two": PARTS[1].sum() < 1.12 * PARTS[BEST - 1].sum(),
        "more data steadies the fits": (STEADY_PARTS[:, 1] < _VARIANCES / 3).all(),
        "and lets us afford more": STEADY_PARTS[-1].sum() < STEADY_PARTS[BEST - 1].sum(),
    },
    "summary": {"the better forecast, on the new day too": np.diff(_ERRORS[_TYPICAL])[0] > 5},
}
