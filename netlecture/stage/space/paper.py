"""The input plane as a sheet of tracing paper, which folds along both axes."""

from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import geometry
from netlecture.stage.components.plot import Plot
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Figure, Marker, area, dots, lines
from netmath import Dataset, Floats
from netmath.regions import Decision

_EYE_HEIGHT = 10
"""In lengths of the flap. The eye is above the bottom left, so a flap rises clear of the ticks."""

_LEAN = 0.3
"""How far a raised flap is drawn in towards its hinge, which clears the axes' names."""


class Paper(Figure):
    """A sheet centred on the origin of `plot`, which reaches its top right, after `folds` folds.

    From 0 to 1 the left half turns over onto the right, and from 1 to 2 the bottom onto the top.
    It carries `data`, marked as by `Plot.classes`, and the class-1 area and boundary of `cut`.
    """

    def __init__(
        self, plot: Plot, folds: float, data: Dataset | None = None, cut: Decision | None = None
    ) -> None:
        self._reach = np.array([plot.x_range[1], plot.y_range[1]])
        self._plot = plot
        self._angles = np.pi * np.clip(folds - np.arange(2), 0, 1)
        super().__init__(
            *(self._quarter(np.array(signs), data, cut) for signs in product((1, -1), repeat=2))
        )

    def point(self, points: ArrayLike) -> Floats:
        """Where on the frame these inputs are now. The last axis holds (x₁, x₂)."""
        flat = np.asarray(points, dtype=np.float64) / self._reach
        flap = np.maximum(-flat, 0)
        rises = flap * np.sin(self._angles)
        turned = flat + flap * (1 - np.cos(self._angles)) + _LEAN * rises * np.cos(self._angles)
        height = rises.sum(axis=-1, keepdims=True)
        seen = (turned + 1) * _EYE_HEIGHT / (_EYE_HEIGHT - height) - 1
        return self._plot.to_frame(seen * self._reach)

    def _quarter(self, signs: Floats, data: Dataset | None, cut: Decision | None) -> Figure:
        theme = current_theme()
        corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * signs * self._reach
        low, high = corners.min(axis=0), corners.max(axis=0)
        lift = float(np.sin(self._angles) @ (signs < 0))
        sheet = self.point(corners)
        parts = [
            area([sheet], theme.tint(theme.muted, 0.3), 0.25 + 0.7 * lift).named("paper"),
            lines(geometry.segments_of(sheet, closed=True), theme.muted, 2).named("paper's edge"),
        ]
        if cut:
            inside = (cut.polygons[piece] for piece in np.flatnonzero(cut.classes == 1).tolist())
            pieces = [self.point(geometry.clipped_polygon(piece, low, high)) for piece in inside]
            edges = geometry.clipped_segments(cut.boundary, low, high)
            parts += [
                area([*pieces], theme.accent, 0.12).at_depth(Depth.GRID),
                lines(self.point(edges), width=6).named("cut"),
            ]
        if data:
            is_here = ((data.inputs < 0) == (signs < 0)).all(axis=1)
            styles: list[tuple[str, Marker]] = [(theme.second, "square"), (theme.accent, "disc")]
            for label, (color, marker) in enumerate(styles):
                centres = self.point(data.inputs[is_here & (data.targets[:, 0] == label)])
                parts.append(dots(centres, color, 0.06, marker))
        quarter = Figure(*parts)
        return quarter.at_depth(Depth.DOT + 0.25) if lift > 1e-6 else quarter
