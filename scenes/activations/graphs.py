"""The two graphs of the lesson: the network's fit of the day, and its activation function."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Floats, Network, leaky

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY, DAY_OFF_JOINTS, FORECAST
from .blend import HOURS, Blend
from .facts import STEP_BY_STEP, STEP_MIDDLES, UNITS, leak, negative

USUAL, TALL = (-25, 450), (-25, 1190)
LEFT_THIRD, BESIDE_IT = Box(-6.61, -2.1, -1.75, 2.6), STAGE.inset(left=4.9)
LEFT_HALF, RIGHT_HALF = Box(-6.61, -0.5, -1.55, 3), STAGE.inset(left=6.4)
_FORMULAS = {
    "tanh": 'tanh[z] = 2 thin "sig"[2 z] - 1',
    "leaky_relu": f"max(z, {leak} z)",
    "elu": "max(0, z) + min(0, e^z - 1)",
    "relu": "max(0, z)",
}


class FitGraph:
    def __init__(self, blend: Blend, slot: Box = BESIDE_IT, top: float = USUAL[1]) -> None:
        self._blend, self._theme = blend, current_theme()
        self.plot = plot = BikePlot(slot, top, USUAL[0])
        self.data = plot.averages(radius=0.09)
        self.output = Live(lambda: plot.path(np.c_[HOURS, blend.output(HOURS)], width=7))
        self.joints = [Live(partial(self._joint, unit)) for unit in UNITS]
        self.ghost = Live(lambda: ghost(plot, FORECAST))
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
                ghost(plot, before),
                plot.between(before, self._blend.output, color, 0.12, over=DAY),
                plot.arrows(hours, before(hours), self._blend.output(hours), color, 4),
            )
        )

    def stretch(self, unit: int) -> Figure:
        """Where this sigmoid does its climbing."""
        span = np.clip(STEP_MIDDLES[unit] + np.array([-2.5, 2.5]), *DAY).tolist()
        return self.plot.graph(STEP_BY_STEP[-1], self._theme.unit(unit), 12, over=span)

    def _joint(self, unit: int) -> Figure:
        hour = DAY_OFF_JOINTS[unit]
        return self.plot.bead(hour, self._blend.output(hour), self._theme.unit(unit))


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
        return self.plot.bead(z, self._blend.activation(z), self._theme.unit(0), 0.16)

    def reading(self) -> Formula:
        """ReLU at the nearest whole number to the input."""
        z = round(self.input.value)
        source = f"{sign('relu', number(z))} = {number(float(self._blend.activation(z)))}"
        return Formula(source, 66, self._theme.unit(0)).place((-5, 1.5), "left")

    def height(self, z: float, side: Side) -> Formula:
        value = float(self._blend.activation(z))
        text = Formula(number(value, 2), LARGE, self._theme.unit(0))
        return text.beside(self.plot.point(z, value), side, 0.3)


def leaking_network(leak: Knob) -> NetworkDiagram:
    """The forecast as a diagram, whose three large nodes hold the activation."""
    return NetworkDiagram(
        lambda: FORECAST.with_activation(leaky(leak.value)),
        Box(-6.57, -1.93, -2.9, 2.95),
        radius=0.88,
        end_radius=0.33,
        content="activation",
    )


def what_passes(blend: Blend) -> Formula:
    source = f"{negative} arrow.r {number(round(float(blend.activation(negative)), 1))}"
    return Formula(source, 66).place((2.4, 2.2), "left")


def activation_axes(slot: Box, x: tuple[float, float], y: tuple[float, float]) -> Plot:
    return Plot(slot, x, y, x_name="", y_name="", equal=True, grid=False, zero_line=True)


def ghost(plot: Plot, network: Network) -> Figure:
    return plot.graph(network, current_theme().muted, 4.5, over=DAY, dashed=True).at_depth(-1)
