"""The diagram of a hidden layer too wide to stand upright."""

import numpy as np

from netlecture.stage.layout import Box
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure, dots, lines

_END_RADIUS = 0.13


class WideLayer(Figure):
    """A row of `units`, and the `wiring` that joins each to an input below and an output above."""

    def __init__(self, count: int, slot: Box, color: str) -> None:
        radius = min(0.4 * slot.width / count, _END_RADIUS)
        inner = slot.inset(radius, radius, _END_RADIUS, _END_RADIUS)
        row = np.linspace(inner.at(0, 0.5), inner.at(1, 0.5), count)
        ends = [inner.at(0.5, 0), inner.at(0.5, 1)]
        edges = [(end, unit) for end in ends for unit in row]
        self.units = dots(row, color, radius)
        self.wiring = Figure(
            lines(edges, current_theme().tint(color, 0.55), 1),
            dots(ends, None, _END_RADIUS, "ring"),
        )
        super().__init__(self.wiring, self.units)
