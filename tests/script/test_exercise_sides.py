"""Practice and graded questions are kept apart, whatever the seeds."""

from itertools import combinations, product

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


def graded(folder, seed, secret, variants=4):
    return graded_exercises(folder, Adaptation(), str(seed), str(secret), variants)["sum"]


def terms(exercise):
    a, b = exercise.question.removeprefix("What is ").removesuffix("?").split(" + ")
    return int(a), int(b)


def resemble(one, other):
    """Here the first term decides the working, and the sum decides the choices."""
    return one[0] == other[0] or sum(one) == sum(other)


def test_no_graded_question_resembles_a_practice_one_of_any_seed(tmp_path):
    write(tmp_path)
    for_practice = {terms(practice(tmp_path, seed)) for seed in range(40)}
    for_marks = {terms(one) for secret in range(10) for one in graded(tmp_path, 0, secret)}
    assert len(for_practice) > 1 and len(for_marks) > 5
    assert [pair for pair in product(for_practice, for_marks) if resemble(*pair)] == []


@pytest.mark.parametrize("seed", PUBLISHED)
def test_no_graded_question_resembles_one_that_an_earlier_release_published(tmp_path, seed):
    write(tmp_path)
    for_marks = {terms(one) for secret in range(8) for one in graded(tmp_path, seed, secret)}
    assert [pair for pair in product(PUBLISHED[seed], for_marks) if resemble(*pair)] == []
    assert not resemble(PUBLISHED[seed][0], terms(practice(tmp_path, seed)))


@pytest.mark.parametrize(
    ("old", "new"),
    [("What is {a} + {b}?", "What is the sum?"), ("from {a}", "from the first")],
)
def test_an_exercise_whose_question_or_working_is_fixed_is_for_practice_only(tmp_path, old, new):
    write(tmp_path, SUM.replace(old, new))
    assert graded(tmp_path, 0, "secret") == ()
    assert len({practice(tmp_path, seed).answer for seed in range(8)}) > 1


def test_versions_differ_from_each_other_and_more_of_them_keep_the_first(tmp_path):
    every = graded(write(tmp_path), 0, "secret", 26)
    assert 4 < len(every) <= 12 and every[:4] == graded(tmp_path, 0, "secret")
    assert not any(resemble(*pair) for pair in combinations(map(terms, every), 2))


def test_a_secret_from_before_there_were_versions_still_gives_its_question_first(tmp_path):
    first, *_ = graded(write(tmp_path), 0, "secret")
    assert (terms(first), [choice.text for choice in first.choices]) == ((2, 5), ["7", "6"])


POOL = """
[sum]
ask = "Which is true of {a}?"
right = { t1 = "r1", t2 = "r2", t3 = "r3", t4 = "r4" }
wrong = { f1 = "m", f2 = "m", f3 = "m", f4 = "m", f5 = "m", f6 = "m", f7 = "m" }
"""


def statements(exercises):
    return {choice.text for one in exercises for choice in one.choices}


def test_a_pool_keeps_its_first_third_for_practice_and_grades_with_the_rest(tmp_path):
    write(tmp_path, POOL)
    assert statements(practice(tmp_path, seed) for seed in range(9)) == {"t1", "f1", "f2"}
    versions = graded(tmp_path, 0, "secret", 26)
    assert statements(versions) == {"t2", "t3", "t4", "f3", "f4", "f5", "f6", "f7"}
    assert len({(one.question, one.answer) for one in versions}) == 26
    for one in versions:
        assert len(one.choices) == 4 and one.working == (one.answer.text.replace("t", "r"),)


def test_a_pool_without_numbers_has_a_version_for_each_graded_statement(tmp_path):
    assert len(graded(write(tmp_path, POOL.replace(" of {a}", "")), 0, "secret")) == 3
    write(tmp_path, POOL.replace(', t2 = "r2", t3 = "r3", t4 = "r4"', ""))
    assert graded(tmp_path, 0, "secret") == ()
