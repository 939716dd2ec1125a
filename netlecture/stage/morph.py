"""Turns one text into another: what persists slides, and the rest fades."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

import numpy as np
from manim import Mobject, Scene, VMobject, smoothstep

from netlecture.stage.motion import InPlace
from netlecture.stage.shapes import Depth, Figure, Shape, anchor_at, is_pinned
from netlecture.stage.tempo import STEADY
from netlecture.stage.text import GlyphRun
from netmath import Floats


@dataclass(frozen=True)
class _Glyph:
    key: str
    part: str
    points: Floats
    color: Floats
    anchor: Floats


class Replacement(InPlace):
    """Shows stand-ins while `old` turns into `new`. With `keep`, `old` stays."""

    tempo = STEADY

    def __init__(self, old: Mobject, new: Mobject, *, keep: bool = False, **options: Any) -> None:
        self._old, self._new, self._keep = old, new, keep
        self._travellers = Figure()
        super().__init__(self._travellers, **options)

    def _stand_ins(self) -> list[VMobject]:
        raise NotImplementedError

    def _setup_scene(self, scene: Scene) -> None:
        self._old.update(0)
        self._new.update(0)
        self._travellers.submobjects = self._stand_ins()
        if not self._keep:
            scene.remove(*self._old.get_family())
        scene.add(self._travellers)

    def clean_up_from_scene(self, scene: Scene) -> None:
        scene.remove(self._travellers)
        scene.add(self._new)


class Morph(Replacement):
    """Replaces the text `old` by `new`. Parts with one name turn into each other.

    With `keep`, `old` stays, and copies of its glyphs travel to build `new`.
    """

    def _stand_ins(self) -> list[VMobject]:
        self._glyphs = TravellingGlyphs(self._old, self._new, self._keep)
        return [self._glyphs]

    def show(self, index: int, progress: float) -> None:
        self._glyphs.travel(progress)


class TravellingGlyphs(Figure):
    def __init__(
        self, old: Mobject, new: Mobject, keep: bool = False, in_turn: bool = False
    ) -> None:
        self._moves = _moves(_glyphs(old), _glyphs(new), keep)
        # A text that only moves must keep pace with what it labels.
        takes_turns = in_turn and not all(a.color[3] and b.color[3] for a, b in self._moves)
        self._haste, self._wait = (3.0, 0.2) if takes_turns else (1.6, 0.0)
        """How much quicker than the whole a glyph fades, and how long it waits to move."""
        super().__init__(*(Shape(start.points, depth=Depth.TEXT) for start, _ in self._moves))
        if is_pinned(new):
            self.pinned()

    def travel(self, progress: float) -> None:
        moved = min(max((progress - self._wait) / (1 - 2 * self._wait), 0), 1)
        moved = smoothstep(moved) if self._wait else moved
        for shape, (start, end) in zip(self.submobjects, self._moves, strict=True):
            # What leaves is mostly gone before what enters shows.
            delay = self._haste - 1 if not start.color[3] else 0.0
            fade = progress if start.color[3] and end.color[3] else self._haste * progress - delay
            color = start.color + min(max(fade, 0), 1) * (end.color - start.color)
            shape.points = start.points + moved * (end.points - start.points)
            shape.fill_rgbas = color[None]
            anchor_at(shape, start.anchor + moved * (end.anchor - start.anchor))


def _glyphs(text: Mobject) -> list[_Glyph]:
    runs = [run for run in text.get_family() if isinstance(run, GlyphRun)]
    if not runs:
        raise TypeError(f"Morph needs text, not {text}; use ReplacementTransform for shapes")
    return [
        _Glyph(key, run.part, points, run.fill_rgbas[0].copy(), run.points[0] + run.to_anchor)
        for run in runs
        for key, points in zip(run.glyph_keys, run.glyph_points(), strict=True)
    ]


def _moves(old: list[_Glyph], new: list[_Glyph], keep: bool) -> list[tuple[_Glyph, _Glyph]]:
    shared = {glyph.part for glyph in old} & {glyph.part for glyph in new} - {""}
    moves: list[tuple[_Glyph, _Glyph]] = []
    for name in [*sorted(shared), ""]:
        before, after = (
            [g for g in glyphs if (g.part if g.part in shared else "") == name]
            for glyphs in (old, new)
        )
        travels = before and after and (name or (keep and not shared))
        shift = _centre(after) - _centre(before) if travels else np.zeros(3)
        matcher = SequenceMatcher(None, [g.key for g in before], [g.key for g in after], False)
        for kind, i, j, k, m in matcher.get_opcodes():
            if kind == "equal":
                moves += zip(before[i:j], after[k:m], strict=True)
                continue
            if travels or not keep:
                moves += [(glyph, _faded(glyph, shift)) for glyph in before[i:j]]
            moves += [(_faded(glyph, -shift), glyph) for glyph in after[k:m]]
    return moves


def _centre(glyphs: list[_Glyph]) -> Floats:
    points = np.concatenate([glyph.points for glyph in glyphs])
    return np.asarray((points.min(axis=0) + points.max(axis=0)) / 2)


def _faded(glyph: _Glyph, shift: Floats) -> _Glyph:
    color = glyph.color * (1, 1, 1, 0)
    return _Glyph(glyph.key, glyph.part, glyph.points + shift, color, glyph.anchor + shift)
