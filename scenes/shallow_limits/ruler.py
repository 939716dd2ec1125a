"""One input as a ruler that folds at zero, under the graph of its distance from zero."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import *
from netmath import Floats

from .facts import FOLD, SECOND_FOLD, middle, reach
from .table import folding_color

_END, _BREADTH = reach + 0.3, 0.72
_UNDER_GRAPH = STAGE.inset(bottom=0.95)


class Ruler:
    """Its left half is `swung` over the top, or `turned` like a page, with what is drawn on it."""

    def __init__(self) -> None:
        self.plot = Plot(
            _UNDER_GRAPH, (-_END, _END), (0, _END), x_name="", y_name="", x_ticks=[],
            y_ticks=range(1, reach + 1), equal=True, grid=False,
        )  # fmt: skip
        self.swung, self.turned = Knob(0), Knob(0)
        self.halves = Live(lambda: Figure(self._half(-1), self._half(1)))
        self.route = Live(self._route)

    def close_up(self) -> Paced:
        return self.plot.to(
            _UNDER_GRAPH.inset(left=4.7, bottom=0.45), (0, _END), (0, _END - middle)
        )

    def opened_out(self) -> Paced:
        return self.plot.to(_UNDER_GRAPH.inset(top=2.2, bottom=0.15), (-_END, _END))

    def hinge(self, unit: int, name: str) -> tuple[Figure, Formula]:
        color, side = current_theme().unit(unit), -1 if unit else 1
        text = Formula(name, LARGE, color).place(self.plot.point(3 * side, 1.2))
        return self.plot.graph(FOLD.unit(0, unit), color, 9), text

    def second_hinge(self, unit: int, color: str) -> Figure:
        xs = np.array([0, middle, _END])
        return path(self.plot.point(xs, SECOND_FOLD.unit(0, unit)(xs)), color, 10)

    def offprint(self) -> Figure:
        """The hinge that faces right, as the ruler's left half carries it."""
        xs = np.array([0, middle, _END])
        heights, color = SECOND_FOLD.unit(0, 0)(xs), folding_color()
        page = self._place([0, -_END, -_END, 0], [0, 0, heights[-1], heights[-1]], -1)
        return Figure(
            area([page], color, 0.16 * np.sin(np.pi * self.turned.value)),
            path(self._place(-xs, heights, -1), color, 10),
            bead(self._place(-middle, 0, -1), color, 0.16),
        )

    def _place(self, x: ArrayLike, y: ArrayLike, side: int) -> Floats:
        swing, turn = (np.pi * knob.value * (side < 0) for knob in (self.swung, self.turned))
        across = np.asarray(x) * (np.cos(turn) - 0.12j * np.sin(turn))
        place = (across + 1j * np.asarray(y)) * np.exp(-1j * swing)
        return self.plot.point(place.real, place.imag)

    def _half(self, side: int) -> Figure:
        theme, end, turned = current_theme(), side * _END, self.turned.value
        corners = self._place([0, end, end, 0], [0, 0, -_BREADTH, -_BREADTH], side)
        marks = [
            self._place(side * n / 2, [0, -0.06 if n % 2 else -0.11], side)
            for n in range(2 * reach + 1)
        ]
        written = range(reach + 1) if side > 0 else range(-reach, 0) if turned < 0.3 else []
        numbers = (Formula(number(x), LARGE).place(self._place(x, -0.45, side)) for x in written)
        band = area([corners], theme.muted, 0.24 if theme.is_dark else 0.1)
        return Figure(band, lines(marks, theme.ink, 3), *numbers)

    def _route(self) -> Figure:
        """The arcs along which the negative numbers have travelled. That of −1 is bold."""
        arcs = []
        for radius in range(1, reach + 1):
            angles = np.linspace(0, np.pi * self.swung.value - 1.15 * _BREADTH / radius, 40)
            if angles[-1] > 0:
                corners = self.plot.point(-radius * np.cos(angles), radius * np.sin(angles))
                style = (folding_color(), 7) if radius == 1 else (current_theme().muted, 3)
                arcs.append(path(corners, *style, dashed=True))
        return Figure(*arcs)
