"""The pile at one hour: its average, its bias, and how far its fits stray."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats

from .facts import AVERAGE, FITS, FORECASTS, SLICE_HOUR, STRAY, TRUTH
from .pile import CORNER, Pile

CLOSE_HOURS, CLOSE_HEIGHTS = (11, 16), (210, 390)
INSTANT = SLICE_HOUR - 0.02, SLICE_HOUR + 0.03
"""So short a time that the whole width of the axes is the one hour."""
_TRUE = float(TRUTH[SLICE_HOUR])


class Slice:
    """`fanned` draws the strays out sideways, `squared` squares them, `merged` averages those."""

    def __init__(self, pile: Pile) -> None:
        self._pile, self._plot = pile, pile.plot
        self._colors = pile.bias_color, pile.variance_color
        self.fanned, self.squared, self.merged = Knob(0), Knob(0), Knob(0)
        self.line = Live(lambda: pile.plot.vertical(SLICE_HOUR))
        self.dots = Live(
            lambda: pile.plot.dots(SLICE_HOUR, pile.rows()[:, SLICE_HOUR], radius=0.05)
        )
        self.strays, self.readings = Live(self._strays), Live(self._readings)

    def level(self, name: str) -> tuple[Figure, Label]:
        """A line at the height of the "average" or the "truth", and its name."""
        theme, is_true = current_theme(), name == "truth"
        height, color = (_TRUE, theme.accent) if is_true else (AVERAGE, theme.ink)
        ends = self._point([0.28, 1], height)
        line = path(ends, color, 4, dashed=is_true)
        text = label(f"{name}_of", round(height), size=LARGE, color=color)
        return line, text.beside(ends[0], "left")

    def legs(self, stray: float) -> list[Figure]:
        """One fit's miss, as an arrow for the bias and one for its stray."""
        ends = self._plot.point(SLICE_HOUR, [_TRUE, AVERAGE, AVERAGE - stray])
        return [arrow(ends[n], ends[n + 1], self._colors[n], 8).at_depth(2) for n in range(2)]

    def _point(self, across: ArrayLike, height: ArrayLike) -> Floats:
        """`across` is a share of the axes' width."""
        return self._plot.point(np.interp(np.asarray(across), (0, 1), INSTANT), height)

    def _strays(self) -> Figure:
        merged = self.merged.value
        across = 0.4 + self.fanned.value * np.linspace(0.04, 0.53, len(FORECASTS))
        feet = self._point(across + merged * (0.48 - across), AVERAGE)
        heights = FORECASTS + merged * (AVERAGE + STRAY - FORECASTS)
        rises = self._point(across, heights) - self._point(across, AVERAGE)
        runs = self.squared.value * abs(rises[:, [1, 0, 2]])
        squares = np.stack([feet, feet + rises, feet + rises + runs, feet + runs], axis=1)
        fills = (area([square], self._colors[1], 0.13) for square in squares)
        return Figure(lines(squares[:, :2], self._colors[1], 4), *fills)

    def _readings(self) -> Figure:
        forecasts = FITS[round(self._pile.units.value) - 1, :, SLICE_HOUR]
        texts = label("at", SLICE_HOUR, color=current_theme().muted), *self.measures(forecasts)
        return Figure(*(t.place((CORNER[0], 2 - 0.6 * n), "left") for n, t in enumerate(texts)))

    def measures(self, forecasts: Floats) -> tuple[Label, Label]:
        gap = abs(forecasts.mean() - _TRUE)
        bias = label("bias_of", round(gap), size=LARGE, color=self._colors[0])
        return bias, label("variance_of", round(forecasts.std()), size=LARGE, color=self._colors[1])
