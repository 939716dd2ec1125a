"""Hinges lying on the axis, and the output that they add up to."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from manim import Animation

from netlecture.notation import linear_sum, number
from netlecture.stage import (
    Figure,
    Formula,
    Knob,
    Live,
    Plot,
    PointKnob,
    area,
    current_theme,
    derived,
    label,
    path,
    sign,
)
from netmath import Network

from . import facts
from .facts import CORNERS, DOMAIN, FACING, FIRST, MIRRORED, WEIGHTS

UNITS = range(len(WEIGHTS))
ROW = -2.72
"""The height on the frame of the writing under the axis."""

ARM, _TAIL, _WEDGE = 0.4, 0.2, 0.25


def color_of(unit: int) -> str:
    return current_theme().unit(2 if unit == MIRRORED else unit % 3)


def output_line(plot: Plot, network: Network, over: Sequence[float] | None = None) -> Figure:
    """Over the ridge, but under the hinges and whatever flows along it."""
    return plot.graph(network, width=9, over=over).at_depth(-0.5)


def signed(weight: float) -> str:
    shown = round(weight, 1)
    return f"+{number(shown)}" if shown > 0 else number(shown)


def _reading(plot: Plot, unit: int, x: float, weight: float) -> Figure:
    words = label("weight_of", round(weight, 1), size=50, color=color_of(unit))
    return words.place((plot.point(x, 0)[0] - 1.1, ROW), "left")


def hinge_name(corner: float, facing: float = 1) -> str:
    return sign("relu", linear_sum([(facing, "x"), (-facing * round(corner, 1), "")]))


def arm(plot: Plot, unit: int, x: float, direction: tuple[float, float], length: float) -> Figure:
    """A line from the axis, which stops short if it would leave the plot."""
    across, up = np.divide(direction, np.hypot(*direction))
    if up:
        length = min(length, plot.y_range[int(up > 0)] / up)
    return plot.path([(x, 0), (x + length * across, length * up)], color_of(unit), 7)


class LoneHinge:
    """One hinge at full size, to be met before it joins the others."""

    def __init__(self, plot: Plot, unit: int, corner: float, length: float) -> None:
        self._plot, self._unit = plot, unit
        self.corner, self.length = Knob(corner), Knob(length)
        self.weight, self.facing = Knob(1), Knob(1)
        self.flat, self.arm = Live(self._flat), Live(self._arm)
        self.reading = Live(lambda: _reading(plot, unit, self.corner.value, self.weight.value))

    def move_to_its_joint(self) -> list[Animation]:
        return [self.corner.to(CORNERS[self._unit]), self.length.to(0.62)]

    def turn_over(self) -> list[Animation]:
        return [self.facing.to(-1), self.length.to(1)]

    def join_the_others(self) -> list[Animation]:
        return [self.length.to(ARM), self.weight.to(WEIGHTS[self._unit])]

    def _flat(self) -> Figure:
        x, reach = self.corner.value, np.ptp(DOMAIN) * self.facing.value
        return self._plot.path([(x - reach, 0), (x, 0)], color_of(self._unit), 7)

    def _arm(self) -> Figure:
        facing, weight = self.facing.value, self.weight.value
        # Turning over like a page foreshortens it.
        length = self.length.value * np.hypot(facing, weight) / np.hypot(1, weight)
        return arm(self._plot, self._unit, self.corner.value, (facing, weight), length)


class Hinges:
    """Every weight starts at zero, which leaves the output level."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self.weights = PointKnob(np.zeros(len(WEIGHTS)))
        self.output = Live(lambda: output_line(plot, self.network))
        self.arms = [Live(partial(self._arm, unit)) for unit in UNITS]
        self.swings = [Live(partial(self._swing, unit)) for unit in UNITS]
        self.pivots = [Live(partial(self._pivot, unit)) for unit in UNITS]
        self.numbers = [Live(partial(self._number, unit)) for unit in UNITS]
        self.heading = label("weight", size=40).place((-6.9, ROW), "left")

    @property
    @derived
    def network(self) -> Network:
        return facts.network(self.weights.value)

    def swing(self, unit: int, weight: float | None = None) -> Animation:
        """Turn one weight, by default to the one that fits the skyline."""
        weights = self.weights.value.copy()
        weights[unit] = WEIGHTS[unit] if weight is None else weight
        return self.weights.to(weights)

    def reading(self, unit: int) -> Figure:
        return Live(lambda: _reading(self._plot, unit, CORNERS[unit], self.weights.value[unit]))

    def record(self, *units: int) -> list[Figure]:
        """What stays of these hinges once they have swung."""
        return [kind[unit] for unit in units for kind in (self.arms, self.pivots, self.numbers)]

    def parts(self, unit: int) -> list[Figure]:
        return [self.arms[unit], self.pivots[unit], self.swings[unit]]

    def _arm(self, unit: int) -> Figure:
        x, facing = CORNERS[unit], FACING[unit]
        tail = self._plot.path([(x - facing * _TAIL, 0), (x, 0)], color_of(unit), 7)
        return Figure(tail, arm(self._plot, unit, x, (facing, self.weights.value[unit]), ARM))

    def _swing(self, unit: int) -> Figure:
        """The hinge's flat part, the output's old course, and the height that the hinge adds."""
        plot, x, color = self._plot, CORNERS[unit], color_of(unit)
        without = facts.network(self.weights.value * (np.array(UNITS) != unit))
        ahead, y = x + FACING[unit] * _WEDGE, float(without(x))
        wedge = plot.point([x, ahead, ahead], np.array([y, without(ahead), self.network(ahead)]))
        course = color_of(unit - 1) if FIRST < unit < MIRRORED else current_theme().muted
        return Figure(
            area([wedge], color, 0.5),
            plot.path([(DOMAIN[unit == MIRRORED], 0), (x, 0)], color, 7),
            plot.path([(x, 0), (x, y)], color, 2.5, dashed=True),
            path([wedge[0], wedge[0] + 1.1 * (wedge[1] - wedge[0])], course, 5).at_depth(-0.6),
        )

    def _pivot(self, unit: int) -> Figure:
        x = CORNERS[unit]
        radius = 0.07 if unit == MIRRORED else 0.13
        return self._plot.dots(x, self.network(x), color_of(unit), radius)

    def _number(self, unit: int) -> Figure:
        x = self._plot.point(CORNERS[unit], 0)[0] + (-0.6 if unit == MIRRORED else 0.15)
        return Formula(signed(round(self.weights.value[unit])), 42, color_of(unit)).place((x, ROW))
