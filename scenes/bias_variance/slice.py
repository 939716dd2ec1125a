"""The pile at one hour: its swarm of forecasts, its bias, and how far its fits stray."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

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


def boxes(rows: ArrayLike, color: str, opacity: float = 0.3) -> Figure:
    """Many rectangles, each a row of left, foot, width and height."""
    pairs = np.reshape(rows, (-1, 1, 4))
    rims = pairs[..., :2] + pairs[..., 2:] * [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]
    edges = lines(np.stack([rims[:, :-1], rims[:, 1:]], 2), color, 1.5)
    return Figure(area(rims, color, opacity), edges)


class Strays:
    """Gaps from a level: `fanned` over a `span` and `squared` (from `at`), and then `merged`."""

    def __init__(self, gaps: Callable[[], tuple[float, Floats]], *span: float, at: int = 0) -> None:
        self.fanned, self.squared, self.merged = Knob(at), Knob(at), Knob(0)
        self.picture = Live(lambda: self._picture(*gaps(), *span))

    def _picture(self, level: float, rises: Floats, left: float, room: float) -> Figure:
        xs = left + np.linspace(0, (1 - self.merged.value) * self.fanned.value * room, len(rises))
        sides = rises + self.merged.value * (np.sqrt(np.mean(rises**2)) - rises)
        rows = np.c_[xs, level + 0 * xs, self.squared.value * abs(sides), sides]
        return Figure(*(boxes(rows[n::8], current_theme().unit1, 0.05) for n in range(8)))


class Slice:
    """The forecasts at `SLICE_HOUR`, which `spread` moves apart."""

    def __init__(self, pile: Pile) -> None:
        self._pile, self._plot, self.spread = pile, pile.plot, Knob(0)
        self._lanes = np.array([lanes(fits[:, SLICE_HOUR]) for fits in FITS])
        self._fits: Callable[[], Floats] = lambda: pile.rows()[:, SLICE_HOUR]
        self.dots, self.variance = Live(self._dots), Live(self._variance)
        self.truth, self.bias, self.average = (Live(partial(self._mark, n)) for n in range(3))

    def strays(self) -> tuple[float, Floats]:
        ys = self._plot.point(SLICE_HOUR, self._fits())[:, 1]
        return ys.mean(), ys - ys.mean()

    def _dots(self) -> Figure:
        steps = self.spread.value * row_at(self._lanes, self._pile.units.value - 1)
        places = self._plot.point(SLICE_HOUR, self._fits()) + np.outer(steps, (0.095, 0, 0))
        return dots(places, radius=0.04)

    def _mark(self, n: int) -> Figure:
        """The truth, the bias or the average, and its name, which keeps clear of the other two."""
        theme, true, mean = current_theme(), round(TRUE), round(self._fits().mean())
        top, foot = self._plot.point(SLICE_HOUR, [TRUE, self._fits().mean()])[:, 1]
        name, bikes = (("truth_of", true), ("bias_of", abs(true - mean)), ("average_of", mean))[n]
        color, level = (theme.accent, self._pile.bias_color, theme.ink)[n], foot if n else top
        ends = [(-2.6, top), (-2.6, foot)] if n == 1 else [(-2.8, level), (6.5, level)]
        y = (top + foot) / 2 + (1 - n) * max((top - foot) / 2, 0.62)
        text = label(name, bikes, size=LARGE, color=color).place((-2.95, y), "right")
        return Figure(path(ends, color, 16 if n == 1 else 4, dashed=n == 0), text)

    def _variance(self) -> Label:
        at, blue = (2.4, self.strays()[0] - 0.5), self._pile.variance_color
        return label("variance_of", round(self._fits().std()), size=LARGE, color=blue).place(at)
