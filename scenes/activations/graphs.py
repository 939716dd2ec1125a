"""The two graphs of the lesson: the network's fit of the day, and its activation function."""

from functools import partial

import numpy as np

from netlecture.notation import compact, number
from netlecture.stage import *
from netmath import Floats, Network

from ..shared.bike_plot import clock_ticks
from ..shared.bikes import DAY, DAY_OFF_JOINTS, DAYS_OFF, FORECAST
from .blend import HOURS, Blend
from .facts import STEP_BY_STEP, STEP_MIDDLES, UNITS, leak, negative

WHOLE_DAY, USUAL, TALL = (DAY[0] - 0.4, DAY[1] + 0.4), (-25, 450), (-25, 1190)
LEFT_THIRD, BESIDE_IT = Box(-6.61, -2.1, -1.75, 2.6), STAGE.inset(left=4.9)
LEFT_HALF, RIGHT_HALF = Box(-6.61, -0.5, -1.55, 3), STAGE.inset(left=6.4)
_FORMULAS = {
    "tanh": 'tanh[z] = 2 thin "sig"[2 z] - 1',
    "leaky_relu": f"max(z, {leak} z)",
    "elu": "max(0, z) + min(0, e^z - 1)",
    "relu": "max(0, z)",
}


class FitGraph:
    def __init__(
        self,
        blend: Blend,
        slot: Box = BESIDE_IT,
        y_ticks: list[int] | None = None,
        heights: tuple[float, float] = USUAL,
    ) -> None:
        self._blend, self._theme = blend, current_theme()
        self.plot = plot = Plot(
            slot,
            WHOLE_DAY,
            heights,
            x_name="",
            y_name=phrase("hires"),
            x_ticks=clock_ticks,
            y_ticks=y_ticks,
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

    def angle(self, unit: int) -> Figure:
        """The inside of a joint."""
        before, centre, after = self.corner(unit)
        start, end = (np.arctan2(*(arm - centre)[1::-1]) for arm in (before, after))
        turns = np.linspace(start % (2 * np.pi) - (2 * np.pi if unit else 0), end, 24)
        arc = centre + 0.55 * np.c_[np.cos(turns), np.sin(turns), 0 * turns]
        color = self._theme.unit(unit)
        return Figure(area([np.vstack([centre, arc])], color, 0.4), path(arc, color, 4))

    def corner(self, unit: int) -> Floats:
        """A joint on the frame, between the output's points to either side."""
        hours = DAY_OFF_JOINTS[unit] + np.array([-1.5, 0, 1.5])
        return self.plot.point(hours, self._blend.output(hours))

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

    def _joint(self, unit: int) -> Figure:
        return bead(self.corner(unit)[1], self._theme.unit(unit), 0.15).at_depth(1.5)


class ActivationGraph:
    """It fills the frame, or stands on the left, beside the fit."""

    def __init__(self, blend: Blend) -> None:
        self._blend, self._theme = blend, current_theme()
        self.plot = plot = activation_axes(UNDER_HEADLINE, (-4.2, 4.2), (-0.5, 3.3))
        self.graph = Live(lambda: plot.graph(blend.activation, width=8))
        self.whole = plot, Live(lambda: plot.vertical(0)), self.graph
        self.input = Knob(1)
        self.name: Figure = Figure()
        self.rider = Live(lambda: self.point_at(self.input.value))

    def named(self, name: str, slot: Box = LEFT_HALF) -> list[Paced]:
        """Animations that change what is written over the graph."""
        old, self.name = self.name, label(name, size=LARGE).place((slot.center[0] + 0.2, 3.4))
        return [Vanish(old), Appear(self.name)]

    def introduced(self, name: str) -> list[Paced]:
        """Like `named`, with the formula and the reason under the graph."""
        old, x = self.name, LEFT_HALF.center[0] + 0.1
        self.name = Figure(
            label(name, size=BODY if name == "elu" else LARGE).place((x, 3.4)),
            Formula(_FORMULAS[name], 32).place((x, -2)),
            label(f"why_{name}", size=32, color=self._theme.unit(0)).place((x, -2.65)),
        )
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


class SmallNetwork:
    """The forecast as a diagram, whose three large nodes hold the activation."""

    def __init__(self, blend: Blend) -> None:
        theme, radius, small = current_theme(), 0.88, 0.32
        ends = np.array([(-6.25, 0.05, 0), (-2.25, 0.05, 0)])
        centres = [np.array([-4.25, 0.05 + 2 * (1 - unit), 0]) for unit in UNITS]
        turns = np.linspace(0, 2 * np.pi, 61)
        ring, z = np.c_[np.cos(turns), np.sin(turns), 0 * turns], np.array([-1, 0, 1])
        self.frame = Figure(*(path(end + small * ring, width=3) for end in ends))
        self.frame.add(*(Formula(name).move_to(end) for name, end in zip("xy", ends, strict=True)))
        for unit, centre in enumerate(centres):
            color, circle = theme.unit(unit), centre + radius * ring
            self.frame.add(area([circle], color, 0.14), path(circle, color))
            into, out = ((centre - end) / np.linalg.norm(centre - end) for end in ends)
            self.frame.add(
                arrow(ends[0] + (small + 0.05) * into, centre - (radius + 0.05) * into, color),
                arrow(centre - (radius + 0.05) * out, ends[1] + (small + 0.05) * out, color),
            )

        def hinge(centre: Floats) -> Figure:
            return path(centre + 0.55 * np.c_[z, blend.activation(z), 0 * z], width=8)

        def passed() -> Figure:
            source = f"{negative} arrow.r {compact(round(float(blend.activation(negative)), 1))}"
            return Formula(source, 66).place((2.4, 2.2), "left")

        self.reading = Live(passed)
        self.hinges = [Live(partial(hinge, centre)) for centre in centres]


def activation_axes(slot: Box, x: tuple[float, float], y: tuple[float, float]) -> Plot:
    return Plot(slot, x, y, x_name="", y_name="", equal=True, grid=False, zero_line=True)


def ghost(plot: Plot, network: Network, over: tuple[float, float]) -> Figure:
    return plot.graph(network, current_theme().muted, 4.5, over=over, dashed=True).at_depth(-1)
