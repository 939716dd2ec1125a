"""The data, and the network's fit to it."""

from functools import partial

from netlecture.stage import Box, Figure, Live, arrow, current_theme, label

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY, DAYS_OFF
from . import facts
from .facts import EVENING, UNITS
from .history import History

WHOLE = Box(-6.8, 6.8, -2.7, 3)
BESIDE_WIRING, UPPER = WHOLE.inset(right=3.25), Box(-6.8, 6.8, -0.05, 3.5)


class Fit(Figure):
    def __init__(self, history: History, slot: Box) -> None:
        self._history = history
        self.plot = BikePlot(slot, 430, -40, range(4, 24, 4))
        self.plot.heading.place((self.plot.box.left + 0.15, self.plot.box.top), "left")
        self.graph = Live(lambda: self.plot.graph(history.in_bikes, over=DAY))
        self.errors = Live(lambda: self.plot.errors(history.in_bikes, DAYS_OFF, 5))
        self.joints = [Live(partial(self._joint, unit)) for unit in UNITS]
        self.loss = Live(self._loss)
        data = self.plot.averages(DAYS_OFF, 0.085)
        parts: list[Figure] = [self.graph, self.errors, *self.joints, self.loss]
        super().__init__(self.plot, data, *parts)

    def credit(self) -> Figure:
        return self.plot.credit().align_to((6.9, 0, 0), (1, 0, 0)).set_y(-2.88)

    def count(self) -> Live[Figure]:
        place = (self.plot.box.right, self.plot.box.top + 0.25)
        return Live(
            lambda: label("count", round(self._history.step), size=40).place(place, "right")
        )

    def warning(self) -> Figure:
        return label("large", size=44).place(self.plot.box.at(0.56, 1) + (0, 0.3, 0))

    def evening(self) -> Figure:
        return self.plot.band((18.5, DAY[1] + 0.4), current_theme().second, 0.16)

    def pull(self) -> Figure:
        """Arrows from where the fit would be without the evening unit."""
        fit, color = facts.in_bikes(facts.START), current_theme().unit(EVENING)
        joint = facts.joints_of(facts.START)[EVENING]
        level = float(fit(joint))
        pulls = (
            arrow(self.plot.point(hour, level), self.plot.point(hour, fit(hour) + 18), color)
            for hour in (19.5, 21, 22.5)
        )
        without = self.plot.path([(joint, level), (DAY[1], level)], width=3, dashed=True)
        return Figure(without, *pulls)

    def output_weight(self) -> Figure:
        words = label("negative", size=38, color=current_theme().unit(EVENING))
        return words.place(self.plot.point(DAY[1], 385), "right")

    def before(self) -> Figure:
        return self.plot.graph(facts.in_bikes(facts.START), width=2.5, over=DAY, dashed=True)

    def pinned_loss(self) -> Live[Figure]:
        return Live(lambda: self._loss().place((-6.4, 3.05), "left").pinned())

    def new_points(self) -> Figure:
        day, color = facts.NEW_DAY, current_theme().accent
        rings = self.plot.dots(day.inputs[:, 0], day.targets[:, 0], color, 0.1, "ring")
        return Figure(rings, label("new", size=44, color=color).place(self.plot.point(15.5, 60)))

    def _loss(self) -> Figure:
        loss = round(facts.loss_of(self._history.network))
        words = label("loss", loss, size=52, color=current_theme().second)
        return words.place(self.plot.point(1, 285), "left")

    def _joint(self, unit: int) -> Figure:
        hour = min(facts.joints_of(self._history.network)[unit], DAY[1] + 1)
        height = self._history.in_bikes(hour)
        return self.plot.dots(hour, height, current_theme().unit(unit), 0.15).at_depth(1.5)
