"""Marks that the lesson's plots share."""

from collections.abc import Iterable
from itertools import pairwise

from netlecture.stage import *

ARROW_LENGTH = 0.9
_LANE = 0.24
"""How far above the foot of a plot the arrows lie."""


def clock(hour: float, size: float = BODY, color: str | None = None) -> Label:
    """The time of day, to the nearest half hour."""
    whole, half = divmod(round(2 * hour), 2)
    return label("half_hour" if half else "hour", whole, size=size, color=color)


def unit_color(unit: int) -> str:
    theme = current_theme()
    return (theme.unit1, theme.unit2, theme.unit3, theme.unit4, theme.unit5)[unit]


def foot(plot: Plot, x: float, across: float = 0) -> tuple[float, float]:
    """The point of the arrows' lane that is `across` to the right of the input x."""
    return float(plot.point(x, 0)[0]) + across, plot.box.bottom + _LANE


def facing_arrow(
    plot: Plot, x: float, y: float, facing: float, unit: int, length: float = ARROW_LENGTH
) -> Figure:
    """A guide down from the joint at (x, y), and an arrow to the side where its unit is on."""
    color, start = unit_color(unit), foot(plot, x)
    if not plot.x_range[0] <= x <= plot.x_range[1]:
        return Figure()
    guide = path([(start[0], float(plot.point(x, y)[1])), start], color, 3, dashed=True).at_depth(
        Depth.GUIDE
    )
    end = foot(plot, x, length * min(max(facing, -1), 1))
    return Figure(guide, arrow(start, end, color, 7, head=0.22))


def stairs(plot: Plot, xs: Iterable[float], ys: Iterable[float], color: str) -> list[Figure]:
    """From each of these points to the next: a level run, and then an arrow up or down."""
    corners, ink = list(zip(xs, ys, strict=True)), current_theme().ink
    return [
        Figure(plot.path([(x, y), (end, y)], ink, 2.5), plot.arrows(end, y, top, color, 5))
        for (x, y), (end, top) in pairwise(corners)
    ]


def hinge_icon(unit: int, facing: float) -> Figure:
    """A unit on no axes: its line, the one place where that crosses zero, and its hinge."""
    color, x, y = unit_color(unit), 4.4 * (unit - 1), -0.1
    ends = [(x + side * 1.8, y + side * 1.8 * facing) for side in (-1, 1)]
    left, right = ((across, max(up, y)) for across, up in ends)
    zero = path([(x - 2, y), (x + 2, y)], current_theme().muted, 2)
    line, hinge = path(ends, color, 3, dashed=True), path([left, (x, y), right], color, 9)
    return Figure(zero, line, hinge, bead((x, y), color, 0.17))
