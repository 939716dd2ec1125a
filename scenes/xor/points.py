"""The four cases, as points that can go anywhere, and the numbers that are written beside them."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats

from .facts import HOURS, LABELS, POINTS, SQUARES
from .plane import Plane, written

RADIUS = 0.25
EVERY = range(len(POINTS))
INWARDS = [(0.4, 0.5), (0.4, -0.5), (0.4, 0.5), (0.4, -0.5)]
"""Where a number stands from each corner of the square, clear of the axes and their names."""


def class_color(is_busy: int) -> str:
    return current_theme().accent if is_busy else current_theme().second


def class_name(is_busy: int, size: float = LARGE) -> Label:
    return label("busy" if is_busy else "quiet", size=size, color=class_color(is_busy))


def marker(place: Floats, case: int) -> Figure:
    shape = dots(place, class_color(LABELS[case]), RADIUS, "disc" if LABELS[case] else "square")
    return shape.set_stroke(current_theme().background, 3, opacity=1)


def ring(place: Floats, color: str | None = None) -> Figure:
    return dots(place, color, 1.6 * RADIUS, "ring").set_fill(opacity=0).set_stroke(width=6)


def subtraction(inputs: Floats, unit: int) -> str:
    first, second = np.roll(inputs, unit)
    return f"{number(first)} - {number(second)} = {number(round(first - second, 1))}"


def apart(places: Floats) -> Floats:
    """Squares that meet lie a little apart, so that there are seen to be two."""
    gap = np.linalg.norm(places[SQUARES[0]] - places[SQUARES[1]])
    return np.asarray(places + max(0, 0.06 - float(gap) / 2) * np.array([[-1], [0], [0], [1]]))


class Points:
    def __init__(self, plane: Plane) -> None:
        self.plane, self.knobs = plane, [PointKnob(point) for point in POINTS]
        self.markers = Live(lambda: Figure(*map(marker, self.places, EVERY)))

    @property
    def coordinates(self) -> Floats:
        return np.array([knob.value for knob in self.knobs])

    @property
    def places(self) -> Floats:
        return apart(self.plane.to_frame(self.coordinates))

    def to(self, coordinates: Floats, cases: Iterable[int] = EVERY) -> list[Paced]:
        return [self.knobs[case].to(coordinates[case]) for case in cases]

    def reset(self) -> None:
        for knob, point in zip(self.knobs, POINTS, strict=True):
            knob.value = point

    def beside(self, case: int, text: Formula, offset: ArrayLike) -> Formula:
        """It starts at `offset` from the point, and runs away from it."""
        shift = np.asarray(offset)
        return written(text, self.places[case] + shift, "left" if shift[0] > 0 else "right")

    def pair(self, case: int, offset: ArrayLike) -> Figure:
        """The point's coordinates, which follow it."""

        def draw() -> Formula:
            across, up = (number(round(value, 1)) for value in self.knobs[case].value)
            return self.beside(case, Formula(f"(@h1({across}), @h2({up}))", 52), offset)

        return Live(draw)

    def inputs(self, case: int) -> Formula:
        first, second = map(number, POINTS[case])
        text = Formula(f"({first}, {second})", 52, class_color(LABELS[case]))
        return self.beside(case, text, INWARDS[case])

    def name(self, case: int) -> Figure:
        """Its day and hour, which follow it. The squares' names stack up as they meet."""
        is_late, is_working = POINTS[case].astype(int)

        def draw() -> Label:
            words = label("working_at" if is_working else "off_at", HOURS[is_late], size=40)
            share = self.plane.squashed.value
            aside = share * (words.width / 2 + 0.4)
            drop = 0.6 + share * (-0.2 if is_working else 0.29)
            offset = (aside, 0.55) if LABELS[case] else (-aside, -drop)
            return written(words, self.places[case] + offset)

        return Live(draw)

    def ghost(self, case: int) -> Figure:
        """An outline that stays on the grid when the point leaves."""

        def draw() -> Figure:
            shape = marker(self.plane.to_frame(POINTS[case]), case)
            shape.set_fill(current_theme().background).set_stroke(class_color(LABELS[case]), 3)
            return shape.at_depth(Depth.DOT - 0.1)

        return Live(draw)
