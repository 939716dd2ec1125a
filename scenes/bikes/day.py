"""The one graph of the lesson: its axes, the data, the cover, and the model's line."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Dataset

from ..shared.bike_plot import HOURS, BikePlot
from ..shared.bikes import WORKING_DAYS
from .facts import ASKED, HIRES, KNOWN, LATE, RECORDS, UNITS, straight

USUAL, WITH_CLOUD = (-35, 480), (-35, 590)
_COVERED, _COVER_TOP = (ASKED - 0.42, ASKED + 0.42), 450


class Day:
    def __init__(self) -> None:
        self.theme = theme = current_theme()
        self.plot = plot = BikePlot(UNDER_HEADLINE, WITH_CLOUD[1], WITH_CLOUD[0], heading="")
        self.network, self.reach = NetworkKnob(straight(60, 0)), Knob(LATE)
        self.gathered, self.asking, self.lifted = Knob(0), Knob(1), Knob(0)
        self.working = Knob(0)
        self.axes, self.credit = (plot, plot.loose_heading()), plot.credit(lift=-0.05)
        self.cloud, self.cover = Live(self._cloud), Live(self._cover)
        self.averages = Live(
            lambda: plot.dots(self.hourly.inputs, self.hourly.targets, theme.accent, 0.1)
        )
        self.hidden_average = Live(
            lambda: plot.dots(ASKED, HIRES[ASKED], theme.accent, 0.1).at_depth(-1.5)
        )
        self.graph = Live(lambda: plot.graph(self.network.value, width=7, over=self._drawn))
        self.fit = *self.axes, self.cover, self.averages, self.graph
        self.bends = [Live(partial(self._bend, unit)) for unit in UNITS]

    def view(self, x: tuple[float, float] = HOURS, y: tuple[float, float] = USUAL) -> Paced:
        return self.plot.to(x=x, y=y)

    def words(self, name: str, hour: float, hires: float, *numbers: float, color: str) -> Label:
        return label(name, *numbers, size=LARGE, color=color).place(self.plot.point(hour, hires))

    def shape(self) -> Figure:
        return self.plot.path(np.hstack([KNOWN.inputs, KNOWN.targets]))

    @property
    def hourly(self) -> Dataset:
        """The uncovered hours and their averages, which `working` moves to a working day's."""
        hours = (WORKING_DAYS if self.lifted.value == 1 else KNOWN).inputs[:, 0]
        hires = HIRES + self.working.value * (WORKING_DAYS.targets[:, 0] - HIRES)
        return Dataset(hours, hires[hours.astype(int)])

    @property
    def _drawn(self) -> tuple[float, float]:
        return max(0, self.plot.x_range[0]), max(self.reach.value, 0.01)

    def _cloud(self) -> Figure:
        hours, hires = RECORDS.inputs[:, 0], RECORDS.targets[:, 0]
        hires = hires + self.gathered.value * (HIRES[hours.astype(int)] - hires)
        asked, is_lifted = hours == ASKED, self.lifted.value == 1
        color = self.theme.tint(self.theme.accent, 0.6)
        others = self.plot.dots(hours[~asked], hires[~asked], color, 0.04).at_depth(-1.8)
        if not is_lifted:
            return others
        bright = self.plot.dots(hours[asked], hires[asked], self.theme.accent, 0.06)
        return Figure(others.faded(0.45), bright)

    def _cover(self) -> Figure:
        plot, heights = self.plot, (self.lifted.value * _COVER_TOP, _COVER_TOP)
        grey = self.theme.tint(self.theme.muted, 0.3)
        cover = Figure(plot.band(_COVERED, grey, 1, heights=heights).at_depth(-1.2))
        (left, right), height = plot.x_range, _COVER_TOP - 28
        is_in_view = left < _COVERED[0] and _COVERED[1] < right and height < plot.y_range[1]
        if is_in_view and self.asking.value:
            query = Label("?").place(plot.point(ASKED, height))
            cover.add(query.faded(self.asking.value))
        return cover

    def _bend(self, unit: int) -> Figure:
        plot, network, color = self.plot, self.network.value, self.theme.unit(unit)
        hour = -float(network.layers[0].biases[unit + 1])
        spot = plot.bead(hour, network(hour), color)
        if not len(spot) or hour > self.reach.value + 1e-6:
            return Figure()
        bend = Figure(plot.drop(hour, network(hour), color), spot)
        if not unit:  # The other bends end up on ticks.
            bend.add(
                label("hour", round(hour), size=30, color=color).beside(spot, "above left", 0.03)
            )
        return bend
