"""One input as a ruler that folds at zero, under the graph of its distance from zero."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, Network

from .facts import FOLD, TWO_FOLDS, middle, reach
from .table import folding_color, target_color

_END, _BREADTH = reach + 0.3, 0.72
_UNDER_GRAPH = STAGE.inset(bottom=0.95)


class Ruler:
    """Its left half is `swung` over the top, or `turned` like a page, with what is drawn on it.

    Once it is turned, the part before its new middle can be `swung_again`.
    """

    def __init__(self) -> None:
        self.plot = Plot(
            _UNDER_GRAPH, (-_END, _END), (0, _END), x_name="", y_name="", x_ticks=[],
            y_ticks=range(1, reach + 1), equal=True, grid=False,
        )  # fmt: skip
        self.swung, self.turned, self.swung_again = Knob(0), Knob(0), Knob(0)
        self.upturned = Knob(0)
        self.halves = Live(self._halves)
        self.route = Live(self._route)

    def close_up(self) -> Paced:
        return self.plot.to(_UNDER_GRAPH.inset(bottom=0.6), (0, _END), (0, _END - middle))

    def opened_out(self) -> Paced:
        return self.plot.to(_UNDER_GRAPH.inset(top=1.3, bottom=0.15), (-_END, _END))

    def hinge(self, unit: int, name: str) -> tuple[Figure, Formula]:
        color, side = current_theme().unit(unit), -1 if unit else 1
        text = Formula(name, LARGE, color).place(self.plot.point(3 * side, 1.2))
        return self.plot.graph(FOLD.unit(0, unit), color, 9), text

    def second_graph(self, network: Network, color: str, width: float) -> Figure:
        """A function of the folded ruler, on both halves, so that it opens out with them."""
        xs = np.array([0, middle, reach])

        def draw() -> Figure:
            ys = middle / 2 + (network(xs) - middle / 2) * np.cos(np.pi * self.upturned.value)
            halves = (self._place(side * xs, ys, side) for side in (-1, 1))
            return Figure(*(path(half, color, width) for half in halves))

        return Live(draw)

    def ridges(self) -> Figure:
        """What lies under the W once it is `upturned`, in the egg box's colour."""
        xs = np.arange(-reach, reach + 1.0, middle)
        return area([self.plot.point(xs, middle - TWO_FOLDS(xs))], target_color(), 0.4)

    def joints(self, color: str) -> Figure:
        return Figure(*(bead(self._place(side * middle, 0, side), color, 0.16) for side in (-1, 1)))

    def _place(self, x: ArrayLike, y: ArrayLike, side: int) -> Floats:
        swing, turn = (np.pi * knob.value * (side < 0) for knob in (self.swung, self.turned))
        across = np.asarray(x) * (np.cos(turn) - 0.12j * np.sin(turn))
        place = (across + 1j * np.asarray(y)) * np.exp(-1j * swing)
        return self.plot.point(place.real, place.imag)

    def _halves(self) -> Figure:
        straight = [partial(self._place, side=side) for side in (-1, 1)]
        if not self.swung_again.value:
            written = range(-reach, 0) if self.turned.value < 0.3 else range(0)
            left = self._piece(-_END, 0, written, straight[0])
            return Figure(left, self._piece(0, _END, range(reach + 1), straight[1]))

        def swung(x: ArrayLike, y: ArrayLike) -> Floats:
            arm = np.asarray(x) - middle + 1j * np.asarray(y)
            place = middle + arm * np.exp(-1j * np.pi * self.swung_again.value)
            return self.plot.point(place.real, place.imag)

        near, far = (0, middle), (middle, _END)
        return Figure(
            self._piece(*near, range(0), swung),
            self._piece(*far, range(0), straight[1]),
            self._piece(*near, range(middle), swung),
            self._piece(*far, range(middle, reach + 1), straight[1]),
        )

    def _piece(
        self, start: float, end: float, written: range, place: Callable[..., Floats]
    ) -> Figure:
        theme = current_theme()
        corners = place([start, end, end, start], [0, 0, -_BREADTH, -_BREADTH])
        halves = range(int(2 * start), int(2 * end) + 1)
        marks = [place(n / 2, [0, -0.06 if n % 2 else -0.11]) for n in halves]
        numbers = (Formula(number(x), LARGE).place(place(x, -0.45)) for x in written)
        band = area([corners], theme.muted, 0.24 if theme.is_dark else 0.1)
        return Figure(band, lines(marks, theme.ink, 3), *numbers)

    def _route(self) -> Figure:
        """The arcs along which the negative numbers have travelled. That of −1 is bold."""
        arcs = []
        for radius in range(1, reach + 1):
            swept = 180 * self.swung.value - np.degrees(1.15 * _BREADTH / radius)
            if swept > 0:
                corners = self.plot.to_frame(arc((0, 0), radius, 180, 180 - swept)[:, :2])
                style = (folding_color(), 7) if radius == 1 else (current_theme().muted, 3)
                arcs.append(path(corners, *style, dashed=True))
        return Figure(*arcs)
