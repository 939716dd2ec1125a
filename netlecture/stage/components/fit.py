"""A network beside the data that it is meant to fit."""

import math

import numpy as np

from netlecture.stage.components.plot import Plot
from netlecture.stage.knobs import NetworkKnob, current
from netlecture.stage.live import Live
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure
from netmath import Network, squared_loss
from netmath.datasets import Examples, as_dataset


class Fit:
    """A one-input network beside its data, as four pictures that follow the network and the plot.

    Play those that you want: `points`, `graph`, `errors` and `joints`.
    """

    def __init__(self, plot: Plot, data: Examples, network: Network | NetworkKnob) -> None:
        data = as_dataset(data)
        self._plot, self._data, self._network = plot, data, network
        self._xs, self._targets = data.inputs[:, 0], data.targets[:, 0]
        span = self._xs.min(), self._xs.max()
        self.points = Live(lambda: plot.dots(self._xs, self._targets, current_theme().accent))
        self.graph = Live(lambda: plot.graph(current(network), over=span))
        self.joints = Live(lambda: plot.joints(current(network)))
        self.errors = Live(self._errors)

    def typical_error(self) -> float:
        """The root mean square of the errors, for a `Readout`."""
        return math.sqrt(squared_loss(current(self._network), self._data))

    def _errors(self) -> Figure:
        predictions = current(self._network)(self._xs)
        ends = np.transpose([[self._xs, self._targets], [self._xs, predictions]], (2, 0, 1))
        return self._plot.lines(ends, current_theme().second, 7).at_depth(-0.5).named("errors")
