"""Straight cuts, which are always dashed and shaded on their busy side."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *

from . import facts
from .plane import INPUTS, written
from .points import EVERY, INWARDS, RADIUS, Points, class_color

AROUND_THE_SQUARE = Box(-0.22, 1.36, -0.22, 1.34)
_FAR = 20


class Cut:
    """`numbers` holds two weights and a threshold. It is drawn within `window`, or everywhere."""

    def __init__(self, points: Points, numbers: ArrayLike, window: Box | None = None) -> None:
        self.numbers, self._points, self._window = PointKnob(numbers), points, window
        self.line, self.mistakes = Live(self._line), Live(self._mistakes)

    def score(self, at: ArrayLike) -> Figure:
        return Live(lambda: written(label("score", sum(self._right), facts.cases, size=HUGE), at))

    def totals(self) -> Figure:
        def total(case: int) -> Formula:
            value = facts.POINTS[case] @ self.numbers.value[:2].round(1)
            return self._points.beside(case, Formula(number(round(value, 1)), HUGE), INWARDS[case])

        return Live(lambda: Figure(*map(total, EVERY)))

    def weighted_sum(self, at: ArrayLike) -> Figure:
        def draw() -> Formula:
            terms = zip(self.numbers.value[:2], INPUTS, strict=True)
            return Formula(linear_sum(terms, 1), 52).place(at)

        return Live(draw)

    def threshold(self, at: ArrayLike) -> Figure:
        return Live(lambda: Formula(f"> {number(self.numbers.value[2], 1)}", 52).place(at))

    @property
    def _right(self) -> list[bool]:
        return facts.is_right(self.numbers.value, self._points.coordinates)

    def _line(self) -> Figure:
        plane, numbers = self._points.plane, self.numbers.value
        window = self._window or plane.window
        towards_busy, along = numbers[:2], numbers[1::-1] * (1, -1)
        foot = numbers[2] * towards_busy / (towards_busy @ towards_busy)
        ends = foot + np.outer((-_FAR, _FAR), along)
        edge = plane.to_frame(window.crop_lines([ends]))
        busy = np.vstack([ends, ends[::-1] + _FAR * towards_busy])
        dashes = lines(edge, class_color(1), 7, dashed=True, period=0.42)
        return Figure(plane.area(busy, class_color(1), window), dashes)

    def _mistakes(self) -> Figure:
        places = self._points.places[np.logical_not(self._right)]
        strokes = ((current_theme().background, 17), (current_theme().ink, 8))
        crosses = (
            cross(place, color, 1.1 * RADIUS).set_stroke(width=width)
            for place in places
            for color, width in strokes
        )
        return Figure(*crosses).at_depth(Depth.BACKING)
