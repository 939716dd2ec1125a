"""Sorts what a frame shows into texts and other shapes, for the layout rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from manim import MarkupText, Mobject, Scene, SingleStringMathTex, Text, Typst, VMobject

from netlecture.render.marks import Mark
from netlecture.render.outline import Bounds
from netlecture.stage.playing.lens import original_of
from netlecture.stage.shapes import presence
from netlecture.stage.text import GlyphRun
from netmath import Floats

_MANIM_TEXTS = {Text, MarkupText, Typst, SingleStringMathTex}
_ALONG = np.linspace(0, 1, 5)[:, None]
_BERNSTEIN = (1, 3, 3, 1) * _ALONG ** np.arange(4) * (1 - _ALONG) ** np.arange(4)[::-1]


@dataclass(frozen=True, eq=False)
class Thing:
    """One drawn path. `text` is the same object for all the parts of one text."""

    mobject: VMobject
    mark: Mark
    order: int
    text: object | None

    @property
    def words(self) -> str:
        if isinstance(self.text, Mobject):
            words = getattr(self.text, "original_text", "") or getattr(self.text, "typst_code", "")
            return str(words or self.text.name)
        return str(self.mobject.name) if self.text else ""

    @property
    def name(self) -> str:
        return f'the text "{self.words}"' if self.text else f"the {self.mobject.name}"

    @property
    def font_size(self) -> float:
        owner: Any = self.text if isinstance(self.text, Mobject) else self.mobject
        return float(owner.font_size)

    @property
    def is_dimmed(self) -> bool:
        return presence(self.mobject) < 0.999

    @cached_property
    def reach(self) -> Bounds:
        return self.mark.reach

    @cached_property
    def glyph_bounds(self) -> Floats:
        """A row (left, bottom, right, top) for each glyph."""
        points = self.mark.outline.points[:, :2]
        lengths = getattr(self.mobject, "glyph_lengths", ())
        starts = np.cumsum([0, *lengths[:-1]]) if sum(lengths) == len(points) else [0]
        return np.hstack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)])

    @cached_property
    def segments(self) -> Floats:
        """Its path as short straight (start, end) pairs."""
        points = self.mark.outline.points
        along = _BERNSTEIN @ points[: len(points) // 4 * 4, :2].reshape(-1, 4, 2)
        return np.stack([along[:, :-1], along[:, 1:]], axis=2).reshape(-1, 2, 2)


class Sorter:
    """Gives a path that is as it was on the last frame the same `Thing`, with its measurements."""

    def __init__(self) -> None:
        self._earlier: dict[tuple[VMobject, Mark, int, object], Thing] = {}

    def things_in(self, scene: Scene, paths: list[VMobject], marks: list[Mark]) -> list[Thing]:
        """Those that can be seen."""
        owners = {part: text for text in _manim_texts(scene) for part in text.get_family()}

        def text_of(path: VMobject) -> object:
            return path.owner if isinstance(path, GlyphRun) else owners.get(original_of(path))

        seen = (
            (path, mark, order, text_of(path))
            for order, (path, mark) in enumerate(zip(paths, marks, strict=True))
            if mark.fill[3] > 0.01 or (mark.width and mark.stroke[3] > 0.01)
        )
        self._earlier = {key: self._earlier.get(key) or Thing(*key) for key in seen}
        return list(self._earlier.values())


def _manim_texts(scene: Scene) -> Iterator[Mobject]:
    waiting = scene.mobjects[::-1]
    while waiting:
        mobject = waiting.pop()
        # Mobjects have an abstract base, which makes `isinstance` slow.
        if _MANIM_TEXTS.intersection(type(mobject).__mro__):
            yield mobject
        else:
            waiting += [part for part in mobject.submobjects[::-1] if part.submobjects]
