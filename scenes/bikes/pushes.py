"""What each unit adds to the graph, as arrows."""

import numpy as np

from netlecture.notation import number
from netlecture.stage import *

from ..shared.bikes import DAY_OFF_JOINTS
from .day import Day
from .facts import ASKED, HIRES, LATE, LINE, RATES, first_units, line_miss, miss, predicted, real

CLOSE_HOUR = 16


def push(day: Day, unit: int) -> Figure:
    """An arrow for each hour, from the graph without this unit to the graph as it is now."""
    plot, color, before = day.plot, day.theme.unit(unit), first_units(unit)

    def draw() -> Figure:
        now, span = day.network.value, (DAY_OFF_JOINTS[unit], day.reach.value)
        hours = np.arange(span[0] + 1, span[1] + 0.01)
        return Figure(
            plot.between(before, now, color, 0.08, over=span),
            plot.graph(before, day.theme.muted, 3, over=(span[0], LATE), dashed=True),
            plot.arrows(hours, before(hours), now(hours), color, 5).at_depth(Depth.DOT + 0.2),
        )

    return Live(draw)


def amount(day: Day, hour: int) -> Formula:
    """Beside the first unit's arrow at this hour, how long it is."""
    low, high = first_units(0)(hour), first_units(1)(hour)
    text = Formula(number(float(high - low)), HUGE, day.theme.unit(0))
    return text.beside(day.plot.point(hour, low + RATES[0] / 2), gap=0.15)


def tug(day: Day) -> list[tuple[Figure, Figure]]:
    """Strokes and their names: one hour, the first unit's push, the second's, and what is left."""
    theme, point, end = day.theme, day.plot.point, CLOSE_HOUR + 1
    level = float(first_units(2)(CLOSE_HOUR))
    start = point(CLOSE_HOUR, level)
    corner, peak, foot = point(end, level + np.array([0, RATES[0], RATES[:2].sum()]))
    aside, middle = np.array([0.55, 0, 0]), corner + 0.4 * (peak - corner)
    run = path([start, corner], theme.muted, 3, dashed=True)
    climb = path([start, peak], theme.unit(0), 3, dashed=True)
    hour = label("one_hour", color=theme.muted).beside(run, "above", 0.15)
    up, down = (Formula(f"{RATES[d]:+}", 80, theme.unit(d)) for d in (0, 1))
    net = Formula(f"{RATES[:2].sum():+}", 80).beside(foot - aside / 2, "below", 0.3)
    return [
        (run, hour),
        (Figure(climb, arrow(corner, peak, theme.unit(0), 12, 0.33)), up.beside(middle, "left")),
        (arrow(peak + aside, foot + aside, theme.unit(1), 12, 0.33), down.beside(middle + aside)),
        (arrow(corner, foot, theme.ink, 12, 0.28), net),
    ]


def verdict(day: Day) -> list[Figure]:
    """At the covered hour: the prediction, the real average, the line's miss, and the network's."""
    theme, plot = day.theme, day.plot
    guess, truth, on_line = plot.point(ASKED, [predicted, HIRES[ASKED], float(LINE(ASKED))])
    far, near = (label("miss", one, size=LARGE, color=theme.second) for one in (line_miss, miss))
    said = label("predicted", predicted, size=LARGE).beside(guess, "above right", 0.3)
    return [
        Figure(bead(guess, radius=0.08), said.shift((0.45, 0, 0))),
        label("real", real, size=LARGE, color=theme.accent).place(truth + (0.3, -0.65, 0), "left"),
        Figure(
            plot.graph(LINE, theme.muted, 4),
            path([on_line, truth], theme.second, 7).at_depth(-1.6),
            far.beside((on_line + truth) / 2, "left"),
        ),
        Figure(
            path([guess + (-0.25, 0, 0), truth + (-0.25, 0, 0)], theme.second, 9),
            near.beside(guess + (0.2, 0.3, 0), "above left"),
        ),
    ]
