"""The loss on new counts for every width, as bars of noise, squared bias and variance."""

import numpy as np

from netlecture.stage import *

from ..shared.tiles import Tile
from .facts import BEST, PARTS, TRAINING_LOSSES, many
from .pile import Pile

INSET = Box(0.9, STAGE.right, 1.05, STAGE.top)
_EDGES = np.column_stack([np.zeros(many), PARTS.cumsum(axis=1)])


def _widths(span: tuple[float, float]) -> range:
    return range(1, int(span[1]) + 1)


class Chart:
    """Bars stand as far as the width `reached`, and the training loss is drawn up to `trained`."""

    def __init__(self, pile: Pile) -> None:
        x, y, across, up = (0.4, BEST + 0.6), (0, 11_500), phrase("width"), phrase("loss")
        self.plot = Plot(STAGE, x, y, x_name=across, y_name=up, x_ticks=_widths, grid=False)
        self._colors = current_theme().muted, pile.bias_color, pile.variance_color
        self.reached, self.trained = Knob(1), Knob(1)
        self.first, self.names, self.keys = self._bar(1), Figure(), Figure()
        for n, name in enumerate(("noise", "bias_squared", "variance")):
            self.names.add(label(name, size=LARGE, color=self._colors[n]).beside(self.first[n]))
            self.keys.add(label(name, color=self._colors[n]).place((-1.75, 2 + n / 2), "left"))
        self.bars, self.training = Live(self._bars), Live(self._training)

    def total(self, units: int) -> Label:
        total = _EDGES[units - 1, -1]
        return Label(number(round(total))).beside(self.plot.point(units, total), "above", 0.1)

    def best(self) -> Figure:
        """A line at the lowest total, which every other bar crosses, and its name."""
        top = self.plot.point(BEST, _EDGES[BEST - 1, -1])
        pointer = arrow(top + (0, 1, 0), top + (0, 0.08, 0), width=6)
        level = self.plot.horizontal(_EDGES[BEST - 1, -1], current_theme().ink).at_depth(Depth.DOT)
        return Figure(pointer, level, label("best", size=LARGE).beside(pointer, "above", 0.1))

    def _bar(self, units: int) -> Figure:
        starts = self.plot.point(units - 0.38, _EDGES[units - 1, :-1])
        sizes = self.plot.point(units + 0.38, _EDGES[units - 1, 1:]) - starts
        blocks = zip(starts, sizes, self._colors, strict=True)
        return Figure(*(Tile(start, size[0], size[1], color).body for start, size, color in blocks))

    def _bars(self) -> Figure:
        edge = self.reached.value + 1
        return Figure(*(self._bar(d).faded(min(edge - d, 1)) for d in range(1, int(np.ceil(edge)))))

    def _training(self) -> Figure:
        widths = np.minimum(np.arange(1, many + 1), self.trained.value)
        corners = self.plot.point(widths, np.interp(widths - 1, range(many), TRAINING_LOSSES))
        key = legend([Key(label("training_loss").name, current_theme().ink)], (-1, 1.45), size=BODY)
        return Figure(path(corners, width=5.5).at_depth(Depth.DOT), dots(corners), key)
