"""A graph that moves by its corners, and cuts a day into numbered regions."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from netlecture.stage import *
from netmath import Dataset, Floats, Network

from ..shared.bikes import DAY
from . import facts
from .day import ERROR_PLACE
from .marks import facing_arrow, unit_color

_NUMBER_HEIGHT = 590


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


class Outline:
    """The graph moves by its corners, since moving the weights would throw it off the plot."""

    def __init__(self, plot: Plot, data: Dataset, network: Network, arrow_length: float) -> None:
        theme, self._plot = current_theme(), plot
        self._hours, self._hires = data.inputs[:, 0], data.targets[:, 0]
        self._corners, self._arrow_length = PointKnob(_corners_of(network)), arrow_length
        self.points = Live(lambda: plot.dots(self._hours, self._hires, theme.accent))
        self.graph = Live(lambda: plot.path(self._outline(), width=7))
        self.errors = Live(self._errors)
        self.joints, self.arrows = Live(self._joints), Live(self._arrows)
        self.regions = Live(lambda: Figure(*numbered_regions(plot, self._cuts()[:, 0].tolist())))
        self.error = Readout("error", self._typical_error, ERROR_PLACE, color=theme.second)

    def to(self, network: Network) -> Paced:
        return self._corners.to(_corners_of(network))

    def add_joint_of(self, network: Network) -> None:
        """Puts the joint of this network's last unit on the graph, which does not bend yet."""
        x, _, facing = _corners_of(network)[-1]
        self._corners.value = [*self._corners.value, (x, np.interp(x, *self._outline().T), facing)]

    def _outline(self) -> Floats:
        corners = self._corners.value
        return corners[corners[:, 0].argsort(), :2]

    def _cuts(self) -> Floats:
        return self._corners.value[2:]

    def _predictions(self) -> Floats:
        return np.asarray(np.interp(self._hours, *self._outline().T))

    def _typical_error(self) -> float:
        return float(np.sqrt(np.mean((self._predictions() - self._hires) ** 2)))

    def _errors(self) -> Figure:
        ends = np.transpose(
            [[self._hours, self._hires], [self._hours, self._predictions()]], (2, 0, 1)
        )
        return self._plot.lines(ends, current_theme().second, 7).at_depth(-0.5).named("errors")

    def _joints(self) -> Figure:
        places = self._plot.to_frame(self._cuts()[:, :2])
        return Figure(*(bead(at, unit_color(unit), 0.14) for unit, at in enumerate(places)))

    def _arrows(self) -> Figure:
        plot, length, cuts = self._plot, self._arrow_length, enumerate(self._cuts())
        return Figure(*(facing_arrow(plot, x, y, side, n, length) for n, (x, y, side) in cuts))
