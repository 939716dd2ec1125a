"""Habits from stock Manim and from LaTeX, inside a Lesson."""

import manim as m
import numpy as np
import pytest
from support import QUICK, checked, frames, in_process, lesson, manifest, soft_subtitles

from netlecture.checks.report import check_lesson
from netlecture.publish.captions import cues_of
from netlecture.render.canvas import camera_pixels
from netlecture.stage import Box, Draw, Formula, Knob, Label, Lesson, Live, Plot, Pulse, dots, lines
from netlecture.theme import THEMES


@pytest.mark.parametrize(
    ("latex", "advice"),
    [
        (r"\beta_0 + x", r"beta for \beta"),
        ("W_{1} x^{2}", "_(1) for _{1}, ^(2) for ^{2}"),
        ("W_{ij}", "_(i j) for _{ij}"),
        (r"\sin x, x \le 0", r"sin for \sin, <= for \le"),
        (r"\frac{1}{2}", "frac(a, b)"),
        ("\theta + \beta", r"theta for \theta, beta for \beta"),
        (r"a \, b", r"thin for \,"),
        (r"\|w\|", r"|| for \|"),
        ("$x$", "nothing for $"),
    ],
)
def test_latex_is_refused_with_its_typst_form(latex, advice):
    with pytest.raises(ValueError, match="Typst, not LaTeX") as refusal:
        Formula(latex)
    assert advice in str(refusal.value)


@pytest.mark.parametrize(
    "source", [r"a \/ b", r"\{1, 2\}", "{0, 1}", r"vec(1\,2, 3)", r'"\\beta_{1} $"', "a \\ b"]
)
def test_typsts_own_escapes_are_accepted(source):
    assert Formula(source).width > 0


def test_a_scene_files_format_gives_way_and_its_background_is_kept(tmp_path):
    (tmp_path / "a.py").write_text(
        "from manim import *\nfrom netlecture.stage import Lesson\n"
        "config.frame_rate = 60\nconfig.pixel_width, config.pixel_height = 1080, 1920\n"
        "config.frame_width, config.frame_height = 9, 16\nconfig.background_color = '#FFFFF0'\n"
        "class A(Lesson):\n    def construct(self):\n"
        "        self.play(FadeIn(Dot(radius=2)), subcaption='A dot', run_time=2)\n"
    )
    done = in_process("render", "a.py", *QUICK, cwd=tmp_path)
    assert "config.frame_rate gave way to the course's quality" in done.stderr
    video = tmp_path / "renders/videos/a.mp4"
    pictures = list(frames(video))
    assert len(pictures) == 15 * manifest(tmp_path / "renders")["lessons"][0]["duration"] == 45
    assert soft_subtitles(video) == [(0, "A dot")]
    assert pictures[-1][-1, -1].tolist() == pytest.approx([255, 255, 240], abs=4)
    is_dark = pictures[-1].max(axis=2) < 80
    assert is_dark[270].sum() == pytest.approx(is_dark[:, 480].sum(), abs=2) == 540 * 4 / 16


@pytest.mark.parametrize("theme", THEMES)
def test_default_colours_stand_out_and_chosen_ones_stay(theme):
    def script(self):
        text, axes, dot = m.Text("plain"), m.Axes(), m.Dot(m.ORIGIN, 0.1, 0, 1)
        colors = [text[0].get_fill_color(), axes.x_axis.get_stroke_color(), dot.get_fill_color()]
        assert {color.to_hex() for color in colors} == {"#FFFFFF" if theme == "dark" else "#14181F"}
        assert m.Dot(m.ORIGIN, 0.1, 0, 1, m.WHITE).get_fill_color() == m.WHITE
        self.add(text)

    assert checked(script, theme).faults == []
    assert m.Dot().get_fill_color() == m.WHITE


def test_a_scene_may_use_any_attribute_and_its_own_constructor():
    class Zoom(Lesson, m.ZoomedScene):
        title = "Zoom"

        def __init__(self, **options):
            m.ZoomedScene.__init__(self, zoom_factor=0.3, **options)

        def construct(self):
            self.title, self.frame = m.Text("Mine"), self.camera.frame
            self.goal = self.timeline = self.theme = self._steps = m.Dot()
            with self.say("Closer."):
                self.activate_zooming(animate=True)
                self.play(self.frame.animate.scale(0.5))

    timeline = check_lesson(lambda: Zoom, THEMES["dark"]).timeline
    assert (timeline.title, [step.text for step in timeline.steps]) == ("Zoom", ["Closer."])


def test_subcaptions_become_captions_beside_the_narration():
    def script(self):
        self.add_subcaption("Alone", duration=2)
        self.wait(2)
        with self.say("These words take a while to say."):
            self.play(m.FadeIn(m.Dot()), subcaption="Beside")

    cues = cues_of(checked(script).timeline)
    assert [(cue.start, cue.text) for cue in cues] == [
        (0, "Alone"),
        (2, "These words take a while to say."),
        (2.2, "These words take a while to say.\nBeside"),
        (3.2, "These words take a while to say."),
    ]


def test_waits_keep_time():
    def script(self):
        hand = m.Line(m.ORIGIN, m.RIGHT).add_updater(lambda line, dt: line.rotate(m.PI * dt))
        self.add(hand)
        for _ in range(10):
            self.wait()
        assert hand.get_angle() == pytest.approx(0, abs=1e-4)
        for _ in range(100):
            self.wait(0.02)
        assert self.frame == 12 * 30

    checked(script)


def test_a_skipped_section_takes_no_time_but_has_its_effect():
    def script(self):
        dot = m.Dot()
        self.say("Before.")
        self.next_section(skip_animations=True)
        with self.ask("Skipped?") as step:
            self.play(dot.animate.shift(m.RIGHT), run_time=30)
            step.wait_for("Skipped")
        self.next_section()
        self.say("After.")
        assert dot.get_x() == pytest.approx(1)

    timeline = checked(script).timeline
    assert [step.text for step in timeline.steps] == ["Before.", "After."]
    assert timeline.duration < 6


def test_the_title_stays_put_under_a_3d_camera():
    def script(self):
        before = camera_pixels(self.camera, self).copy()
        self.move_camera(phi=1, theta=0.5)
        assert before.std() > 0 and np.array_equal(camera_pixels(self.camera, self), before)

    check_lesson(lambda: lesson(script, m.ThreeDScene), THEMES["dark"])


MOVES = {
    "shifted": lambda scene, live, x: live.shift(m.UP).scale(2),
    "in a group": lambda scene, live, x: m.VGroup(live).scale(2).shift(m.UP),
    "animated": lambda scene, live, x: scene.play(live.animate.shift(m.UP).scale(2)),
    "then pulsed": lambda scene, live, x: (
        live.shift(m.UP).scale(2),
        scene.play(Pulse(live), x.to(0.5)),
        scene.play(Draw(live), x.to(0.7)),
    ),
}


@pytest.mark.parametrize("move", MOVES)
def test_a_live_picture_stays_where_it_was_moved(move):
    def script(self):
        x = Knob(0)
        live = Live(lambda: lines([[(x.value - 1, 0), (x.value + 1, 0)]]))
        self.add(live)
        MOVES[move](self, live, x)
        self.play(x.to(1))
        assert np.allclose(live.picture.points[[0, -1]], [(0, 1, 0), (4, 1, 0)])

    checked(script)


def test_a_live_picture_moved_with_its_axes_or_while_its_knob_turns_moves_once():
    def script(self):
        x, plot = Knob(0), Plot(Box(-3, 3, -2, 1), (0, 1), (0, 1))
        on_plot, free = Live(lambda: plot.dots(x.value, 0.5)), Live(lambda: dots((x.value, 0)))
        self.add(on_plot, free)
        m.VGroup(plot, on_plot).shift(m.UP)
        self.play(free.animate.shift(m.UP), x.to(0.5, 1, m.linear))
        self.play(x.to(1))
        assert np.allclose(on_plot.get_center(), plot.point(1, 0.5))
        assert np.allclose(free.get_center(), (1, 1, 0), atol=1e-3)

    checked(script)


@pytest.mark.parametrize("kind", [Label, m.Text, lambda text: Formula(f'"{text}"')])
def test_characters_that_no_font_has_are_named(kind):
    (fault,) = checked(lambda self: self.add(kind("é ϕ₁ \U000e0fff"))).faults
    assert fault.count("U+") == 1 and "U+E0FFF" in fault
