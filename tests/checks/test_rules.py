import pytest
from manim import Text
from PIL import Image
from support import checked, few_looks, scene

from netlecture.checks.report import check_lesson
from netlecture.render.loading import lesson_in
from netlecture.stage import Appear, Dim, Formula, Knob, Label, Live, area, dots, lines
from netlecture.theme import THEMES

PLANTED = {
    "the dot is off the frame": lambda: [dots((7.1, 0))],
    'the text "low" is in the caption band': lambda: [Label("low").place((0, -3.2))],
    'the text "one" overlaps the text "two"': lambda: [
        Label("one"),
        Label("two").place((0.2, 0.1)),
    ],
    'the line runs through the text "x + 1"': lambda: [
        Formula("x + 1"),
        lines([[(-1, -1), (1, 1)]]),
    ],
    'the dot runs through the text "word"': lambda: [Label("word"), dots((0.3, 0))],
    'the text "tiny" is too small': lambda: [Label("tiny", 20)],
    'the text "shrunk" is too small': lambda: [Label("shrunk").scale(0.5)],
    'the text "grey" has too little contrast': lambda: [Label("grey", color="#404850")],
    'the text "lost" has too little contrast': lambda: [
        Label("lost"),
        area([[(-2, -1), (2, -1), (2, 1), (-2, 1)]], "#F5C542", 1),
    ],
    'the text "plain" is too small': lambda: [Text("plain", font_size=16)],
    'the text "a" overlaps the text "b"': lambda: [Text("a"), Text("b")],
}


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_named_with_its_step(fault):
    def script(self):
        self.say("All is well.")
        with self.say("Now it is not."):
            self.add(*PLANTED[fault]())

    (found,) = checked(script).faults
    assert found.startswith(f"step 2: {fault} (")


def test_a_fault_in_the_middle_of_a_movement_is_found():
    def script(self):
        x = Knob(-3)
        self.add(Label("still"), Live(lambda: Label("passing").place((x.value, 0))))
        self.play(x.to(3, 3))

    assert "overlaps" in checked(script).faults[0]


def test_a_fault_is_found_once_its_entrance_ends():
    def script(self):
        self.play(Appear(Label("tiny", 12)))

    assert "too small" in checked(script).faults[0]


def test_a_colour_that_suits_only_one_theme_fails_in_the_other():
    def script(self):
        self.add(Label("yellow", color="#FFFF00"))

    assert checked(script, "dark").faults == []
    assert "contrast" in checked(script, "light").faults[0]


def test_few_looks_find_weak_contrast_and_an_overlap_that_last_for_one_rest():
    def script(self):
        x = Knob(-3)
        self.add(Formula("x + 1"), Live(lambda: Formula("y").place((x.value, 0))))
        self.play(x.to(0), Appear(yellow := Label("yellow", color="#FFFF00").place((0, 2))))
        self.play(x.to(3), Dim(yellow))

    with few_looks():
        overlap, contrast = checked(script, "light").faults
    assert "overlaps" in overlap and "contrast" in contrast


def test_dimmed_context_and_backed_labels_are_allowed():
    def script(self):
        context = Label("context").place((0, 2))
        self.add(context, lines([[(-2, 0), (2, 0)]]), Label("on a line").backed())
        self.play(Dim(context))

    assert checked(script).faults == []


def test_a_symbol_that_the_voice_cannot_say_fails_unless_overridden():
    def script(self):
        self.say("Follow ∇L.")
        self.say("Follow ∇L.", spoken="Follow the gradient.")

    (fault,) = checked(script).faults
    assert fault.startswith('step 1: the voice cannot say "∇"')


def test_sheets_show_the_middle_and_the_end_of_each_step(tmp_path):
    def script(self):
        x = Knob(-4)
        self.add(Live(lambda: dots((x.value, 0), "#FF0000", 0.8)))
        with self.say("It moves."):
            self.play(x.to(4, 5))

    (sheet,) = checked(script, sheets=tmp_path / "test").sheets
    image = Image.open(sheet)
    row = image.height - 270
    assert image.getpixel((480, row)) == image.getpixel((966 + 750, row)) == (255, 0, 0)
    assert image.getpixel((750, row)) != (255, 0, 0)


def test_pace_counts_stillness_but_not_the_countdown():
    def script(self):
        x = Knob(0)
        self.add(Live(lambda: dots((x.value, 0))))
        self.play(x.to(3, 2))
        self.ask("Why?")

    report = checked(script)
    assert report.pace.moving == 60
    assert report.pace.longest_still == report.timeline.frames - 60


def test_an_unused_label_and_an_unused_value_are_faults(tmp_path):
    (tmp_path / "script.toml").write_text(
        "title = 'T'\nlabels = { used = 'a', spare = 'b' }\nsteps.one.say = 'Look.'"
    )
    (tmp_path / "facts.py").write_text("extra = 1")
    scene(tmp_path / "scene.py", "with self.step('one'): self.add(label('used'))")
    label, value = check_lesson(lambda: lesson_in(tmp_path / "scene.py"), THEMES["dark"]).faults
    assert label == "the label 'spare' is not used" and "no step uses the value 'extra'" in value
