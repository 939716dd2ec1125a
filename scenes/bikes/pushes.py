"""What each unit adds to the graph, as arrows."""

import numpy as np

from netlecture.stage import *

from ..shared.bikes import DAY_OFF_JOINTS
from .day import Day
from .facts import (
    ASKED,
    HIRES,
    LATE,
    RATES,
    first_units,
    predicted,
    real,
)

CLOSE_HOUR = 16


def push(day: Day, unit: int) -> Figure:
    """An arrow for each hour, from the graph without this unit to the graph as it is now."""
    plot, color, before = day.plot, day.theme.unit(unit), first_units(unit)

    def draw() -> Figure:
        now, span = day.network.value, (DAY_OFF_JOINTS[unit], day.reach.value)
        hours = np.arange(span[0] + 1, min(span[1], plot.x_range[1]) + 0.01)
        hours = hours[now(hours) < plot.y_range[1]]
        return Figure(
            plot.between(before, now, color, 0.08, over=span),
            plot.graph(before, day.theme.muted, 3, over=(span[0], LATE), dashed=True),
            plot.arrows(hours, before(hours), now(hours), color, 5).at_depth(Depth.DOT + 0.2),
        )

    return Live(draw)


def stair(day: Day, hour: int) -> Figure:
    """One hour along, and the first unit's weight up."""
    low, high = first_units(1)([hour, hour + 1])
    start, corner, top = day.plot.point([hour, hour + 1, hour + 1], [low, low, high])
    blue = day.theme.unit(0)
    rise = Formula(f"{RATES[0]:+}", LARGE, blue).beside((corner + top) / 2)
    return Figure(path([start, corner], day.theme.muted, 4), arrow(corner, top, blue, 7), rise)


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


def prediction(day: Day) -> Formula:
    said = Formula(f"@answer({predicted}) quad {phrase('predicted')}", LARGE)
    return said.place(day.plot.point(ASKED, predicted) + (-0.42, 0.55, 0), "left")


def truth(day: Day) -> Label:
    said = label("real", real, size=LARGE, color=day.theme.accent)
    return said.place(day.plot.point(ASKED, HIRES[ASKED]) + (-0.7, -0.4, 0), "right")


def shortfall(day: Day, guess: float) -> Figure:
    """A stroke from a guess to the real average: left of the covered hour if low, else right."""
    color, is_low = day.theme.second, guess < real
    dots_at = day.plot.point(ASKED, [guess, HIRES[ASKED]])
    ends = dots_at + (-0.4 if is_low else 0.4, 0, 0)
    said = label("miss", abs(round(guess) - real), size=HUGE, color=color)
    if is_low:
        said.beside(ends.mean(axis=0), "left", 0.3)
    else:
        said.place(ends[1] + (0, -0.55, 0), "left")
    return Figure(path(ends, color, 12), lines(np.stack([dots_at, ends], 1), color, 3), said)


def stretch(day: Day, part: int) -> Figure:
    """The graph from one bend to the next, in the colour of the unit that starts it."""
    span = (0, *DAY_OFF_JOINTS, LATE)[part : part + 2]
    color = day.theme.unit(part - 1) if part else day.theme.ink
    return day.plot.graph(day.network.value, color, 12, over=(span[0], span[1]))
