"""The ring on a sheet of tracing paper, which is folded, cut and opened."""

from functools import partial
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

import netmath as nm
from netlecture.stage import *

from .facts import IS_DISC, RING, level
from .marks import RIM, WHOLE, classes, ringed

LEFT, PANEL = Box(-6.4, -0.2, -2.8, 3.4), Box(0.9, 6.6, -2.6, 3.2)
_GRID, _DIAMOND = list(product((-1, 0, 1), repeat=2)), level * RIM[::90]


def table_view(slot: Box, folds: int = 0, turn: float = 0, tilt: float = 90) -> Perspective:
    """Frames what is left after `folds` folds, and from low down the next flap too."""
    points = list(product((0 if folds else -1, 1), [0], (-1, 0 if folds == 2 else 1)))
    flap = [(1, 1, 0), (0, 1, 0)] if folds else [(0, 1, -1), (0, 1, 1)]
    return Perspective(turn=turn, tilt=tilt, distance=5).framing(points + flap * (tilt < 45), slot)


class Puzzle:
    """While `followed` is 1, the camera keeps the paper as large as the frame allows."""

    def __init__(self) -> None:
        self.folds, self.angle, self.lifted, self.followed = Knob(0), Knob(0.5), Knob(0), Knob(0)
        self.camera = Orbit(table_view(UNDER_HEADLINE))
        self.paper, self.points = Live(self._paper), Live(lambda: classes(self.at(RING.inputs)))
        self.attempt, self.piece = Live(self._attempt), Live(self._piece)
        self.cut = Live(lambda: path(self.at(_DIAMOND), width=7))
        self.apart, self.flattened = Knob(0), PointKnob((0, 0))
        self.kept = [Live(partial(self._half, unit, True)) for unit in range(2)]
        self.lost = [Live(partial(self._half, unit, False)) for unit in range(2)]
        self.whole = self.paper, self.points, self.cut

    def at(self, points: ArrayLike) -> nm.Floats:
        """Where on the frame these inputs are now."""
        return self._paper().point(points)

    def worked(self, point: nm.Floats, color: str, height: float) -> Figure:
        """A point of the folded paper, and its score at this height of the panel."""
        (x, y), terms = point, [level, *-point]
        source = f"{linear_sum([(one, '') for one in terms], 1)} = {number(sum(terms), 1)}"
        guides = path(self.at([(x, 0), (x, y), (0, y)]), width=3, dashed=True)
        working = Formula(source, LARGE, color).place(PANEL.at(0.5, height))
        return Figure(guides, ringed(self.at(point)), working)

    def _half(self, unit: int, is_kept: bool) -> Figure:
        """Each unit of the pair has its own copy of the sheet, and flattens one half of it."""
        theme, paper, view, own = current_theme(), self._paper(), self.camera.value, 1 - 2 * unit
        side, width = (own, 1) if is_kept else (-own, 1 - self.flattened.value[unit])
        half = np.array([(0, -1), (side, -1), (side, 1), (0, 1)])
        corners, places = (paper.in_space(at * (width, 1)) for at in (half, RING.inputs))
        sheet = view.sheet(corners, theme.unit(unit) if is_kept else theme.muted, opacity=0.7)
        points = classes(view.project(places), side * RING.inputs[:, 0] > 0)
        return Figure(sheet, points).shift((own * self.apart.value, 0, 0))

    def _paper(self) -> Paper:
        paper = Paper(self.camera.value, self.folds.value)
        if self.followed.value:
            return Paper(self.camera.value.framing(paper.in_space(_GRID), WHOLE), self.folds.value)
        return paper

    def _attempt(self) -> Figure:
        """A cut that keeps all the discs on one side."""
        nearest = -0.42 * np.array([np.cos(self.angle.value), np.sin(self.angle.value)])
        sides = nm.partition(nm.line_through(nearest, self.angle.value)).decision()
        tint = area([self.at(sides.polygons[int(sides.classes.argmax())])], current_theme().accent)
        return Figure(tint.at_depth(Depth.GUIDE), lines(self.at(sides.boundary), width=7))

    def _piece(self) -> Figure:
        """The diamond, which rises and then moves aside, and the hole that it leaves."""
        theme, paper, view = current_theme(), self._paper(), self.camera.value
        way = np.array([1.85 * self.lifted.value**2, 0.5 * np.sin(2 * self.lifted.value), 0])
        corners, discs = (paper.in_space(one) + way for one in (_DIAMOND, RING.inputs[IS_DISC]))
        marks = path(view.project(corners), width=7), dots(view.project(discs), theme.accent, 0.075)
        hole = area([self.at(_DIAMOND)], theme.background, 1), path(self.at(_DIAMOND), width=7)
        piece = view.sheet(corners[:4], theme.muted, *marks, opacity=1)
        return Figure(*hole, piece).at_depth(Depth.DOT + 0.75)
