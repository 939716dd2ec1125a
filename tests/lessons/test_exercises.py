import re
from collections import Counter
from functools import cache
from itertools import combinations

import figure_oracle
import pytest
from exercise_oracle import SOLVERS, numbers
from statement_oracle import CLAIMS, truth

from netlecture.core.adaptation import Adaptation
from netlecture.core.catalog import SCENES, course_lessons
from netlecture.script.exercise_template import templates_in
from netlecture.script.exercises import graded_exercises, practice_exercises

LESSONS = [source.id for source in course_lessons()]
ROUNDING = r" (?:Give a whole number|Round to (\d) decimal places?)\.$"


@cache
def practice(lesson, seed=0):
    return practice_exercises(SCENES / lesson, Adaptation(), str(seed))


@cache
def graded(lesson):
    return graded_exercises(SCENES / lesson, Adaptation(), "0", "secret", 10)


def verdicts(lesson, exercise):
    """Whether the oracle finds each choice right. None where it cannot say."""
    name, texts = exercise.name, [choice.text for choice in exercise.choices]
    question = re.sub(ROUNDING, "", exercise.question)
    if name in CLAIMS[lesson]:
        claims = CLAIMS[lesson][name](question)
        return [truth(claims, text) for text in texts]
    if exercise.figure:
        solution = figure_oracle.SOLVERS[lesson][name](question, exercise.figure_alt)
    else:
        solution = SOLVERS[lesson][name](question)
    if exercise.is_numeric:
        # No answer in the course needs rounding, so no student's own rounding can cost a mark.
        assert (exercise.answer.value, exercise.tolerance) == (float(*solution), 0), exercise
    return [solution(text) if callable(solution) else numbers(text) == solution for text in texts]


@pytest.mark.parametrize("lesson", LESSONS)
def test_exactly_the_marked_choice_solves_each_version_as_it_is_printed(lesson):
    for exercise in [*practice(lesson), *(one for all in graded(lesson).values() for one in all)]:
        for verdict, choice in zip(verdicts(lesson, exercise), exercise.choices, strict=True):
            assert verdict in (choice.is_right, None), (choice, exercise)
        assert sum(choice.is_right for choice in exercise.choices) == 1 < len(exercise.choices) - 1


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_a_number_a_figure_and_an_idea_each_in_ten_versions_unlike_practice(lesson):
    questions = graded(lesson)
    assert len(questions) >= 4 and CLAIMS[lesson].keys() <= questions.keys()
    assert any(one.is_numeric for one, *_ in questions.values())
    assert any(one.figure for one, *_ in questions.values())
    for given, versions in zip(practice(lesson), questions.values(), strict=True):
        assert len(versions) == 10
        for one, other in combinations([given, *versions], 2):
            assert (one.question, one.figure, one.answer) != (
                other.question,
                other.figure,
                other.answer,
            )
        assert given.working not in [one.working for one in versions]


def test_the_length_of_a_statement_does_not_give_it_away():
    places = Counter()
    for lesson in LESSONS:
        (name,) = CLAIMS[lesson]
        ranks = [
            sorted(one.choices, key=lambda choice: len(choice.text)).index(one.answer)
            for one in graded(lesson)[name]
        ]
        assert len(set(ranks)) > 1, lesson
        places.update(ranks)
    shortest, longest = places[0], places[3]
    assert max(shortest, longest) < places.total() / 3, places


def test_a_seed_gives_the_same_numbers_and_another_gives_others():
    assert (
        practice.__wrapped__("matrix_form") == practice("matrix_form") != practice("matrix_form", 1)
    )
    exercises = [*graded("matrix_form")["layer"], *graded("matrix_form")["shape"]]
    assert {one.choices.index(one.answer) for one in exercises} == {0, 1, 2, 3}


def test_exercises_follow_the_courses_notation_and_words():
    adaptation = Adaptation(notation="wb", words={"joint": "kink", "bias": "offset"})
    shown = " ".join(
        text
        for lesson in LESSONS
        for template in templates_in(SCENES / lesson, adaptation)
        for one in [next(template.draws("0"))]
        for text in (one.question, one.figure, one.figure_alt, *one.working, repr(one.choices))
    )
    assert "ReLU(" in shown and "kinks" in shown and ">offset " in shown
    assert not re.search(r"[θϕΩβ]|ReLU\[|\b(joints?|bias(es)?)\b", shown)
