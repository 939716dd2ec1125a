"""One difference on a number line, the hinge that stands on it, and the same bend in the bikes."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, relu

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY, DAY_OFF_JOINTS, DAYS_OFF, FORECAST
from .facts import BENT, DISCS, SQUASHED
from .points import EVERY, apart, marker

DIFFERENCE = SQUASHED[:, 0]
STRIP = Box(-6.6, 6.6, -2.45, -1.1)
"""The part of the frame that a threshold shades."""
# A view is zero's place, and a unit's length.
ALONE, HALVES = (0, -1.9, 4), ((-3.5, -1.2, 2.4), (3.5, -1.2, 2.4))
_CORNERS = np.array([-1.2, 0, 1.2])


class NumberLine:
    """A unit's graph. It is mirrored as `facing` goes to −1, and `lifted` raises its disc."""

    def __init__(self, unit: int, view: ArrayLike) -> None:
        self.view, self.facing, self.lifted = PointKnob(view), Knob(1), Knob(0)
        self._unit, self._color = unit, current_theme().unit(unit)
        self.axis, self.guide, self.cases = map(Live, (self._axis, self._guide, self._cases))
        self.hinge = Live(
            lambda: path(self.point(self.facing.value * _CORNERS, relu(_CORNERS)), self._color, 9)
        )

    def point(self, z: ArrayLike, height: ArrayLike = 0) -> Floats:
        x, y, length = self.view.value
        return np.asarray((x, y) + length * np.stack(np.broadcast_arrays(z, height), axis=-1))

    def sample(self, z: float, risen: Knob) -> Figure:
        """A number, as a bead on a stem that grows to ReLU's value."""

        def draw() -> Figure:
            foot, top = self.point(z, (0, risen.value * max(z, 0)))
            stem = path([foot, top], self._color, 3).at_depth(Depth.GUIDE)
            return Figure(stem, dots(top, self._color, 0.11).at_depth(Depth.DOT - 0.1))

        return Live(draw)

    def _axis(self) -> Figure:
        line = path(self.point((-1.3, 1.3)), current_theme().muted, 3).at_depth(Depth.GUIDE)
        ticks = (Formula(number(z), LARGE).place(self.point(z) - (0, 0.75)) for z in (-1, 0, 1))
        return Figure(line, *ticks)

    def _guide(self) -> Figure:
        side = DIFFERENCE[DISCS[self._unit]]
        rules = path(self.point((0, 0, side), (0, 1, 1)), current_theme().muted, 2)
        one = Formula("1", LARGE).place(self.point(0, 1) - (0.3 * side, 0))
        return Figure(rules.at_depth(Depth.GUIDE), one)

    def _cases(self) -> Figure:
        places = self.point(DIFFERENCE, self.lifted.value * BENT[:, self._unit])
        return Figure(*map(marker, apart(places), EVERY))


def bikes() -> tuple[Figure, Figure]:
    """The forecast for a day off, and its morning bend in its unit's colour."""
    plot, theme = BikePlot(Box(-6.7, -0.6, -0.9, 3.6)), current_theme()
    whole = Figure(plot, plot.averages(DAYS_OFF, 0.06), plot.graph(FORECAST, width=4, over=DAY))
    bend = plot.graph(FORECAST, theme.unit(0), 12, over=(DAY[0], DAY_OFF_JOINTS[1]))
    return whole, bend.at_depth(Depth.DOT + 0.1)
