"""The day's axes, with one data set and its fit, and the pile of all the fits so far."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from ..shared.bike_plot import BikePlot
from .facts import COUNTS, FITS, HEIGHTS, HOURS, STEADY_FITS, TRUTH

CORNER, BELOW = (-5.5, 2.75), (-5.5, 2.05)
"""Where two lines of words start, over the night's low counts."""


def row_at(rows: Floats, index: float) -> Floats:
    """A row, or a blend of the two on either side of a fractional index."""
    low = min(int(index), len(rows) - 2)
    return np.asarray(rows[low] + (index - low) * (rows[low + 1] - rows[low]))


class Pile:
    """`turn` counts the data sets, and `steadied` turns from one count an hour to plenty."""

    def __init__(self, slot: Box = UNDER_HEADLINE, turn: int = 0) -> None:
        theme, truth = current_theme(), np.column_stack([HOURS, TRUTH])
        self.bias_color, self.variance_color = theme.unit5, theme.unit1
        self.plot = plot = BikePlot(slot, HEIGHTS[1], HEIGHTS[0], heading="")
        self.heading = plot.loose_heading(lift=0.05)
        self.units, self.turn, self.steadied = Knob(1), Knob(turn), Knob(0)
        self.counts, self.heights = PointKnob(TRUTH), PointKnob(FITS[0, 0])
        self.dots = Live(lambda: self.points(self.counts.value))
        self.fit = Live(lambda: self.curve(self.heights.value))
        self.truth = Live(lambda: plot.path(truth, theme.accent, 6, dashed=True).at_depth(0.6))
        self.average = Live(lambda: self.curve(self.rows().mean(axis=0)).at_depth(0.5))
        self.bias = Live(lambda: self._band(self.rows().mean(axis=0), TRUTH, self.bias_color))
        self.variance, self.newest = Live(self._variance), Live(self._newest)
        self.fits, self.width = Live(self._fits), Live(self._width)

    def curve(self, heights: Floats, width: float = 5.5) -> Figure:
        return self.plot.path(np.column_stack([HOURS, heights]), width=width)

    def strokes(self, ys: Floats, color: str) -> Figure:
        """From each count to these heights."""
        return self.plot.lines(np.c_[HOURS, self.counts.value, HOURS, ys], color, 7).at_depth(-0.5)

    def points(self, counts: Floats) -> Figure:
        return self.plot.dots(HOURS, counts, current_theme().accent, 0.1)

    @derived
    def rows(self) -> Floats:
        few, plenty = (row_at(fits, self.units.value - 1) for fits in (FITS, STEADY_FITS))
        return few + self.steadied.value * (plenty - few)

    def _fits(self) -> Figure:
        rows = self.rows()[: int(self.turn.value) + 1]
        legs = np.dstack(np.broadcast_arrays(HOURS[:-1], rows[:, :-1], HOURS[1:], rows[:, 1:]))
        # Fits share a few shapes, since hundreds of shapes would be slow to draw.
        bundles = (self.plot.lines(legs[n::25], width=1.5) for n in range(min(len(rows), 25)))
        return Figure(*bundles).faded(np.interp(len(rows), (10, 200), (0.4, 0.16)))

    def _newest(self) -> Figure:
        """The dots move first, and then the fit follows them."""
        whole, share = divmod(self.turn.value, 1)
        counts = row_at(COUNTS, whole + min(2 * share, 1))
        heights = row_at(self.rows(), whole + max(2 * share - 1, 0))
        return Figure(self.points(counts), self.curve(heights).at_depth(0.5))

    def _band(self, one: Floats, other: Floats, color: str) -> Figure:
        return self.plot.area([[*np.c_[HOURS, one], *np.c_[HOURS, other][::-1]]], color, 0.45)

    def _variance(self) -> Figure:
        average, stray = self.rows().mean(axis=0), self.rows().std(axis=0)
        return self._band(average - stray, average + stray, self.variance_color).at_depth(0.4)

    def _width(self) -> Label:
        units = round(self.units.value)
        return label("unit" if units == 1 else "units", units, size=LARGE).place(CORNER, "left")
