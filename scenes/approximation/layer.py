"""The hidden layer, as a row of units under the graph."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, relu, sigmoid

from .boxes import box_color
from .facts import UNITS

_WIDTH, _ROWS = 12.4, (1, 2, 4)


def row(size: int, level: float) -> Floats:
    """The centres of the units for the `size`th tolerance, which fill columns from the left."""
    across, up = np.divmod(np.arange(UNITS[size]), _ROWS[size])
    places = np.column_stack([across - across[-1] / 2, (_ROWS[size] - 1) / 2 - up, 0 * up])
    return np.asarray(places * _WIDTH / (across[-1] + 1) + (0, level, 0))


def radius_of(size: float) -> float:
    return float(np.interp(size, range(3), 0.44 * _WIDTH * np.divide(_ROWS, UNITS)))


def units(centres: ArrayLike, radius: float, softness: float = 0) -> Figure:
    """A ring at each centre, round a hinge, which may soften into a step."""
    z, color = np.linspace(-1, 1, 61 if softness else 3), box_color()
    heights = relu(z) + softness * (sigmoid(7 * z) - relu(z))
    corners = radius * np.column_stack([0.66 * z, 0.8 * heights - 0.35, 0 * z])
    segments = np.reshape(centres, (-1, 1, 1, 3)) + np.stack([corners[:-1], corners[1:]], axis=1)
    turn = np.linspace(0, 2 * np.pi, 17 if radius < 0.2 else 97)
    rim = radius * np.column_stack([np.cos(turn), np.sin(turn), 0 * turn])
    rims = np.reshape(centres, (-1, 1, 1, 3)) + np.stack([rim[:-1], rim[1:]], axis=1)
    return Figure(
        lines(rims.reshape(-1, 2, 3), color, min(12 * radius, 1.5 + radius)),
        lines(segments.reshape(-1, 2, 3), color, min(22 * radius, 3 + 4 * radius)),
    )


def layer(size: float, level: float) -> Figure:
    """Between two sizes, each unit is dividing into several."""
    old, new = row(int(size), level), row(int(np.ceil(size)), level)
    parents = old[np.arange(len(new)) * len(old) // len(new)]
    return units(parents + size % 1 * (new - parents), radius_of(size))


def dropping(joints: Floats, level: float, progress: float) -> Figure:
    """Units falling from their joints into the row. After the first three, several fall at once."""
    index = np.arange(len(joints))
    shares = np.clip((progress - index) / np.clip(index - 1, 1, 6), 0, 1)
    centres = joints + shares[:, None] * (row(0, level)[index] - joints)
    radii = radius_of(0) + 0.2 * (1 - shares) * (index < 3)
    return Figure(*map(units, centres, radii))


def wiring(level: float) -> Figure:
    """The input below the row, and the output above it, each with its edges."""
    theme, fans = current_theme(), []
    for name, side in (("x", -1), ("y", 1)):
        node = np.array([0, level + 0.98 * side, 0])
        edges = [(node, end + (0, radius_of(0) * side, 0)) for end in row(0, level)]
        disc = dots(node, theme.ink, 0.27), dots(node, theme.background, 0.245)
        fans.append(Figure(lines(edges, theme.muted, 1.2), *disc, Formula(name).place(node)))
    return Figure(*fans)
