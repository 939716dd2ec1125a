"""Marks that the pictures of this lesson share."""

import numpy as np
from numpy.typing import NDArray

from netlecture.stage import *
from netmath import Floats

from .facts import IS_DISC

CENTRE, RADIUS = np.array([0, 0.35]), 3.25
"""Of a round sheet that has the frame to itself."""
WHOLE = Box(-6, 6, -2.7, 3.45)
RIM = np.array([(np.cos(angle), np.sin(angle)) for angle in np.radians(range(361))])
"""The point of the unit circle at each degree."""


def classes(places: Floats, is_shown: bool | NDArray[np.bool] = True) -> Figure:
    squares = dots(places[~IS_DISC & is_shown], current_theme().second, 0.075, "square")
    discs = dots(places[IS_DISC & is_shown], current_theme().accent, 0.075)
    return Figure(squares, discs).at_depth(Depth.DOT + 0.5)


def ringed(places: Floats, color: str | None = None) -> Figure:
    rings = (path(arc(place, 0.21), color, 5) for place in np.atleast_2d(places))
    return Figure(*rings).at_depth(Depth.BACKING)
