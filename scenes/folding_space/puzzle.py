"""The ring on a sheet of tracing paper, which is folded, cut and opened."""

from itertools import product

import numpy as np
from numpy.typing import ArrayLike

import netmath as nm
from netlecture.stage import *

from .facts import RING, level
from .marks import classes

LEFT, PANEL = Box(-6.4, -0.2, -2.8, 3.4), Box(0.9, 6.6, -2.6, 3.2)
_QUARTER, _SIGNS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]), list(product((1, -1), repeat=2))


def table_view(slot: Box, folds: int = 0, turn: float = 0, tilt: float = 90) -> Perspective:
    """Frames what is left after `folds` folds, and from low down the next flap too."""
    points = list(product((0 if folds else -1, 1), [0], (-1, 0 if folds == 2 else 1)))
    flap = [(1, 1, 0), (0, 1, 0)] if folds else [(0, 1, -1), (0, 1, 1)]
    return Perspective(turn=turn, tilt=tilt, distance=5).framing(points + flap * (tilt < 45), slot)


class Puzzle:
    def __init__(self) -> None:
        self.folds, self.angle, self.probe = Knob(0), Knob(0.5), PointKnob((0.1, level - 0.1))
        self.camera = Orbit(table_view(UNDER_HEADLINE))
        self.paper, self.points = Live(self._paper), Live(lambda: classes(self.at(RING.inputs)))
        self.attempt, self.walker = Live(self._attempt), Live(self._walker)
        self.cut = Live(lambda: lines(self.at([level * np.diag(one) for one in _SIGNS]), width=7))

    def at(self, points: ArrayLike) -> nm.Floats:
        """Where on the frame these inputs are now."""
        return self.camera.value.project(self._folded(points))

    def total(self) -> Formula:
        across = round(self.probe.value[0], 2)
        source = f"{number(across, 2)} + {number(level - across, 2)} = {number(level)}"
        return Formula(source, LARGE).place(PANEL.at(0.5, 0.55))

    def working(self) -> Formula:
        terms = [level, *-self.probe.value.round(2)]
        source = f"{linear_sum([(one, '') for one in terms], 2)} = {number(sum(terms), 2)}"
        return Formula(source, LARGE).place(PANEL.at(0, 0.55), "left")

    def _folded(self, points: ArrayLike) -> nm.Floats:
        angles, flap = np.pi * np.clip(self.folds.value - np.arange(2), 0, 1), np.minimum(points, 0)
        flat = points + flap * (np.cos(angles) - 1)
        return np.stack([flat[..., 0], -flap @ np.sin(angles), -flat[..., 1]], axis=-1)

    def _paper(self) -> Figure:
        quarters, muted = (self._folded(_QUARTER * one) for one in _SIGNS), current_theme().muted
        return Figure(*(self.camera.value.sheet(one, muted, opacity=0.7) for one in quarters))

    def _attempt(self) -> Figure:
        """A cut that keeps all the discs on one side."""
        nearest = -0.42 * np.array([np.cos(self.angle.value), np.sin(self.angle.value)])
        sides = nm.partition(nm.line_through(nearest, self.angle.value)).decision()
        tint = area([self.at(sides.polygons[int(sides.classes.argmax())])], current_theme().accent)
        return Figure(tint.at_depth(Depth.GUIDE), lines(self.at(sides.boundary), width=7))

    def _walker(self) -> Figure:
        x, y = self.probe.value
        guides = path(self.at([(x, 0), (x, y), (0, y)]), width=3, dashed=True)
        return Figure(guides, bead(self.at((x, y)), radius=0.15).at_depth(Depth.BACKING))
