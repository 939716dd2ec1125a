"""Networks of several widths, each fitted again and again to fresh noisy samples of one curve."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from netmath import (
    Dataset,
    Floats,
    Network,
    Refits,
    least_squares,
    random_network,
    refit,
    squared_loss,
)
from netmath.examples import wave

from ..shared.remembered import remembered

points, noise, repeats, shown = 15, 0.3, 400, 30
few, many, slice_x = 2, 10, 0.3
WIDTHS = range(few, 13)
HEIGHTS = (-0.6, 3.7)
PUSH = 0.7
_FIRST = 168
"""From this data set on, the fits that are drawn stay inside `HEIGHTS`."""


@dataclass(frozen=True, eq=False)
class Fits:
    """A row of heights at `knots` for each data set."""

    knots: Floats
    heights: Floats

    def at(self, x: ArrayLike) -> Floats:
        tents = [np.interp(np.asarray(x), self.knots, row) for row in np.eye(len(self.knots))]
        return np.asarray(self.heights @ np.array(tents))

    def average(self, x: ArrayLike) -> Floats:
        return np.asarray(self.at(x).mean(axis=0))

    def spread(self, x: ArrayLike) -> Floats:
        return np.asarray(self.at(x).std(axis=0))

    def bias(self, x: float) -> float:
        return float(abs(self.average(x) - wave(np.array(x))))

    def towards(self, other: "Fits", share: float) -> "Fits":
        xs = np.union1d(self.knots, other.knots)
        return Fits(xs, (1 - share) * self.at(xs) + share * other.at(xs))


@cache
def refits(units: int) -> Refits:
    return remembered(refit, wave, units, points=points, noise=noise, repeats=repeats)


@cache
def fits(units: int) -> Fits:
    knots = np.linspace(0, 1, units + 1, dtype=np.float64)
    return Fits(knots, np.roll([fit(knots) for fit in refits(units).networks], -_FIRST, axis=0))


def first_fit(units: int) -> Network:
    return refits(units).networks[_FIRST]


def error_parts(units: int) -> Floats:
    """Bias squared, variance and noise."""
    run = refits(units)
    return np.array([run.bias_squared, run.variance, run.noise_variance])


def first_errors(units: int) -> list[float]:
    """Of the first fit, on its own points and on the next data set, rounded for show."""
    errors = (squared_loss(first_fit(units), data) for data in DATA[:2])
    return [round(error, 2 if error > 0.01 else 3) for error in errors]


def pushed(push: float) -> Dataset:
    """The first data set, with the point nearest the slice moved up by `push`."""
    return Dataset(DATA[0].inputs, DATA[0].targets[:, 0] + push * (np.arange(points) == PUSHED))


def pushed_fit(push: float) -> Network:
    return least_squares(first_fit(many), pushed(push))


DATA = refits(few).datasets[_FIRST : _FIRST + shown]
PUSHED = int(abs(DATA[0].inputs - slice_x).argmin())
STRAY = int(fits(many).at(slice_x)[:shown].argmax())
LOW_FIT = int(fits(few).at(slice_x)[:shown].argmin())
RIVALS = random_network([1, 11, 1], seed=0), random_network([1, 3, 3, 3, 1], seed=0)

(few_training, few_test), (many_training, many_test) = first_errors(few), first_errors(many)
few_bias, many_bias = (round(fits(units).bias(slice_x), 2) for units in (few, many))
few_spread, many_spread = (round(float(fits(units).spread(slice_x)), 2) for units in (few, many))
best = min(WIDTHS, key=lambda units: refits(units).expected_error)
noise_floor, budget = noise**2, RIVALS[0].n_parameters

_FOLLOWED = (pushed_fit(1)(DATA[0].inputs) - first_fit(many)(DATA[0].inputs)).ravel()[PUSHED]
_BIASES, _VARIANCES, _ = np.transpose([error_parts(units) for units in WIDTHS])
CLAIMS = {
    "test": {"the test error is far bigger": many_test > 5 * many_training},
    "small": {"it misses old and new points": min(few_training, few_test) > many_test},
    "pile": {"every fit misses the peak": (fits(few).at(0.25) < wave(np.array(0.25)) - 0.4).all()},
    "slice": {"the fits agree closely, on the wrong answer": few_bias > 5 * few_spread},
    "answer": {
        "the bias almost vanishes": many_bias < few_bias / 10,
        "the spread triples": round(many_spread / few_spread) == 3,
    },
    "why": {"the fit follows the point": _FOLLOWED > 0.6},
    "widths": {
        "the bias falls away": _BIASES[2:].max() < _BIASES[0] / 20,
        "the variance grows": (np.diff(_VARIANCES) > 0).all(),
    },
    "next": {"the parameters are equal": RIVALS[1].n_parameters == budget},
}
