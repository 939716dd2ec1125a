"""The day off, the network's graph over it, and the errors of whole runs."""

import numpy as np

from netlecture.notation import number
from netlecture.stage import *
from netlecture.stage.axes import Ticks
from netmath import Floats, TrainingRun

from ..shared.bikes import DAY, DAYS_OFF
from . import facts
from .learner import Learner

WHOLE, LEFT = STAGE.inset(top=0.6), Box(-6.6, -0.6, -2.94, 3.05)
HOURS, HIRES = DAYS_OFF.inputs[:, 0], DAYS_OFF.targets[:, 0]
_MARKED_HOURS, _MARKED_BIKES = (4.0, 12.0, 20.0), (0.0, 150.0, 300.0)
_TIMES: list[tuple[str, Side, float]] = [
    ("dawn", "above", 1.1),
    ("climb", "above left", 0.2),
    ("evening", "above right", 0.2),
]


def _axes(slot: Box, across: Ticks, up: Ticks, name: str) -> Plot:
    x, y = (DAY[0] - 0.4, DAY[1] + 0.4), (-45, 425)
    return Plot(
        slot, x, y, x_name="", y_name=phrase(name), x_ticks=across, y_ticks=up, zero_line=True
    )


def day_plot(slot: Box) -> Plot:
    return _axes(slot, {at: phrase("hour", at) for at in _MARKED_HOURS}, _MARKED_BIKES, "hires")


def rescaled(plot: Plot) -> Plot:
    """The same axes, with the rescaled numbers at their ticks."""
    across = {at: number((at - facts.middle_hour) / facts.hour_scale) for at in _MARKED_HOURS}
    up = {at: number(at / facts.bike_scale) for at in _MARKED_BIKES}
    offset = plot.box.left - _axes(WHOLE, across, up, "rescaled").box.left
    return _axes(WHOLE.inset(left=offset), across, up, "rescaled")


class Forecast:
    """A learner's pictures on the day's axes."""

    def __init__(self, plot: Plot, learner: Learner) -> None:
        self.plot, self.learner = plot, learner
        self.graph = Live(lambda: plot.graph(learner.network, width=7, over=DAY))
        self.joints = Live(lambda: Figure(*map(self._bead, range(facts.UNITS))))
        self.errors = Live(lambda: lines(self.gaps(), current_theme().second, 6).at_depth(-0.5))
        self.trails = Live(lambda: Figure(*map(self._trail, range(facts.UNITS))))
        at = (STAGE.left, TOP[1])
        self.reading = Readout("error", lambda: learner.error, at, color=current_theme().second)
        self.counter = Readout("count", lambda: int(learner.clock.step), (-2.2, TOP[1]))
        self.shown = self.graph, self.joints, self.errors, self.reading, self.counter

    def gaps(self) -> Floats:
        """On the frame, the foot and the top of each hour's error."""
        heights = np.sort(np.column_stack([HIRES, self.learner.network(HOURS)]))
        return self.plot.point(HOURS[:, None], heights)

    def time_of_day(self, unit: int) -> Live[Label]:
        (name, side, gap), color = _TIMES[unit], current_theme().unit(unit)
        return Live(lambda: label(name, size=42, color=color).beside(self._joint(unit), side, gap))

    def pulls(self) -> Figure:
        """The way that the next step moves the graph, magnified."""
        settings, hours = self.learner.settings, HOURS[1::3] + 0.5
        after = facts.in_bikes(settings - 3 * facts.step_size * facts.gradient_of(settings))
        return self.plot.arrows(hours, self.learner.network(hours), after(hours), width=6)

    def _joint(self, unit: int) -> Floats:
        hour = facts.joints_of(self.learner.settings)[unit]
        return self.plot.point(hour, self.learner.network(hour))

    def _bead(self, unit: int) -> Figure:
        return bead(self._joint(unit), current_theme().unit(unit), 0.15)

    def _trail(self, unit: int) -> Figure:
        """Down from the joint, and along the foot of the plot to where it began."""
        began = facts.joints_of(facts.settings_of(self.learner.run.at(0)))[unit]
        joint, color = self._joint(unit), current_theme().unit(unit)
        start = self.plot.point(began, self.plot.y_range[0])
        foot = np.array([joint[0], start[1], 0])
        return Figure(
            path([foot, joint], color, 3, dashed=True),
            path([start, foot], color, 8),
            dots(start, color, 0.08, "ring"),
        )


class Progress:
    """The typical error against the steps, for several runs."""

    def __init__(self) -> None:
        slot, names = Box(0, 6.3, -2.94, 3.05), (phrase("steps"), phrase("typical"))
        self.plot = Plot(slot, (0, facts.steps), (0, 190), x_name=names[0], y_name=names[1])
        self.stuck = self._curve(facts.STUCK, current_theme().second, 8)
        self.first = self._curve(facts.RUN, current_theme().ink, 6)
        faint = current_theme().tint(current_theme().muted, 0.8)
        self.others = [self._curve(run, faint, 2.5).at_depth(-0.5) for run in facts.OTHER_RUNS]
        self.stuck_name = self._name("stuck", facts.stuck_error, current_theme().second)
        self.first_name = self._name("first", facts.final_error, current_theme().ink)

    def _curve(self, run: TrainingRun, color: str, width: float) -> Figure:
        return self.plot.path(
            np.column_stack([run.steps, facts.error_of(run.losses)]), color, width
        )

    def _name(self, name: str, error: int, color: str) -> Figure:
        """Its number at the curve's end, and its name in the empty corner above."""
        words = label(name, error, size=40, color=color)
        number_at_end = Formula(number(error), 40, color).beside(
            self.plot.point(facts.steps, error), gap=0.12
        )
        return Figure(
            number_at_end, words.place(self.plot.point(facts.steps, 125 + error / 2), "right")
        )
