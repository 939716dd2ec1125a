"""What every picture of this lesson draws in the same way."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from .facts import IS_DISC

DOT = 0.075
CENTRE, RADIUS = np.array([0, 0.35]), 3.25
"""Of a round sheet that has the frame to itself."""
RIM = np.array([(np.cos(angle), np.sin(angle)) for angle in np.radians(range(361))])
"""The point of the unit circle at each degree."""


def classes(places: Floats) -> Figure:
    squares = dots(places[~IS_DISC], current_theme().second, DOT, "square")
    discs = dots(places[IS_DISC], current_theme().accent, DOT)
    return Figure(squares, discs).at_depth(Depth.DOT + 0.5)


def ringed(place: Floats, color: str | None = None) -> Figure:
    return path(arc(place, 0.21), color, 5).at_depth(Depth.BACKING)
