"""The gaps that a chord leaves."""

import numpy as np

from netlecture.stage import *
from netmath import PiecewiseLinear

from .boxes import box_color
from .curves import jagged
from .day import Day
from .facts import BOX, CHORD, TOLERANCES, height_of, samples_of


def shaded(day: Day, zigzag: PiecewiseLinear) -> Figure:
    xs = samples_of(*zigzag.domain)
    edges = np.column_stack([xs, day.height(xs)]), np.column_stack([xs, zigzag(xs)])[::-1]
    return day.plot.area([np.vstack(edges)], current_theme().second, 0.4)


def measured(day: Day, zigzag: PiecewiseLinear) -> Figure:
    """The largest gap, with its size written below the curve."""
    x, chord, curve = day.widest_gap(zigzag)
    words = label("gap", round(abs(chord - curve)), size=LARGE)
    words.place(day.plot.point(x, curve) - (0, 0.5, 0))
    return Figure(day.plot.gap(x, chord, curve), words)


def inequality(day: Day) -> tuple[Figure, Figure]:
    """The argument as a headline: first its end, and then its start, which follows the curve."""
    theme, height = current_theme(), round(height_of(jagged, *BOX))
    limit = phrase("tolerance", TOLERANCES[0])
    source = f"@box({phrase('height', height)}) thick < thick @tube({limit})"
    end = Formula(source, LARGE, colors={"box": box_color(), "tube": theme.accent})

    def start() -> Figure:
        gap = round(np.ptp(day.widest_gap(CHORD)[1:]))
        words = label("at_most", gap, size=LARGE, color=theme.second)
        return words.place((-2.05, TOP[1]), "right")

    return end.place((-1.85, TOP[1]), "left"), Live(start)
