"""The day's dots, and a forecast over them."""

from collections.abc import Callable

from netlecture.stage import *
from netmath import Network

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY, DAYS_OFF


class Day(Fit):
    def __init__(self, slot: Box, network: Callable[[], Network]) -> None:
        self.plot = plot = BikePlot(slot, 430, -45)
        super().__init__(plot, DAYS_OFF, lambda hours: network()(hours), width=7)
        colors = [current_theme().unit(unit) for unit in (0, 1, 2, 2)]

        def beads() -> Figure:
            joints = colored_joints(network(), DAY, colors[: network().widths[0]])
            return Figure(*(plot.bead(x, network()(x), color, 0.15) for x, color in joints))

        self.picture = plot, self.points, self.graph, Live(beads)

    def score(self) -> Label:
        words = label("error", round(self.typical_error()), color=current_theme().second)
        return words.place(self.plot.point(16, 35))
