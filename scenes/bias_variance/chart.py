"""Squared bias, variance and noise: as three squares, and stacked in a bar for each width."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Floats

from ..shared.tiles import Tile
from .facts import HOURLY_PARTS, PARTS, SLICE_HOUR, STEADY_PARTS, TRAINING_LOSSES, WIDTHS, repeats
from .pile import Pile, row_at

NAMES, FLOOR = ("bias_squared", "variance", "noise_squared"), -1.7
_PLACES, _COLUMNS, ASIDE = np.minimum(WIDTHS, 7.5), (-3.9, 0.2, 4.1), STAGE.inset(left=8, top=0.6)
_PARTS = np.array([PARTS, STEADY_PARTS])[:, WIDTHS - 1]


class Chart:
    """The squares are an `hour`'s, or `averaged`, at `scale` a bike. `lift` raises the noise's."""

    def __init__(self, pile: Pile) -> None:
        theme, totals, self._steadied = current_theme(), _PARTS.sum(axis=2), pile.steadied
        self.colors, self.lift = (pile.bias_color, pile.variance_color, theme.muted), Knob(2.5)
        self.hour, self.averaged, self.scale = Knob(SLICE_HOUR), Knob(0), Knob(0.04)
        self.squares = [Live(partial(self._square, n)) for n in range(3)]
        ticks = dict(zip(_PLACES, map(str, WIDTHS), strict=True)) | {6.75: "dots.c"}
        slot, x, y, up = STAGE.inset(right=5.3), (0.45, 8), (0, 11_000), phrase("loss")
        self.plot = Plot(slot, x, y, x_name=phrase("width"), y_name=up, x_ticks=ticks, grid=False)
        self.sum = Figure(*(Formula("+", HUGE).place((x, -2.3)) for x in (-1.9, 2.3)))
        self.names = Figure(label("averaged", repeats, size=32).place((-0.8, 2.75)))
        spots = self.plot.to_frame([(1.9, 7700), (1.6, 10_250), (8.1, 2800)])
        for name, color, at, spot in zip(NAMES, self.colors, _COLUMNS, spots, strict=True):
            self.sum.add(label(name, size=HUGE, color=color).place((at, -2.3)))
            self.names.add(label(name, size=32, color=color).place(spot, "left"))
        self.names.add(self.plot.horizontal(PARTS[0, 2]))
        self.bars = [Live(partial(self._bar, n)) for n in range(len(WIDTHS))]
        self.total = Live(lambda: self._trace(row_at(totals, pile.steadied.value), theme.second))
        self.training = self._trace(TRAINING_LOSSES[WIDTHS - 1], theme.ink)

    def _square(self, n: int) -> Figure:
        now = row_at(HOURLY_PARTS, self.hour.value)[n]
        side = self.scale.value * np.sqrt(now + self.averaged.value * (PARTS[0, n] - now))
        corner = _COLUMNS[n] - side / 2, FLOOR + (self.lift.value if n == 2 else 0)
        return Tile(corner, side, side, self.colors[n]).body

    def _bar(self, n: int) -> Figure:
        """Its blocks, with the noise at the foot."""
        bias, _, noise = parts = row_at(_PARTS, self._steadied.value)[n]
        starts = self.plot.point(_PLACES[n] - 0.41, feet := np.array([noise, noise + bias, 0]))
        blocks = enumerate(self.plot.point(_PLACES[n] + 0.41, feet + parts) - starts)
        return Figure(*(Tile(starts[k], w, h, self.colors[k]).body for k, (w, h, _) in blocks))

    def _trace(self, losses: Floats, color: str) -> Figure:
        corners = self.plot.point(_PLACES, losses)
        return Figure(path(corners, color, 6).at_depth(Depth.DOT), dots(corners, color))
