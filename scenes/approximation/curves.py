"""The curves that the viewer might draw: smooth, jagged, with a jump, and with a pole."""

import numpy as np
from numpy.typing import ArrayLike

from netmath import Floats

from ..shared.bikes import DAY, WORKING_DAYS

HOURS, HIRES = WORKING_DAYS.inputs[:, 0], WORKING_DAYS.targets[:, 0]
SAMPLES = np.linspace(*DAY, 512 * DAY[1] + 1)
"""The jagged curve is straight between these, so its boxes can be measured exactly."""

MORNING = (7.2, 8.55)
"""The smooth curve is made of parabolas, and this one is wide enough to hold the whole arch."""
_SEAMS = np.array([*np.arange(1.5, 7), *MORNING, *np.arange(9.5, 22)])

JUMP_AT, JUMP = 13, 150
_POLE_FOOT, _POLE_SIZE = 30, 84


def _parabolas(x: ArrayLike) -> Floats:
    column = np.asarray(x, dtype=np.float64)[..., None]
    bends = np.maximum(column - _SEAMS, 0) ** 2
    return np.concatenate([np.ones_like(column), column, column**2, bends], axis=-1)


_MIX = np.linalg.solve(_parabolas(HOURS), HIRES)


def smooth(x: ArrayLike) -> Floats:
    return _parabolas(x) @ _MIX


def _wiggles(octave: int) -> Floats:
    """A triangle wave, quicker and lower with each octave."""
    phase = 0.62 * 2.13**octave * SAMPLES + 0.37 * octave**2
    return 40 * 0.64**octave * abs(2 * (phase % 1) - 1)


_JAGGED = smooth(SAMPLES) + sum(map(_wiggles, range(8)))


def jagged(x: ArrayLike) -> Floats:
    return np.asarray(np.interp(np.asarray(x, dtype=np.float64), SAMPLES, _JAGGED))


def jumping(x: ArrayLike) -> Floats:
    return jagged(x) + np.where(np.asarray(x) > JUMP_AT, JUMP, 0)


def pole(x: ArrayLike) -> Floats:
    """Rises without limit towards the day's end. Its last moments, far off the frame, are level."""
    left = np.maximum(DAY[1] - np.asarray(x, dtype=np.float64), 0.002)
    return np.asarray(_POLE_FOOT + _POLE_SIZE * np.log(DAY[1] / left))


def where_pole_reaches(height: ArrayLike) -> Floats:
    return np.asarray(DAY[1] * (1 - np.exp((_POLE_FOOT - np.asarray(height)) / _POLE_SIZE)))
