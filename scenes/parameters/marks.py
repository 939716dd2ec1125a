"""Marks that the lesson's plots share."""

from netlecture.stage import *

ARROW_LENGTH = 0.9
_LANE = 0.24
"""How far above the foot of a plot the arrows lie."""


def clock(hour: float, size: float = BODY, color: str | None = None) -> Label:
    """The time of day, to the nearest half hour."""
    whole, half = divmod(round(2 * hour), 2)
    return label("half_hour" if half else "hour", whole, size=size, color=color)


def foot(plot: Plot, x: float, across: float = 0) -> tuple[float, float]:
    """The point of the arrows' lane that is `across` to the right of the input x."""
    return float(plot.point(x, 0)[0]) + across, plot.box.bottom + _LANE


def facing_arrow(
    plot: Plot, x: float, y: float, facing: float, unit: int, length: float = ARROW_LENGTH
) -> Figure:
    """A guide down from the joint at (x, y), and an arrow to the side where its unit is on."""
    color, start = current_theme().unit(unit), foot(plot, x)
    if not plot.x_range[0] <= x <= plot.x_range[1]:
        return Figure()
    guide = path([(start[0], plot.point(x, y)[1]), start], color, 3, dashed=True)
    end = foot(plot, x, length * min(max(facing, -1), 1))
    return Figure(guide.at_depth(Depth.GUIDE), arrow(start, end, color, 7, head=0.22))


def hinge_icon(unit: int, facing: float) -> Figure:
    """A unit on no axes: its line, the one place where that crosses zero, and its hinge."""
    color, x, y = current_theme().unit(unit), 4.4 * (unit - 1), -0.1
    ends = [(x + side * 1.8, y + side * 1.8 * facing) for side in (-1, 1)]
    left, right = ((across, max(up, y)) for across, up in ends)
    zero = path([(x - 2, y), (x + 2, y)], current_theme().muted, 2)
    line, hinge = path(ends, color, 3, dashed=True), path([left, (x, y), right], color, 9)
    return Figure(zero, line, hinge, bead((x, y), color, 0.17))
