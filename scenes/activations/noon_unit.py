"""The unit that switches on at noon, through the day, and its pull on the output."""

import numpy as np

from netlecture.stage import *
from netmath import Floats, relu

from ..shared.bike_plot import clock_ticks
from ..shared.bikes import DAY, FORECAST
from .blend import HOURS
from .facts import RATES, noon, pull_2

REACH = 13
_MORNING = np.arange(1, noon, 2)


class NoonUnit:
    """As the scale grows to `pull_2` times its reach, the hinge grows with it."""

    def __init__(self) -> None:
        self._theme = theme = current_theme()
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
        self.hour, self.sign, self.pulled = Knob(0), Knob(1), Knob(0)
        self.color = color = theme.unit(1)
        self.line = Live(lambda: plot.graph(lambda x: x - noon, color, 4, over=DAY, dashed=True))
        self.joint = Live(lambda: bead(plot.point(noon, 0), color, 0.15).at_depth(1.5))
        self.hinge, self.dots, self.pull = Live(self._hinge), Live(self._dots), Live(self._pull)

    def zeros(self) -> list[Formula]:
        places = self.plot.point(_MORNING, 0)
        return [Formula("0", LARGE, self.color).beside(at, "above", 0.3) for at in places]

    def weighted(self) -> list[Paced]:
        return [self.plot.to(y=(-REACH * pull_2, REACH * pull_2)), self.sign.to(-1)]

    def unweighted(self) -> list[Paced]:
        return [self.plot.to(y=(-REACH, REACH)), self.sign.to(1)]

    def _hinge(self) -> Figure:
        hours = np.minimum([DAY[0], noon, DAY[1]], max(self.hour.value, 0.01))
        heights = self.sign.value * self.plot.y_range[1] / REACH * relu(hours - noon)
        return self.plot.path(np.c_[hours, heights], self.color, 9)

    def _dots(self) -> Figure:
        """Each rises from the line to zero, as the sweep comes to its hour."""
        heights = (_MORNING - noon) * np.clip((_MORNING + 1.5 - self.hour.value) / 2.5, 0, 1)
        return Figure(*(bead(at, self.color, 0.16) for at in self.plot.point(_MORNING, heights)))

    def _pull(self) -> Figure:
        def output(hours: Floats, share: float) -> Floats:
            return np.asarray(FORECAST(hours) - (1 - share) * RATES[1] * relu(hours - noon))

        plot, share, later = self.plot, self.pulled.value, np.arange(noon + 2.0, DAY[1] + 1)
        return Figure(
            plot.path(np.c_[HOURS, output(HOURS, 0)], self._theme.muted, 4, dashed=True),
            plot.arrows(later, output(later, 0), output(later, share), self.color, 5),
            plot.path(np.c_[HOURS, output(HOURS, share)], width=7),
        )
