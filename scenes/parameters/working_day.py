"""A working day, and a graph whose joints cut it into numbered regions."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from netlecture.stage import *
from netmath import Floats, Network

from ..shared.bikes import DAY, WORKING_DAYS
from . import facts
from .day import ERROR_PLACE, heading
from .marks import facing_arrow

HEIGHTS = (-150, 640)
_NUMBER_HEIGHT, _ARROW_LENGTH = 590, 0.45
_HOURS, _HIRES = WORKING_DAYS.inputs[:, 0], WORKING_DAYS.targets[:, 0]


def numbered_regions(plot: Plot, joints: Sequence[float]) -> list[Figure]:
    regions = []
    for index, span in enumerate(pairwise([DAY[0], *sorted(joints), DAY[1]])):
        name = Label(str(index + 1), LARGE).place(plot.point(np.mean(span), _NUMBER_HEIGHT))
        regions.append(Figure(plot.band(span, opacity=0.04 if index % 2 else 0.11), name))
    return regions


def _corners_of(network: Network) -> Floats:
    """Rows of x, y and facing: for the two ends of the day, and then for each unit's joint."""
    xs = np.array([*DAY, *facts.joints(network)])
    return np.column_stack([xs, network(xs), [0, 0, *facts.facings(network)]])


class WorkingDay:
    """The graph moves by its corners, since moving the weights would throw it off the plot."""

    def __init__(self, plot: Plot) -> None:
        theme, self._plot = current_theme(), plot
        self._corners = PointKnob(_corners_of(facts.TRIES[0]))
        self.cuts = Knob(len(facts.joints(facts.FIVE_UNITS)))
        """The most joints that are marked."""
        self.heading = heading("working_day")
        self.points = Live(lambda: plot.dots(_HOURS, _HIRES, theme.accent))
        self.graph = Live(lambda: plot.path(self._outline(), width=7))
        self.errors = Live(self._errors)
        self.joints = Live(self._joints)
        self.regions = Live(lambda: Figure(*numbered_regions(plot, self._cuts()[:, 0].tolist())))
        self.error = Readout("error", self._typical_error, ERROR_PLACE, color=theme.second)

    def to(self, network: Network) -> Paced:
        return self._corners.to(_corners_of(network))

    def add_joint_of(self, network: Network) -> None:
        """Puts the joint of this network's last unit on the graph, which does not bend yet."""
        x, _, facing = _corners_of(network)[-1]
        self._corners.value = [*self._corners.value, (x, np.interp(x, *self._outline().T), facing)]

    def lone_line(self, weight: float) -> Figure:
        """The first unit's line about its crossing, which is its only joint. Not to scale."""
        plot, color, x = self._plot, current_theme().unit(0), facts.joints(facts.TRIES[0])[0]
        line = plot.path([(x - 6, -110 * weight), (x + 6, 110 * weight)], color, 7)
        crossing = bead(plot.point(x, 0), color, 0.15)
        return Figure(line, crossing, facing_arrow(plot, x, 0, weight, 0))

    def _outline(self) -> Floats:
        corners = self._corners.value
        return corners[corners[:, 0].argsort(), :2]

    def _cuts(self) -> Floats:
        return self._corners.value[2:][: int(self.cuts.value)]

    def _predictions(self) -> Floats:
        return np.asarray(np.interp(_HOURS, *self._outline().T))

    def _typical_error(self) -> float:
        return float(np.sqrt(np.mean((self._predictions() - _HIRES) ** 2)))

    def _errors(self) -> Figure:
        ends = np.transpose([[_HOURS, _HIRES], [_HOURS, self._predictions()]], (2, 0, 1))
        return self._plot.lines(ends, current_theme().second, 7).at_depth(-0.5).named("errors")

    def _joints(self) -> Figure:
        plot, theme = self._plot, current_theme()
        return Figure(
            *(
                Figure(
                    facing_arrow(plot, x, y, facing, unit, _ARROW_LENGTH),
                    bead(plot.point(x, y), theme.unit(unit), 0.14),
                )
                for unit, (x, y, facing) in enumerate(self._cuts())
            )
        )
