import pytest
from support import checked

from netlecture.speech.narrator import Narrator
from netlecture.speech.sentences import sentences
from netlecture.speech.spoken import speakable_part, spoken_form, unspeakable

RELU, PHI = "[[ɹˈɛlˌuː]]", "[[fˈaɪi]]"


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("x = −2", "x equals minus 2"),
        ("x = -2", "x equals minus 2"),
        ("a well-known rule", "a well-known rule"),
        ("ϕ₀ lifts it.", f"{PHI} 0 lifts it."),
        ("θ₃₁", "[[θˈeɪtɐ]] 3 1"),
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


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("1e-3", "1 times ten to the minus 3"),
        ("3.5e-4 or 2E5", "3.5 times ten to the minus 4 or 2 times ten to the 5"),
        ("n-1 and x-y", "n minus 1 and x minus y"),
        ("the x-axis in 2-D", "the x-axis in two D"),
        ("y = 2 – x, or –1", "y equals 2 minus x, or minus 1"),
        ("wait – this matters", "wait, this matters"),
        ("5–10 units", "5 to 10 units"),
        (".5", "point 5"),
        ("f'(x)", "f prime of (x)"),
        ("it's x's turn, I'm sure", "it's x's turn, I'm sure"),
        ("and/or, on/off, dy/dx", "and or, on or off, dy over dx"),
        ("3!", "3 factorial"),
        ("there are n! ways", "there are n factorial ways"),
        ("x != 0", "x is not equal to 0"),
        ("x -> y", "x to y"),
        ("learning_rate, x_max, W_ij", "learning rate, x max, W i j"),
        ("[0, 1)", "the interval from 0 to 1, without 1"),
        ("[0, 1,000]", "the interval from 0 to 1,000"),
        ("as in [3]", "as in reference 3"),
        ("P(y|x) and P(x|y)", "P of (y given x) and P of (x given y)"),
        ("f(|x|)", "f of (the absolute value of x)"),
        ("ψ, ∂L, ξ, Γ", "psi, partial L, xi, gamma"),
        ("Fig. 3, depth vs. width", "Figure 3, depth versus width"),
        ("Привет, мир! Καλημέρα", "Привет, мир! Καλημέρα"),
    ],
)
def test_typed_mathematics_is_read_as_it_was_meant(written, spoken):
    assert speakable_part(spoken_form(written)) == spoken


@pytest.mark.parametrize(
    "text",
    ["What does Fig. 3 show?", "Depth vs. width.", "As Li et al. show.", "Ask Dr. Li.", "3! is 6."],
)
def test_abbreviations_and_factorials_end_no_sentence(text):
    assert sentences(f"{text} Call it h. It is on.") == [text, "Call it h.", "It is on."]


@pytest.mark.parametrize("first", ["The slope is 0.5.", "It is −1.2.", "See section 3.1."])
def test_a_decimal_number_can_end_a_sentence(first):
    assert sentences(f"{first} What next?") == [first, "What next?"]


def test_what_stays_ambiguous_is_noted_by_the_check():
    def script(self):
        self.say("Take 5-10 units of a 2-2-1 network. We get 3!")
        self.say("Take 5-10.", spoken="Take 5 to 10.")

    first, second = checked(script).timeline.notes
    assert first.startswith('step 1: "5-10" could be a range') and '"3!" could be' in second


def test_cues_prefer_whole_words_and_follow_what_is_said():
    def script(self):
        with self.say("The input goes in. Then we stop.") as step:
            assert step.until("in") > step.until("goes") > step.until("inp")
        with self.say("∇L: flat.", spoken="The gradient of the loss is nothing, so: flat.") as step:
            assert step.until("flat") > 0.7 * step.duration

    checked(script)
