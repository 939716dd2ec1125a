"""A formula that changes a term at a time."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from manim import Mobject
from numpy.typing import ArrayLike

from netlecture.stage.changing import Changing, Parts
from netlecture.stage.layout import TOP
from netlecture.stage.shapes import Figure
from netlecture.stage.tempo import STEADY, Paced
from netlecture.stage.text import LARGE, Align, Formula, Term


@dataclass(frozen=True)
class _Setting:
    source: str
    at: ArrayLike
    size: float
    align: Align
    color: str | None
    colors: Mapping[str, str] | None


class Equation(Changing[_Setting]):
    """A `Formula` whose named parts, its terms, can be replaced. The rest slides to make room."""

    def __init__(
        self,
        source: str,
        at: ArrayLike = TOP,
        size: float = LARGE,
        *,
        align: Align = "center",
        color: str | None = None,
        colors: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(_Setting(source, at, size, align, color, colors))

    def term(self, *names: str) -> Figure:
        """These terms, as they stand now."""
        for name in names:
            if name not in self._places:
                raise ValueError(f"{self._state.source!r} has no term {name!r}")
        return Figure(*map(self._part, names))

    def swap(self, **terms: str) -> Paced:
        """An animation that gives these terms new contents."""
        source = self._aim.source
        for name, content in terms.items():
            source = _with_term(source, name, content)
        return self._change(STEADY, source=source)

    def rewrite(self, source: str, **origins: Mobject) -> Paced:
        """An animation to another formula. With `term=text`, that term is copied from the text."""
        return self._change(STEADY, origins, source=source)

    def extend(self, more: str, **origins: Mobject) -> Paced:
        """Like `rewrite`, but `more` is added at the end."""
        return self.rewrite(f"{self._aim.source} {more}", **origins)

    def into(self, at: ArrayLike, size: float | None = None, align: Align | None = None) -> Paced:
        """An animation to another place or size."""
        aim = self._aim
        return self._change(STEADY, at=at, size=size or aim.size, align=align or aim.align)

    def _parts_for(self, state: _Setting) -> Parts:
        formula = Formula(state.source, state.size, state.color, state.colors)
        formula.place(state.at, state.align)
        return {name: Term(*formula.part(name)) for name in formula.part_names}


def _with_term(source: str, name: str, content: str) -> str:
    openings = list(re.finditer(rf"@{re.escape(name)}\(", source))
    if not openings:
        raise ValueError(f"{source!r} has no term {name!r}")
    for opening in reversed(openings):
        source = source[: opening.end()] + content + source[_closing(source, opening.end()) :]
    return source


def _closing(source: str, start: int) -> int:
    """Where the parenthesis that opens just before `start` closes."""
    depth = 1
    for mark in re.finditer(r'"[^"]*"|\\.|[()]', source[start:]):
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if not depth:
            return start + mark.start()
    raise ValueError(f"{source!r} has a parenthesis that never closes")
