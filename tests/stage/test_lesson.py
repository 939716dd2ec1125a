from itertools import pairwise

import numpy as np
import pytest
from support import checked, lesson

from netlecture.core.adaptation import Adaptation
from netlecture.publish.captions import cues_of
from netlecture.render.playback import rehearse
from netlecture.speech.narrator import Narrator, caption_frames
from netlecture.stage import (
    Appear,
    Box,
    Dim,
    Formula,
    Knob,
    Label,
    Live,
    Morph,
    NetworkDiagram,
    Plot,
    Undim,
    Vanish,
    dots,
    shallow_formula,
)
from netlecture.theme import THEMES
from netmath import PiecewiseLinear, examples

SLOT = Box(-4, 4, -2, 2)


def test_a_step_lasts_as_long_as_its_speech_or_its_animation():
    def script(self):
        self.say("A sentence that takes a few seconds to say out loud.")
        with self.say("Short."):
            self.play(Knob().to(1, 10))

    spoken, animated = checked(script).timeline.steps
    assert 90 < spoken.sentences[-1].end < spoken.end < 150
    assert animated.start == spoken.end
    assert animated.end - animated.start >= 300


def test_time_is_kept_in_whole_frames():
    def script(self):
        for count in (123, 23, 1):
            start = self.frame
            self.wait(count / 30)
            self.play(Knob().to(1, count / 30))
            assert self.frame - start == 2 * count

    steps = checked(script).timeline.steps
    assert all(a.end == b.start for a, b in pairwise(steps))


def test_a_step_with_empty_text_has_no_caption():
    def script(self):
        self.say("")
        with self.say("  "):
            self.play(Appear(dots((0, 0))))
        self.ask("")
        self.say("Words.")

    assert [cue.text for cue in cues_of(checked(script).timeline)] == ["Words."]


def test_waiting_for_words_that_are_not_said_is_an_error():
    def script(self):
        with self.say("One. Two.") as step:
            step.wait_for("Two")
            assert self.frame == step.planned.sentences[1].start
            step.wait_for("Three")

    with pytest.raises(ValueError, match="'Three' is not said"):
        checked(script)


@pytest.mark.parametrize(
    ("cue", "word"), [("joint", 3), ("a joint", 2), ("unit off", 7), ("off", 7), ("with", 4)]
)
def test_a_move_keeps_its_moment_when_a_course_replaces_its_words(cue, word):
    def script(self):
        with self.say("Here is a joint with one hidden unit off.") as step:
            step.wait_for(cue)
            assert step.planned.text == "Here is an elbow with one neuron off."
            assert self.frame == caption_frames(step.planned.sentences[0])[word]

    adapted = lesson(script)
    adapted._adaptation = Adaptation(words={"joint": "elbow", "hidden unit": "neuron"})
    assert rehearse(lambda: adapted, THEMES["dark"], Narrator()).steps


def test_a_live_number_follows_its_knob_in_place_and_is_visible_on_white():
    def script(self):
        x = Knob(0)
        live = Live(lambda: Label(f"{x.value:.1f}"))
        picture = live.picture
        self.add(live)
        self.play(x.to(2))
        assert live.picture is picture
        assert np.allclose(picture.get_all_points(), Label("2.0").get_all_points())
        assert picture[0].fill_rgbas[0, :3].max() < 0.2

    assert checked(script, "light").faults == []


def test_fades_restore_what_they_change_and_morph_replaces():
    def script(self):
        old, new = Formula("a + b"), Formula("a + c").place((2, 0))
        self.play(Appear(old))
        self.play(Dim(old))
        assert old[0].get_fill_opacity() == pytest.approx(0.3)
        self.play(Undim(old))
        self.play(Vanish(old))
        self.play(Appear(old))
        assert old[0].get_fill_opacity() == pytest.approx(1)
        self.play(Morph(old, new))
        assert self.everything() == [new]

    assert checked(script).faults == []


def test_a_steep_ramp_has_two_sharp_corners_and_no_overshoot():
    plot = Plot(SLOT, (0, 2), (-1, 2))
    points = plot.graph(PiecewiseLinear([0, 1, 1.1, 2], [0, 0, 1, 1])).points
    assert np.allclose(points[::4], plot.point([0, 1, 1.1], [0, 0, 1]))
    assert points[:, 1].max() == pytest.approx(plot.point(0, 1)[1])
    assert points[:, 1].min() == pytest.approx(plot.point(0, 0)[1])


def test_curves_stay_inside_their_axes_and_axes_inside_their_slot():
    plot = Plot(SLOT, (-3, 3), (0, 1), title="title")
    assert plot.graph(np.exp).get_top()[1] == pytest.approx(plot.box.top, abs=1e-5)
    points = plot.get_all_points()
    assert (np.abs(points[:, :2]).max(axis=0) <= (4.05, 2.05)).all()


def test_the_diagram_shows_the_networks_values_and_fills_units_that_are_on():
    diagram = NetworkDiagram(examples.SWITCHING, SLOT, at=0.5)
    nodes = [diagram.node(1, d) for d in range(3)]
    assert [node[1].name for node in nodes] == ["0.0", "0.5", "1.5"]
    assert [node[0].get_fill_color() == node[0].get_stroke_color() for node in nodes] == [
        False,
        True,
        True,
    ]
    assert diagram.node(2)[1].name == "1.0"


def test_named_parts_take_their_units_colours():
    formula = Formula(f"y = {shallow_formula(examples.SWITCHING)}")
    assert formula.part("h2")[0].get_fill_color().to_hex() == "#F5C542"
    with pytest.raises(ValueError, match="no part 'h4'"):
        formula.part("h4")


def test_a_label_shows_markup_as_text():
    text = '<b>R&D</b>#1$x$*a*_b_\\"]'
    assert sum(len(run.glyph_keys) for run in Label(text)) == len(text)
