"""Many inputs: the boxes that cover them, a tiny picture, and the proved gap."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from .facts import BOXES, PICTURE_SIDE, pixels
from .table import HEIGHT_SCALE, Tabletop, folding_color, shaded, shallow_color

_GREYS, _ZEROS_IN_A_ROW = 24, 49


def block(table: Tabletop, counts: Floats) -> Figure:
    """The three faces that show of a block with so many boxes each way."""
    theme, parts = current_theme(), []
    for normal, level, brightness in ((0, 0, 0.85), (1, 0, 0.6), (2, counts[2], 1.1)):
        one, other = np.delete(np.eye(3), normal, axis=0)
        origin, scale = level * np.eye(3)[normal], (1, 1, 1 / HEIGHT_SCALE)
        corners = origin + np.array([0 * one, one, one + other, other]) * counts
        seams = [
            [origin + at * way, origin + at * way + run * counts]
            for way, run in ((one, other), (other, one))
            for at in np.minimum(np.arange(BOXES + 1), counts @ way)
        ]
        parts.append(area([table.point(corners * scale)], shaded(shallow_color(), brightness), 1))
        parts.append(lines(table.point(np.multiply(seams, scale)), theme.background, 3))
    return Figure(*parts).at_depth(Depth.LINE)


def grown(inputs: int) -> Floats:
    return np.where(np.arange(3) < inputs, BOXES, 1.0)


def photograph(slot: Box) -> Figure:
    """A lit egg on a table, one square to a pixel."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, PICTURE_SIDE)] * 2)
    across, up = x / (0.56 - 0.11 * y), y / 0.76
    inside = 1 - across**2 - up**2
    egg = 0.42 + 0.42 * np.sqrt(abs(inside)) - 0.26 * across + 0.2 * up
    shadow = np.exp(-(((x - 0.3) / 0.55) ** 2) - ((y + 0.72) / 0.14) ** 2)
    ground = np.where(y < -0.4, 0.5 - 0.42 * shadow, 0.2 - 0.06 * x)
    greys = np.rint(np.clip(np.where(inside > 0, egg, ground), 0, 1) * _GREYS)
    pitch = slot.width / PICTURE_SIDE
    centres = slot.center[:2] + np.stack([x, y], axis=-1) * (slot.width - pitch) / 2
    squares = centres[..., None, :] + 0.47 * pitch * np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])
    theme = current_theme()
    white = theme.ink if theme.is_dark else theme.background
    return Figure(
        *(area(squares[greys == n], shaded(white, n / _GREYS), 1) for n in np.unique(greys))
    )


def huge_number(left: float, top: float) -> list[Label]:
    """A 1, and a zero for each pixel, row by row."""
    color, zeros = shallow_color(), "0" * _ZEROS_IN_A_ROW
    rows = (
        Label(zeros, 31, color).place((left, top - 0.34 * row), "left")
        for row in range(pixels // _ZEROS_IN_A_ROW)
    )
    return [Label("1", HUGE, color).place((left - 0.03, top + 0.09), "right"), *rows]


def gap() -> tuple[Plot, Figure, Figure]:
    """A sketch, with no scale, of polynomial and of exponential growth."""
    across, up = phrase("inputs"), phrase("units_needed")
    plot = Plot(UNDER_HEADLINE, (0, 1), (0, 1), x_name=across, y_name=up, x_ticks=[0], y_ticks=[0])
    deep = Figure(
        plot.graph(lambda x: 0.06 * x + 0.12 * x**2, folding_color(), 9),
        label("two_layers", size=LARGE, color=folding_color()).place(plot.point(0.84, 0.27)),
    )
    wide = Figure(
        plot.graph(lambda x: np.expm1(7 * x) / 100, shallow_color(), 9),
        label("exponential", size=LARGE, color=shallow_color()).place(
            plot.point(0.58, 0.75), "right"
        ),
    )
    return plot, deep, wide
