"""The two graphs of the lesson: the network's fit of the day, and its activation function."""

from functools import partial

import numpy as np

from netlecture.notation import number
from netlecture.stage import *
from netmath import Floats, Network

from ..shared.bike_plot import clock_ticks
from ..shared.bikes import DAY, DAY_OFF_JOINTS, DAYS_OFF, FORECAST
from .blend import HOURS, Blend
from .facts import RATES, STEP_BY_STEP, STEP_MIDDLES, UNITS, leak

USUAL, TALL = (-25, 450), (-25, 1190)
LEFT_THIRD, BESIDE_IT = Box(-6.61, -2.1, -1.75, 2.6), STAGE.inset(left=4.9)
FORMULAS = {
    "sigmoid": '"sig"[z] = 1 / (1 + e^(-z))',
    "tanh": '"tanh"[z] = 2 thin "sig"[2z] - 1',
    "leaky_relu": f"cases(z & quad z > 0, {leak} z & quad z <= 0)",
    "elu": "cases(z & quad z > 0, e^z - 1 & quad z <= 0)",
    "relu": "cases(z & quad z > 0, 0 & quad z <= 0)",
}


class FitGraph:
    def __init__(self, blend: Blend) -> None:
        self._blend, self._theme = blend, current_theme()
        self.plot = plot = Plot(
            BESIDE_IT,
            (DAY[0] - 0.4, DAY[1] + 0.4),
            USUAL,
            x_name="",
            y_name=phrase("hires"),
            x_ticks=clock_ticks,
            grid=False,
            zero_line=True,
        )
        self.credit = label("credit", size=SMALL, color=self._theme.muted).place(
            (6.5, 3.45), "right"
        )
        self.retrained = label("retrained", size=40).place((6.4, 3.45), "right")
        self.data = Live(
            lambda: plot.dots(DAYS_OFF.inputs, DAYS_OFF.targets, self._theme.accent, 0.09)
        )
        self.output = Live(lambda: plot.path(np.c_[HOURS, blend.output(HOURS)], width=7))
        self.joints = [Live(partial(self._joint, unit)) for unit in UNITS]
        self.ghost = Live(lambda: ghost(plot, FORECAST, DAY))
        self.whole = plot, self.data, self.output

    def changes(self) -> list[Formula]:
        """Over each joint, its change of slope as it is now."""
        return [
            Formula(signed(change), 42, self._theme.unit(unit)).beside(
                self._at_joint(unit) + (0.35 * (unit - 1), 0, 0), "above", 0.5
            )
            for unit, change in enumerate(RATES * (1 - self._blend.leak.value))
        ]

    def on_and_off(self, unit: int) -> list[Figure]:
        """The hours before a unit's joint, and those after it."""
        plot, color, joint = self.plot, self._theme.unit(unit), DAY_OFF_JOINTS[unit]
        off = label("off", size=LARGE).place(plot.point(joint - 1.7, 25))
        on = label("on", size=LARGE).place(plot.point(joint + 1.7, 25))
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
                ghost(plot, before, DAY),
                plot.between(before, self._blend.output, color, 0.12, over=DAY),
                plot.arrows(hours, before(hours), self._blend.output(hours), color, 4),
            )
        )

    def stretch(self, unit: int) -> Figure:
        """Where this sigmoid does its climbing."""
        span = np.clip(STEP_MIDDLES[unit] + np.array([-2.5, 2.5]), *DAY).tolist()
        return self.plot.graph(STEP_BY_STEP[-1], self._theme.unit(unit), 12, over=span)

    def _at_joint(self, unit: int) -> Floats:
        return self.plot.point(DAY_OFF_JOINTS[unit], self._blend.output(DAY_OFF_JOINTS[unit]))

    def _joint(self, unit: int) -> Figure:
        return bead(self._at_joint(unit), self._theme.unit(unit), 0.15).at_depth(1.5)


class ActivationGraph:
    """It fills the frame, or takes the left third, beside the fit."""

    def __init__(self, blend: Blend) -> None:
        self._blend, self._theme = blend, current_theme()
        self.plot = plot = activation_axes(UNDER_HEADLINE, (-4.2, 4.2), (-0.5, 3.3))
        self.graph = Live(lambda: plot.graph(blend.activation, width=8))
        self.whole = plot, Live(lambda: plot.vertical(0)), self.graph
        self.input, self.name = Knob(1), Figure()
        self.rider = Live(lambda: self.point_at(self.input.value))

    def aside(self) -> Paced:
        return self.plot.to(LEFT_THIRD, (-2.4, 2.4), (-2.2, 2.2), equal=True)

    def named(self, name: str, *, with_formula: bool = False) -> list[Paced]:
        """Animations that change what is written over the left third, and under it."""
        old, middle = self.name, LEFT_THIRD.center[0] + 0.15
        self.name = Figure(label(name, size=LARGE).place((middle, 3.4)))
        if name == "elu":
            self.name.add(label("elu_in_full", size=32).place((middle, 2.85)))
        if with_formula:
            start = f"{sign('activation', 'z')} = " if "cases" in FORMULAS[name] else ""
            self.name.add(Formula(start + FORMULAS[name]).place((middle, -2.35)))
        return [Vanish(old), Appear(self.name)]

    def point_at(self, z: float) -> Figure:
        place = self.plot.point(z, self._blend.activation(z))
        return bead(place, self._theme.unit(0), 0.16)

    def reading(self) -> Figure:
        """ReLU at the nearest whole number to the input."""

        def draw() -> Formula:
            z = round(self.input.value)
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


def ghost(plot: Plot, network: Network, over: tuple[float, float]) -> Figure:
    return plot.graph(network, current_theme().muted, 4.5, over=over, dashed=True).at_depth(-1)


def signed(value: float) -> str:
    return ("+" if value > 0 else "") + number(value)
