"""The input line as a strip of paper, which a network folds like a screen."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import geometry
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure, area, path
from netmath import Floats, PiecewiseLinear

_DEPTH_ON_SCREEN = 0.32


class FoldedLine(Figure):
    """The input line in the plane, folded `progress` of the way to the outputs of `fold`.

    Flat, it is `length` long; folded, the outputs span `folded_length`, and the layers lie `gap`
    apart. Pieces with a negative slope turn over, and all stretch as their slopes say.
    """

    def __init__(
        self,
        fold: PiecewiseLinear,
        centre: ArrayLike,
        progress: float,
        *,
        length: float = 8,
        folded_length: float = 4,
        gap: float = 0.2,
    ) -> None:
        self._fold = fold
        flat = np.diff(fold.knots) * length / np.ptp(fold.knots)
        folded = abs(np.diff(fold.values)) * folded_length / np.ptp(fold.values)
        lengths = flat + progress * (folded - flat)
        turns = np.pi * progress * (fold.slopes < 0)
        rises = _DEPTH_ON_SCREEN * lengths * np.sin(turns) + 2 * gap * turns / np.pi
        steps = np.column_stack([lengths * np.cos(turns), rises])
        corners = geometry.in_space(np.vstack([(0, 0), steps.cumsum(axis=0)]))
        middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
        self._corners = corners - middle + geometry.in_space(centre)
        self._colors = [current_theme().unit(piece) for piece in range(fold.n_regions)]
        super().__init__(
            *(
                path(self.point(ends), color, 9)
                for ends, color in zip(fold.regions, self._colors, strict=True)
            )
        )

    def point(self, x: ArrayLike, height: ArrayLike = 0.0) -> Floats:
        """Where the input x is now, or the place `height` above it."""
        xs = np.asarray(x, dtype=np.float64)
        across, up = (np.interp(xs, self._fold.knots, self._corners[:, axis]) for axis in (0, 1))
        return geometry.in_space(np.stack([across, up + np.asarray(height)], axis=-1))

    def sheets(self, height: float) -> Figure:
        """The paper that stands on each piece."""
        return Figure(
            *(
                area([self.point([low, high, high, low], [0, 0, height, height])], color, 0.1)
                for (low, high), color in zip(self._fold.regions, self._colors, strict=True)
            )
        )

    def drawing(
        self, function: PiecewiseLinear, span: tuple[float, float], height: float
    ) -> Figure:
        """The graph of a function of x on that paper, where `span` covers the paper's height."""
        curves = []
        for (low, high), color in zip(self._fold.regions, self._colors, strict=True):
            xs = np.unique(np.clip(function.knots, low, high))
            curves.append(
                path(self.point(xs, np.interp(function(xs), span, (0, height))), color, 5.5)
            )
        return Figure(*curves)
