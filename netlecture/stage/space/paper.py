"""The input plane as a sheet of tracing paper, which folds along both axes."""

from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import geometry
from netlecture.stage.components.plot import Plot
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Figure, area, dots, lines
from netlecture.stage.space.perspective import Perspective
from netmath import Dataset, Floats
from netmath.regions import Decision

_QUARTER = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])

_EYE_HEIGHT = 10
"""Over a plot, in flaps. The eye is above the bottom left, so a flap rises clear of the ticks."""

_LEAN = 0.3
"""Over a plot, how far a raised flap is drawn in towards its hinge, to clear the axes' names."""


class Paper(Figure):
    """A sheet centred on the origin of `plot`, which reaches its top right, after `folds` folds.

    From 0 to 1 the left half turns over onto the right, and from 1 to 2 the bottom onto the top.
    It carries `data`, marked as by `Plot.classes`, and the class-1 area and boundary of `cut`.
    With a `Perspective` in place of the plot, it runs from −1 to 1 on the floor of that view.
    """

    def __init__(
        self,
        plot: Plot | Perspective,
        folds: float,
        data: Dataset | None = None,
        cut: Decision | None = None,
    ) -> None:
        theme, self._angles = current_theme(), np.pi * np.clip(folds - np.arange(2), 0, 1)
        if isinstance(plot, Plot):
            self._reach = np.array([plot.x_range[1], plot.y_range[1]])
            corner, middle = plot.to_frame(np.outer((-1, 0), self._reach))[:, :2]
            self._size, self._middle, self._lean = middle - corner, 1, _LEAN
            self._view = Perspective(corner, tilt=90, distance=_EYE_HEIGHT * self._size.max())
        else:
            self._reach = self._size = np.ones(2)
            self._view, self._middle, self._lean = plot, 0, 0
        quarters = [_QUARTER * signs * self._reach for signs in product((1, -1), repeat=2)]
        parts = [self._view.sheet(self.in_space(one), theme.muted, opacity=0.7) for one in quarters]
        if cut:
            parts += [self._cut(cut, one.min(axis=0), one.max(axis=0)) for one in quarters]
        if data:
            places, labels = self.point(data.inputs), data.targets[:, 0]
            parts.append(dots(places[labels == 0], theme.second, 0.06, "square"))
            parts.append(dots(places[labels == 1], theme.accent, 0.06))
        super().__init__(*parts)

    def point(self, points: ArrayLike) -> Floats:
        """Where on the frame these inputs are now. The last axis holds (x₁, x₂)."""
        return self._view.project(self.in_space(points))

    def in_space(self, points: ArrayLike) -> Floats:
        """Where these inputs are now in the space of the `Perspective`, as for its `framing`."""
        flat = np.asarray(points, dtype=np.float64) / self._reach
        flap, cosines = np.maximum(-flat, 0), np.cos(self._angles)
        rises = flap * np.sin(self._angles)
        turned = flat + flap * (1 - cosines) + self._lean * rises * cosines
        floor = (turned + self._middle) * self._size
        return np.stack([floor[..., 0], rises @ self._size, -floor[..., 1]], axis=-1)

    def _cut(self, cut: Decision, low: Floats, high: Floats) -> Figure:
        inside = (cut.polygons[piece] for piece in np.flatnonzero(cut.classes == 1).tolist())
        pieces = [self.point(geometry.clipped_polygon(piece, low, high)) for piece in inside]
        edges = self.point(geometry.clipped_segments(cut.boundary, low, high))
        tint = area(pieces, current_theme().accent, 0.12).at_depth(Depth.GUIDE)
        return Figure(tint, lines(edges, width=6).named("cut"))
