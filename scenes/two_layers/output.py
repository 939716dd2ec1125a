"""The output's graph, with its joints."""

from functools import partial

import numpy as np
from manim import Animation

from netlecture.notation import linear_sum
from netlecture.stage import (
    Box,
    Depth,
    Figure,
    Formula,
    Label,
    Live,
    Plot,
    PointKnob,
    current_theme,
    derived,
    label,
    lines,
)
from netmath import Floats, PiecewiseLinear, as_piecewise

from .facts import (
    CORNERS,
    DOMAIN,
    NEW_JOINTS,
    ONE_LAYER,
    OUTPUT,
    UNITS,
    output_weights,
    weighted_sum,
)
from .feed import plot_with_zero, rings
from .wiring import unit_color

# The left and top of the slot, and the highest value.
OPENING, ADDING, COUNTING = (-1, 2.9, 1), (-4.7, 0.55, 2.2), (-6.7, 3.4, 1)
_MARGIN = -5.05
"""Where the terms end, to the left of the sum."""


class Output:
    """`shares` says how much of each second-layer unit has been added."""

    def __init__(self, view: tuple[float, float, float], share: float) -> None:
        self.view, self.shares = PointKnob(view), PointKnob([share] * len(UNITS))
        self.axes = Live(self._axes)
        self.graph = Live(lambda: self._plot().graph(self._sum(), width=7))
        self.new = [Live(partial(self._new, unit)) for unit in UNITS]
        self.old = Live(self._old)

    def one_layer(self) -> tuple[Figure, list[Figure]]:
        """The graph of a single layer, and each unit's joint."""
        plot, joints = self._plot(), enumerate(ONE_LAYER.joints)
        marks = [plot.dots(x, ONE_LAYER(x), unit_color(0, d), 0.13) for d, x in joints]
        return plot.graph(ONE_LAYER, width=7), [*marks]

    def plain_joints(self) -> list[Figure]:
        return [self._plot().dots(x, OUTPUT(x), radius=0.12) for x in OUTPUT.joints]

    def heading(self, name: str) -> Figure:
        return Live(lambda: label(name, size=46).place(self._top()))

    def add(self, unit: int) -> Animation:
        return self.shares.to([d <= unit for d in UNITS])

    def drops(self, joints: Live[Figure]) -> Figure:
        """Guides from those joints of a unit above that show, down to the foot of the plot."""
        tops = (joint.get_center() for joint in joints.snapshot() if joint.width > 0.01)
        ends = [[(x, y), (x, self._plot().box.bottom)] for x, y, _ in tops]
        return lines(ends, current_theme().muted, 2, dashed=True).at_depth(Depth.GUIDE)

    def tally(self, unit: int, joints: Live[Figure]) -> Figure:
        """Guides from a unit's new joints, and the count so far."""
        count = sum(map(len, NEW_JOINTS[: unit + 1]))
        text = label("new", count, size=42).place(self._plot().point(0.5, 1.7))
        return Figure(self.drops(joints), text)

    def old_tally(self) -> Figure:
        return label("old", size=42).place(self._plot().point(0.5, 0.75))

    def terms(self) -> list[Figure]:
        """The weighted sum, written downwards beside its graph."""
        first, *rest = (linear_sum([(w, f"h'_{d}")]) for d, w in enumerate(output_weights, 1))
        return [
            Formula(source, 42).place((_MARGIN, -0.6 - 0.7 * row), "right")
            for row, source in enumerate((f"y = {first}", *rest))
        ]

    def piece_numbers(self) -> list[Figure]:
        """Along the top, each over a strip of its own."""
        plot = self._plot()
        return [
            Figure(
                plot.band(span, opacity=0.1 if n % 2 else 0.02),
                Label(str(n), 34).place(plot.point(np.mean(span), 0.82)),
            )
            for n, span in enumerate(OUTPUT.regions, 1)
        ]

    def _top(self) -> Floats:
        return self._plot().box.at(0.5, 1) + (0, 0.3, 0)

    @derived
    def _plot(self) -> Plot:
        return self._axes()

    def _axes(self) -> Plot:
        left, top, high = self.view.value
        return plot_with_zero(Box(left, 6.7, -2.9, top), (-1.75, high), "y")

    @derived
    def _sum(self) -> PiecewiseLinear:
        return as_piecewise(weighted_sum(self.shares.value), DOMAIN)

    def _new(self, unit: int) -> Figure:
        return rings(self._plot(), NEW_JOINTS[unit], self._sum()(NEW_JOINTS[unit]), 0.12)

    def _old(self) -> Figure:
        plot, color = self._plot(), current_theme().unit
        return Figure(*(plot.dots(x, OUTPUT(x), color(d), 0.17) for d, x in enumerate(CORNERS)))
