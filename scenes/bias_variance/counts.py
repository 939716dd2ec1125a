"""The summer's counts: those that train a fit, those that test it, and one that is dragged."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from . import facts
from .facts import BEST, COUNTS, DRAGGED_FITS, DRAGS, HOURS, OTHERS, RAIN_HOUR, REGIONS, many
from .pile import Pile, row_at

_SCATTERED = OTHERS + np.random.default_rng(0).uniform(-0.17, 0.17, OTHERS.shape) * (1, 0)
"""Each count is moved a little sideways, so that those of one hour can be told apart."""


def cloud(plot: Plot) -> Figure:
    return dots(plot.to_frame(_SCATTERED), current_theme().accent, 0.032).faded(0.7).at_depth(-0.2)


def misses(pile: Pile) -> Figure:
    segments = np.c_[_SCATTERED, OTHERS[:, 0], np.interp(OTHERS[:, 0], HOURS, pile.heights.value)]
    return pile.plot.lines(segments, current_theme().second, 1).faded(0.55).at_depth(-0.5)


def scores() -> Table:
    """The typical errors of the first data set's fits."""
    color = current_theme().second
    head = [Label(""), label("training", color=color), label("test", color=color)]
    names = {BEST: label("units", BEST), many: label("units", many), 1: label("unit", 1)}
    rows: list[list[str | Label]] = [[names[d], *map(number, facts.first_errors(d))] for d in names]
    return Table(Box(-5.7, -1.7, 0.55, 2.7), head, rows, size=LARGE, colors=[None, color, color])


def verdict(pile: Pile, units: int) -> tuple[Figure, ...]:
    """An opening fit, the new day's counts, its misses, and its typical errors: old, then new."""
    box, fit, violet = pile.plot.box, facts.FITS[units - 1, 0], current_theme().second
    pile.counts.value, x = facts.NEW_DAY, box.left + 0.3
    named = Figure(pile.curve(fit), label("units", units, size=LARGE).place((x + 2.4, TOP[1])))
    old = label("trained", facts.first_errors(units)[0], size=32).place((x, 2.7), "left")
    new = label("new_day", round(np.sqrt(np.mean((fit - facts.NEW_DAY) ** 2))), color=violet)
    return named, pile.dots, pile.strokes(fit, violet), old, new.place((x, 1.9), "left")


class Tug:
    """The first data set with one count dragged, and the best fits as it goes."""

    def __init__(self, pile: Pile) -> None:
        plot, accent = pile.plot, current_theme().accent
        self.count = count = Knob(COUNTS[0, RAIN_HOUR])
        self.dots = Live(lambda: pile.points(np.where(HOURS == RAIN_HOUR, count.value, COUNTS[0])))
        self.ring = Live(lambda: path(arc(plot.point(RAIN_HOUR, count.value), 0.22), accent))
        self.large = Live(lambda: pile.curve(self._now(DRAGGED_FITS[-1])))
        self.small = Live(lambda: pile.curve(self._now(DRAGGED_FITS[BEST - 1]), width=7))
        self.region = Live(lambda: plot.band(self._now(REGIONS).tolist(), opacity=0.09))

    def _now(self, rows: Floats) -> Floats:
        return row_at(rows, float(np.interp(self.count.value, DRAGS, np.arange(len(DRAGS)))))
