"""A mountain skyline, the hinges that draw it, and a jump that they cannot draw."""

from itertools import accumulate

import numpy as np
from numpy.typing import ArrayLike

from netmath import Floats, Network, PiecewiseLinear, as_piecewise, shallow

SKYLINE = PiecewiseLinear(
    [-1, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 13], [0, 4, 1, 3, 5, 3, 3, 4, 2, 1, 2, 0]
)
KNOTS, SLOPES = SKYLINE.knots, SKYLINE.slopes
JOINTS = KNOTS[:-1]
"""One for each unit. The first is the foot of the mountain, with level ground to its left."""
FOOT, PEAK, VALLEY, SHOULDER, SUMMIT = range(5)
NEAR_PEAK, FAR_PEAK = 7, 10


def network(weights: ArrayLike, bias: float = 0) -> Network:
    return shallow([(-joint, 1) for joint in JOINTS], [bias, *np.ravel(weights)])


def weights_of(drawn: Network) -> Floats:
    return np.asarray(drawn.layers[1].weights[0])


def through(heights: ArrayLike) -> Network:
    """The network that starts level, and has these heights at the skyline's knots."""
    values = np.asarray(heights)
    return network(np.diff(np.diff(values) / np.diff(KNOTS), prepend=0), values[0])


FITTED = through(SKYLINE.values)
WEIGHTS = weights_of(FITTED)


def up_to(unit: int, weight: float | None = None) -> Network:
    """The skyline's hinges as far as this one, which may be given another weight."""
    weights = WEIGHTS * (np.arange(len(WEIGHTS)) <= unit)
    if weight is not None:
        weights[unit] = weight
    return network(weights)


def tuned(guess: Network, unit: int, peak: int) -> Network:
    """With one unit's weight changed, so that the graph passes through a peak."""
    x = JOINTS[peak]
    change = (SKYLINE(x) - guess(x)) / guess.trace(x).activations[0][unit]
    return network(weights_of(guess) + change * np.eye(len(WEIGHTS))[unit])


def corrected(start: Network, end: Network, unit: int) -> Network:
    """With the weights of `end` as far as this unit, and those of `start` beyond it."""
    weights = np.where(np.arange(len(WEIGHTS)) <= unit, weights_of(end), weights_of(start))
    return network(weights, float(end(KNOTS[0])))


LEVEL = up_to(FOOT, 0)
GUESS = through([0, 2, 2, 4, 3, 2, 3, 3, 2, 3, 4, 4])
REPAIRS = (8, FAR_PEAK), (6, NEAR_PEAK), (5, FAR_PEAK), (4, NEAR_PEAK)
"""The unit that is tuned, and the peak that it aims for."""
REPAIRED = list(accumulate(REPAIRS, lambda guess, aim: tuned(guess, *aim), initial=GUESS))[1:]
ROOFS = through([2, 2, 3, 3, 2, 2, 4, 2, 2, 3, 2, 2])
base = float(ROOFS(KNOTS[0]))
BASE = network(np.zeros_like(WEIGHTS), base)

LEFT_CASE, RIGHT_CASE = (_LEFT_SLOPE, foot), (_RIGHT_SLOPE, height) = (2, 1), (-3, 2)
"""The slope of the line on each side of the jump, and its height at zero."""
RAMP_WIDTHS = (0.35, 0.05)
_FAR_LEFT = -2


def ramp(width: float) -> Network:
    """It follows both cases, but climbs the jump over the last `width` before zero."""
    extra = (height - foot) / width
    weights = [_LEFT_SLOPE, extra, _RIGHT_SLOPE - _LEFT_SLOPE - extra]
    hinges = [(-joint, 1) for joint in (_FAR_LEFT, -width, 0)]
    return shallow(hinges, [foot + _LEFT_SLOPE * _FAR_LEFT, *weights])


def ramp_slope(width: float) -> float:
    return float(as_piecewise(ramp(width), (-width, 0)).slopes[0])


units = len(WEIGHTS)
approach, descent, climb, steeper, drop = SLOPES[:5]
foot_weight, peak_weight, valley_weight, shoulder_weight, summit_weight = WEIGHTS[:5]
fall, peak_fall, levelling = -descent, -peak_weight, -approach


def _slope_past_peak(weight: float) -> float:
    return float(as_piecewise(up_to(PEAK, weight), JOINTS[PEAK : VALLEY + 1].tolist()).slopes[0])


shortfall = -_slope_past_peak(descent)


def _fits(drawn: Network, xs: ArrayLike) -> bool:
    return bool(np.allclose(drawn(xs), SKYLINE(xs)))


CLAIMS = {
    "skyline": {
        "each repair hits its peak": all(
            _fits(drawn, JOINTS[peak]) for drawn, (_, peak) in zip(REPAIRED, REPAIRS, strict=True)
        ),
        "each loses the peak before": not any(
            _fits(drawn, JOINTS[peak])
            for drawn, (_, peak) in zip(REPAIRED[1:], REPAIRS, strict=False)
        ),
    },
    "hinge": {"every input weight is 1": (FITTED.layers[0].weights == 1).all()},
    "first": {"the mountain starts on the ground": SKYLINE.values[0] == 0 < approach},
    "change": {
        "with the slope as its weight, the line falls too slowly": 0 < shortfall < fall,
        "one weight makes the line level": np.isclose(_slope_past_peak(levelling), 0),
        "the two jobs add up to the weight": np.isclose(levelling - fall, peak_weight),
    },
    "valley": {
        "the arrows go up, down and up": peak_weight < 0 < min(foot_weight, valley_weight),
        "together they make the climb": np.isclose(WEIGHTS[: VALLEY + 1].sum(), climb),
    },
    "run": {
        "each hinge fits one more piece, and spoils none": all(
            _fits(up_to(unit), KNOTS[: unit + 2]) for unit in range(units)
        ),
        "every unit makes a joint": WEIGHTS.all(),
    },
    "cliff": {
        "the two lines do not meet": foot < height,
        "closer joints make a steeper ramp": (
            ramp_slope(RAMP_WIDTHS[0]) < ramp_slope(RAMP_WIDTHS[1])
        ),
    },
    "summary": {
        "the network draws the skyline": _fits(FITTED, KNOTS),
        "the roofs start level": weights_of(ROOFS)[FOOT] == 0,
        "every other unit bends the roofs": weights_of(ROOFS)[PEAK:].all(),
    },
}
