"""The graph of a two-input network in 3-D: its exact facets, as flat shaded polygons."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage.layout import Box
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure
from netlecture.stage.space.relief import Relief, lifted
from netlecture.stage.space.viewpoint import Viewpoint
from netmath import Floats, Interval, Partition


class Surface(Figure):
    """One output of `cells` above a floor. All of it stays inside `slot`, at every azimuth.

    Angles are in degrees. `heights` holds the vertical scale still while the network changes, and
    is widened if the surface needs more. `color` is one colour, or one for each cell. `creases`
    gives a colour to the crease of each hidden unit, layer after layer, for as many as it lists.
    """

    def __init__(
        self,
        cells: Partition,
        slot: Box,
        azimuth: float = 30,
        *,
        elevation: float = 28,
        output: int = 0,
        heights: Interval | None = None,
        color: str | Sequence[str] | None = None,
        creases: Sequence[str] = (),
        names: Sequence[str] = ("x_1", "x_2", "y"),
        ticks: bool = True,
    ) -> None:
        owners = np.arange(len(cells)).repeat(cells.polygons.counts)
        corners = lifted(cells, output, cells.polygons.corners, owners)
        self.heights = _height_range(np.append(corners[:, 2], heights or ()))
        self._view = Viewpoint(
            slot, (*cells.domain, self.heights), azimuth, elevation, names, ticks
        )
        colors = [color or current_theme().accent] if isinstance(color, str | None) else color
        self.axes = self._view.axes()
        self.facets = Relief(cells, output, self._view, colors, creases)
        super().__init__(self.axes, self.facets)

    def point(self, x1: ArrayLike, x2: ArrayLike, y: ArrayLike) -> Floats:
        """Where on the frame these coordinates are. The floor is at y = `heights[0]`."""
        points = np.stack(np.broadcast_arrays(x1, x2, y), axis=-1)
        return self._view.project(self._view.to_box(points))


def _height_range(values: Floats) -> Interval:
    low, high = float(values.min()), float(values.max())
    if high - low > 1e-9 * max(abs(low), abs(high)):
        return low, high
    spare = abs(high) or 1.0
    return low - spare, high + spare
