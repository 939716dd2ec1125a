"""The graph of a network of one input, and the marks on its joints."""

from dataclasses import dataclass

import numpy as np

from netlecture.explain.case import MOST_CURVES
from netlecture.explain.outputs import output_color, unit_color
from netlecture.stage import Depth, Figure, Plot
from netmath import Floats, Interval, Network, activation_intervals, as_piecewise

_SAMPLES = 401
_MOST_VALUES = 2**22


@dataclass(frozen=True)
class Graphs:
    span: Interval
    is_smooth: bool
    n_nodes: int
    """Of the whole network, which is traced at the samples taken for any part of it."""

    def of(self, network: Network) -> tuple[Floats, Floats]:
        """Its corners, or a fine grid if it is smooth, and a column for each output drawn."""
        *hidden, (weights, biases) = network.layers
        drawn = Network(
            [*hidden, (weights[:MOST_CURVES], biases[:MOST_CURVES])], network.activation
        )
        if self.is_smooth:
            xs = self.samples_for(drawn)
            return xs, drawn.trace(xs).outputs
        graph = as_piecewise(drawn, self.span)
        return graph.knots, graph.values.reshape(len(graph.knots), -1)

    def samples_for(self, network: Network) -> Floats:
        """Where its units switch, or a fine grid if it is smooth; fewer if it is very large."""
        xs = np.linspace(*self.span, _SAMPLES)
        if not self.is_smooth:
            xs = activation_intervals(network, self.span).knots
        count = min(len(xs), max(_MOST_VALUES // self.n_nodes, 40))
        return xs.take(np.linspace(0, len(xs) - 1, count).round().astype(int))


def joint_marks(plot: Plot, network: Network, xs: Floats, ys: Floats) -> list[Figure]:
    """A dozen groups at most for each column of `ys`, to appear one after another."""
    marks: list[Figure] = []
    for index, column in enumerate(ys.T):
        joints = as_piecewise(network.output(index), plot.x_range).joints
        radius = float(np.clip(0.4 / np.sqrt(len(joints) + 1), 0.035, 0.13))
        for group in np.array_split(joints, np.clip(len(joints), 1, 12)):
            color = output_color(index, network.n_outputs)
            if len(group) == 1 and len(network.widths) == 1:
                # A lone joint of a shallow network takes the colour of the unit that makes it.
                unit = activation_intervals(network, plot.x_range).switching_unit(group[0])
                color = unit_color(network, 0, unit)
            beads = plot.dots(group, np.interp(group, xs, column), color, radius)
            marks.append(beads.at_depth(Depth.DOT + 0.5))
    return marks
