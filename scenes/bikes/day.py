"""The one graph of the lesson: its axes, the data, the cover, and the model's line."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Floats

from ..shared.bikes import DAY, DAY_OFF_JOINTS, WORKING_DAYS
from .facts import ASKED, HIRES, KNOWN, LATE, RECORDS, UNITS, predicted, straight

ALL_DAY, USUAL, WITH_CLOUD = (DAY[0] - 0.4, LATE + 0.4), (-35, 480), (-35, 590)
_HOURS, _HALF_COVER = np.arange(LATE + 1), 0.42


def _only(*hours: int) -> Floats:
    return np.isin(_HOURS, hours).astype(float)


class Day:
    def __init__(self) -> None:
        self.theme = theme = current_theme()
        slot = UNDER_HEADLINE.inset(bottom=0.45)
        self.plot = plot = Plot(
            slot, ALL_DAY, WITH_CLOUD, x_name="", y_name="", x_ticks=(), grid=False, zero_line=True
        )
        self.network, self.reach = NetworkKnob(straight(60, 0)), Knob(LATE)
        self.gathered, self.lifted, self._colored = Knob(0), Knob(0), Knob(0)
        self._marked = PointKnob(_only(0, 6, 12, ASKED, 18, LATE))
        self.clock = Live(self._clock)
        self.axes = plot, self.clock, Live(self._heading)
        self.credit = label("credit", size=SMALL, color=theme.muted).place((6.5, 2.85), "right")
        self.cloud, self.cover = Live(self._cloud), Live(self._cover)
        self.averages = Live(lambda: plot.dots(KNOWN.inputs, KNOWN.targets, theme.accent, 0.1))
        self.hidden_average = Live(
            lambda: plot.dots(ASKED, HIRES[ASKED], theme.accent, self.dot_size).at_depth(-1.5)
        )
        self.graph = Live(lambda: plot.graph(self.network.value, width=7, over=self._drawn))
        self.shade = Live(
            lambda: plot.between(self.network.value, np.zeros_like, theme.ink, 0.06, over=DAY)
        )
        self.bends = [Live(partial(self._bend, unit)) for unit in UNITS]
        guess = Live(lambda: bead(plot.point(ASKED, predicted), radius=self.dot_size))
        self.forecast = *self.axes, self.cover, self.averages, self.graph, guess

    @property
    def dot_size(self) -> float:
        """Larger, as the axes move in."""
        return float(np.interp(self.hour_width, (0.6, 3), (0.1, 0.17)))

    @property
    def hour_width(self) -> float:
        return self.plot.box.width / float(np.ptp(self.plot.x_range))

    def mark(self, *hours: int) -> Paced:
        """An animation after which the axis names these hours."""
        return self._marked.to(_only(*hours)).taking(STEADY)

    def mark_bends(self) -> list[Paced]:
        return [self.mark(0, *DAY_OFF_JOINTS, ASKED, LATE), self._colored.to(1).taking(STEADY)]

    def view(self, x: tuple[float, float] = ALL_DAY, y: tuple[float, float] = USUAL) -> Paced:
        return self.plot.to(x=x, y=y)

    def take_the_headline(self) -> Paced:
        return self.plot.to(STAGE.inset(bottom=0.45))

    def words(self, name: str, hour: float, hires: float, *numbers: float, color: str) -> Label:
        return label(name, *numbers, size=LARGE, color=color).place(self.plot.point(hour, hires))

    def working_day(self) -> list[Figure]:
        plot, color = self.plot, self.theme.accent
        curve = plot.path(np.hstack([WORKING_DAYS.inputs, WORKING_DAYS.targets]), color, 5)
        marks = plot.dots(WORKING_DAYS.inputs, WORKING_DAYS.targets, color, 0.1, "square")
        return [curve, marks, self.words("working_day", 4.2, 400, color=color)]

    @property
    def _drawn(self) -> tuple[float, float]:
        return max(0, self.plot.x_range[0]), self.reach.value

    def _is_in_view(self, hour: float) -> bool:
        left, right = self.plot.x_range
        return left + 0.015 * (right - left) <= hour <= right - 0.015 * (right - left)

    def _heading(self) -> Label:
        corner = self.plot.box.at(0, 1) + (0.25, -0.05, 0)
        return label("hires", size=32, color=self.theme.accent).place(corner, "left").backed()

    def _clock(self) -> Figure:
        names, level = Figure(), self.plot.box.bottom - 0.3
        for hour, strength in enumerate(self._marked.value):
            if strength > 0.5 and self._is_in_view(hour):
                color = self.theme.muted
                if hour in DAY_OFF_JOINTS and self._colored.value > 0.5:
                    color = self.theme.unit(DAY_OFF_JOINTS.index(hour))
                name = label("hour", hour, size=30, color=color)
                names.add(name.place((self.plot.point(hour, 0)[0], level)).faded(2 * strength - 1))
        return names

    def _cloud(self) -> Figure:
        hours, hires = RECORDS.inputs[:, 0], RECORDS.targets[:, 0]
        hires = hires + self.gathered.value * (HIRES[hours.astype(int)] - hires)
        shown = (hours != ASKED) | (self.lifted.value == 1)
        color = self.theme.tint(self.theme.accent, 0.6)
        return self.plot.dots(hours[shown], hires[shown], color, 0.04).at_depth(-1.8)

    def _cover(self) -> Figure:
        plot, (bottom, top) = self.plot, self.plot.y_range
        foot = max(bottom, 0) + self.lifted.value * (top - max(bottom, 0))
        left, right = ASKED - _HALF_COVER, ASKED + _HALF_COVER
        corners = [(left, foot), (right, foot), (right, top), (left, top)]
        cover = Figure(plot.area([corners], self.theme.tint(self.theme.muted, 0.3), 1))
        cover.at_depth(-1.2)
        place = plot.point(ASKED, top) - (0, 0.32, 0)
        is_clear_of_heading = place[0] > -1.5
        if self._is_in_view(ASKED) and is_clear_of_heading and self.lifted.value < 0.8:
            cover.add(Label("?", LARGE).place(place))
        return cover

    def _bend(self, unit: int) -> Figure:
        plot, network, color = self.plot, self.network.value, self.theme.unit(unit)
        hour = -float(network.layers[0].biases[unit + 1])
        height = float(network(hour))
        guide = plot.path([(hour, plot.y_range[0]), (hour, height)], color, 2.5, dashed=True)
        rim = plot.dots(hour, height, self.theme.background, 0.18)
        centre = plot.dots(hour, height, color, 0.14)
        return Figure(guide.at_depth(Depth.GUIDE), Figure(rim, centre).at_depth(1.5))
