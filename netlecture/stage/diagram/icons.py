"""A unit on its own: a ring round the graph of its activation function."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import geometry
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Figure, Shape, dots, lines
from netmath import Floats, relu

_INPUTS = np.linspace(-1, 1, 41)


def activation_graphs(
    centres: ArrayLike, radius: float, color: str, activation: Callable[[Floats], ArrayLike]
) -> Shape:
    """The graph from −1 to 1, sized for a ring of this radius round each centre."""
    heights = np.asarray(activation(_INPUTS))
    corners = (
        0.66 * radius * np.column_stack([_INPUTS, heights - (heights.min() + heights.max()) / 2])
    )
    is_corner = np.array([True, *(abs(np.diff(heights, 2)) > 1e-9), True])
    strokes = geometry.in_space(geometry.segments_of(corners[is_corner]))
    places = geometry.in_space(centres).reshape(-1, 1, 1, 3)
    graphs = lines((places + strokes).reshape(-1, 2, 3), color, min(2 + 7 * radius, 14))
    return graphs.at_depth(Depth.BACKING).named("graph")


def unit_icons(
    centres: ArrayLike,
    radius: float = 0.46,
    color: str | None = None,
    activation: Callable[[Floats], ArrayLike] = relu,
) -> Figure:
    """A unit at one point, or at each of many: a ring, and then the graph of `activation` in it."""
    color = color or current_theme().ink
    rings = dots(centres, color, radius, "ring").set_stroke(width=min(4.5, 3 + 1.5 * radius))
    return Figure(rings, activation_graphs(centres, radius, color, activation))
