"""The data, the network's fit to it, and the network itself."""

from functools import partial

import numpy as np

from netlecture.stage import (
    Box,
    Figure,
    Formula,
    Live,
    arrow,
    current_theme,
    dots,
    label,
    lines,
    outline,
    path,
)

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY, DAYS_OFF
from . import facts
from .facts import EVENING, UNITS
from .history import History

MARGIN = 5.35
"""The middle of the column to the right of the graphs."""
RIGHT = 3.55


class Fit(Figure):
    def __init__(self, history: History, bottom: float, top: float) -> None:
        self._history = history
        self.plot = BikePlot(Box(-6.8, RIGHT, bottom, top + 0.4), 430, -40, range(4, 24, 4))
        box = self.plot.box
        self.plot.heading.place((box.left + 0.15, box.top), "left")
        self._gap = min(1.25, box.height / 3.9)
        self._middle = box.top - 0.7 - 1.45 * self._gap
        self.graph = Live(lambda: self.plot.graph(history.in_bikes, over=DAY))
        self.errors = Live(lambda: self.plot.errors(history.in_bikes, DAYS_OFF, 5))
        self.joints = [Live(partial(self._joint, unit)) for unit in UNITS]
        self.nodes = [Live(partial(self._node, unit)) for unit in UNITS]
        self.loss = Live(self._loss)
        data = self.plot.averages(DAYS_OFF, 0.085)
        parts: list[Figure] = [self.graph, self.errors, *self.joints, *self.nodes, self.loss]
        super().__init__(self.plot, data, self._wiring(), *parts)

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
        return Figure(
            self.plot.path([(joint, level), (DAY[1], level)], width=3, dashed=True), *pulls
        )

    def before(self) -> Figure:
        return self.plot.graph(facts.in_bikes(facts.START), width=2.5, over=DAY, dashed=True)

    def unit_mark(self) -> Figure:
        return outline(self.nodes[EVENING], current_theme().unit(EVENING), 0.06)

    def output_edge(self, name: str) -> Figure:
        edge = path(self._edge(EVENING, 1), current_theme().unit(EVENING), 9)
        words = label(name, size=34, color=current_theme().unit(EVENING))
        return Figure(edge, words.place((MARGIN, self._centre(EVENING)[1] - 0.62)))

    def pinned_loss(self) -> Live[Figure]:
        return Live(lambda: self._loss().pinned())

    def new_points(self) -> Figure:
        day, color = facts.NEW_DAY, current_theme().accent
        rings = self.plot.dots(day.inputs[:, 0], day.targets[:, 0], color, 0.1, "ring")
        return Figure(rings, label("new", size=44, color=color).place(self.plot.point(15.5, 60)))

    def _loss(self) -> Figure:
        loss = round(facts.loss_of(self._history.network))
        words = label("loss", loss, size=52, color=current_theme().second)
        return words.place((MARGIN - 1.3, self.plot.box.top - 0.2), "left")

    def _joint(self, unit: int) -> Figure:
        hour = min(facts.joints_of(self._history.network)[unit], DAY[1] + 1)
        height = self._history.in_bikes(hour)
        return self.plot.dots(hour, height, current_theme().unit(unit), 0.15).at_depth(1.5)

    def _centre(self, unit: int) -> tuple[float, float]:
        return MARGIN, self._middle + self._gap * (1 - unit)

    def _edge(self, unit: int, side: int) -> list[tuple[float, float]]:
        return [self._centre(unit), (MARGIN + 1.2 * side, self._middle)]

    def _wiring(self) -> Figure:
        theme, ends = current_theme(), [self._edge(0, side)[1] for side in (-1, 1)]
        edges = (
            lines([self._edge(d, -1), self._edge(d, 1)], theme.unit(d), 3).at_depth(-1)
            for d in UNITS
        )
        names = (Formula(name, 34).place(end) for name, end in zip("xy", ends, strict=True))
        return Figure(*edges, dots(ends, radius=0.28, marker="ring"), *names)

    def _node(self, unit: int) -> Figure:
        """It holds the unit's own graph, which is level once the unit is dead."""
        network, color = self._history.network, current_theme().unit(unit)
        radius, centre = 0.44 * self._gap, self._centre(unit)
        graph = network.trace(facts.SCALED.inputs).activations[0][:, unit]
        across = np.linspace(-0.7, 0.7, len(graph))
        corners = np.column_stack([across, 0.7 * graph / max(graph.max(), 0.3) - 0.25])
        return Figure(
            dots(centre, color, radius, "ring"),
            path(centre + radius * corners, color, 4).at_depth(1.5),
        )
