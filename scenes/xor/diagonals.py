"""The input plane as diagonals, each of which the hidden units take to a single point."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats

from .facts import threshold
from .plane import Plane
from .points import class_color

_FAR = 6
_STRETCHES = (((-_FAR, -threshold), 1), ((-threshold, threshold), 0), ((threshold, _FAR), 1))
"""Ranges of the difference, and whether each is busy."""


def on_diagonal(difference: ArrayLike, along: ArrayLike = 0) -> Floats:
    """Inputs with this difference. `along` counts from the line through the two discs."""
    half, middle = np.divide(difference, 2), np.add(along, 0.5)
    return np.stack([middle + half, middle - half], axis=-1)


def shade(difference: float) -> str:
    theme = current_theme()
    stops = theme.unit(1), theme.unit(2), theme.second, theme.unit(0), theme.unit4
    return gradient(stops, 0.5 + 0.4 * difference)


def diagonal(plane: Plane, difference: float, width: float = 4) -> Figure:
    """It starts as long as the frame allows, so that it is seen to shrink from the first."""
    ends = plane.moved(Box(-3, 3, -1.3, 1.7).crop_lines([on_diagonal(difference, (-_FAR, _FAR))]))
    line = plane.lines(ends, shade(difference), width * (1 + plane.squashed.value))
    (low, high), middle = plane.window.corners[::2, :2], ends[0].mean(axis=0)
    if plane.squashed.value > 0.9 and ((low + 0.04 < middle) & (middle < high)).all():
        dot = dots(plane.to_frame(middle), shade(difference), plane.squashed.value - 0.87)
        return Figure(line, dot.at_depth(Depth.LINE + 0.1))
    return Figure(line)


def spine(plane: Plane, width: float = 5) -> Figure:
    """The line that the plane is squashed on to, or the L."""
    return plane.lines(_path(plane, -_FAR, _FAR), current_theme().ink, width)


def diagonals(plane: Plane) -> Figure:
    rules = (diagonal(plane, difference) for difference in np.arange(-4, 4.1, 0.25))
    return Figure(spine(plane).faded(plane.squashed.value**60), *rules)


class Verdicts:
    """The last cut's answers, painted on the L, and on the inputs that they open out into."""

    def __init__(self, plane: Plane) -> None:
        self.plane = plane
        self.line, self.marks, self.regions = map(Live, (self._line, self._marks, self._regions))

    def _line(self) -> Figure:
        plane = self.plane
        parts = (plane.lines(_path(plane, *span), class_color(k), 14) for span, k in _STRETCHES)
        return Figure(*parts).faded(plane.squashed.value**12)

    def _marks(self) -> Figure:
        plane = self.plane
        ends = plane.moved([on_diagonal(side, (-1.2, 1.2)) for side in (threshold, -threshold)])
        beads = dots(plane.to_frame(ends.mean(axis=1)), radius=0.16 * plane.squashed.value**12)
        return Figure(plane.lines(ends, current_theme().ink, 7), beads)

    def _regions(self) -> Figure:
        along = 2.2 * np.array([-1, 1, 1, -1])
        corners = ((on_diagonal(np.repeat(span, 2), along), k) for span, k in _STRETCHES)
        plane = self.plane
        return Figure(*(plane.area(plane.moved(one), class_color(k)) for one, k in corners))


def _path(plane: Plane, start: float, end: float) -> Floats:
    """The segments that cross these diagonals, with a corner where ReLU makes one."""
    middle = (start + end) / 2
    return plane.moved(on_diagonal([(start, middle), (middle, end)]))
