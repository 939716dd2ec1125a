"""Formulas with named parts, and plain labels."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Literal, Self, TypeAlias

import numpy as np
import typst
from manim import Mobject
from numpy.typing import ArrayLike

from netlecture.stage import geometry
from netlecture.stage.choices import require_choice
from netlecture.stage.latex_habits import refuse_latex
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Figure, Shape, anchor_at, anchors_of, corners_around
from netlecture.stage.typeset import part_opening, typeset
from netlecture.text.typst_source import quoted
from netmath import Floats

SMALL = 28
"""The font size for ticks, and the least that `netlecture check` accepts."""
BODY = 36
"""For most text."""
LARGE = 46
"""For the text in focus."""
HUGE = 58
"""For a formula that has the frame to itself."""
GIANT = 100
"""For one symbol."""

HEADLINE = 42
"""The size of the title, a question and a headline."""

Align: TypeAlias = Literal["left", "center", "right"]
"""Which part of a text `place` puts at the point."""
Side: TypeAlias = Literal[
    "left", "right", "above", "below", "above left", "above right", "below left", "below right"
]
"""Where `beside` puts a text."""

_POINTS_IN_A_UNIT = 96
_HALF_DIGIT_HEIGHT = 0.33


@dataclass(frozen=True)
class _Run:
    """Neighbouring glyphs of one part, in ems from the middle of their text."""

    part: int
    points: Floats
    keys: tuple[str, ...]
    lengths: tuple[int, ...]
    farthest: int


@lru_cache(maxsize=1024)
def _runs_of(markup: str, parts: int) -> tuple[tuple[_Run, ...], float]:
    """The runs of a text, and its width in ems."""
    setting, runs = typeset(markup), []
    for part, group in groupby(setting.glyphs, lambda glyph: glyph.part * (glyph.part < parts)):
        keys, outlines = zip(*((glyph.key, glyph.points) for glyph in group), strict=True)
        points = np.concatenate(outlines) - (setting.width / 2, _HALF_DIGIT_HEIGHT, 0)
        farthest = int(np.linalg.norm(points - points[0], axis=1).argmax())
        runs.append(_Run(part, points, keys, tuple(map(len, outlines)), farthest))
    return tuple(runs), setting.width


class GlyphRun(Shape):
    """Neighbouring glyphs of one part of a text, drawn as one path."""

    def __init__(self, run: _Run, size: float, color: str, source: str, part: str) -> None:
        super().__init__(run.points * (size / _POINTS_IN_A_UNIT), fill=color, depth=Depth.TEXT)
        self.name, self.part = source, part
        self.owner = object()
        """Shared by the runs of one text."""
        self.glyph_keys, self.glyph_lengths = run.keys, run.lengths
        anchor_at(self, np.zeros(3))
        self._farthest = run.farthest
        self._size_for_extent = size / self._extent

    @property
    def font_size(self) -> float:
        return self._size_for_extent * self._extent

    def glyph_points(self) -> list[Floats]:
        return np.split(self.points, np.cumsum(self.glyph_lengths)[:-1])

    @property
    def _extent(self) -> float:
        if len(self.points) == sum(self.glyph_lengths):
            return math.dist(self.points[0].tolist(), self.points[self._farthest].tolist())
        # Manim's transforms add points.
        return float(np.linalg.norm(self.points - self.points[0], axis=1).max())


class _Text(Figure):
    def __init__(
        self, markup: str, source: str, size: float, parts: Sequence[tuple[str, str]]
    ) -> None:
        try:
            runs, self._advance = _runs_of(markup, len(parts))
        except typst.TypstError as error:
            cause = "; ".join([error.message, *error.hints[-1:]])
            raise ValueError(f"cannot typeset {source!r} with Typst: {cause}") from None
        self._runs = [GlyphRun(r, size, parts[r.part][1], source, parts[r.part][0]) for r in runs]
        for run in self._runs:
            run.owner = self._runs[0].owner
        super().__init__(*self._runs)
        self.name = source
        self._first_point = runs[0].points[0] if runs else np.zeros(3)

    def place(self, point: ArrayLike, align: Align = "center") -> Self:
        """Put it at `point`. Texts that are placed at one height share a baseline."""
        require_choice(align, Align)
        if self._runs:
            em = self._runs[0].font_size / _POINTS_IN_A_UNIT
            across = {"left": -0.5, "center": 0, "right": 0.5}[align] * self._advance
            anchor = np.array([across, 0, 0]) - self._first_point
            target = geometry.in_space(point)
            move = target - (self._runs[0].points[0] + em * anchor)
            for part in self.submobjects:
                part.points = part.points + move
                anchor_at(part, target)
        return self

    def beside(self, thing: Mobject | ArrayLike, side: Side = "right", gap: float = 0.2) -> Self:
        """Put it on that side of a picture or a point, `gap` away."""
        require_choice(side, Side)
        points = (
            thing.update(0).get_all_points() if isinstance(thing, Mobject) else np.atleast_2d(thing)
        )
        (left, bottom), (right, top) = points.min(axis=0)[:2], points.max(axis=0)[:2]
        size = self._runs[0].font_size if self._runs else 0
        clearance = gap + _HALF_DIGIT_HEIGHT * size / _POINTS_IN_A_UNIT
        y = (bottom + top) / 2
        if "above" in side:
            y = top + clearance
        elif "below" in side:
            y = bottom - clearance
        if "left" in side:
            return self.place((left - gap, y), "right")
        if "right" in side:
            return self.place((right + gap, y), "left")
        return self.place(((left + right) / 2, y))

    def backed(self, padding: float = 0.08) -> Self:
        """Hide whatever lies behind it. Call this after placing it."""
        points = geometry.outlines([corners_around(self, padding)])
        backing = Shape(points, fill=current_theme().background, depth=Depth.BACKING)
        if self._runs and (anchor := anchors_of(self._runs[0])) is not None:
            anchor_at(backing, anchor)
        self.submobjects.append(backing)
        return self


class Formula(_Text):
    """Typst mathematics, in which `@name(...)` marks a part: `Formula("y = 2 @h1(h_1)")`.

    A part whose name ends in 1 to 9 takes that hidden unit's colour, unless `colors` gives one.
    """

    def __init__(
        self,
        source: str,
        size: float = BODY,
        color: str | None = None,
        colors: Mapping[str, str] | None = None,
    ) -> None:
        theme = current_theme()
        ink = color or theme.ink
        parts = [("", ink)]

        def open_part(match: re.Match[str]) -> str:
            name = match[1]
            by_unit = theme.unit(int(name[-1]) - 1) if name[-1] in "123456789" else ink
            parts.append((name, (colors or {}).get(name, by_unit)))
            return part_opening(len(parts) - 1)

        marked = re.sub(r"@(\w+)\(", open_part, _with_typst_numbers(source))
        super().__init__(f"$std.math.display(numbered(#black, {marked}))$", source, size, parts)

    @property
    def part_names(self) -> list[str]:
        """The names of its parts, in order."""
        return list(dict.fromkeys(run.part for run in self._runs))

    def part(self, *names: str) -> Figure:
        """Every part with one of these names; "" is all that has no name."""
        known = {run.part for run in self._runs}
        if missing := set(names) - known:
            raise ValueError(f"{self.name!r} has no part {missing.pop()!r}, only {sorted(known)}")
        return Figure(*(run for run in self._runs if run.part in names))

    def without(self, *names: str) -> Figure:
        """Every part that has none of these names."""
        return Figure(*(run for run in self._runs if run not in self.part(*names)))


class Term(Figure):
    """Some parts of a formula, which move as one text."""


class Label(_Text):
    """Plain text, shown exactly as given. With `variables`, lone letters such as x₁ are italic."""

    def __init__(
        self, text: str, size: float = BODY, color: str | None = None, *, variables: bool = False
    ) -> None:
        pieces = _VARIABLE.split(text) if variables else [text]
        markup = "".join(
            _as_math(piece) if index % 2 else _as_words(piece) for index, piece in enumerate(pieces)
        )
        super().__init__(markup, text, size, [("", color or current_theme().ink)])


_VARIABLE = re.compile(r"(?<![\w'’-])([b-zB-HJ-Zα-ωϕΩ]′?[₀-₉]*)(?![^\W²³]|['’]|\.\w)")


def _as_words(text: str) -> str:
    # The text font's own ≈ is tiny.
    return '$"≈"$'.join(f"#{quoted(words)};" for words in text.split("≈"))


def _as_math(variable: str) -> str:
    letter = variable.rstrip("₀₁₂₃₄₅₆₇₈₉")
    index = unicodedata.normalize("NFKC", variable[len(letter) :])
    return "$" + letter.replace("′", "'") + (f"_({index})" if index else "") + "$"


@lru_cache(maxsize=1024)
def _with_typst_numbers(source: str) -> str:
    """Outside quotes, keep 1,000 together and turn 10⁻⁶ into a real power."""
    refuse_latex(source)
    pieces = source.split('"')
    for index in range(0, len(pieces), 2):
        piece = re.sub(
            r"\d{1,3}(,\d{3})+(\.\d+)?(?!\d)", r'class("normal", "\g<0>")', pieces[index]
        )
        pieces[index] = re.sub(
            "[⁻⁰¹²³⁴-⁹]+", lambda m: f"^({unicodedata.normalize('NFKC', m[0])})", piece
        )
    return '"'.join(pieces)
