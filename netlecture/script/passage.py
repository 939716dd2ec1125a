"""Fills in a script's {values} and {$symbols}, and notes its {@cues} and its pauses, {...}."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Real

import numpy as np

from netlecture.errors import Faults, InputError, suggestion
from netlecture.notation import number, word
from netlecture.script.symbols import symbol
from netlecture.text.runs import marked

BLANK = "\ue000"
"""Stands for {} in a label, where the picture supplies a number."""

_BRACES = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|[{}])")
_STYLES = ("", "word", "Word", "s")
_UNSAYABLE = re.compile(r"[_#$\\<>|*^~{}\[\]@]")
"""A value may be a column's name, which can hold any symbol."""


@dataclass(frozen=True)
class Passage:
    """`cues` gives the index of the word of `said` that each one falls on, and `beats` those
    of the words that wait for a moment of silence."""

    text: str
    said: str
    cues: dict[str, int]
    beats: tuple[int, ...]


class Values:
    """The lower-case names in facts.py that hold numbers, text, or lists of them."""

    def __init__(
        self,
        names: Mapping[str, object],
        decimal_mark: str = ".",
        conjunction: str = "and",
        file: str = "facts.py",
    ) -> None:
        self._marks = str.maketrans(
            {".": decimal_mark, ",": "," if decimal_mark == "." else "\u202f"}
        )
        self._conjunction, self._file = conjunction, file
        self._values = {
            name: value
            for name, value in names.items()
            if name.islower() and not name.startswith("_") and _is_plain(value)
        }
        self.unused = list(self._values)

    def written(self, name: str, style: str) -> str:
        if name not in self._values:
            advice = suggestion(name, self._values) if self._values else "it has none"
            raise InputError(f"{self._file} has no value {name!r}; {advice}")
        if style not in _STYLES:
            raise InputError(f"{{{name}:{style}}}: a value can be followed by :word, :Word or :s")
        self.unused = [other for other in self.unused if other != name]
        if style == "s":
            return "" if self._values[name] == 1 else "s"
        text = self._written(self._values[name], as_word=bool(style))
        return text[:1].upper() + text[1:] if style == "Word" else text

    def _written(self, value: object, as_word: bool) -> str:
        value = value.tolist() if isinstance(value, np.ndarray) else value
        if isinstance(value, str):
            return value
        if isinstance(value, Real):
            is_word = as_word and float(value).is_integer()
            return (word(int(float(value))) if is_word else number(value)).translate(self._marks)
        assert isinstance(value, Sequence)
        *others, last = (self._written(item, as_word) for item in value)
        return f"{', '.join(others)} {self._conjunction} {last}" if others else last


def passage(
    typed: str,
    values: Values,
    *,
    has_cues: bool = False,
    is_label: bool = False,
    is_printed: bool = False,
) -> Passage:
    """A text that `is_printed`, and so never a caption, may have subscripts and powers."""
    text, said = "", ""
    cues: dict[str, int] = {}
    beats: list[int] = []
    faults = Faults()
    for piece in _BRACES.split(typed):
        with faults.collecting():
            inside = piece[1:-1].strip()
            if piece in ("{", "}"):
                raise InputError(f"{piece} has no partner; to show one, write {piece * 2}")
            if piece in ("{{", "}}"):
                forms = piece[0], " "
            elif not piece.startswith("{"):
                forms = piece, piece
            elif inside.startswith("="):
                forms = inside[1:], inside[1:]
            elif inside.startswith("@"):
                if not has_cues or inside[1:] in cues:
                    raise InputError(
                        f"the cue {piece} {'is there twice' if has_cues else 'is never said'}"
                    )
                cues[inside[1:]] = len(f"{said}.".split()) - 1
                continue
            elif has_cues and inside in ("...", "…"):
                if not re.search(r"[.?!][\"”’)]?\s*$", said):
                    raise InputError(f"a pause, {piece}, goes after the end of a sentence")
                beats.append(len(said.split()))
                continue
            elif inside.startswith("$"):
                found = symbol(*inside[1:].split() or [""])
                forms = found.printed if is_printed else found.written, found.spoken
            elif is_printed and inside.startswith(("_", "^")):
                forms = marked("sub" if inside[0] == "_" else "sup", inside[1:]), ""
            elif is_label and not inside:
                forms = BLANK, BLANK
            else:
                name, _, style = inside.partition(":")
                value = values.written(name, style)
                forms = value, _UNSAYABLE.sub(" ", value)
            text, said = text + forms[0], said + forms[1]
    faults.raise_any()
    return Passage(" ".join(text.split()), " ".join(said.split()), cues, tuple(beats))


def _is_plain(value: object) -> bool:
    if isinstance(value, np.ndarray):
        return _is_plain(value.tolist())
    if isinstance(value, list | tuple):
        return bool(value) and all(isinstance(item, Real | str) for item in value)
    return isinstance(value, Real | str)
