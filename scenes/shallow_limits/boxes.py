"""Many inputs: the cells that cover an irregular shape, and a tiny picture."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from .facts import CELLS, PICTURE_SIDE, pixels
from .table import Tabletop, shallow_color, target_color

_GREYS, _ZEROS_IN_A_ROW = 24, 49
_WAVES = np.array([(0.6, 0.45), (1.35, -0.5), (0.3, 1.1), (2.3, 0.4)])
_FACETS_A_CELL = 4


def lumpy(x1: Floats | float, x2: Floats | float) -> Floats:
    """Points on a surface whose waves never fall into step."""
    floor = np.stack(np.broadcast_arrays(x1, x2), axis=-1)
    heights = 2.6 + np.sin(floor @ _WAVES.T + (-0.9, 0.6, 0, 2)) @ (1, 0.65, 0.5, 0.25)
    return np.concatenate([floor, heights[..., None]], axis=-1)


def curve(table: Tabletop) -> Figure:
    points = lumpy(np.linspace(0, CELLS, 120), 0)
    return path(table.point(points), target_color(), 10).at_depth(Depth.DOT)


def cover(table: Tabletop, counts: Floats) -> Figure:
    """So many cells along each input: their tops, and the walls under two edges."""
    steps = (np.arange(np.ceil(count) * _FACETS_A_CELL + 1) / _FACETS_A_CELL for count in counts)
    x1, x2 = map(np.minimum, steps, counts)
    top = lumpy(x1[:, None], x2)
    rim = np.concatenate([top[0, :0:-1], top[:, 0]])
    walls = np.array([rim, rim * (1, 1, 0)])
    grids = top, top.swapaxes(0, 1), walls.swapaxes(0, 1)
    borders = [*(grid[::_FACETS_A_CELL] for grid in grids), walls[1]]
    return table.space().paint(
        Facets(quads(top), target_color(), glow=0.7, solid=True),
        Facets(quads(walls), target_color(), glow=0.45, lit=0.3),
        *(Lines3D.through(border, shallow_color(), 3) for border in borders),
    )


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
        *(area(squares[greys == n], theme.shade(white, n / _GREYS), 1) for n in np.unique(greys))
    )


def huge_number(left: float, top: float) -> list[Label]:
    """A 1, and a zero for each pixel, row by row."""
    color, zeros = shallow_color(), "0" * _ZEROS_IN_A_ROW
    rows = (
        Label(zeros, 31, color).place((left, top - 0.34 * row), "left")
        for row in range(pixels // _ZEROS_IN_A_ROW)
    )
    return [Label("1", HUGE, color).place((left - 0.03, top + 0.09), "right"), *rows]
