"""The day, and the network's graph over it."""

import numpy as np

from netlecture.stage import *
from netmath import Floats, TrainingRun

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAYS_OFF
from . import facts
from .learner import Learner

WHOLE, LEFT = STAGE.inset(top=0.6), Box(-6.6, -0.6, -2.94, 3.05)
HOURS, HIRES = DAYS_OFF.inputs[:, 0], DAYS_OFF.targets[:, 0]
_TIMES: list[tuple[str, Side, float]] = [
    ("dawn", "above", 1.1),
    ("climb", "above left", 0.2),
    ("evening", "above right", 0.2),
]


def day_plot(slot: Box) -> BikePlot:
    return BikePlot(slot, 425, -45, y_ticks=lambda bikes: range(0, int(bikes[1]), 150))


class Forecast(Fit):
    """The pictures of a network that is somewhere in a training run."""

    def __init__(self, plot: BikePlot, run: TrainingRun = facts.RUN) -> None:
        self.plot, self.learner = plot, (learner := Learner(run))
        super().__init__(plot, DAYS_OFF, lambda hours: learner.network(hours), width=7)
        self.joints = Live(lambda: Figure(*map(self._bead, range(facts.UNITS))))
        self.picture = plot, self.points, self.graph, self.joints
        self.trails = Live(lambda: Figure(*map(self._trail, range(facts.UNITS))))
        at = (STAGE.left, TOP[1])
        self.reading = Readout("error", lambda: learner.error, at, color=current_theme().second)
        self.counter = Readout("count", lambda: int(learner.clock.step), (-2.2, TOP[1]))

    def gaps(self) -> Floats:
        """On the frame, the foot and the top of each hour's error."""
        heights = np.sort(np.column_stack([HIRES, self.learner.network(HOURS)]))
        return self.plot.point(HOURS[:, None], heights)

    def time_of_day(self, unit: int) -> Live[Label]:
        (name, side, gap), color = _TIMES[unit], current_theme().unit(unit)
        return Live(lambda: label(name, size=42, color=color).beside(self._joint(unit), side, gap))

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
