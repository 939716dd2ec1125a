"""The pile at one hour: its swarm of forecasts, its bias, and how far its fits stray."""

from collections.abc import Callable
from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Floats

from .facts import FITS, SLICE_HOUR, TRUE
from .pile import Pile, row_at

INSTANT = SLICE_HOUR - 0.02, SLICE_HOUR + 0.028
"""So short a time that the whole width of the axes is the one hour."""


def lanes(heights: Floats, apart: float = 6) -> Floats:
    """How many steps sideways each dot goes, to be clear of the dots below it."""
    places = np.full(len(heights), np.nan)
    for n in heights.argsort():
        taken = set(places[abs(heights - heights[n]) < apart].tolist())
        places[n] = min(set(range(-len(taken), len(taken) + 1)) - taken, key=abs)
    return places


class Strays:
    """Gaps from an average, `fanned` out, then `laid` end to end, or `squared` and `merged`."""

    def __init__(self, plot: Plot, values: Callable[[], Floats], color: str, *span: float) -> None:
        self._plot, self._values, self._color, self._span = plot, values, color, span
        self.fanned, self.laid, self.squared, self.merged = Knob(0), Knob(0), Knob(0), Knob(0)
        self.picture = Live(self._picture)

    def _picture(self) -> Figure:
        (left, right), ys = self._span, self._plot.point(SLICE_HOUR, self._values())[:, 1]
        rises, merged = ys - ys.mean(), self.merged.value
        xs = left + (1 - merged) * self.fanned.value * np.linspace(0, right - left, len(ys))
        feet = np.column_stack([xs, np.full(len(ys), ys.mean())])
        shape = np.array([(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]) * (self.squared.value, 1)
        sides = rises + merged * (rises.std() - rises)
        squares = feet[:, None] + np.column_stack([abs(sides), sides])[:, None] * shape
        if self.squared.value:
            edges = lines(np.stack([squares[:, :-1], squares[:, 1:]], 2), self._color, 1 + merged)
            return Figure(edges, *(area(squares[n::8], self._color, 0.05) for n in range(8)))
        ups, sizes = rises > 0, 2 * (right - left) * abs(rises) / abs(rises).sum()
        ends = left + np.where(ups, np.cumsum(sizes * ups), np.cumsum(sizes * ~ups))
        level = ys.mean() + np.where(ups, 1.6, 1.3)
        laid = np.column_stack([ends - sizes, level, ends, level]).reshape(-1, 2, 2)
        shares = np.clip(5 * self.laid.value - np.linspace(0, 4, len(ys)), 0, 1)
        now = squares[:, :2] + shares[:, None, None] * (laid - squares[:, :2])
        return Figure(lines(now, self._color, 2), lines(now[shares == 1], self._color, 12))


class Slice:
    """The forecasts at `SLICE_HOUR`, which `spread` moves apart."""

    def __init__(self, pile: Pile) -> None:
        self._pile, self._plot, self.spread = pile, pile.plot, Knob(0)
        self._lanes = np.array([lanes(fits[:, SLICE_HOUR]) for fits in FITS])
        self.dots, self.variance = Live(self._dots), Live(self._variance)
        self.truth, self.bias, self.average = (Live(partial(self._mark, n)) for n in range(3))

    def forecasts(self) -> Floats:
        return self._pile.rows()[:, SLICE_HOUR]

    def _dots(self) -> Figure:
        steps = self.spread.value * row_at(self._lanes, self._pile.units.value - 1)
        places = self._plot.point(SLICE_HOUR, self.forecasts()) + np.outer(steps, (0.095, 0, 0))
        return dots(places, radius=0.04)

    def _mark(self, n: int) -> Figure:
        """The truth, the bias or the average, and its name, which keeps clear of the other two."""
        theme, true, mean = current_theme(), round(TRUE), round(self.forecasts().mean())
        top, foot = self._plot.point(SLICE_HOUR, [TRUE, self.forecasts().mean()])[:, 1]
        name, bikes, color, ends, width = (
            ("truth_of", true, theme.accent, [(-2.8, top), (6.5, top)], 4),
            ("bias_of", abs(true - mean), self._pile.bias_color, [(-2.6, top), (-2.6, foot)], 16),
            ("average_of", mean, theme.ink, [(-2.8, foot), (6.5, foot)], 4),
        )[n]
        y = (top + foot) / 2 + (1 - n) * max((top - foot) / 2, 0.62)
        text = label(name, bikes, size=LARGE, color=color).place((-2.95, y), "right")
        return Figure(path(ends, color, width, dashed=n == 0), text)

    def _variance(self) -> Label:
        values, blue = self.forecasts(), self._pile.variance_color
        y = self._plot.point(SLICE_HOUR, values.mean())[1] - 0.5
        return label("variance_of", round(values.std()), size=LARGE, color=blue).place((2.4, y))
