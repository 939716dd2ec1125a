"""The last picture: the fit as the edge of a sheet."""

import numpy as np

from netlecture.stage import *
from netmath import Network

from ..shared.bike_plot import clock_ticks
from ..shared.bikes import DAY, DAY_OFF_JOINTS, FORECAST


class Sheet:
    """Seen from the front, this lies exactly on the plot."""

    def __init__(self, plot: Plot) -> None:
        theme, top = current_theme(), plot.y_range[1]
        (left, bottom, _), (right, high, _) = plot.point(DAY, (0, top))
        size = right - left, 7, high - bottom
        self.camera = Orbit(Perspective(((left + right) / 2, bottom), distance=FAR))
        self.swung, self.depth = Perspective((-0.4, -1), 11, 24, FAR, zoom=0.8), Knob(0)
        space = Space(
            self.camera,
            [DAY, (0, 1), (0, top)],
            size,
            names=("", phrase("second_input"), ""),
            ticks=(clock_ticks, [], [200, 400]),
        )
        (slopes, biases), output = FORECAST.layers
        network = Network([(slopes * (1, 0), biases), output])

        def surface() -> Figure:
            depth = self.depth.value
            return space.surface(network, tinted=1.3, creased=0, back=depth).faded(
                min(1, 12 * depth)
            )

        def edge() -> Figure:
            hours = np.array(DAY_OFF_JOINTS)
            joints = space.point(hours, 0, FORECAST(hours))
            far = space.point(hours[1], self.depth.value, FORECAST(hours[1]))
            return Figure(
                space.section(network, 0, width=7),
                path([joints[1], far], theme.ink, 11),
                *(bead(at, theme.unit(unit), 0.15).at_depth(1.5) for unit, at in enumerate(joints)),
            )

        self.axes, self.surface, self.edge = Live(space.axes), Live(surface), Live(edge)
