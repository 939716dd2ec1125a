"""A lesson's notes: their words from notes.toml, their numbers from facts.py and notes.py."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import typst

from netlecture.core.adaptation import Adaptation
from netlecture.core.catalog import NOTES
from netlecture.core.notes import NamedFormula, Notes
from netlecture.errors import Faults, InputError, at, suggestion
from netlecture.script.modules import module_in
from netlecture.script.passage import Values, passage
from netlecture.script.symbols import symbol
from netlecture.script.vocabulary import reworded
from netlecture.script.words import Script, facts_in
from netlecture.text.documents import converted, misplaced, parse_document, plain_key
from netlecture.text.runs import marked
from netlecture.text.typst_source import quoted

_MOST_FIGURES = 2
_INNERMOST_BRACES = re.compile(r"\{([^{}]*)\}")
_MATHS_OR_SYMBOL = re.compile(r"`[^`]*`|(?<!\{)\{\$[^{}]*\}")
_PLAIN_NUMBER = re.compile(r"−?\d+(\.\d+)?")


class _Typed(msgspec.Struct, frozen=True):
    question: str = ""
    answer: str = ""
    summary: list[str] = []
    idea: str = ""
    example: list[str] = []
    mistakes: dict[str, str] = {}
    figures: dict[str, str] = {}
    formulas: dict[str, str] = {}
    definitions: dict[str, str] = {}


def lesson_notes(script: Script, adaptation: Adaptation) -> Notes | None:
    """Raises one error with every fault of the file."""
    folder = script.path.parent
    if not (path := folder / NOTES).is_file():
        return None
    own = module_in(folder, "notes")
    values = Values({**facts_in(folder), **(vars(own) if own else {})}, file="facts.py or notes.py")
    with at(str(path)):
        typed, writer = _read(path), _Writer(values, adaptation)
        _check_figures(typed, script, writer.faults)
        notes = Notes(
            question=writer.for_slide("question", typed.question),
            answer=writer.for_slide("answer", typed.answer),
            summary=tuple(writer.for_slide("summary", one) for one in typed.summary),
            idea=writer.each("idea", re.split(r"\n\s*\n", typed.idea)),
            example=writer.each("example", typed.example),
            mistakes=tuple(writer.pair("mistake", *one) for one in typed.mistakes.items()),
            figures=tuple(
                (step, writer.prose(f"figure {step!r}", caption))
                for step, caption in typed.figures.items()
            ),
            formulas=tuple(writer.formula(*one) for one in typed.formulas.items()),
            definitions=tuple(writer.pair("definition", *one) for one in typed.definitions.items()),
        )
        writer.faults.raise_any()
    return notes


def _read(path: Path) -> _Typed:
    data = parse_document(path)
    for heading, entries in data.items():
        for key in entries if isinstance(entries, dict) else ():
            # A step or a term may well be called "summary", but a list is no caption or meaning.
            is_own = plain_key(key) in ("question", "answer", "idea")
            if isinstance(entries[key], list) or (is_own and plain_key(heading) != "figures"):
                raise InputError(misplaced(key, heading))
    return converted(data, _Typed)


def _check_figures(typed: _Typed, script: Script, faults: Faults) -> None:
    if len(typed.figures) > _MOST_FIGURES:
        faults.add(f"figures: a page has room for {_MOST_FIGURES}, not {len(typed.figures)}")
    for step in typed.figures.keys() - script.steps.keys():
        faults.add(f"figures: the script has no step {step!r}; {suggestion(step, script.steps)}")


@dataclass(frozen=True)
class _Writer:
    """Fills in texts. One with a fault is left empty, and the fault goes to `faults`."""

    values: Values
    adaptation: Adaptation
    faults: Faults = field(default_factory=Faults)
    compiler: typst.Compiler = field(
        default_factory=lambda: typst.Compiler(ignore_system_fonts=True)
    )

    def each(self, place: str, texts: list[str]) -> tuple[str, ...]:
        return tuple(self.prose(place, text) for text in texts if text.strip())

    def for_slide(self, place: str, text: str) -> str:
        filled = ""
        with self._at(place):
            if "`" in text:
                raise InputError(
                    "a slide's text cannot hold `mathematics`; write it as x₁ or x{^K}"
                )
            filled = self._words(text)
        return filled

    def prose(self, place: str, text: str) -> str:
        text = _MATHS_OR_SYMBOL.sub(lambda found: f"`{found[0].strip('`')}`", text)
        pieces = re.sub(r"\s+", " ", text.strip()).split("`")
        with self._at(place):
            if len(pieces) % 2 == 0:
                raise InputError("a ` has no partner; mathematics stands between two of them")
            pieces[::2] = map(self._words, pieces[::2])
            pieces[1::2] = (marked("maths", self._maths(one)) for one in pieces[1::2])
        return "".join(pieces)

    def formula(self, name: str, typed: str) -> NamedFormula:
        maths = ""
        with self._at(f"formula {name!r}"):
            maths = self._maths(typed)
        return NamedFormula(self.for_slide(f"formula {name!r}", name), maths)

    def pair(self, kind: str, key: str, text: str) -> tuple[str, str]:
        place = f"{kind} {key!r}"
        return self.prose(place, key), self.prose(place, text)

    @contextmanager
    def _at(self, place: str) -> Iterator[None]:
        with self.faults.collecting(), at(place):
            yield

    def _words(self, text: str) -> str:
        """The spaces at its ends stay, since mathematics may stand there."""
        filled = passage(reworded(text, self.adaptation.words), self.values, is_printed=True).text
        before, after = (" " if end.isspace() else "" for end in (text[:1], text[-1:]))
        return f"{before}{filled}{after}" if filled else before

    def _maths(self, typed: str) -> str:
        def own_words(match: re.Match[str]) -> str:
            return quoted(reworded(match[1], self.adaptation.words, is_template=False))

        maths, count = re.sub(r'"([^"]*)"', own_words, typed), 1
        while count:
            maths, count = _INNERMOST_BRACES.subn(self._inside_braces, maths)
        if "{" in maths or "}" in maths:
            raise InputError(f"a brace has no partner in {typed!r}; to show one, write brace.l")
        try:
            self.compiler.compile(f'#eval({quoted(maths)}, mode: "math")'.encode(), format="svg")
        except typst.TypstError as error:
            raise InputError(
                f"{typed!r} is not Typst mathematics: {error.message}. Put words in quotes, "
                "and a space between letters"
            ) from None
        return maths

    def _inside_braces(self, match: re.Match[str]) -> str:
        inside = match[1].strip()
        if inside.startswith("$"):
            return f" {symbol(*inside[1:].split() or ['']).typeset}"
        name, _, style = inside.partition(":")
        value = self.values.written(name, style)
        return value if _PLAIN_NUMBER.fullmatch(value) else quoted(value)
