"""A lesson's exercises: their words from exercises.toml, their numbers from exercises.py.

Some of an exercise's draws are set aside for practice. No seed decides which, and a graded
question resembles none of them, so a quiz stays secret whatever seed the course is given later.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random

import msgspec

from netlecture.core.adaptation import Adaptation
from netlecture.core.catalog import EXERCISES
from netlecture.core.study import Choice, Exercise
from netlecture.errors import InputError, at
from netlecture.script.modules import module_in
from netlecture.script.passage import Values, passage
from netlecture.script.symbols import use_notation
from netlecture.script.vocabulary import reworded
from netlecture.text.documents import converted, parse_document

Drawer = Callable[[Random], Mapping[str, object] | None]
"""Returns the values for an exercise, or None if the numbers that it drew do not suit."""

_MOST_DRAWS = 5000
_SURVEYED = 80


class _Typed(msgspec.Struct, frozen=True):
    ask: str
    right: str
    working: list[str]
    wrong: dict[str, str]
    """Each wrong choice, and the mistake that leads to it."""


def practice_exercises(folder: Path, adaptation: Adaptation, seed: str) -> list[Exercise]:
    """Each exercise once, with the numbers that the course's `seed` picks."""
    return [template.practice(seed) for template in _templates(folder, adaptation)]


def graded_exercises(
    folder: Path, adaptation: Adaptation, seed: str, secret: str
) -> dict[str, Exercise | None]:
    """Each exercise by its name, with the numbers that `secret` picks.

    None stands for one that varies too little to be unlike all that students are given.
    """
    return {
        one.name: next(one.graded(seed, secret), None) for one in _templates(folder, adaptation)
    }


@dataclass(frozen=True)
class _Template:
    """An exercise before its numbers are drawn."""

    path: Path
    name: str
    typed: _Typed
    drawer: Drawer
    adaptation: Adaptation

    def practice(self, seed: str) -> Exercise:
        kept = self._kept_for_practice()
        # A quiz from an earlier release may still be in use.
        unspoilt = list(_unlike(self._once_published(seed)[:1], kept))
        random = Random(f"{seed} {self.name}")
        return random.choice(unspoilt or kept).shuffled(random)

    def graded(self, seed: str, secret: str) -> Iterator[Exercise]:
        known = [*self._kept_for_practice(), *self._once_published(seed)]
        return _unlike(known, self._draws(secret))

    def _kept_for_practice(self) -> list[Exercise]:
        """Leaves the quiz three in four of those that differ from each other, but not the first."""
        surveyed, different = list(islice(self._draws("practice"), _SURVEYED)), list[Exercise]()
        for exercise in surveyed:
            if not any(map(exercise.gives_away, different)):
                different.append(exercise)
        return list(_unlike([one for place, one in enumerate(different) if place % 4], surveyed))

    def _once_published(self, seed: str) -> list[Exercise]:
        """The quiz question and the self-check that earlier releases put in an output folder."""
        first = next(draws := self._draws(seed))
        others = (one for one in islice(draws, 50) if one.question != first.question)
        return [first, *islice(others, 1)]

    def _draws(self, seed: str) -> Iterator[Exercise]:
        """At least one."""
        random, is_empty = Random(f"{seed} {self.name}"), True
        with at(f"{self.path}: exercise {self.name!r}"):
            for _ in range(_MOST_DRAWS):
                if (numbers := self.drawer(random)) is not None and (one := self._filled(numbers)):
                    is_empty = False
                    yield one.shuffled(random)
            if is_empty:
                raise InputError(f"in {_MOST_DRAWS:,} draws, its choices never all differed")

    def _filled(self, numbers: Mapping[str, object]) -> Exercise | None:
        """None if two choices come out the same."""
        typed, values = self.typed, Values(numbers, file=f"{self.name}() in exercises.py")

        def filled(text: str) -> str:
            return passage(reworded(text, self.adaptation.words), values).text

        choices = [Choice(filled(typed.right))]
        choices += [Choice(filled(text), filled(mistake)) for text, mistake in typed.wrong.items()]
        if len({choice.text for choice in choices}) < len(choices):
            return None
        working = tuple(map(filled, typed.working))
        return Exercise(self.name, filled(typed.ask), tuple(choices), working)


def _unlike(known: list[Exercise], exercises: Iterable[Exercise]) -> Iterator[Exercise]:
    return (one for one in exercises if not any(map(one.gives_away, known)))


def _templates(folder: Path, adaptation: Adaptation) -> list[_Template]:
    path = folder / EXERCISES
    if not path.is_file():
        return []
    use_notation(adaptation.notation)
    module, templates = module_in(folder, "exercises"), []
    with at(str(path)):
        for name, keys in parse_document(path).items():
            with at(f"exercise {name!r}"):
                typed = converted(keys, _Typed)
                if not (typed.ask.strip() and typed.right.strip()):
                    raise InputError("ask and right cannot be empty")
                if not typed.wrong or not all(mistake.strip() for mistake in typed.wrong.values()):
                    raise InputError('wrong: needs a choice and its mistake, as in "{x}" = "..."')
            drawer: Drawer = getattr(module, name, lambda random: {})
            templates.append(_Template(path, name, typed, drawer, adaptation))
    return templates
