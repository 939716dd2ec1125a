"""An exercise before it is drawn: its words from exercises.toml, its numbers from exercises.py."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, partial
from numbers import Real
from pathlib import Path
from random import Random

import msgspec

from netlecture.core.adaptation import Adaptation
from netlecture.core.catalog import EXERCISES
from netlecture.core.study import Choice, Exercise
from netlecture.errors import InputError, at
from netlecture.notation import counted, number
from netlecture.script.modules import module_in
from netlecture.script.passage import Values, passage
from netlecture.script.sketch import Figure
from netlecture.script.symbols import use_notation
from netlecture.script.vocabulary import reworded
from netlecture.text.documents import converted, parse_document

Drawer = Callable[[Random], Mapping[str, object] | None]
"""Returns the values for an exercise, or None if the numbers that it drew do not suit."""

_MOST_DRAWS = 5000
_FALSE_SHOWN = 3


class Words(msgspec.Struct, frozen=True):
    ask: str
    right: str | dict[str, str]
    """The right choice, or a pool of true statements, each with its reason."""
    wrong: dict[str, str]
    """Each wrong choice, and the mistake that leads to it."""
    working: list[str] = []
    decimals: int | None = None
    """If it is given, the answer is typed."""
    marks: int | None = None


@dataclass(frozen=True)
class Template:
    path: Path
    name: str
    words: Words
    drawer: Drawer
    reword: Callable[..., str]

    @property
    def has_pool(self) -> bool:
        return not isinstance(self.words.right, str)

    def with_pool(self, part: Callable[[list[str]], list[str]]) -> "Template":
        """With only this part of the true statements, and this part of the false ones."""
        assert not isinstance(self.words.right, str)
        right, wrong = (
            {statement: pool[statement] for statement in part(list(pool))}
            for pool in (self.words.right, self.words.wrong)
        )
        return replace(self, words=msgspec.structs.replace(self.words, right=right, wrong=wrong))

    def draws(self, seed: str) -> Iterator[Exercise]:
        """At least one, unless a pool is empty."""
        if not (self.words.right and self.words.wrong):
            return
        random, is_empty = Random(f"{seed} {self.name}"), True
        with at(f"{self.path}: exercise {self.name!r}"):
            for _ in range(_MOST_DRAWS):
                numbers = self.drawer(random)
                if numbers is not None and (one := self._filled(self._picked(random), numbers)):
                    is_empty = False
                    yield one.shuffled(random)
            if is_empty:
                raise InputError(f"in {_MOST_DRAWS:,} draws, its choices never all differed")

    def _picked(self, random: Random) -> Words:
        """From a pool, one true statement and a few false ones."""
        words = self.words
        if isinstance(words.right, str):
            return words
        right, reason = random.choice(list(words.right.items()))
        wrong = random.sample(list(words.wrong.items()), min(_FALSE_SHOWN, len(words.wrong)))
        working = [*words.working, reason]
        return msgspec.structs.replace(words, right=right, wrong=dict(wrong), working=working)

    def _filled(self, words: Words, numbers: Mapping[str, object]) -> Exercise | None:
        """None if two choices come out the same."""
        assert isinstance(words.right, str)
        values = Values(numbers, file=f"{self.name}() in exercises.py")

        def filled(text: str) -> str:
            return passage(self.reword(text), values).text

        typed = [(words.right, ""), *words.wrong.items()]
        choices = [Choice(filled(text), filled(mistake)) for text, mistake in typed]
        working = tuple(map(filled, words.working))
        one = Exercise(self.name, filled(words.ask), tuple(choices), working)
        if words.decimals is not None:
            one = _to_be_typed(
                one, [_number_in(text, numbers) for text, _ in typed], words.decimals
            )
        if len({choice.text for choice in one.choices}) < len(choices):
            return None
        if isinstance(figure := numbers.get("figure"), Figure):
            plain = partial(self.reword, is_template=False)
            one = replace(one, figure=figure.svg(plain), figure_alt=plain(figure.alt))
        return replace(one, marks=words.marks or (2 if one.is_numeric else 1))


def templates_in(folder: Path, adaptation: Adaptation) -> list[Template]:
    path = folder / EXERCISES
    if not path.is_file():
        return []
    use_notation(adaptation.notation)
    module, templates = module_in(folder, "exercises"), []
    reword = lru_cache(partial(reworded, words=adaptation.words))
    with at(str(path)):
        for name, keys in parse_document(path).items():
            with at(f"exercise {name!r}"):
                words = converted(keys, Words)
                _check(words)
            drawer: Drawer = getattr(module, name, lambda random: {})
            templates.append(Template(path, name, words, drawer, reword))
    return templates


def _check(words: Words) -> None:
    rights = [words.right] if isinstance(words.right, str) else list(words.right)
    if not (rights and all(text.strip() for text in (words.ask, *rights))):
        raise InputError("ask and right cannot be empty")
    if not words.wrong or not all(mistake.strip() for mistake in words.wrong.values()):
        raise InputError('wrong: needs a choice and its mistake, as in "{x}" = "..."')
    if words.decimals not in (None, *range(5)):
        raise InputError(f"decimals: expected 0 to 4, not {words.decimals}")
    if words.marks not in (None, *range(1, 101)):
        raise InputError(f"marks: expected 1 to 100, not {words.marks}")
    if isinstance(words.right, str):
        return
    if words.decimals is not None:
        raise InputError("decimals is for a typed answer, but right is a table of statements")
    if not all(reason.strip() for reason in words.right.values()):
        raise InputError('right: each statement needs its reason, as in "It bends." = "..."')
    if both := words.right.keys() & words.wrong.keys():
        raise InputError(f"{min(both)!r} is under both right and wrong")


def _number_in(choice: str, numbers: Mapping[str, object]) -> Fraction:
    """Without the noise of floating point."""
    text = choice.strip().replace("−", "-")
    if re.fullmatch(r"[-+]?\d+(\.\d+)?", text):
        return Fraction(text)
    value = numbers.get(text[1:-1].strip()) if text.startswith("{") else None
    if not isinstance(value, Real):
        raise InputError(
            f'with decimals, each choice is one number, such as "0.5" or "{{y}}", not {choice!r}'
        )
    return Fraction(f"{float(value):.10f}")


def _to_be_typed(exercise: Exercise, exact: list[Fraction], decimals: int) -> Exercise:
    """`exact` has the number of each choice, and the right one first."""
    unit = Fraction(1, 10**decimals)
    # Halves go away from zero, as students are taught, and not to the even digit.
    rounded = [
        math.floor(abs(n) / unit + Fraction(1, 2)) * (-unit if n < 0 else unit) for n in exact
    ]
    is_exact = rounded[0] == exact[0]
    places = counted(decimals, "decimal place") if decimals else "a whole number"
    rule = "Give a whole number." if is_exact and not decimals else f"Round to {places}."
    return replace(
        exercise,
        question=f"{exercise.question} {rule}",
        choices=tuple(
            Choice(number(value, decimals), choice.mistake, float(value))
            for choice, value in zip(exercise.choices, rounded, strict=True)
        ),
        # Whoever does not round is right too. But 6.5 is no answer to a count of 7.
        tolerance=0.0 if is_exact else float(unit / 2),
    )
