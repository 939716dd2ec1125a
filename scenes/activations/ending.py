"""The last pictures: five activations over their fits, and the fit as the edge of a sheet."""

import numpy as np

from netlecture.stage import *
from netmath import Network

from ..shared.bike_plot import clock_ticks
from ..shared.bikes import DAY, DAY_OFF_JOINTS, FORECAST
from .blend import HOURS
from .facts import BEST_LINE, FITS

UNDER_THE_ROW = STAGE.inset(top=2.3)
_ROW = Box(-6.4, 6.4, 1.5, 3.1).columns(*[1] * len(FITS))


class InTheRow:
    """One of the five activations, and its fit. Tanh's is dashed, as it lies on the sigmoid's."""

    def __init__(self, index: int, day: Plot) -> None:
        theme, fit, self.straight = current_theme(), FITS[index], Knob(0)
        color = (theme.ink, theme.unit(0, 1), theme.unit(2, 1), theme.muted, theme.unit(1, 1))[
            index
        ]
        is_dashed = fit.activation.name == "tanh"
        plot = Plot(
            _ROW[index], (-2.4, 2.4), (-1.6, 2), x_name="", y_name="", x_ticks=[], y_ticks=[]
        )

        def shape() -> Figure:
            z = np.linspace(-2.4, 2.4, 49)
            heights = fit.activation(z) + self.straight.value * (z - fit.activation(z))
            return plot.path(np.c_[z, heights], color, 6, dashed=is_dashed)

        def output() -> Figure:
            heights = fit(HOURS) + self.straight.value * (BEST_LINE(HOURS) - fit(HOURS))
            return day.path(np.c_[HOURS, heights], color, 5, dashed=is_dashed)

        self.axes = plot.lines(np.array([(-2.4, 0), (2.4, 0), (0, -1.6), (0, 2)]), theme.muted, 1.5)
        self.name = label(fit.activation.name, color=color).place((plot.box.center[0], 3.4))
        self.shape, self.output = Live(shape), Live(output)


class Sheet:
    """Seen from the front, this lies exactly on the plot."""

    def __init__(self, plot: Plot) -> None:
        theme, top = current_theme(), plot.y_range[1]
        (left, bottom, _), (right, high, _) = plot.point(DAY, (0, top))
        size = right - left, 7, high - bottom
        self.camera = Orbit(Perspective(((left + right) / 2, bottom), distance=FAR))
        self.swung, self.depth = Perspective((-0.6, -1.1), 20, 16, FAR, zoom=0.8), Knob(0)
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
            return space.surface(network, tinted=0, creased=0, back=depth).faded(min(1, 12 * depth))

        def edge() -> Figure:
            hours = np.array(DAY_OFF_JOINTS)
            joints = space.point(hours, 0, FORECAST(hours))
            far = space.point(hours[1], self.depth.value, FORECAST(hours[1]))
            return Figure(
                space.section(network, 0, width=7),
                path([joints[1], far], theme.unit(1), 11),
                *(bead(at, theme.unit(unit), 0.15).at_depth(1.5) for unit, at in enumerate(joints)),
            )

        self.axes, self.surface, self.edge = Live(space.axes), Live(surface), Live(edge)
