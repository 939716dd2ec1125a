"""The unit that switches on at noon, through the day, and its pull on the output."""

import numpy as np

from netlecture.stage import *
from netmath import Floats, leaky, relu

from ..shared.bike_plot import clock_ticks
from ..shared.bikes import DAY, DAYS_OFF, FORECAST
from .blend import HOURS
from .facts import RATES, noon

REACH, NODE = 13, np.array([5.2, 2.1])
_MORNING = np.arange(1, noon, 2)


class NoonUnit:
    def __init__(self) -> None:
        self.plot = plot = Plot(
            UNDER_HEADLINE,
            (DAY[0] - 0.4, DAY[1] + 0.4),
            (-REACH, REACH),
            x_name="",
            y_name="",
            x_ticks=clock_ticks,
            grid=False,
            zero_line=True,
        )
        self.hour = Knob(0)
        self.color = color = current_theme().unit(1)
        self.line = Live(lambda: plot.graph(lambda x: x - noon, color, 4, over=DAY, dashed=True))
        self.joint = Live(lambda: bead(plot.point(noon, 0), color, 0.15).at_depth(1.5))
        self.hinge, self.dots = Live(self._hinge), Live(self._dots)

    def zeros(self) -> list[Formula]:
        places = self.plot.point(_MORNING, 0)
        return [Formula("0", LARGE, self.color).beside(at, "above", 0.3) for at in places]

    def _hinge(self) -> Figure:
        hours = np.minimum([DAY[0], noon, DAY[1]], max(self.hour.value, 0.01))
        return self.plot.path(np.c_[hours, relu(hours - noon)], self.color, 9)

    def _dots(self) -> Figure:
        """Each rises from the line to zero, as the sweep comes to its hour."""
        heights = (_MORNING - noon) * np.clip((_MORNING + 1.5 - self.hour.value) / 2.5, 0, 1)
        return Figure(*(bead(at, self.color, 0.16) for at in self.plot.point(_MORNING, heights)))


class NoonPull:
    """The output, as the noon unit gains its weight, or loses its ReLU."""

    def __init__(self, plot: Plot) -> None:
        theme, self.pulled, self.leak = current_theme(), Knob(0), Knob(0)
        color, later, z = theme.unit(1), np.arange(noon + 1.0, DAY[1] + 1), np.array([-1, 0, 1])
        unpulled, hours = self._output(later), np.arange(noon)
        self.output = Live(lambda: plot.path(np.c_[HOURS, self._output(HOURS)], width=7))
        self.before = plot.path(np.c_[HOURS, self._output(HOURS)], theme.muted, 4, dashed=True)
        self.arrows = Live(lambda: plot.arrows(later, unpulled, self._output(later), color, 5))
        dots = np.c_[hours, DAYS_OFF.targets[hours, 0]]
        self.errors = Live(
            lambda: plot.lines(np.c_[dots, hours, self._output(dots[:, 0])], theme.second, 5)
        )
        turns = np.linspace(0, 2 * np.pi, 61)
        ring = NODE + 1.2 * np.c_[np.cos(turns), np.sin(turns)]
        self.node = Figure(area([ring], color, 0.14), path(ring, color))
        self.hinge = Live(lambda: path(NODE + 0.75 * np.c_[z, leaky(self.leak.value)(z)], color, 9))

    def _output(self, hours: Floats) -> Floats:
        own = self.pulled.value * leaky(self.leak.value)(hours - noon)
        return np.asarray(FORECAST(hours) + RATES[1] * (own - relu(hours - noon)))
