"""The views of the mountains."""

from netlecture.stage import *
from netmath import Interval

View = tuple[float, float, float, float]
"""The least x, the least and greatest y, and how many times x is stretched."""
WIDE, ONE_HINGE = (-1.8, -2.05, 6.1, 1), (-5.2, -2.1, 2.9, 1)
FIRST_PEAK, QUESTION = (-3.9, -1.05, 4.7, 1), (-4.5, -1.25, 4.9, 1)
WHOLE_PEAK, PEAK_STEP = (-1.3, -1.25, 6.3, 3.2), (-0.65, -1.25, 6.3, 4.15)
VALLEY_STEP, BEHIND = (-1.35, -2.3, 4.7, 2.1), (-5.4, -1.2, 4.9, 1)
FOOTHILLS, PANORAMA = (-1.8, -2.05, 13, 1.85), (-1.05, -0.1, 5.3, 0.725)
UNDER_TITLE, ALL_ARROWS = (-1.05, -0.1, 5.9, 0.806), (-1.8, -2.15, 7.15, 1.14)
_SLOT = Box(-6.75, 6.75, -2.94, 3.8)


def framing(view: View) -> tuple[Box, Interval, Interval]:
    """The slot, and the ranges of x and y that fill it."""
    (left, bottom, top, stretch), slot = view, UNDER_HEADLINE if view == QUESTION else _SLOT
    aspect = (slot.width - 0.95) / (slot.height - 0.12) / stretch
    return slot, (left, left + aspect * (top - bottom)), (bottom, top)
