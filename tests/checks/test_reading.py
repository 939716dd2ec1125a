import pytest
from manim import FadeIn, FadeOut, Succession, Text, Wait
from support import checked

from netlecture.checks.reading import terms_of
from netlecture.stage import Appear, Become, Formula, Knob, Label, Live, Morph, Vanish

EIGHT_WORDS = "each unit adds one joint to the graph"


def unread(script):
    return [fault for fault in checked(script).faults if "before it can be read" in fault]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (EIGHT_WORDS, 8),
        ("the unit's slope: −1,000.5", 4),
        ("y = phi.alt_0 + @h1(phi.alt_1 bold(h)_(1 2))", 6),
        ("10⁻⁶", 1),
        ("折れ線", 3),
    ],
)
def test_words_and_symbols_are_counted_and_markup_is_not(text, count):
    assert len(terms_of(text)) == count


@pytest.mark.parametrize("kind", [Label, Text])
@pytest.mark.parametrize(("seconds", "is_found"), [(1, True), (2.5, False)])
def test_a_text_needs_time_for_its_words(kind, seconds, is_found):
    def script(self):
        self.say("First.")
        with self.say("Second."):
            self.play(Appear(text := kind(EIGHT_WORDS)), run_time=0.2)
            self.wait(seconds)
            self.play(Vanish(text), run_time=0.2)

    found = [fault.partition(" (")[0] for fault in unread(script)]
    fault = f'step 2: the text "{EIGHT_WORDS}" leaves before it can be read'
    assert found == ([fault] if is_found else [])


def test_a_rest_inside_one_animation_is_found():
    def script(self):
        text = Label(EIGHT_WORDS)
        self.play(Succession(FadeIn(text, run_time=0.2), Wait(0.6), FadeOut(text, run_time=0.2)))

    assert len(unread(script)) == 1


def test_readouts_and_ticks_may_change_at_any_pace():
    def script(self):
        x = Knob(1)
        self.add(Live(lambda: Label(f"the slope of the graph is {x.value:+.1f}")))
        for value in (2, -3, 4):
            self.add(tick := Label(f"{value}").place((0, 2)))
            self.play(x.to(value, 0.2))
            self.remove(tick)

    assert unread(script) == []


@pytest.mark.parametrize("change", [Morph, Become])
def test_what_persists_through_a_change_is_read_meanwhile(change):
    def growing(self):
        texts = [Formula(" + ".join("abcdef"[:terms])) for terms in (3, 4, 5)]
        self.add(texts[0])
        self.play(change(texts[0], texts[1]))
        self.play(change(texts[1], texts[2]))
        self.wait(1)
        self.play(Vanish(texts[2]))

    def fleeting(self):
        texts = [Formula(source) for source in ("y = a", "y = a + b c + d e", "y = a")]
        self.add(texts[0])
        self.wait(5)
        self.play(change(texts[0], texts[1]))
        self.play(change(texts[1], texts[2]))

    assert unread(growing) == []
    (fault,) = unread(fleeting)
    assert "y = a + b c + d e" in fault


def test_a_text_that_was_read_may_come_back_briefly():
    def script(self):
        for seconds in (3, 0.3):
            self.add(text := Label(EIGHT_WORDS))
            self.wait(seconds)
            self.remove(text)
            self.wait(0.5)

    assert unread(script) == []
