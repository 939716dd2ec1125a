"""Text with subscripts, powers and mathematics in it, marked by characters that nobody types."""

import re
from typing import Literal, NamedTuple

Kind = Literal["text", "sub", "sup", "maths"]

_OPENINGS: dict[Kind, str] = {"sub": "\ue001", "sup": "\ue002", "maths": "\ue003"}
_END = "\ue004"
_KINDS = {opening: kind for kind, opening in _OPENINGS.items()}
_MARKED = re.compile(f"([{''.join(_KINDS)}])(.*?){_END}", re.DOTALL)


class Run(NamedTuple):
    """Mathematics is in Typst's notation."""

    kind: Kind
    text: str


def marked(kind: Kind, text: str) -> str:
    return f"{_OPENINGS[kind]}{text}{_END}"


def unmarked(text: str) -> str:
    return "".join(run.text for run in runs(text))


def runs(text: str) -> list[Run]:
    first, *rest = _MARKED.split(text)
    found = [Run("text", first)]
    for opening, inside, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        found += [Run(_KINDS[opening], inside), Run("text", after)]
    return [run for run in found if run.text]
