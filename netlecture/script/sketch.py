"""The strokes of an exercise's figure, as SVG that reads on a light page, a dark one and paper.

Text and axes take the colour of the text around them. Nothing is told apart by colour alone.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from html import escape
from itertools import count

from netlecture.errors import InputError
from netlecture.notation import number
from netmath import Interval

Point = tuple[float, float]

INK = "currentColor"
BLUE, ORANGE, GREEN = "#2F7FE0", "#D9661F", "#1E9968"

_MOST_CELLS = 12
_LEFT, _TOP, _RIGHT, _BOTTOM = 50, 28, 14, 40


@dataclass
class Figure:
    """In pixels, from the top left. `alt` says in words all that the picture shows."""

    width: int
    height: int
    alt: str = ""
    _shapes: list[str] = field(default_factory=list)
    _labels: list[tuple[str, str]] = field(default_factory=list)

    def svg(self, reword: Callable[[str], str] = str) -> str:
        labels = (f"<text {place}>{escape(reword(text))}</text>" for place, text in self._labels)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}" '
            f'viewBox="0 0 {self.width} {self.height}"><g fill="none" stroke-linejoin="round">'
            f'{"".join(self._shapes)}</g><g fill="{INK}" font-size="14">{"".join(labels)}</g></svg>'
        )

    def lines(
        self,
        paths: Iterable[Iterable[Point]],
        color: str = INK,
        width: float = 1,
        dashes: str = "none",
        opacity: float = 1,
    ) -> None:
        self._shapes.append(
            f'<path d="{_outline(paths)}" stroke="{color}" stroke-width="{width}" '
            f'stroke-dasharray="{dashes}" opacity="{opacity}"/>'
        )

    def shade(self, polygons: Iterable[Iterable[Point]]) -> None:
        self._shapes.append(f'<path d="{_outline(polygons)}" fill="{BLUE}" opacity="0.25"/>')

    def disc(self, centre: Point) -> None:
        x, y = centre
        self._shapes.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{INK}"/>')

    def box(self, centre: Point, size: Point, color: str, rounding: float = 0) -> None:
        (x, y), (width, height) = centre, size
        self._shapes.append(
            f'<rect x="{x - width / 2:.1f}" y="{y - height / 2:.1f}" width="{width}" '
            f'height="{height}" rx="{rounding}" stroke="{color}" stroke-width="2"/>'
        )

    def label(self, text: str, place: Point, anchor: str = "middle") -> None:
        """`place` is halfway up the text."""
        x, y = place
        self._labels.append((f'x="{x:.1f}" y="{y + 4.5:.1f}" text-anchor="{anchor}"', text))


class Grid:
    """A figure of squared paper with numbered edges, whose inside is `size` pixels."""

    def __init__(
        self, x: Interval, y: Interval, names: tuple[str, str], size: tuple[int, int], key: int = 0
    ) -> None:
        """`key` is the number of rows that are left free below."""
        self._x, self._y, self._size = x, y, size
        figure = Figure(_LEFT + size[0] + _RIGHT, _TOP + size[1] + _BOTTOM + 20 * key)
        across, up = ticks(x), ticks(y)
        uprights = {n: self.path([(n, y[0]), (n, y[1])]) for n in across}
        levels = {n: self.path([(x[0], n), (x[1], n)]) for n in up}
        figure.lines([*uprights.values(), *levels.values()], opacity=0.22)
        figure.lines([rules[0] for rules in (uprights, levels) if 0 in rules], opacity=0.7)
        for n, ((left, bottom), _) in uprights.items():
            figure.label(number(n), (left, bottom + 13))
        for n, ((left, height), _) in levels.items():
            figure.label(number(n), (left - 8, height), "end")
        figure.label(names[0], (_LEFT + size[0] / 2, _TOP + size[1] + 30))
        figure.label(names[1], (_LEFT - 16, 9), "start")
        self.figure = figure

    def place(self, point: Iterable[float]) -> Point:
        (x, y), (left, right), (low, high) = point, self._x, self._y
        return (
            _LEFT + self._size[0] * (x - left) / (right - left),
            _TOP + self._size[1] * (high - y) / (high - low),
        )

    def path(self, points: Iterable[Iterable[float]]) -> list[Point]:
        return [self.place(point) for point in points]


def tick_step(span: Interval) -> float:
    """The smallest of 1, 2, 5, 10, 20 and so on, or their tenths, that needs few enough cells."""
    low, high = span
    if not (low < high and math.isfinite(high - low)):
        raise InputError(f"a figure's axis must run from a number to a larger one, not {span}")
    # Halves would only crowd an axis that has a few whole numbers.
    least = max((high - low) / _MOST_CELLS, 1 if high - low >= 3 else 0)
    steps = (m * 10.0**power for power in count(math.floor(math.log10(least))) for m in (1, 2, 5))
    return next(step for step in steps if step >= least * (1 - 1e-9))


def ticks(span: Interval) -> list[float]:
    step = tick_step(span)
    first, last = math.ceil(span[0] / step - 1e-9), math.floor(span[1] / step + 1e-9)
    return [n * step for n in range(first, last + 1)]


def _outline(paths: Iterable[Iterable[Point]]) -> str:
    return "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in path) for path in paths)
