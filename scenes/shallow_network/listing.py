"""The ten parameters as a list: among many, in a row, and read off against their curve."""

from collections.abc import Sequence

import numpy as np

from netlecture.stage import *

from .facts import JOINTS, LARGER, NETWORK, UNITS, listed, term
from .hinges import division

PARAMETERS: list[Weight | Bias] = [
    *(parameter for d in UNITS for parameter in (Bias(0, d), Weight(0, 0, d))),
    Bias(1, 0),
    *(Weight(1, d, 0) for d in UNITS),
]
"""In the order of the list."""


def _colors() -> list[str]:
    theme = current_theme()
    units = [theme.unit(d) for d in UNITS]
    return [*np.repeat(units, 2).tolist(), theme.ink, *units]


def in_a_row(height: float, texts: Sequence[str] = (), colored: bool = False) -> list[Formula]:
    texts = texts or [number(value) for value in listed(NETWORK)]
    xs = np.linspace(STAGE.left + 0.5, STAGE.right - 0.5, len(texts))
    colors = _colors() if colored else [None] * len(texts)
    return [
        Formula(text, LARGE, color).place((x, height))
        for text, color, x in zip(texts, colors, xs, strict=True)
    ]


def live_row(height: float, numbers: PointKnob) -> Live[Figure]:
    return Live(
        lambda: Figure(*in_a_row(height, [number(round(v, 1)) for v in numbers.value], True))
    )


def wall(top: float) -> list[Figure]:
    """Rows of a larger network's parameters, down to the foot of the stage."""
    heights = np.arange(top, STAGE.bottom + 0.2, -0.85)
    rows = listed(LARGER)[: len(heights) * len(PARAMETERS)].reshape(len(heights), -1)
    return [
        Figure(*in_a_row(height, [number(value, 1) for value in row])).faded(0.4)
        for height, row in zip(heights, rows, strict=True)
    ]


class Reading:
    """What each of the list's numbers does, marked on the curve."""

    def __init__(self, plot: Plot, row: list[Formula]) -> None:
        self._plot = plot
        self._pairs = [Figure(*row[2 * d : 2 * d + 2]) for d in UNITS]
        self.offset, *self.scales = row[2 * len(UNITS) :]

    def bracket(self, unit: int) -> Figure:
        return underline(self._pairs[unit], current_theme().unit(unit), gap=0.15)

    def line(self, unit: int) -> Figure:
        """The stretch of it near zero."""
        x, color = JOINTS[unit], current_theme().unit(unit)
        return self._plot.graph(term(unit, 0, 0), color, over=(x - 1.4, x + 1.4))

    def joint(self, unit: int) -> Figure:
        """The joint on the level axis, a guide down from it, and the division that places it."""
        plot, x, color = self._plot, JOINTS[unit], current_theme().unit(unit)
        foot = plot.y_range[0] + 0.75
        working = division(unit, BODY).beside(plot.point(x, foot), "below", 0.12)
        return Figure(plot.drop(x, 0, color, to=foot), plot.bead(x, 0, color, 0.12), working)
