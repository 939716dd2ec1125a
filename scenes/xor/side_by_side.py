"""A second plane, of the two differences, and what flies across to it from the inputs."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats

from .diagonals import on_diagonal, shade
from .facts import DIFFERENCES, POINTS, SQUASHED
from .plane import RIGHT_PANEL, Plane, difference
from .points import marker, subtraction


def working(inputs: Floats, unit: int) -> Formula:
    """One of the two subtractions, above the planes."""
    source = f"{difference(unit)} = {subtraction(inputs, unit)}"
    return Formula(source, 52, current_theme().unit(unit)).place((7 * unit - 3.5, 3.4))


class Differences(Plane):
    def __init__(self, inputs: Plane) -> None:
        super().__init__(RIGHT_PANEL)
        self._inputs = inputs

    def way(self, case: int, unit: int) -> Figure:
        """One of a disc's new coordinates, as an arrow."""
        start, end = self.to_frame([(0, 0), (SQUASHED[case, 0], 0), SQUASHED[case]])[unit:][:2]
        return arrow(start, end - 0.16 * unit * (end - start), current_theme().unit(unit), 9, 0.25)

    def copy_of(self, case: int, flown: Knob) -> Figure:
        apart = 0.06 * (POINTS[case].sum() - 1)
        return Live(
            lambda: marker(self._flying(POINTS[case], flown.value) + apart * flown.value, case)
        )

    def collapsing(self, value: float, reach: ArrayLike, flown: Knob) -> Figure:
        """A copy of the diagonal with this difference."""

        def draw() -> Figure:
            ends = self._flying(on_diagonal(value, reach), flown.value)
            dot = dots(ends.mean(axis=0), shade(value), 0.17 * flown.value**8)
            return Figure(path(ends, shade(value), 12), dot)

        return Live(draw)

    def _flying(self, inputs: Floats, share: float) -> Floats:
        """In an arc, which clears the other points."""
        start, end = self._inputs.to_frame(inputs), self.to_frame(DIFFERENCES(inputs))
        return np.asarray(start + share * (end - start) + (0, 0.7 * np.sin(np.pi * share)))
