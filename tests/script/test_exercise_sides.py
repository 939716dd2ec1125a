"""Practice and graded questions are kept apart, whatever the seeds."""

from itertools import product

import pytest

from netlecture.core.adaptation import Adaptation
from netlecture.script.exercises import graded_exercises, practice_exercises

SUM = """
[sum]
ask = "What is {a} + {b}?"
right = "{total}"
working = ["Count on from {a}."]
wrong = { "{less}" = "This is one short." }
"""
DRAW = """
def sum(random):
    a, b = random.randint(1, 12), random.randint(1, 6)
    return {"a": a, "b": b, "total": a + b, "less": a + b - 1}
"""
# The quiz question and the self-check that 92b84d8 made of these, as (a, b), by seed.
PUBLISHED = {0: [(1, 3), (10, 6)], 2027: [(12, 2), (9, 4)], 73915: [(9, 3), (10, 5)]}


def write(folder, words=SUM, code=DRAW):
    (folder / "exercises.toml").write_text(words)
    (folder / "exercises.py").write_text(code)
    return folder


def practice(folder, seed):
    (exercise,) = practice_exercises(folder, Adaptation(), str(seed))
    return exercise


def graded(folder, seed, secret):
    return graded_exercises(folder, Adaptation(), str(seed), str(secret))["sum"]


def terms(exercise):
    a, b = exercise.question.removeprefix("What is ").removesuffix("?").split(" + ")
    return int(a), int(b)


def resemble(one, other):
    """Here the first term decides the working, and the sum decides the choices."""
    return one[0] == other[0] or sum(one) == sum(other)


def test_no_graded_question_resembles_a_practice_one_of_any_seed(tmp_path):
    write(tmp_path)
    for_practice = {terms(practice(tmp_path, seed)) for seed in range(40)}
    for_marks = {terms(graded(tmp_path, 0, secret)) for secret in range(40)}
    assert len(for_practice) > 1 and len(for_marks) > 5
    assert [pair for pair in product(for_practice, for_marks) if resemble(*pair)] == []


@pytest.mark.parametrize("seed", PUBLISHED)
def test_no_graded_question_resembles_one_that_an_earlier_release_published(tmp_path, seed):
    write(tmp_path)
    for_marks = {terms(graded(tmp_path, seed, secret)) for secret in range(30)}
    assert [pair for pair in product(PUBLISHED[seed], for_marks) if resemble(*pair)] == []
    assert not resemble(PUBLISHED[seed][0], terms(practice(tmp_path, seed)))


@pytest.mark.parametrize(
    ("old", "new"),
    [("What is {a} + {b}?", "What is the sum?"), ("from {a}", "from the first")],
)
def test_an_exercise_whose_question_or_working_is_fixed_is_for_practice_only(tmp_path, old, new):
    write(tmp_path, SUM.replace(old, new))
    assert graded(tmp_path, 0, "secret") is None
    assert len({practice(tmp_path, seed).answer for seed in range(8)}) > 1
