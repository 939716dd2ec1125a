"""The square of inputs, lying on a table that is seen from above or from one side."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import (
    Figure,
    Formula,
    Knob,
    Live,
    arrow,
    current_theme,
    derived,
    geometry,
    lines,
)
from netmath import Floats

SQUARE = np.array([(-1.0, -1), (1, -1), (1, 1), (-1, 1)])
CAPTION = (-3.1, 3.35)
_HALF = 2.65
_TURN, _DIP = np.radians([22, 44])
_STOOP = np.radians([-11, 16])


def raised(points: ArrayLike, heights: ArrayLike = 0) -> Floats:
    flat = np.asarray(points, dtype=np.float64)
    lifted = np.empty((*flat.shape[:-1], 3))
    lifted[..., :2], lifted[..., 2] = flat, heights
    return lifted


def rim(corners: Floats) -> Floats:
    return geometry.segments_of(corners, closed=True)


def rules(axis: int, places: ArrayLike, low: float = -1, high: float = 1) -> Floats:
    """Segments on which the input `axis` has these values."""
    ends = np.array([[(x, low), (x, high)] for x in np.ravel(places)]).reshape(-1, 2, 2)
    return ends[..., ::-1] if axis else ends


class Table:
    def __init__(self, across: float = -3.1) -> None:
        self._centre = np.array([across, 0.25])
        self.lean = Knob(1)
        """0 looks straight down."""
        self.stoop = Knob(0)
        """1 looks from low down in front, where a profile shows."""
        self.depth = Knob(0)
        """How far a third input extends the square, downwards, to a cube."""
        self.axes, self.upright = Live(self._axes), Live(self._upright)

    @derived
    def directions(self) -> Floats:
        """Right, up and towards the eye."""
        turn, dip = self.lean.value * _TURN, self.lean.value * _DIP * (1 + self.depth.value / 3)
        turn, dip = np.array([turn, dip]) + self.stoop.value * _STOOP
        right = np.array([np.cos(turn), -np.sin(turn), 0])
        eye = np.array([-np.sin(turn) * np.sin(dip), -np.cos(turn) * np.sin(dip), np.cos(dip)])
        return np.array([right, np.cross(eye, right), eye])

    def project(self, points: ArrayLike) -> Floats:
        depth = self.depth.value
        seen = (np.asarray(points) + (0, 0, depth)) @ self.directions()[:2].T
        return raised(
            self._centre
            + _HALF
            * (1 - 0.05 * self.lean.value + 0.15 * self.stoop.value)
            * (1 - 0.26 * depth)
            * seen
        )

    def flat(self, points: ArrayLike) -> Floats:
        return self.project(raised(points))

    def _axes(self) -> Figure:
        out = (
            1.15
            + 0.08 * self.lean.value
            + 0.25 * self.stoop.value * np.array([1, -0.3])
            + 0.12 * self.depth.value
        )
        first, second = self.project(raised([(0, -out[0]), (-out[1], 0)], -2 * self.depth.value))
        return Figure(
            lines(self.flat(rim(SQUARE)), current_theme().muted, 2).at_depth(-4),
            Formula("x_1", 40).place(first),
            Formula("x_2", 40).place(second),
        )

    def third_name(self) -> Figure:
        return Live(
            lambda: Formula("x_3", 40).place(
                self.project((-1, 1, -self.depth.value)) - (0.45, 0, 0)
            )
        )

    def _upright(self) -> Figure:
        foot, top = self.project(raised([SQUARE[3]] * 2, [0, 0.55]))
        name = Formula("y", 40).place(top + (-0.3, 0, 0))
        return Figure(arrow(foot, top, current_theme().muted, 3), name)
