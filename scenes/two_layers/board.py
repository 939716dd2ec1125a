"""One unit at a time, on a large graph."""

from functools import partial

import numpy as np

from netlecture.notation import linear_sum
from netlecture.stage import (
    Box,
    Figure,
    Formula,
    Knob,
    Live,
    Plot,
    PointKnob,
    current_theme,
    derived,
    label,
    sign,
    unit_name,
)
from netmath import PiecewiseLinear

from . import facts
from .facts import CORNERS, DOMAIN, HINGES, KNOTS, RUNNING_SUMS, UNITS, crossings_of
from .feed import clipped_line, new_joints, old_corners, plot_with_zero

# The left of the slot, and the lowest and highest value.
BESIDE, WHOLE_FRAME, CLOSE_BESIDE = (-1, -1.6, 5.2), (-6.7, -1.6, 1.75), (-1, -1.6, 1.75)
_TEXT_HEIGHT, _SIZE = 2.65, 46
_HINGE_GAP = 0.05
"""The flat parts of the hinges are drawn this far apart, so that all show."""


class Board:
    def __init__(self) -> None:
        self.view, self.heights, self.clipped = PointKnob(BESIDE), PointKnob(facts.LINE), Knob(0)
        self.axes = Live(self._axes)
        self.first_line = Live(partial(self._line, current_theme().unit(0)))
        self.line = Live(partial(self._line, None))
        self.corners = Live(
            lambda: old_corners(self._plot(), self.heights.value, self.clipped.value)
        )
        self.joints = Live(lambda: new_joints(self._plot(), self.heights.value))
        self.first_joint = Live(self._first_joint)
        self.tally = Live(self._tally)
        self.hinges = [self._hinge(unit) for unit in UNITS]
        self.terms = [Live(partial(self._sum, count)) for count in range(1, 5)]

    def wedge(self, unit: int) -> Figure:
        """What this hinge is adding to the sum."""
        before, color = PiecewiseLinear(KNOTS, RUNNING_SUMS[unit - 1]), current_theme().unit(unit)
        return Live(
            lambda: self._plot().between(before, PiecewiseLinear(KNOTS, self.heights.value), color)
        )

    def activation(self) -> Figure:
        source = f"h'_1 = {sign('relu', self._source(4))}"
        return Formula(source, _SIZE).place(self._text_place(), "left")

    def note(self, name: str) -> Figure:
        return label(name, size=_SIZE).place(self._text_place(), "left")

    def below_zero(self) -> Figure:
        plot = self._plot()
        (left, right), low = DOMAIN, plot.y_range[0]
        corners = [(left, 0), (right, 0), (right, low), (left, low)]
        return plot.area([corners], current_theme().muted, 0.2)

    def switches(self) -> list[Figure]:
        """The state of the unit after each new joint."""
        plot, made = self._plot(), facts.NEW_JOINTS[0]
        middles = (made + [*made[1:], DOMAIN[1] + 0.25]) / 2
        return [
            label("off" if index % 2 else "on", size=44).place(plot.point(x, 0.22))
            for index, x in enumerate(middles)
        ]

    def rings(self) -> Figure:
        return new_joints(self._plot(), self.heights.value)

    @derived
    def _plot(self) -> Plot:
        return self._axes()

    def _axes(self) -> Plot:
        left, low, high = self.view.value
        return plot_with_zero(Box(left, 6.7, -2.9, 3.4), (low, high), '"value"')

    def _line(self, color: str | None) -> Figure:
        line = clipped_line(self._plot(), self.heights.value, self.clipped.value, color)
        line[0].at_depth(0.5)
        return line

    def _first_joint(self) -> Figure:
        return self._plot().dots(crossings_of(self.heights.value), 0, current_theme().unit(0), 0.17)

    def _hinge(self, unit: int) -> Figure:
        plot, color = self._plot(), current_theme().unit(unit)
        end = plot.point(DOMAIN[1], HINGES[unit][-1])
        corner, hinge = CORNERS[unit], PiecewiseLinear(KNOTS, HINGES[unit])
        flat = plot.graph(hinge, color, 3.5, over=(DOMAIN[0], corner))
        return Figure(
            flat.shift((0, -_HINGE_GAP * unit, 0)),
            plot.graph(hinge, color, 5, over=(corner, DOMAIN[1])),
            plot.dots(corner, 0, color, 0.15),
            Formula(unit_name(unit), 42).place(end + (0.1, 0, 0), "left"),
        )

    def _text_place(self) -> tuple[float, float]:
        return self._plot().box.left + 0.35, _TEXT_HEIGHT

    def _source(self, count: int) -> str:
        terms = [*zip(facts.weights, map(unit_name, UNITS), strict=True), (facts.bias, "")]
        return linear_sum(terms[:count])

    def _sum(self, count: int) -> Figure:
        return Formula(self._source(count), _SIZE).place(self._text_place(), "left")

    def _tally(self) -> Figure:
        count = np.size(crossings_of(self.heights.value))
        return label("made", count, size=_SIZE).place((6.7, _TEXT_HEIGHT), "right")
