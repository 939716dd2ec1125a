"""Bike hires against the hour. A script that uses this has the labels hour, hires and credit."""

import math
from collections.abc import Callable, Sequence

from netlecture.stage import *
from netmath import Dataset, Interval

from .bikes import DAY, DAYS_OFF

HOURS = DAY[0] - 0.4, DAY[1] + 0.4


def clock_ticks(hours: Interval) -> dict[float, str]:
    """Times of day, which grow finer as a plot closes in."""
    start, end = 60 * max(hours[0], DAY[0]), 60 * min(hours[1], DAY[1])
    apart = next(minutes for minutes in (5, 15, 30, 60, 120, 360) if end - start <= 7 * minutes)
    times = range(apart * math.ceil(start / apart), math.floor(end) + 1, apart)
    return {at / 60: f'"{at // 60}:{at % 60:02}"' for at in times}


def _worded_ticks(hours: Interval) -> dict[float, str]:
    """Whole hours are written as the script words them."""
    ticks = clock_ticks(hours)
    return ticks if any(at % 1 for at in ticks) else _worded(list(ticks))


def _worded(hours: Sequence[float]) -> dict[float, str]:
    return {float(hour): phrase("hour", hour) for hour in hours}


class BikePlot(Plot):
    """Axes from `bottom` to `top` bikes, over the hours `x`. All of it follows `to`.

    `heading` names the label above them; with "", they take its room. `hours` fixes the ticks,
    and keeps them at zero bikes.
    """

    def __init__(
        self,
        slot: Box,
        top: float = 440,
        bottom: float = 0,
        hours: Sequence[int] | None = None,
        *,
        x: Sequence[float] = HOURS,
        heading: str = "hires",
        y_ticks: Sequence[float] | Callable[[Interval], Sequence[float]] | None = None,
    ) -> None:
        super().__init__(
            slot,
            x,
            (bottom, top),
            x_name="",
            y_name=phrase(heading) if heading else "",
            x_ticks=_worded_ticks if hours is None else _worded(hours),
            y_ticks=y_ticks,
            grid=False,
            zero_line=True,
            through_zero=hours is not None and bottom < 0,
        )
        self.heading = self.y_label.set_color(current_theme().accent)

    def loose_heading(self, name: str = "hires", lift: float = -0.05) -> Live[Label]:
        """A heading that comes and goes by itself, `lift` above the top left corner."""
        text = label(name, size=34, color=current_theme().accent)
        return Live(lambda: text.copy().beside(self.box.at(0, 1) + (0, lift, 0)).backed())

    def credit(self, lift: float = 0.38) -> Live[Label]:
        """Where the data are from, `lift` above the top right corner."""
        text = label("credit", size=SMALL, color=current_theme().muted)
        return Live(lambda: text.copy().place(self.box.at(1, 1) + (0, lift, 0), "right"))

    def averages(self, data: Dataset = DAYS_OFF, radius: float = 0.1) -> Figure:
        color = current_theme().accent
        return Live(lambda: self.dots(data.inputs[:, 0], data.targets[:, 0], color, radius))
