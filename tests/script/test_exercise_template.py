import re

import pytest

from netlecture.core.adaptation import Adaptation
from netlecture.errors import InputError
from netlecture.script.exercise_template import templates_in

WORDS = """
[sum]
ask = "What is {a} + 1?"
right = "{b}"
working = ["Count on from {a}."]
wrong = { "{a}" = "This adds nothing." }
"""


def first_draw(folder, words, values="{'a': 1, 'b': 2}"):
    (folder / "exercises.py").write_text(f"def sum(random): return {values}")
    (folder / "exercises.toml").write_text(words, encoding="utf-8")
    (template,) = templates_in(folder, Adaptation())
    return next(template.draws("0"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{b}", "{c}", "exercise 'sum': sum() in exercises.py has no value 'c'"),
        ("{b}", "{a}", "exercise 'sum': in 5,000 draws, its choices never all differed"),
        ("This adds nothing.", "", "exercise 'sum': wrong: needs a choice and its mistake"),
        ("What is {a} + 1?", "", "ask and right cannot be empty"),
        ("right", "rihgt", "did you mean 'right'?"),
        ('ask = "What is {a} + 1?"', "", "ask"),
        ('"{b}"', '"{b} bikes"\ndecimals = 0', "each choice is one number, such as"),
        ('"{b}"', '"{b}"\ndecimals = 5', "decimals: expected 0 to 4, not 5"),
        ('"{b}"', '"{b}"\nmarks = 0', "marks: expected 1 to 100, not 0"),
        ('"{b}"', "{}", "ask and right cannot be empty"),
        ('"{b}"', '{ "{b}" = "" }', "right: each statement needs its reason"),
        ('"{b}"', '{ "{a}" = "So." }', "'{a}' is under both right and wrong"),
        ('"{b}"', '{ "{b}" = "So." }\ndecimals = 0', "right is a table of statements"),
    ],
)
def test_a_faulty_exercise_is_named_with_its_cause(tmp_path, old, new, message):
    with pytest.raises(InputError, match=f"exercises.toml: .*{re.escape(message)}"):
        first_draw(tmp_path, WORDS.replace(old, new))


@pytest.mark.parametrize(
    ("exact", "decimals", "rule", "text", "value", "tolerance"),
    [
        ("-7", 0, "Give a whole number.", "−7", -7, 0),
        ("0.1 + 0.2", 2, "Round to 2 decimal places.", "0.30", 0.3, 0),
        ("2.5", 0, "Round to a whole number.", "3", 3, 0.5),
        ("-0.125", 2, "Round to 2 decimal places.", "−0.13", -0.13, 0.005),
        ("12345 + 2 / 3", 1, "Round to 1 decimal place.", "12,345.7", 12345.7, 0.05),
        ("-0.001", 1, "Round to 1 decimal place.", "0.0", 0, 0.05),
    ],
)
def test_a_typed_answer_is_rounded_as_its_question_says(
    tmp_path, exact, decimals, rule, text, value, tolerance
):
    one = first_draw(tmp_path, f"{WORDS}decimals = {decimals}", f"{{'a': 1, 'b': {exact}}}")
    assert one.question == f"What is 1 + 1? {rule}" and one.marks == 2
    assert (one.answer.text, one.answer.value, one.tolerance) == (text, value, tolerance)


def test_a_mistake_that_rounds_to_the_answer_is_drawn_again(tmp_path):
    values = "{'a': 2.2 if random.random() < 0.9 else 5, 'b': 2}"
    one = first_draw(tmp_path, f"{WORDS}decimals = 0", values)
    assert sorted(choice.value for choice in one.choices) == [2, 5]


def test_a_value_that_happens_to_be_named_figure_is_still_a_value(tmp_path):
    one = first_draw(tmp_path, WORDS.replace("{b}", "{figure}"), "{'a': 1, 'figure': 2}")
    assert (one.answer.text, one.figure, one.marks, one.is_numeric) == ("2", "", 1, False)
