"""The two graphs of the lesson: the network's fit of the day, and its activation function."""

from functools import partial

import numpy as np

from netlecture.notation import number
from netlecture.stage import *
from netmath import Floats

from ..shared.bikes import DAY, DAY_OFF_JOINTS, DAYS_OFF
from .blend import HOURS, Blend
from .facts import RATES, STEP_BY_STEP, STEP_MIDDLES, UNITS

USUAL, TALL = (-25, 450), (-25, 1190)
LEFT_CORNER, RIGHT_CORNER = Box(-5.45, -2.25, -0.3, 2.45), Box(2.9, 6.5, 0.55, 3.0)


class FitGraph:
    def __init__(self, blend: Blend) -> None:
        self._blend, self._theme = blend, current_theme()
        clock = {float(hour): phrase("hour", hour) for hour in (0, 6, 12, 18)}
        self.plot = plot = Plot(
            STAGE,
            (DAY[0] - 0.4, DAY[1] + 0.4),
            USUAL,
            x_name="",
            y_name=phrase("hires"),
            x_ticks=clock,
            grid=False,
            zero_line=True,
        )
        self.credit = label("credit", size=SMALL, color=self._theme.muted).place((0, 3.45))
        self.data = Live(
            lambda: plot.dots(DAYS_OFF.inputs, DAYS_OFF.targets, self._theme.accent, 0.09)
        )
        self.output = Live(lambda: plot.path(np.c_[HOURS, blend.output(HOURS)], width=7))
        self.joints = [Live(partial(self._joint, unit)) for unit in UNITS]
        self.changes = [Live(partial(self._change, unit)) for unit in UNITS]
        self.whole = plot, self.data, self.output

    def earlier_changes(self) -> list[Label]:
        """Above each change of slope, what it was with ReLU."""
        return [
            label("was", rate, size=32, color=self._theme.muted).beside(change, "above", 0.15)
            for rate, change in zip(RATES, self.changes, strict=True)
        ]

    def on_and_off(self, unit: int) -> list[Figure]:
        """The hours before a unit's joint, and those after it."""
        plot, color, joint = self.plot, self._theme.unit(unit), DAY_OFF_JOINTS[unit]
        off = label("off", size=LARGE).place(plot.point(joint - 1.3, 60))
        on = label("on", size=LARGE).place(plot.point(joint + 1.3, 60))
        return [
            Figure(plot.vertical(joint, color), off),
            Figure(plot.band((joint, 24), color, 0.07), on),
        ]

    def push(self, unit: int) -> Figure:
        """Arrows from the output without this sigmoid to the output as it is now."""
        plot, color, before = self.plot, self._theme.unit(unit), STEP_BY_STEP[unit]
        hours = np.arange(np.ceil(STEP_MIDDLES[unit] - 2), DAY[1] + 1)
        return Live(
            lambda: Figure(
                plot.graph(before, self._theme.muted, 3, over=DAY, dashed=True).at_depth(-1),
                plot.between(before, self._blend.output, color, 0.12, over=DAY),
                plot.arrows(hours, before(hours), self._blend.output(hours), color, 4),
            )
        )

    def stretch(self, unit: int) -> Figure:
        """Where this sigmoid does its climbing."""
        span = np.clip(STEP_MIDDLES[unit] + np.array([-2.5, 2.5]), *DAY).tolist()
        return self.plot.graph(STEP_BY_STEP[-1], self._theme.unit(unit), 12, over=span)

    def second_axis(self) -> list[Figure]:
        axis = arrow(self.plot.point(0, 0), self.plot.point(6, 190), self._theme.muted, 5, 0.25)
        return [axis, label("second_input", size=LARGE).beside(self.plot.point(5.5, 200), "above")]

    def _at_joint(self, unit: int) -> Floats:
        return self.plot.point(DAY_OFF_JOINTS[unit], self._blend.output(DAY_OFF_JOINTS[unit]))

    def _joint(self, unit: int) -> Figure:
        return bead(self._at_joint(unit), self._theme.unit(unit), 0.15).at_depth(1.5)

    def _change(self, unit: int) -> Formula:
        change = round(self._blend.change_of_slope(unit), 1)
        source = ("+" if change > 0 else "") + number(change)
        return Formula(source, LARGE, self._theme.unit(unit)).beside(
            self._at_joint(unit), "above", 0.5
        )


class ActivationGraph:
    """It fills the frame, or stands in a corner of the fit."""

    def __init__(self, blend: Blend) -> None:
        self._blend, self._theme = blend, current_theme()
        self.plot = plot = activation_axes(UNDER_HEADLINE, (-4.2, 4.2), (-0.5, 3.3))
        self.graph = Live(lambda: plot.graph(blend.activation, width=8))
        self.whole = plot, Live(lambda: plot.vertical(0)), self.graph
        self.input = Knob(1)
        self.rider = Live(lambda: self.point_at(self.input.value))

    def into(self, corner: Box) -> Paced:
        return self.plot.to(corner, (-2.4, 2.4), (-2.1, 2.1), equal=True)

    def panel(self) -> Figure:
        """What sets it apart from the fit."""
        edges = np.array([(-0.6, -0.55), (0.2, -0.55), (0.2, 0.65), (-0.6, 0.65)])

        def draw() -> Figure:
            box = self.plot.box
            corners = np.array([box.at(x, y)[:2] for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))])
            corners += edges
            return path([*corners, corners[0]], self._theme.tint(self._theme.muted, 0.5), 2)

        return Live(draw)

    def caption(self, name: str) -> Figure:
        return Live(lambda: label(name, size=32).place(self.plot.box.at(0.5, 1) + (-0.2, 0.35, 0)))

    def point_at(self, z: float) -> Figure:
        place = self.plot.point(z, self._blend.activation(z))
        return bead(place, self._theme.unit(0), 0.16)

    def reading(self) -> Figure:
        """ReLU at the input, which is rounded so that it can be read as it moves."""

        def draw() -> Formula:
            z = round(self.input.value, 1)
            source = f"{sign('relu', number(z))} = {number(float(self._blend.activation(z)))}"
            return Formula(source, 66, self._theme.unit(0)).place((-5, 1.5), "left")

        return Live(draw)

    def height(self, z: float, side: Side) -> Formula:
        value = float(self._blend.activation(z))
        text = Formula(number(value, 2), LARGE, self._theme.unit(0))
        return text.beside(self.plot.point(z, value), side, 0.3)

    def level(self, height: float) -> Figure:
        return Live(lambda: self.plot.horizontal(height))


def activation_axes(slot: Box, x: tuple[float, float], y: tuple[float, float]) -> Plot:
    return Plot(slot, x, y, x_name="", y_name="", equal=True, grid=False, zero_line=True)
