"""Turns one picture into another, part by part."""

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import TypeAlias

from manim import Mobject, VMobject

from netlecture.stage.live import Live
from netlecture.stage.morph import Replacement, TravellingGlyphs
from netlecture.stage.text import Formula, GlyphRun, Label, Term

Move: TypeAlias = tuple[VMobject, Callable[[float], object]]
_LOOKS = ("points", "fill_rgbas", "stroke_rgbas", "stroke_width")


class Become(Replacement):
    """Replaces `old` by `new`; either may be `Live`. With `keep`, a copy of `old` travels.

    Parts that correspond move into place, texts slide, and the rest fades.
    """

    def _stand_ins(self) -> list[VMobject]:
        self._moves = list(moves_between(self._old, self._new))
        return [traveller for traveller, _ in self._moves]

    def show(self, index: int, progress: float) -> None:
        for _, move in self._moves:
            move(progress)


def moves_between(
    old: Mobject | None, new: Mobject | None, in_turn: bool = False
) -> Iterator[Move]:
    """Stand-ins, each with what moves it. With `in_turn`, glyphs leave before others enter."""
    old, new = _unwrapped(old), _unwrapped(new)
    if old is None or new is None or _kind(old) != _kind(new):
        yield from _fades(old, lambda progress: 1 - 2.5 * progress)
        yield from _fades(new, lambda progress: 2.5 * progress - 1.5)
    elif _kind(old) == "text":
        glyphs = TravellingGlyphs(old, new, in_turn=in_turn)
        yield glyphs, glyphs.travel
        if in_turn:
            yield from moves_between(_backing(old), _backing(new))
    elif isinstance(old, VMobject) and isinstance(new, VMobject) and _kind(old) == "path":
        yield from _reshaped(old.copy(), new.copy())
    else:
        before, after = (
            [(_kind(part), part.name) for part in one.submobjects] for one in (old, new)
        )
        for _, i, j, k, m in SequenceMatcher(None, before, after, False).get_opcodes():
            for pair in zip_longest(old.submobjects[i:j], new.submobjects[k:m]):
                yield from moves_between(*pair, in_turn)


def _unwrapped(mobject: Mobject | None) -> Mobject | None:
    return _unwrapped(mobject.picture) if isinstance(mobject, Live) else mobject


def _backing(text: Mobject) -> Mobject | None:
    return next((part for part in text.submobjects if not isinstance(part, GlyphRun)), None)


def _kind(mobject: Mobject) -> str:
    if isinstance(mobject, Formula | Label | Term) and mobject.submobjects:
        return "text"
    return "path" if len(mobject.points) and not mobject.submobjects else "group"


def _reshaped(start: VMobject, end: VMobject) -> Iterator[Move]:
    if len(start.points) != len(end.points):
        if max(len(start.get_subpaths()), len(end.get_subpaths())) > 1:
            # Many strokes would tangle on their way to a different number of them.
            yield from (*moves_between(start, None), *moves_between(None, end))
            return
        start.align_points(end)
    traveller = end.copy()

    def move(progress: float) -> None:
        for name in _LOOKS:
            before, after = getattr(start, name), getattr(end, name)
            setattr(traveller, name, before + progress * (after - before))

    yield traveller, move


def _fades(mobject: Mobject | None, opacity: Callable[[float], float]) -> Iterator[Move]:
    for part in mobject.family_members_with_points() if mobject is not None else ():
        if not isinstance(part, VMobject):
            raise TypeError(f"Become needs shapes or text, not {part}")
        ghost = part.copy().clear_updaters()
        ghost.submobjects = []

        def fade(progress: float, ghost: VMobject = ghost, part: VMobject = part) -> None:
            share = (1, 1, 1, min(max(opacity(progress), 0), 1))
            ghost.fill_rgbas, ghost.stroke_rgbas = (
                part.fill_rgbas * share,
                part.stroke_rgbas * share,
            )

        yield ghost, fade
