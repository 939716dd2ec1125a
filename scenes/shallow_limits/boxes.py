"""Many inputs: the cells that cover an irregular shape, and a tiny picture."""

from itertools import pairwise, product

import numpy as np

from netlecture.stage import *
from netlecture.stage.geometry import outlines
from netlecture.stage.shapes import Shape
from netmath import Floats

from .facts import CELLS, PICTURE_SIDE, pixels
from .table import Tabletop, shaded, shallow_color, target_color

_GREYS, _ZEROS_IN_A_ROW = 24, 49
_WAVES = np.array([(0.6, 0.45), (1.35, -0.5), (0.3, 1.1), (2.3, 0.4)])
_SIDE = np.linspace(0, 1, 6)[:, None]
_RIM = np.concatenate(
    [a + _SIDE * (b - a) for a, b in pairwise(np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]))]
)


def lumpy(points: Floats) -> Floats:
    """A function of the first two coordinates, whose waves never fall into step."""
    return np.asarray(
        2.6 + np.sin(points[:, :2] @ _WAVES.T + (-0.9, 0.6, 0, 2)) @ (1, 0.65, 0.5, 0.25)
    )


def curve(table: Tabletop) -> Figure:
    points = np.linspace(0, CELLS, 120)[:, None] * (1, 0, 0)
    points[:, 2] = lumpy(points)
    return path(table.point(points), target_color(), 10).at_depth(Depth.DOT)


def cover(table: Tabletop, counts: Floats) -> Figure:
    """So many cells along each input: their tops, and the walls under two edges."""
    shapes = []
    for normal, level, light in ((2, 1, 1.1), (0, 0, 0.55), (1, 0, 0.45)):
        sizes = np.delete([*counts, 1], normal)
        for cell in product(*(np.arange(size)[::-1] for size in sizes)):
            points = np.insert(np.minimum(cell + _RIM, sizes), normal, level, axis=1)
            shade = light * (0.2 + 0.24 * lumpy(points).mean())
            points[:, 2] *= lumpy(points)
            rim, fill = outlines(table.point(points)[None]), shaded(target_color(), shade)
            shapes.append(Shape(rim, fill=fill, stroke=shallow_color(), width=3))
    return Figure(*shapes).at_depth(Depth.LINE)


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
