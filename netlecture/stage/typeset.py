"""Typst source to glyph outlines, in about a millisecond, so that text can change on any frame.

Manim's own Typst classes compile once for each named part and go through files. Here one
compilation serves: each part is set in a colour that encodes its number.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from xml.etree import ElementTree

import numpy as np
import svgelements
import typst

from netlecture.stage import geometry
from netlecture.text.typst_source import needs_system_fonts, quoted
from netmath import Floats

_EM = 100
_IN_NO_FONT = "\U000dfffd"
_UNSEEN = ("Zs", "Zl", "Zp", "Cc", "Cf", "Mn")
_ORIGIN_MARK = 0xFFFFFF
_PREAMBLE = f"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#set text(size: {_EM}pt, font: "New Computer Modern", fill: black)
#let numbered(color, ..body) = text(fill: rgb(color), body.pos().join($,$))
#let origin = box(width: 0pt, place(line(length: 1pt, stroke: rgb("#{_ORIGIN_MARK:x}"))))
#set math.mat(delim: "[")
#set math.vec(delim: "[")
"""


@dataclass(frozen=True)
class Glyph:
    """An outline in ems, from the left end of the baseline. Equal `key`s mean equal shapes."""

    key: str
    part: int
    points: Floats


@dataclass(frozen=True)
class Typeset:
    glyphs: tuple[Glyph, ...]
    width: float


def part_opening(part: int) -> str:
    """Opens, in math mode, the part with this number; a closing parenthesis ends it."""
    return f' numbered(#"#{part:06x}", '


def missing_characters(text: str, system_fonts: bool = False) -> list[str]:
    """Those that would be drawn as boxes, or not at all."""
    system_fonts = system_fonts or needs_system_fonts(text)
    box = _glyph_keys(_IN_NO_FONT, system_fonts)
    visible = (c for c in dict.fromkeys(text) if unicodedata.category(c) not in _UNSEEN)
    return [c for c in visible if not c.isascii() and _glyph_keys(c, system_fonts) <= box]


@lru_cache(maxsize=4096)
def _glyph_keys(character: str, system_fonts: bool) -> frozenset[str]:
    return frozenset(g.key for g in typeset(f"#{quoted(character)}", system_fonts).glyphs)


def typeset(markup: str, system_fonts: bool = False) -> Typeset:
    compiler = _compiler(system_fonts=system_fonts or needs_system_fonts(markup))
    svg = compiler.compile(input=f"{_PREAMBLE}#origin;{markup}".encode(), format="svg")
    assert isinstance(svg, bytes)
    root = ElementTree.fromstring(svg)
    symbols = {
        f"#{symbol.get('id')}": symbol[0].get("d", "")
        for symbol in root.iter("{http://www.w3.org/2000/svg}symbol")
        if len(symbol)
    }
    baseline = next(_outlines(root, (), symbols)).points[:, 1].mean()
    to_ems = f"scale({1 / _EM} {-1 / _EM})", f"translate(0 {-baseline})"
    _mark, *drawn = _outlines(root, to_ems, symbols)
    glyphs = tuple(glyph for glyph in drawn if glyph.points.size)
    return Typeset(glyphs, float(root.attrib["viewBox"].split()[2]) / _EM)


@cache
def _compiler(system_fonts: bool) -> typst.Compiler:
    return typst.Compiler(ignore_system_fonts=not system_fonts)


def _outlines(
    node: ElementTree.Element, transforms: tuple[str, ...], symbols: dict[str, str]
) -> Iterator[Glyph]:
    for child in node:
        tag, get = child.tag.rpartition("}")[2], child.attrib.get
        local = (*transforms, get("transform", "")) if get("transform") else transforms
        if tag == "g":
            yield from _outlines(child, local, symbols)
        elif tag in ("use", "path"):
            reference = get("{http://www.w3.org/1999/xlink}href", "")
            color, width = get("fill", "none"), None
            if color == "none":
                color, width = get("stroke", ""), float(get("stroke-width", 1))
            place = f"translate({get('x', 0)} {get('y', 0)})"
            points = _placed(get("d") or symbols.get(reference, ""), width, (*local, place))
            yield Glyph(reference or "rule", int(color[1:7] or "0", 16), points)


@lru_cache(maxsize=4096)
def _placed(data: str, stroke_width: float | None, transforms: tuple[str, ...]) -> Floats:
    """As a number on screen changes, the same digits keep turning up in the same places."""
    points = _curves(data) if stroke_width is None else _thickened(_curves(data), stroke_width)
    matrix = reduce(np.dot, map(_transform, transforms))
    return geometry.in_space(points @ matrix[:2, :2].T + matrix[:2, 2])


@lru_cache(maxsize=4096)
def _transform(text: str) -> Floats:
    values = [float(value) for value in re.findall(r"-?[\d.]+(?:e-?\d+)?", text)]
    if text.startswith("translate"):
        values = [1, 0, 0, 1, *values, 0][:6]
    elif text.startswith("scale"):
        values = [values[0], 0, 0, values[-1], 0, 0]
    return np.array([values[0::2], values[1::2], [0, 0, 1]])


@lru_cache(maxsize=4096)
def _curves(data: str) -> Floats:
    curves: list[Floats] = [np.empty((0, 2))]
    for piece in svgelements.Path(data):
        if isinstance(piece, svgelements.Move):
            continue
        points = np.array([tuple(point) for point in piece])
        if len(points) == 4:
            curves.append(points)
        elif len(points) == 3:
            curves.append(np.array([[3, 0, 0], [1, 2, 0], [0, 2, 1], [0, 0, 3]]) @ points / 3)
        elif not np.allclose(*points):
            curves.append(geometry.straight_curves([points])[:, :2])
    return np.concatenate(curves)


def _thickened(points: Floats, width: float) -> Floats:
    """Rules such as fraction bars become filled shapes, so that they scale with their text."""
    bars = []
    for start, end in zip(points[::4], points[3::4], strict=True):
        side = (end - start)[::-1] * (-1, 1) * width / 2 / np.linalg.norm(end - start)
        bars.append([start - side, end - side, end + side, start + side])
    return geometry.outlines(bars)[:, :2]
