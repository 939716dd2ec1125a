"""The evening unit's pre-activation and activation, hour by hour, under the fit."""

import numpy as np

from netlecture.stage import (
    Box,
    Figure,
    Knob,
    Label,
    Live,
    Plot,
    arrow,
    current_theme,
    label,
    lines,
)
from netmath import Floats, Network

from ..shared.bikes import DAY
from . import facts
from .facts import EVENING, HOURS, PROBE
from .fit import UPPER, Fit
from .history import History


def dotted_line(plot: Plot, network: Network, hours: Floats) -> Figure:
    """The pre-activation, with a disc at each hour when the unit is on, and a ring at the rest."""
    heights, color = facts.line_of(network, hours), current_theme().unit(EVENING)
    is_on = heights > 0
    return Figure(
        plot.path(np.column_stack([hours, heights])[[0, -1]], color, 2.5),
        plot.dots(hours[~is_on], heights[~is_on], color, 0.06, "ring"),
        plot.dots(hours[is_on], heights[is_on], color, 0.1),
    )


class Inside:
    def __init__(self, history: History, fit: Fit) -> None:
        self._history, self._fit, self._color = history, fit, current_theme().unit(EVENING)
        self.plot = self._aligned_plot()
        self.clipped = Knob(0)
        self.line, self.hinge, self.link = Live(self._line), Live(self._hinge), Live(self._link)
        self.handle, self.bias = Live(self._handle), Live(self._bias)
        self.status, self.probe = Live(self._status), Live(self._probe)
        self.given, self.result = Live(self._given), Live(self._result)
        self.line_name = self._words("pre_activation", 0, -44).backed()
        self.hinge_name, self.leak_name = (
            self._words(name, 0, 26) for name in ("after", "after_leak")
        )
        self.dead = label("dead", size=64, color=self._color).place(self.plot.point(21, -92))
        self.hour = label("at", PROBE, size=36).place(self.plot.point(PROBE, -118))

    @property
    def parts(self) -> list[Figure]:
        return [self.plot, self.line, self.hinge, self.status, self.line_name, self.link]

    @property
    def working(self) -> list[Figure]:
        return [self.probe, self.hour, self.given, self.result]

    def ghost(self) -> Figure:
        """Where the line started."""
        ends = np.column_stack([HOURS, facts.line_of(facts.START)])[[0, -1]]
        return self.plot.path(ends, width=2.5, dashed=True).faded(0.6)

    def origin(self) -> Figure:
        return label("origin", size=34).place(self.plot.point(12, -122), "left")

    def times_zero(self) -> Figure:
        words = label("times_zero", size=44, color=self._color)
        return words.place(self.plot.point(DAY[1], 26), "right")

    def close_up(self) -> Figure:
        return Figure(self.probe, self.hour, self.given, self.result, self.plot.dots([16, 23], 20))

    def end_mark(self) -> Live[Figure]:
        def mark() -> Figure:
            end = self.plot.point(HOURS[-1], self._heights()[-1])
            return arrow(end - (0, 0.9, 0), end - (0, 0.2, 0), width=6)

        return Live(mark)

    def nudge(self) -> Figure:
        """Where the line would be after the nudge."""
        raised = facts.line_of(facts.nudged_by(facts.DEAD, facts.NUDGE))
        ghost = self.plot.path(np.column_stack([HOURS, raised])[[0, -1]], width=3, dashed=True)
        return Figure(ghost, label("nudge", facts.NUDGE, size=40).place(self.plot.point(19.5, 22)))

    def lifts(self) -> Figure:
        """From each point of the nudged line to zero, where ReLU puts it."""
        raised = facts.line_of(facts.nudged_by(facts.DEAD, facts.NUDGE))
        starts, ends = self.plot.point(HOURS, raised), self.plot.point(HOURS, 0)
        return Figure(*(arrow(*pair, width=2.5) for pair in zip(starts, ends, strict=True)))

    def _aligned_plot(self) -> Plot:
        above = self._fit.plot

        def plot(left: float, right: float) -> Plot:
            ticks = (-100, 0)
            slot = Box(left, right, -2.95, -0.2)
            return Plot(
                slot,
                above.x_range,
                (-142, 46),
                x_name="",
                y_name="",
                x_ticks=[],
                y_ticks=ticks,
                through_zero=True,
            )

        left, right = UPPER.left, UPPER.right
        trial = plot(left, right).box
        return plot(left + above.box.left - trial.left, right + above.box.right - trial.right)

    def _words(self, name: str, hour: float, height: float) -> Label:
        return label(name, size=36, color=self._color).place(self.plot.point(hour, height), "left")

    def _heights(self, hours: Floats = HOURS) -> Floats:
        return facts.line_of(self._history.network, hours)

    def _line(self) -> Figure:
        return dotted_line(self.plot, self._history.network, HOURS)

    def _hinge(self) -> Figure:
        network = self._history.network
        hours = np.sort([*DAY, np.clip(facts.joints_of(network)[EVENING], *DAY)])
        before = self._heights(hours)
        after = before + self.clipped.value * (network.activation(before) - before)
        return self.plot.path(np.column_stack([hours, after]), self._color, 8)

    def _link(self) -> Figure:
        network = self._history.network
        hour = facts.joints_of(network)[EVENING]
        top = self._fit.plot.point(hour, facts.in_bikes(network)(hour))
        # It passes behind the hours' labels.
        foot, level = self.plot.point(hour, 0), self._fit.plot.point(hour, 0)
        ends = [(foot, level - (0, 0.5, 0)), (level, top)] if hour < DAY[1] else []
        guide = lines(np.reshape(ends, (-1, 2, 3)), self._color, 2.5, dashed=True)
        return guide.at_depth(-1)

    def _handle(self) -> Figure:
        bias = facts.bias_of(self._history.network)
        return self.plot.dots(facts.middle_hour, bias, radius=0.13).at_depth(1.5)

    def _bias(self) -> Figure:
        bias = facts.bias_of(self._history.network)
        words = label("bias", round(bias), size=40)
        return words.place(self.plot.point(facts.middle_hour, bias) + (0, -0.42, 0), "left")

    def _status(self) -> Figure:
        words = label("on", int((self._heights() > 0).sum()), facts.hours, size=36)
        return words.place(self.plot.point(8.8, 26), "left")

    def _probe(self) -> Figure:
        given = self._heights()[PROBE]
        ends = [given, float(self._history.network.activation(given))]
        return Figure(
            self.plot.path([(PROBE, end) for end in ends], width=4),
            self.plot.dots(PROBE, ends[0], radius=0.11, marker="ring").at_depth(1.5),
            self.plot.dots(PROBE, ends[1], radius=0.11).at_depth(1.5),
        )

    def _given(self) -> Figure:
        words = label("in", round(self._heights()[PROBE]), size=52)
        return words.place(self.plot.point(PROBE, -72))

    def _result(self) -> Figure:
        result = self._history.network.activation(round(self._heights()[PROBE]))
        words = label("out", round(float(result), 1), size=52, color=self._color)
        return words.place(self.plot.point(PROBE, 28))
