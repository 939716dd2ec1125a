"""Bike hires against the hour. A script that uses this has the labels hour, hires and credit."""

import math
from collections.abc import Sequence

import numpy as np

from netlecture.stage import SMALL, Box, Figure, Plot, current_theme, label
from netmath import Dataset, Interval, Network

from .bikes import DAY


def clock_ticks(hours: Interval) -> dict[float, str]:
    """Times of day, which grow finer as a plot closes in."""
    start, end = 60 * max(hours[0], DAY[0]), 60 * min(hours[1], DAY[1])
    apart = next(minutes for minutes in (5, 15, 30, 60, 120, 360) if end - start <= 7 * minutes)
    times = range(apart * math.ceil(start / apart), math.floor(end) + 1, apart)
    return {at / 60: f'"{at // 60}:{at % 60:02}"' for at in times}


class BikePlot(Plot):
    """Axes that reach `top` bikes, under their heading."""

    def __init__(
        self, slot: Box, top: float = 440, bottom: float = 0, hours: Sequence[int] = (0, 6, 12, 18)
    ) -> None:
        super().__init__(
            slot.inset(top=0.4),
            (DAY[0] - 0.4, DAY[1] + 0.4),
            (bottom, top),
            x_name="",
            y_name="",
            x_ticks={float(hour): f'"{label("hour", hour).name}"' for hour in hours},
            y_ticks=range(200 * int(bottom / 200), int(top), 200),
            through_zero=bottom < 0,
        )
        level = self.box.top + 0.3
        self.heading = label("hires", size=32, color=current_theme().accent)
        self.add(self.heading.place((slot.left, level), "left"))

    def credit(self) -> Figure:
        words = label("credit", size=SMALL, color=current_theme().muted)
        return words.place((self.box.right, self.box.top + 0.3), "right")

    def averages(self, data: Dataset, radius: float = 0.1) -> Figure:
        return self.dots(data.inputs[:, 0], data.targets[:, 0], current_theme().accent, radius)

    def errors(self, network: Network, data: Dataset, width: float = 7) -> Figure:
        """A stroke from each average to the network's prediction."""
        hours = data.inputs[:, 0]
        ends = np.transpose([[hours, data.targets[:, 0]], [hours, network(hours)]], (2, 0, 1))
        return self.lines(ends, current_theme().second, width).at_depth(-0.5).named("errors")
