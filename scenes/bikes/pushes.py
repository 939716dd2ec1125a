"""What each unit adds to the graph, as arrows."""

import numpy as np

from netlecture.stage import *

from ..shared.bikes import DAY_OFF_JOINTS
from .day import Day
from .facts import ASKED, HIRES, LATE, RATES, first_units, predicted, real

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
    blue = day.theme.unit(0)
    return day.plot.slope(first_units(1), hour, blue, rise=Formula(f"{RATES[0]:+}", LARGE, blue))


def tug(day: Day) -> list[tuple[Figure, Figure]]:
    """Strokes and their names: one hour, the first unit's push, the second's, and what is left."""
    plot, theme, end = day.plot, day.theme, CLOSE_HOUR + 1
    level, (up, down, _) = float(first_units(2)(CLOSE_HOUR)), RATES
    run = plot.path([(CLOSE_HOUR, level), (end, level)], theme.muted, 3, dashed=True)
    climb = plot.path([(CLOSE_HOUR, level), (end, level + up)], theme.unit(0), 3, dashed=True)
    rise, size = plot.change(end, level, up, theme.unit(0), "left", size=80)
    return [
        (run, label("one_hour", color=theme.muted).beside(run, "above", 0.15)),
        (Figure(climb, rise), size.shift((0, -0.3, 0))),
        plot.change(end, level + up, down, theme.unit(1), aside=0.55, size=80),
        plot.change(end, level, up + down, side="below left", size=80),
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
