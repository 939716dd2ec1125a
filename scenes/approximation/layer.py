"""The hidden layer, as a row of units under the graph."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, relu, sigmoid

from .boxes import box_color
from .facts import ZIGZAGS

RADIUS, _ROW_LEVEL, _HINGE_LEVEL, _FRAME_EDGE = 0.32, -2.6, -1.05, 7.1


def row(count: float, radius: float = RADIUS) -> Floats:
    """The centres of so many units, from the left, as far as the frame can show them."""
    across = STAGE.left + radius * (1 + 2.3 * np.arange(int(count)))
    return np.reshape([(x, _ROW_LEVEL, 0) for x in across if x - radius < _FRAME_EDGE], (-1, 3))


def _glyph(radius: float, softness: float = 0) -> Floats:
    z = np.linspace(-1, 1, 61 if softness else 3)
    heights = relu(z) + softness * (sigmoid(7 * z) - relu(z))
    return radius * np.column_stack([0.66 * z, 0.8 * heights - 0.35, 0 * z])


def units(centres: ArrayLike, radius: float = RADIUS, softness: float = 0) -> Figure:
    """A ring at each centre, round a hinge, which may soften into a step."""

    def stamped(corners: Floats, width: float) -> Figure:
        parts = np.reshape(centres, (-1, 1, 1, 3)) + np.stack([corners[:-1], corners[1:]], axis=1)
        return lines(parts[parts[..., 0].max(axis=-1) < _FRAME_EDGE], box_color(), width)

    turn = np.linspace(0, 2 * np.pi, 33 if radius < 0.5 else 97)
    rim = radius * np.column_stack([np.cos(turn), np.sin(turn), 0 * turn])
    return Figure(stamped(rim, 2 + radius), stamped(_glyph(radius, softness), 3 + 4 * radius))


def large_hinge(plot: Plot, index: int, swing: float, drop: float) -> Figure:
    """A chord's weighted hinge, under its joint and to the plot's scale. It drops into the row."""
    zigzag, color = ZIGZAGS[0], box_color()
    bend = np.diff(np.diff(zigzag(zigzag.knots)) / np.diff(zigzag.knots), prepend=0)[index]
    joint = plot.point(zigzag.knots[index], zigzag(zigzag.knots[index]))
    corner, arm = (
        np.array([joint[0], _HINGE_LEVEL, 0]),
        plot.point(1, swing * bend) - plot.point(0, 0),
    )
    arm /= np.hypot(arm[0] / 2.6, arm[1] / 1.15)
    corners = np.array([(STAGE.left, _HINGE_LEVEL, 0), corner, corner + arm])
    corners += drop * (row(index + 1)[-1] + _glyph(RADIUS) - corners)
    hinge = path(corners, color, 10 - 6 * drop)
    if drop:
        return hinge
    zero = label("zero", size=LARGE, color=color).place((corners[0] + corner) / 2 - (0, 0.5, 0))
    return Figure(hinge, zero, path([corner, joint], color, 2, dashed=True), bead(corner, color))
