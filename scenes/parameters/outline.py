"""A graph that moves by its corners, and cuts a day into numbered regions."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from netlecture.stage import *
from netmath import Dataset, Floats, Network

from ..shared.bikes import DAY
from . import facts
from .day import ERROR_PLACE
from .marks import facing_arrow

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
        self._plot, self._arrow_length = plot, arrow_length
        self._corners = PointKnob(_corners_of(network))
        fit = Fit(plot, data, self._height)
        self.points, self.errors = fit.points, fit.errors
        self.graph = Live(lambda: plot.path(self._outline(), width=7))
        self.joints, self.arrows = Live(self._joints), Live(self._arrows)
        self.regions = Live(lambda: Figure(*numbered_regions(plot, self._cuts()[:, 0].tolist())))
        self.error = Readout("error", fit.typical_error, ERROR_PLACE, color=current_theme().second)

    def to(self, network: Network) -> Paced:
        return self._corners.to(_corners_of(network))

    def add_joint_of(self, network: Network) -> None:
        """Puts the joint of this network's last unit on the graph, which does not bend yet."""
        x, _, facing = _corners_of(network)[-1]
        self._corners.value = [*self._corners.value, (x, self._height(x), facing)]

    def _outline(self) -> Floats:
        corners = self._corners.value
        return corners[corners[:, 0].argsort(), :2]

    def _cuts(self) -> Floats:
        return self._corners.value[2:]

    def _height(self, x: Floats) -> Floats:
        return np.asarray(np.interp(x, *self._outline().T))

    def _joints(self) -> Figure:
        color, cuts = current_theme().unit, enumerate(self._cuts())
        return Figure(*(self._plot.bead(x, y, color(unit)) for unit, (x, y, _) in cuts))

    def _arrows(self) -> Figure:
        plot, length, cuts = self._plot, self._arrow_length, enumerate(self._cuts())
        return Figure(*(facing_arrow(plot, x, y, side, n, length) for n, (x, y, side) in cuts))
