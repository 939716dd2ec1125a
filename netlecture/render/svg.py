"""Marks as a small, plain SVG: whole numbers, relative moves, and each repeated shape once.

Cairo's own SVG spells out every glyph at every place, with six decimals and a full style.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import cairo

from netlecture.render.marks import MITRE_LIMIT, Color, Mark
from netlecture.render.outline import Outline

_UNITS_A_PIXEL = 10
_MOST_BULGE = 0.5
"""In units. A curve that is straighter than this is written as a line."""

_SHORTEST_SHARED = 40
"""In characters. Shorter path data costs less than a reference to it."""

_JOINS = {cairo.LineJoin.ROUND: "round", cairo.LineJoin.BEVEL: "bevel"}
_CAPS = {cairo.LineCap.ROUND: "round", cairo.LineCap.SQUARE: "square"}


class _Shape(NamedTuple):
    style: str
    x: int
    y: int
    moves: str
    """Path data from that point on, which is the same wherever the shape stands."""


def svg_of(
    marks: Sequence[Mark],
    to_pixels: cairo.Matrix,
    size: tuple[int, int],
    points_a_pixel: float,
    background: Color,
) -> str:
    """`size` is in pixels. `to_pixels` scales, about alike in both directions, and shifts."""
    to_units = to_pixels * cairo.Matrix(xx=_UNITS_A_PIXEL, yy=_UNITS_A_PIXEL)
    shapes = [shape for mark in marks for shape in _shapes(mark, to_units)]
    uses = Counter(shape.moves for shape in shapes)
    shared = (moves for moves, n in uses.most_common() if n > 1 and len(moves) >= _SHORTEST_SHARED)
    names = {moves: f"s{number}" for number, moves in enumerate(shared)}
    width, height = (side * _UNITS_A_PIXEL for side in size)
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{size[0] * points_a_pixel:g}pt" height="{size[1] * points_a_pixel:g}pt" '
        f'viewBox="0 0 {width} {height}">',
        "<defs>",
        *(f'<path id="{name}" d="M0 0{moves}"/>' for moves, name in names.items()),
        "</defs>",
        f'<rect width="{width}" height="{height}"{_paint("fill", background)}/>',
    ]
    for style, alike in groupby(shapes, attrgetter("style")):
        elements = [_element(shape, names) for shape in alike]
        if len(elements) == 1:
            lines.append(f"<{elements[0]}{style}/>")
        else:
            lines += [f"<g{style}>", *(f"<{element}/>" for element in elements), "</g>"]
    return "\n".join([*lines, "</svg>\n"])


def _element(shape: _Shape, names: dict[str, str]) -> str:
    if shape.moves in names:
        return f'use xlink:href="#{names[shape.moves]}" x="{shape.x}" y="{shape.y}"'
    return f'path d="M{shape.x} {shape.y}{shape.moves}"'


def _shapes(mark: Mark, to_units: cairo.Matrix) -> Iterator[_Shape]:
    if not mark.coats or not (moves := _Pen.moves_of(mark.outline, to_units)):
        return
    x, y = map(round, to_units.transform_point(*mark.outline.points[0, :2]))
    coats = list(mark.coats)
    while coats:
        fill = _paint("fill", coats.pop(0)[0]) if coats[0][1] is None else ' fill="none"'
        stroke = ""
        if coats and (width := coats[0][1]):
            stroke = _stroke(mark, coats.pop(0)[0], width * to_units.xx)
        yield _Shape(fill + stroke, x, y, moves)


def _stroke(mark: Mark, color: Color, width: float) -> str:
    join, cap = _JOINS.get(mark.join), _CAPS.get(mark.cap)
    return (
        f'{_paint("stroke", color)} stroke-width="{width:.4g}"'
        + (f' stroke-linejoin="{join}"' if join else f' stroke-miterlimit="{MITRE_LIMIT}"')
        + (f' stroke-linecap="{cap}"' if cap else "")
    )


def _paint(part: str, color: Color) -> str:
    *levels, opacity = (min(max(share, 0), 1) for share in color)
    code = bytes(round(255 * level) for level in levels).hex()
    return f' {part}="#{code}"' + (f' {part}-opacity="{opacity:.3g}"' if opacity < 1 else "")


class _Pen:
    """Rounds each point's offset from the first, so that errors do not add up along the path."""

    def __init__(self, x: float, y: float, to_units: cairo.Matrix) -> None:
        self._origin, self._scales = complex(x, y), (to_units.xx, to_units.yy)
        self._moves: list[str] = []
        self._start = self._here = self._exactly_here = 0j
        self._command = ""

    @classmethod
    def moves_of(cls, outline: Outline, to_units: cairo.Matrix) -> str:
        x, y = outline.points[0, :2]
        outline.draw_with(pen := cls(x, y, to_units))
        return "".join(pen._moves).replace(" -", "-")

    def move_to(self, x: float, y: float) -> None:
        self._exactly_here = self._placed(x, y)
        self._start = _rounded(self._exactly_here)
        if self._moves:
            self._write("m", *self._offsets(self._start))
        self._here = self._start

    def curve_to(self, x1: float, y1: float, x2: float, y2: float, x3: float, y3: float) -> None:
        first, second, end = self._placed(x1, y1), self._placed(x2, y2), self._placed(x3, y3)
        across, down = self._offsets(end)
        if not _is_straight(self._exactly_here, first, second, end):
            self._write("c", *self._offsets(first), *self._offsets(second), across, down)
        elif across and down:
            self._write("l", across, down)
        elif down:
            self._write("v", down)
        elif across or self._command in ("", "m"):
            # A line of no length is a dot, if it is all there is and its caps are round.
            self._write("h", across)
        self._here, self._exactly_here = _rounded(end), end

    def close_path(self) -> None:
        self._write("z")
        self._here = self._start

    def _placed(self, x: float, y: float) -> complex:
        offset = complex(x, y) - self._origin
        return complex(offset.real * self._scales[0], offset.imag * self._scales[1])

    def _offsets(self, point: complex) -> tuple[int, int]:
        offset = _rounded(point) - self._here
        return int(offset.real), int(offset.imag)

    def _write(self, command: str, *numbers: int) -> None:
        self._moves.append(" " if command == self._command else command)
        self._moves.append(" ".join(map(str, numbers)))
        self._command = command


def _rounded(point: complex) -> complex:
    return complex(round(point.real), round(point.imag))


def _is_straight(start: complex, first: complex, second: complex, end: complex) -> bool:
    length = abs(end - start)
    heading = (end - start) / length if length else 1
    handles = (first - start) / heading, (second - start) / heading
    return all(
        abs(handle.imag) < _MOST_BULGE and -_MOST_BULGE < handle.real < length + _MOST_BULGE
        for handle in handles
    )
