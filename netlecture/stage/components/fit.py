"""A network beside the data that it is meant to fit."""

import numpy as np

from netlecture.stage.components.plot import Function, Plot
from netlecture.stage.knobs import NetworkKnob
from netlecture.stage.live import Live
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure
from netmath import Network
from netmath.datasets import Examples, as_dataset


class Fit:
    """A one-input network beside its data, as four pictures that follow the network and the plot.

    Play those that you want: `points`, `graph`, `errors` and `joints`. Any function of x that reads
    knobs can stand for the network, but has no joints. `width` is the graph's.
    """

    def __init__(
        self, plot: Plot, data: Examples, network: NetworkKnob | Function, *, width: float = 5.5
    ) -> None:
        self._plot, self._data, self._network = plot, as_dataset(data), network
        xs, targets = self._data.inputs[:, 0], self._data.targets[:, 0]
        span = xs.min(), xs.max()
        self.points = Live(lambda: plot.dots(xs, targets, current_theme().accent))
        self.graph = Live(lambda: plot.graph(self._function, width=width, over=span))
        self.joints = Live(self._joints)
        self.errors = Live(lambda: plot.errors(self._function, self._data))

    def typical_error(self) -> float:
        """The root mean square of the errors, for a `Readout`."""
        errors = self._data.targets[:, 0] - np.asarray(self._function(self._data.inputs[:, 0]))
        return float(np.sqrt(np.mean(errors**2)))

    @property
    def _function(self) -> Function:
        return self._network.value if isinstance(self._network, NetworkKnob) else self._network

    def _joints(self) -> Figure:
        function = self._function
        return self._plot.joints(function) if isinstance(function, Network) else Figure()
