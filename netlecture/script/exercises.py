"""Draws a lesson's exercises, for practice and for the graded quiz.

Some of an exercise's draws are set aside for practice. No seed decides which, and a graded
question resembles none of them, so a quiz stays secret whatever seed the course is given later.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random

from netlecture.core.adaptation import Adaptation
from netlecture.core.study import Exercise
from netlecture.script.exercise_template import Template, templates_in

_SURVEYED, _SURVEYED_WITH_FIGURE = 80, 24
"""Changing these would move questions of quizzes that are in use to the practice side."""

_MOST_REPEATS = 200
"""After so many draws in a row with nothing new, an exercise is taken to have no more versions."""


def practice_exercises(folder: Path, adaptation: Adaptation, seed: str) -> list[Exercise]:
    """Each exercise once, with the numbers that the course's `seed` picks."""
    return [_practice(template, seed) for template in templates_in(folder, adaptation)]


def graded_exercises(
    folder: Path, adaptation: Adaptation, seed: str, secret: str, variants: int
) -> dict[str, tuple[Exercise, ...]]:
    """The versions of each exercise that `secret` picks. Asking for more keeps the first ones.

    An exercise has fewer, or none, if it varies too little to be unlike all that students get.
    """
    return {
        template.name: tuple(islice(_versions(template, seed, secret), variants))
        for template in templates_in(folder, adaptation)
    }


def _practice(template: Template, seed: str) -> Exercise:
    if template.has_pool:
        return next(template.with_pool(_first_third).draws(seed))
    kept = _kept_for_practice(template)
    # A quiz from an earlier release may still be in use.
    unspoilt = _unlike(_once_published(template, seed)[:1], kept)
    random = Random(f"{seed} {template.name}")
    return random.choice(unspoilt or kept).shuffled(random)


def _versions(template: Template, seed: str, secret: str) -> Iterator[Exercise]:
    if template.has_pool:
        draws = template.with_pool(lambda pool: pool[len(_first_third(pool)) :]).draws(secret)
        return _different(draws, lambda one: {(_asked(one), one.answer.text)})
    known = [*_kept_for_practice(template), *_once_published(template, seed)]
    return _different(template.draws(secret), _shown_traits, known)


def _first_third(pool: list[str]) -> list[str]:
    """The statements that are for practice. Other numbers would not disguise them."""
    return pool[: max(len(pool) // 3, 1)]


def _kept_for_practice(template: Template) -> list[Exercise]:
    """Leaves the quiz three in four of those that differ from each other, but not the first."""
    first = next(draws := template.draws("practice"))
    surveyed = [first, *islice(draws, (_SURVEYED_WITH_FIGURE if first.figure else _SURVEYED) - 1)]
    different = _different(surveyed, _traits)
    return _unlike([one for place, one in enumerate(different) if place % 4], surveyed)


def _once_published(template: Template, seed: str) -> list[Exercise]:
    """The quiz question and the self-check that earlier releases put in an output folder."""
    first = next(draws := template.draws(seed))
    others = (one for one in islice(draws, 50) if _asked(one) != _asked(first))
    return [first, *islice(others, 1)]


def _traits(exercise: Exercise) -> set[Hashable]:
    """One exercise gives another away if they have any of these in common."""
    return {*_own_traits(exercise), frozenset((one.text, one.is_right) for one in exercise.choices)}


def _shown_traits(exercise: Exercise) -> set[Hashable]:
    """Two questions whose answers are typed are different, even if they lead to the same number."""
    return _own_traits(exercise) if exercise.is_numeric else _traits(exercise)


def _own_traits(exercise: Exercise) -> set[Hashable]:
    return {_asked(exercise), exercise.working} if exercise.working else {_asked(exercise)}


def _asked(exercise: Exercise) -> str:
    return exercise.question + exercise.figure


def _unlike(known: list[Exercise], exercises: list[Exercise]) -> list[Exercise]:
    taken = {trait for one in known for trait in _traits(one)}
    return [one for one in exercises if taken.isdisjoint(_traits(one))]


def _different(
    exercises: Iterable[Exercise],
    traits_of: Callable[[Exercise], set[Hashable]],
    known: Iterable[Exercise] = (),
) -> Iterator[Exercise]:
    """Those that no known one gives away, and that share none of `traits_of` with each other."""
    taken = {trait for one in known for trait in _traits(one)}
    yielded, last_new = set[Hashable](), math.inf
    for place, exercise in enumerate(exercises):
        if taken.isdisjoint(_traits(exercise)) and yielded.isdisjoint(
            traits := traits_of(exercise)
        ):
            yielded |= traits
            last_new = place
            yield exercise
        elif place - last_new >= _MOST_REPEATS:
            return
