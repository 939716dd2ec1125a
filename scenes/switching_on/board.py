"""The graph: three hinges, and the output that they add up to."""

from functools import partial
from typing import Any

import numpy as np

from netlecture.notation import linear_sum, number
from netlecture.stage import (
    LARGE,
    STAGE,
    UNDER_HEADLINE,
    Box,
    Depth,
    Figure,
    Formula,
    Knob,
    Label,
    Live,
    Paced,
    Plot,
    bead,
    current_theme,
    label,
    sign,
    unit_sum,
)
from netmath import Floats, Network, relu

from . import facts
from .facts import FIRST, NETWORK, SECOND, SWITCHES, THIRD, UNITS

PLAIN, WEIGHTED = (-4, -0.65, 3.1), (-4.4, -1.4, 2.6)
WHOLE, QUESTION = (-8, -1.4, 5.5), (-4.4, -1.3, 2.25)
"""Views of the graph: the least x, and the least and greatest y."""
_ARM_TO_NAME = {FIRST: (2.2, -0.55), SECOND: (1.2, -0.6), THIRD: (2.6, 0.55)}
"""How far along its hinge a name rides, and how far to the left of it."""


def _ranges(view: tuple[float, float, float], slot: Box) -> tuple[tuple[float, float], ...]:
    """The ranges of x and y that fill the slot at equal scales."""
    left, bottom, top = view
    aspect = (slot.width - 0.95) / (slot.height - 0.57)
    return (left, left + aspect * (top - bottom)), (bottom, top)


def _turned(
    text: Formula | Label, point: Floats, slope: float, aside: float, backed: bool = False
) -> Figure:
    """A text that lies along a line through `point`, `aside` to its left."""
    angle = np.arctan(slope)
    text.place(point + (0, aside, 0))
    return (text.backed(0.02) if backed else text).rotate(angle, about_point=point)


class Board:
    """The output is drawn as far as `drawn`, and the riders stand at `x`."""

    def __init__(self, x: Knob) -> None:
        self.x, self.drawn = x, Knob(WEIGHTED[0])
        self.plot = Plot(STAGE, *_ranges(PLAIN, STAGE), y_name="", equal=True, zero_line=True)
        self.weights = [Knob(1) for _ in UNITS]
        self.switches = [Knob(SWITCHES[SECOND]) for _ in UNITS]
        self.hinges = [Live(partial(self._hinge, unit)) for unit in UNITS]
        self.rules = [Live(partial(self._rule, unit)) for unit in UNITS]
        self.names = [Live(partial(self._name, unit)) for unit in UNITS]
        self.marks = [Live(partial(self._mark, unit)) for unit in UNITS]
        self.output, self.tip = Live(self._output), Live(self._tip)
        self.riders, self.stretch = Live(self._riders), Live(self._stretch)
        self.flashes = Live(self._flashes)
        self.joints = Live(lambda: self.plot.joints(NETWORK, radius=0.16))

    @property
    def network(self) -> Network:
        return facts.with_output_weights(*(weight.value for weight in self.weights))

    def view(self, view: tuple[float, float, float]) -> Paced:
        slot = UNDER_HEADLINE if view == QUESTION else STAGE
        return self.plot.to(slot, *_ranges(view, slot))

    def sweep_to(self, x: float, **options: Any) -> tuple[Paced, Paced]:
        return self.x.to(x, **options), self.drawn.to(x, **options)

    def height(self, unit: int, x: float) -> float:
        """Of a weighted hinge."""
        return self.weights[unit].value * float(relu(x - self.switches[unit].value))

    def slope_label(self, stretch: int) -> Live[Figure]:
        """The output's slope, written along one of its four stretches."""

        def draw() -> Figure:
            network = self.network
            slope = facts.slope_at(network, facts.DOMAIN[0] + stretch)
            x, aside = ((-2.05, -0.42), (-0.5, 0.48), (0.5, -0.42), (1, -0.36))[stretch]
            if stretch == len(UNITS):
                x += (1.55 - float(network(x))) / slope
            text = label("slope", round(slope, 1), size=36)
            return _turned(text, self.plot.point(x, network(x)), slope, aside)

        return Live(draw)

    def heights(self) -> Figure:
        """An arrow from the axis to each hinge, side by side."""
        x, theme = self.x.value, current_theme()
        return Figure(
            *(
                self.plot.arrows(x + aside, 0, self.height(unit, x), theme.unit(unit), 7)
                for unit, aside in zip(UNITS, (0.08, 0, 0), strict=True)
            )
        )

    def added_heights(self) -> Formula:
        x = self.x.value
        terms = (
            f"@h{d + 1}({'+' if d == THIRD else ''}{number(self.height(d, x))})" for d in UNITS
        )
        return Formula(f"= {' '.join(terms)} = {number(self.network(x))}", LARGE)

    def freeze_strip(self) -> Figure:
        (left, right), top = facts.FREEZE, self.plot.y_range[1]
        corners = [(left, 0), (right, 0), (right, top), (left, top)]
        return self.plot.area([corners], current_theme().ink, 0.08)

    def links(self) -> Figure:
        """From each place where a unit switches, up to the output."""
        theme = current_theme()
        return Figure(
            *(
                self.plot.path([(x, 0), (x, float(NETWORK(x)))], theme.unit(unit), 4, dashed=True)
                for unit, x in enumerate(SWITCHES[:THIRD])
            )
        )

    def joint_names(self) -> Figure:
        theme, names = current_theme(), Figure()
        for unit, offset in zip(UNITS, ((-0.42, 0.4), (-0.65, 0.35), (-0.6, 0.45)), strict=True):
            point = self.plot.point(SWITCHES[unit], NETWORK(SWITCHES[unit]))
            names.add(label("joint", size=40, color=theme.unit(unit)).place(point[:2] + offset))
        return names

    def _hinge(self, unit: int) -> Figure:
        left, right = self.plot.x_range
        corners = [(x, self.height(unit, x)) for x in (left, self.switches[unit].value, right)]
        # The shorter a level part, the higher it lies, so that all three show.
        return self.plot.path(corners, current_theme().unit(unit), 6).at_depth(unit / 10)

    def _rule(self, unit: int) -> Figure:
        source = f"h_{unit + 1} = {sign('relu', unit_sum(NETWORK, 0, unit))}"
        text = Formula(source, LARGE, current_theme().unit(unit))
        return _turned(text, self.plot.point(SWITCHES[unit] + 1.55, 1.55), 1, 0.42, backed=True)

    def _name(self, unit: int) -> Formula:
        weight, (along, aside) = self.weights[unit].value, _ARM_TO_NAME[unit]
        across, up = np.array([1, weight]) / np.hypot(1, weight)
        point = self.plot.point(SWITCHES[unit] + along * across, along * up)
        source = linear_sum([(round(weight, 1), f"h_{unit + 1}")])
        text = Formula(source, LARGE, current_theme().unit(unit))
        text.place(point + aside * np.array([-up, across, 0]))
        return text.backed(0.04) if unit == FIRST else text

    def _mark(self, unit: int) -> Figure:
        """Where the unit switches."""
        point, color = self.plot.point(SWITCHES[unit], 0), current_theme().unit(unit)
        text = Formula(number(SWITCHES[unit]), LARGE, color).place(point + (-0.1, -0.48, 0))
        return Figure(self.plot.dots(SWITCHES[unit], 0, color, 0.1), text.backed(0.03))

    def _output(self) -> Figure:
        over = self.plot.x_range[0], self.drawn.value
        return self.plot.graph(self.network, width=9, over=over).at_depth(0.5)

    def _tip(self) -> Figure:
        x = self.x.value
        return bead(self.plot.point(x, self.network(x)), radius=0.15).at_depth(Depth.DOT + 0.5)

    def _riders(self) -> Figure:
        x, theme = self.x.value, current_theme()
        heights = [self.height(unit, x) for unit in UNITS]
        ends = [(x, min(heights)), (x, max(*heights, float(self.network(x))))]
        return Figure(
            self.plot.path(ends, theme.muted, 2.5).at_depth(Depth.GUIDE),
            *(self.plot.dots(x, y, theme.unit(unit), 0.12) for unit, y in enumerate(heights)),
        )

    def _stretch(self) -> Figure:
        """A glow on the stretch around x, along which the same units stay on."""
        edges = np.sort([*self.plot.x_range, *SWITCHES])
        right = max(1, int(np.searchsorted(edges, self.x.value)))
        glow = self.plot.graph(NETWORK, width=21, over=(edges[right - 1], edges[right]))
        return glow.faded(0.22).at_depth(Depth.GUIDE)

    def _flashes(self) -> Figure:
        """A glow that spreads from each joint as x passes it."""
        glows = Figure()
        for unit, switch in enumerate(SWITCHES):
            age = float(np.clip((self.x.value - switch) / 0.7, 0, 1))
            glow = self.plot.dots(
                switch, NETWORK(switch), current_theme().unit(unit), 0.8 * age**0.5
            )
            glows.add(glow.faded(0.7 * (1 - age)).at_depth(Depth.GUIDE))
        return glows
