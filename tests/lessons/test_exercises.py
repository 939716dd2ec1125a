import re

import pytest
from exercise_oracle import SOLVERS, is_right

from netlecture.core.adaptation import Adaptation
from netlecture.core.catalog import SCENES, course_lessons
from netlecture.errors import InputError
from netlecture.script.exercises import graded_exercises, practice_exercises

LESSONS = [source.id for source in course_lessons()]


def drawn(lesson, seed, **adaptation):
    return practice_exercises(SCENES / lesson, Adaptation(**adaptation), str(seed))


def graded(lesson, secret):
    return list(graded_exercises(SCENES / lesson, Adaptation(), "0", str(secret)).values())


@pytest.mark.parametrize("lesson", LESSONS)
def test_exactly_the_marked_choice_solves_the_question_as_it_is_printed(lesson):
    for exercises in (drawn(lesson, 0), graded(lesson, 1), graded(lesson, 2)):
        assert [one.name for one in exercises] == list(SOLVERS[lesson]) and len(exercises) >= 2
        for exercise in exercises:
            marks = [is_right(lesson, exercise, choice) for choice in exercise.choices]
            assert marks == [choice.is_right for choice in exercise.choices], exercise
            assert sum(marks) == 1 and len(marks) >= 3


def test_a_seed_gives_the_same_numbers_and_another_gives_others():
    assert drawn("matrix_form", 2026) == drawn("matrix_form", 2026) != drawn("matrix_form", 2027)
    exercises = [one for secret in range(12) for one in graded("matrix_form", secret)]
    assert {one.choices.index(one.answer) for one in exercises} == {0, 1, 2, 3}


def test_exercises_follow_the_courses_notation_and_words():
    adapted = [drawn(lesson, 0, notation="wb", words={"joint": "kink"}) for lesson in LESSONS]
    assert "ReLU(" in repr(adapted) and "kinks" in repr(adapted)
    assert not re.search(r"[θϕΩβ]|ReLU\[|(?<!name=')\bjoints?\b", repr(adapted))


WORDS = """
[sum]
ask = "What is {a} + 1?"
right = "{b}"
working = ["Count on from {a}."]
wrong = { "{a}" = "This adds nothing." }
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{b}", "{c}", "exercise 'sum': sum() in exercises.py has no value 'c'"),
        ("{b}", "{a}", "exercise 'sum': in 5,000 draws, its choices never all differed"),
        ("This adds nothing.", "", "exercise 'sum': wrong: needs a choice and its mistake"),
        ("What is {a} + 1?", "", "ask and right cannot be empty"),
        ("right", "rihgt", "did you mean 'right'?"),
        ('ask = "What is {a} + 1?"', "", "ask"),
    ],
)
def test_a_faulty_exercise_is_named_with_its_cause(tmp_path, old, new, message):
    (tmp_path / "exercises.py").write_text("def sum(random): return {'a': 1, 'b': 2}")
    (tmp_path / "exercises.toml").write_text(WORDS.replace(old, new))
    with pytest.raises(InputError, match=f"exercises.toml: .*{re.escape(message)}"):
        practice_exercises(tmp_path, Adaptation(), "0")
