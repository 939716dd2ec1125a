"""The hidden layer, as a row of units under the graph."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, relu, sigmoid

from .boxes import box_color

RADIUS, _PITCH, MOST = 0.15, 0.335, 37


def row(count: int, level: float) -> Floats:
    """The centres of the units that fit on the frame."""
    across = _PITCH * np.arange(min(count, MOST))
    return np.column_stack([across - across.mean(), np.full_like(across, level), 0 * across])


def units(centres: ArrayLike, radius: float = RADIUS, softness: float = 0) -> Figure:
    """A ring at each centre, round a hinge, which may soften into a step."""
    z, color = np.linspace(-1, 1, 61 if softness else 3), box_color()
    heights = relu(z) + softness * (sigmoid(7 * z) - relu(z))
    corners = radius * np.column_stack([0.66 * z, 0.8 * heights - 0.35, 0 * z])
    segments = np.reshape(centres, (-1, 1, 1, 3)) + np.stack([corners[:-1], corners[1:]], axis=1)
    turn = np.linspace(0, 2 * np.pi, 17 if radius <= RADIUS else 97)
    rim = radius * np.column_stack([np.cos(turn), np.sin(turn), 0 * turn])
    rims = np.reshape(centres, (-1, 1, 1, 3)) + np.stack([rim[:-1], rim[1:]], axis=1)
    return Figure(
        lines(rims.reshape(-1, 2, 3), color, 1.5 + radius),
        lines(segments.reshape(-1, 2, 3), color, 3 + 4 * radius),
    )


def layer(count: int, level: float) -> Figure:
    """The row, with dots at its ends if it goes on."""
    more = [(side * x, level) for side in (-1, 1) for x in (6.3, 6.43, 6.56)]
    return Figure(
        units(row(count, level)), *([dots(more, box_color(), 0.03)] if count > MOST else [])
    )


def dropping(starts: Floats, level: float, progress: float) -> Figure:
    """Units on their way from `starts` to the row, the leftmost first."""
    shares = np.clip(1.6 * progress - np.linspace(0, 0.6, len(starts)), 0, 1)[:, None]
    return units(starts + shares**2 * (3 - 2 * shares) * (row(len(starts), level) - starts))


def wiring(count: int, level: float) -> Figure:
    """The input below the row, and the output above it, each with its edges."""
    theme, fans = current_theme(), []
    for name, side in (("x", -1), ("y", 1)):
        node = np.array([0, level + 0.98 * side, 0])
        edges = [(node, end + (0, RADIUS * side, 0)) for end in row(count, level)]
        disc = dots(node, theme.ink, 0.27), dots(node, theme.background, 0.245)
        fans.append(Figure(lines(edges, theme.muted, 1.2), *disc, Formula(name).place(node)))
    return Figure(*fans)
