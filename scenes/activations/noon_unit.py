"""The unit that switches on at noon, through the day, and its pull on the output."""

import numpy as np

from netlecture.stage import *
from netmath import Dataset, Floats, leaky, relu

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY, DAYS_OFF, FORECAST
from .blend import HOURS
from .facts import RATES, noon

REACH, NODE = 13, np.array([5.2, 2.1])
_MORNING = np.arange(1, noon, 2)


class NoonUnit:
    def __init__(self) -> None:
        self.plot = plot = BikePlot(UNDER_HEADLINE, REACH, -REACH, heading="")
        self.hour = Knob(0)
        self.color = color = current_theme().unit(1)
        self.line = Live(lambda: plot.graph(lambda x: x - noon, color, 4, over=DAY, dashed=True))
        self.joint = Live(lambda: plot.bead(noon, 0, color))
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
        color, later = theme.unit(1), np.arange(noon + 1.0, DAY[1] + 1)
        unpulled, morning = self._output(later), Dataset(range(noon), DAYS_OFF.targets[:noon])
        self.output = Live(lambda: plot.path(np.c_[HOURS, self._output(HOURS)], width=7))
        self.before = plot.path(np.c_[HOURS, self._output(HOURS)], theme.muted, 4, dashed=True)
        self.arrows = Live(lambda: plot.arrows(later, unpulled, self._output(later), color, 5))
        self.errors = Live(lambda: plot.errors(self._output, morning, 5))
        self.node = unit_icons(NODE, 1.2, color)[0]
        self.hinge = Live(lambda: unit_icons(NODE, 1.2, color, leaky(self.leak.value))[1])

    def _output(self, hours: Floats) -> Floats:
        own = self.pulled.value * leaky(self.leak.value)(hours - noon)
        return np.asarray(FORECAST(hours) + RATES[1] * (own - relu(hours - noon)))
