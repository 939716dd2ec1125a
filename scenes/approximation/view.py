"""The day's axes, which can move in on any part of it."""

from collections.abc import Sequence

import numpy as np
from manim import Animation, smoothstep

from netlecture.notation import number
from netlecture.stage import (
    SMALL,
    Box,
    Depth,
    Figure,
    Formula,
    Knob,
    Live,
    Plot,
    PointKnob,
    current_theme,
    derived,
    label,
    path,
)
from netmath import Floats

from ..shared.bike_plot import BikePlot
from .facts import ARCH, LEVEL, WIDTH, gap

WHOLE_DAY = ((-0.3, 23.3), (0, 620))
EVENING = ((12.5, 23.3), (0, 620))
ON_THE_ARCH = (
    (ARCH[0] - 0.16 * WIDTH, ARCH[1] + 0.16 * WIDTH),
    (LEVEL - 0.27 * gap, LEVEL + 1.06 * gap),
)
TALL, LOW = 2.75, 1.45
"""The top of the plot, on its own and under the theorem."""


class View:
    def __init__(self, stage: Box) -> None:
        self.window, self.top = PointKnob(WHOLE_DAY), Knob(TALL)
        self.axes, self.arch_frame = Live(self._axes), Live(self._arch_frame)
        bikes = BikePlot(stage.inset(top=0.6))
        self.heading = Figure(bikes.heading, bikes.credit()).shift((0, 0.08, 0))

    @property
    @derived
    def plot(self) -> Plot:
        across, up = self.window.value
        slot = Box(-6.4, 6.7, -2.45, self.top.value)
        return Plot(slot, across, up, x_name="", y_name="", x_ticks=(), y_ticks=())

    def move_to(self, window: Sequence[Sequence[float]]) -> Animation:
        """The magnification grows by a steady factor, or a deep zoom would end in a rush."""
        ratio = float(np.ptp(window[0]) / np.ptp(self.window.value[0]))
        return self.window.to(
            window, rate_func=lambda time: (1 - ratio ** smoothstep(time)) / (1 - ratio)
        )

    def _arch_frame(self) -> Figure:
        (left, right), (bottom, top) = ON_THE_ARCH
        corners = self.plot.point([left, right, right, left, left], [top, top, bottom, bottom, top])
        return path(corners, current_theme().muted, 4)

    def row(self, index: int) -> Floats:
        """Where a line of text starts, in the empty corner above the small hours."""
        return self.plot.box.at(0, 1) + (0.35, -0.35 - 0.56 * index, 0)

    def _axes(self) -> Figure:
        plot, theme = self.plot, current_theme()
        (start, end), (low, high), box = plot.x_range, plot.y_range, plot.box
        hours = _multiples(start, end, 6 if end - start > 14 else 2 if end - start > 3.5 else 0.5)
        hires = _multiples(low, high - 0.05 * (high - low), 200 if high - low > 300 else 50)
        rules = [[(x, low), (x, high)] for x in hours] + [[(start, y), (end, y)] for y in hires]
        times = (
            label("half_past" if x % 1 else "hour", int(x), size=SMALL, color=theme.muted).place(
                plot.point(x, low) - (0, 0.3, 0)
            )
            for x in hours
        )
        counts = (
            Formula(number(y), SMALL, theme.muted).place(
                plot.point(start, y) - (0.15, 0, 0), "right"
            )
            for y in hires
        )
        return Figure(
            plot.lines(rules, theme.tint(theme.muted, 0.2), 1.5).at_depth(Depth.FILL - 1),
            path([box.at(0, 1), box.at(0, 0), box.at(1, 0)], theme.muted, 2.5).at_depth(
                Depth.GUIDE
            ),
            *times,
            *counts,
        )


def _multiples(low: float, high: float, step: float) -> list[float]:
    return [step * k for k in range(int(np.ceil(low / step - 1e-9)), int(np.ceil(high / step)))]
