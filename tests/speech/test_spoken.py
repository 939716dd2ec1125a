import pytest

from netlecture.speech.narrator import Narrator
from netlecture.speech.spoken import sentences, spoken_form, unspeakable

RELU, PHI = "[[ɹˈɛluː]]", "[[fˈaɪ]]"


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("x = −2", "x equals minus 2"),
        ("x = -2", "x equals minus 2"),
        ("a well-known rule", "a well-known rule"),
        ("ϕ₀ lifts it.", f"{PHI} 0 lifts it."),
        ("θ₃₁", "theta 3 1"),
        ("ReLU[x − 1]", f"{RELU} of x minus 1"),
        ("a[z] is a function", "[[ˈeɪ]] of z is a function"),
        ("on [−1, 1].", "on the interval from minus 1 to 1."),
        ("x² ≈ 10⁻⁶", "x squared is about 10 to the power minus 6"),
        ("h′₁", "h prime 1"),
        ("|x|", "the absolute value of x"),
        ("XOR", "ex or"),
        ("3D + 1", "3 D plus 1"),
        ("52%", "52 percent"),
    ],
)
def test_captions_become_words(written, spoken):
    assert spoken_form(written) == spoken
    assert unspeakable(spoken) == []


def test_unknown_symbols_are_reported():
    assert unspeakable(spoken_form("∇L ⊗ 2")) == ["∇", "⊗"]


def test_a_courses_pronunciations_win_and_match_whole_words():
    words = {"ReLU": "ray loo", "Adam": "add um"}
    assert spoken_form("ReLU, Adam, Adamant", words) == "ray loo, add um, Adamant"


def test_sentences_do_not_end_at_decimals_or_abbreviations():
    assert sentences("It is 0.5, e.g. here. Why?") == ["It is 0.5, e.g. here.", "Why?"]


def test_an_override_changes_the_voice_but_not_the_caption():
    (sentence,) = Narrator().place("∇L.", "The gradient.", 10, 30)
    assert (sentence.start, sentence.text, sentence.spoken) == (10, "∇L.", "The gradient.")
