"""One input as a ruler that folds at zero, under the graph of its distance from zero."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import *
from netmath import Floats

from .facts import FOLD, TWO_FOLDS
from .table import folding_color

_REACH, _BREADTH = 2.15, 0.35


class Ruler:
    def __init__(self) -> None:
        span, slot = (-_REACH, _REACH), STAGE.inset(bottom=0.85)
        self.plot = Plot(
            slot,
            span,
            (0, _REACH),
            x_name="",
            y_name="",
            x_ticks=[],
            y_ticks=[1, 2],
            equal=True,
            grid=False,
        )
        self.folded, self.again = Knob(0), Knob(0)
        self.halves = Live(lambda: Figure(self._half(1), self._half(-1)))
        self.route, self.graph = Live(self._route), Live(self._graph)

    def hinge(self, unit: int, name: str) -> tuple[Figure, Formula]:
        color, side = current_theme().unit(unit), -1 if unit else 1
        text = Formula(name, LARGE, color).place(self.plot.point(1.55 * side, 0.6))
        return self.plot.graph(FOLD.unit(0, unit), color, 9), text

    def twins(self) -> Figure:
        """−1 and 1, which have one output."""
        guide = self.plot.path([(-1, 0), (-1, 1), (1, 1), (1, 0)], folding_color(), 3, dashed=True)
        return Figure(guide, *(bead(self.plot.point(x, 1), folding_color(), 0.15) for x in (-1, 1)))

    def _place(self, x: ArrayLike, below: ArrayLike, side: int) -> Floats:
        angle = np.pi * self.folded.value if side < 0 else 0
        turned = (np.asarray(x) - 1j * np.asarray(below)) * np.exp(-1j * angle)
        return self.plot.point(turned.real, turned.imag)

    def _half(self, side: int) -> Figure:
        theme, end = current_theme(), side * _REACH
        corners = self._place([0, end, end, 0], [0, 0, _BREADTH, _BREADTH], side)
        marks = [self._place(side * n / 4, [0, 0.035 if n % 4 else 0.06], side) for n in range(9)]
        numbers = (
            Formula(number(x), LARGE, folding_color() if abs(x) == 1 else None).place(
                self._place(x, 0.215, side)
            )
            for x in ((-2, -1) if side < 0 else (1, 2))
        )
        band = area([corners], theme.muted, 0.24 if theme.is_dark else 0.1)
        zero = [Formula("0", LARGE).place(self._place(0, 0.215, 1))] if side > 0 else []
        return Figure(band, lines(marks, theme.ink, 3), *numbers, *zero)

    def _route(self) -> Figure:
        """The arcs along which −1 and −2 have travelled."""
        arcs = []
        for radius, color in ((1, folding_color()), (2, current_theme().muted)):
            angles = np.linspace(0, np.pi * self.folded.value - 1.15 * _BREADTH / radius, 40)
            if angles[-1] > 0:
                corners = self.plot.point(-radius * np.cos(angles), radius * np.sin(angles))
                arcs.append(path(corners, color, 4, dashed=True))
        return Figure(*arcs)

    def _graph(self) -> Figure:
        """The second fold turns the foot of the V up, and its crease becomes the new zero."""
        xs, share = np.array([-_REACH, -1, 0, 1, _REACH]), self.again.value
        mirrored = FOLD(xs) + min(share, 1) * (TWO_FOLDS(xs) + 1 - FOLD(xs))
        return self.plot.path(np.column_stack([xs, mirrored - max(share - 1, 0)]), width=9)
