"""Squared bias, variance and noise: as three squares, and stacked in a bar for each width."""

from functools import partial

import numpy as np

from netlecture.stage import *

from ..shared.tiles import Tile
from .facts import HOURLY_PARTS, PARTS, SLICE_HOUR, TRAINING_LOSSES, many
from .pile import Pile, row_at

NAMES, WIDTHS = ("bias_squared", "variance", "noise"), np.array([1, 2, 3, 4, 5, 6, many])
_PLACES, _COLUMNS = np.minimum(WIDTHS, 7.5), (-3.9, 0.2, 4.1)


class Chart:
    """The squares are those of one `hour`, or `averaged`, and `scale` is one bike's length."""

    def __init__(self, pile: Pile) -> None:
        self.colors = pile.bias_color, pile.variance_color, current_theme().muted
        self.hour, self.averaged, self.scale = Knob(SLICE_HOUR), Knob(0), Knob(0.04)
        self.squares = [Live(partial(self._square, n)) for n in range(3)]
        self.sum = Figure(*(Formula("+", HUGE).place((x, -2.55)) for x in (-1.9, 2.3)))
        for name, color, at in zip(NAMES, self.colors, _COLUMNS, strict=True):
            self.sum.add(label(name, size=HUGE, color=color).place((at, -2.55)))
        ticks = dict(zip(_PLACES, map(str, WIDTHS), strict=True)) | {6.75: "dots.c"}
        x, y, across, up = (0.45, 8), (0, 11_800), phrase("width"), phrase("loss")
        self.plot = Plot(STAGE, x, y, x_name=across, y_name=up, x_ticks=ticks, grid=False)
        self.bars, self.errors = zip(*map(self._bar, range(len(WIDTHS))), strict=True)
        bias, variance, noise = map(label, NAMES)
        first, corners = self.bars[0], self.plot.point(_PLACES, TRAINING_LOSSES[WIDTHS - 1])
        variance.set_color(pile.variance_color).beside(first[1].get_right() - (0, 0.15, 0))
        self.names = bias.place(first[0].get_center()), variance, noise.place(first[2].get_center())
        self.training = Figure(path(corners, width=5.5).at_depth(Depth.DOT), dots(corners))

    def _square(self, n: int) -> Figure:
        now = row_at(HOURLY_PARTS, self.hour.value)[n]
        side = self.scale.value * np.sqrt(now + self.averaged.value * (PARTS[0, n] - now))
        return Tile((_COLUMNS[n] - side / 2, -2), side, side, self.colors[n]).body

    def _bar(self, n: int) -> tuple[Figure, Label]:
        """Its blocks, with the noise at the foot, and the square root of its height."""
        bias, _, noise = parts = PARTS[WIDTHS[n] - 1]
        starts = self.plot.point(_PLACES[n] - 0.41, feet := np.array([noise, noise + bias, 0]))
        blocks = enumerate(self.plot.point(_PLACES[n] + 0.41, feet + parts) - starts)
        bar = Figure(*(Tile(starts[k], w, h, self.colors[k]).body for k, (w, h, _) in blocks))
        error = Label(f"{np.sqrt(parts.sum()):.0f}", LARGE, current_theme().second)
        return bar, error.beside(bar.get_top() + (0.2 * (n == 1), 0, 0), "above", 0.12)
