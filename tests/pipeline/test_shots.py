"""A lesson's picture is drawn a step at a time, and only where it has changed."""

import shutil

import pytest
from PIL import Image
from support import QUICK, ROOT, frames, in_process, netlecture, published, scene, video_details

SCRIPT = """
title = "Three steps"
[labels]
name = "a dot"
[steps.one]
say = "A dot {@go}appears."
[steps.two]
ask = "It {@go}moves. Where next?"
answer = "Back."
[steps.three]
say = "And it {@go}goes back."
"""
SCENE = """
from netlecture.stage import *
class Mine(Lesson):
    def construct(self):
        x = Knob(0)
        with self.step("one") as step:
            step.at("go", Appear(Live(lambda: dots((x.value, 1))), name := label("name")))
        with self.step("two") as step:
            step.at("go", x.to(3), Dim(name))
        with self.step("three") as step:
            step.at("go", x.to(0), Undim(name))
"""


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/script.toml").write_text(SCRIPT)
    (tmp_path / "mine/scene.py").write_text(SCENE)
    return tmp_path


def shots_drawn(folder, *arguments, name="mine", out="renders", **options):
    run = netlecture if options else in_process
    run("render", *arguments, *QUICK, "--out", out, cwd=folder, **options)
    return video_details(folder / out, name).shots_drawn


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_new_words_draw_only_the_steps_that_they_reach_and_give_a_cold_builds_bytes(mine):
    assert shots_drawn(mine, "mine", "--jobs", "1") == 4
    # A question is still fading as the next step begins.
    for old, new, drawn in (("A dot {", "Now a small dot {", 1), ("Where next", "And then", 2)):
        edit(mine / "mine/script.toml", old, new)
        assert shots_drawn(mine, "mine") == drawn
    assert shots_drawn(mine, "mine", "--jobs", "3", out="cold") == 4
    assert published(mine / "renders") == published(mine / "cold")


def as_cold(folder, *arguments, name="mine"):
    """Whether renders/ is what a first build would give."""
    shutil.rmtree(folder / "cold", ignore_errors=True)
    shots_drawn(folder, *arguments, "--jobs", "1", name=name, out="cold")
    return published(folder / "renders") == published(folder / "cold")


def test_an_edit_to_the_code_draws_only_the_steps_whose_frames_it_changes(mine):
    shots_drawn(mine, "mine")
    # This leaves every frame alone but for the first few, so no glimpse of the step shows it.
    late_start = "x.to(0, rate_func=lambda t: smoothstep(t) if t > 0.3 else 0)"
    for old, new, drawn in (
        ("class Mine", "from manim import smoothstep  # A comment.\nclass Mine", 0),
        ("step:\n            step.", "part:\n            part.", 0),
        ("x.to(3)", "x.to(3, rate_func=lambda t: t**3)", 1),
        ("x.to(0)", late_start, 1),
    ):
        edit(mine / "mine/scene.py", old, new)
        assert shots_drawn(mine, "mine") == drawn, new
    assert as_cold(mine, "mine")


def test_a_step_that_differs_only_while_it_moves_is_drawn_again(tmp_path):
    script = """
    with self.say("One."):
        self.play(Appear(dots((0, 2))))
    with self.say("Two."):
        f = Formula(sign("unit_bias", 2))
        self.play(Succession(FadeIn(f), Wait(1), FadeOut(f), Wait(4)))
    """
    scene(tmp_path / "a.py", script)
    shots_drawn(tmp_path, "a.py", name="a")
    (tmp_path / "course.toml").write_text("notation = 'wb'")
    assert shots_drawn(tmp_path, "a.py", name="a") == 1
    assert as_cold(tmp_path, "a.py", name="a")


@pytest.mark.parametrize(
    "jitter",
    [
        "random.random() if 0 < x.value < 0.2 else 0",
        "own.random() * min(x.value, 3 - x.value)",
    ],
)
def test_chance_that_returns_to_rest_follows_the_frames_before_it(mine, jitter):
    edit(mine / "mine/scene.py", "class Mine", "import random\nown = random.Random(1)\nclass Mine")
    edit(mine / "mine/scene.py", "(x.value, 1)", f"(x.value, {jitter})")
    shots_drawn(mine, "mine", "--jobs", "2")
    edit(mine / "mine/script.toml", "moves.", "moves a long, long way to the right.")
    assert shots_drawn(mine, "mine", "--jobs", "2") == 2
    assert as_cold(mine, "mine")


def test_new_words_play_no_other_step_but_keep_what_those_depend_on(mine):
    (height := mine / "height.txt").write_text("1")
    (mine / "mine/scene.py").write_text(
        SCENE.replace("(x.value, 1)", "(x.value, height(x.value))")
        + "def height(x):\n    if not 0 < x < 0.1: return 1\n"
        + f"    print('early frame'); return float(open({str(height)!r}).read())\n"
    )
    assert "early frame" in netlecture("render", "mine", *QUICK, cwd=mine).stdout
    edit(mine / "mine/script.toml", "A dot {", "Now a small dot {")
    assert "early frame" not in netlecture("render", "mine", *QUICK, cwd=mine).stdout
    height.write_text("2")
    assert shots_drawn(mine, "mine") > 0 and as_cold(mine, "mine")


def test_a_change_to_captions_or_loudness_draws_nothing_and_one_to_the_encoder_all(mine):
    shutil.copytree(ROOT / "netlecture", mine / "library/netlecture")
    shutil.copytree(ROOT / "scenes", mine / "library/scenes")
    env = {"PYTHONPATH": str(mine / "library")}
    shots_drawn(mine, "mine", env=env)
    edit(mine / "library/netlecture/publish/captions.py", '"WEBVTT ', '"WEBVTT edited')
    edit(mine / "library/netlecture/speech/soundtrack.py", "-16.0", "-18.0")
    assert shots_drawn(mine, "mine", env=env) == 0
    assert "edited" in (mine / "renders/videos/mine.vtt").read_text()
    edit(mine / "library/netlecture/render/x264.py", "Sets x264 up", "Prepares x264")
    assert shots_drawn(mine, "mine", env=env) == 4


def test_another_logo_draws_every_step(mine):
    (mine / "course.toml").write_text("logo = 'logo.png'")
    for color in ("red", "yellow"):
        Image.new("RGB", (40, 20), color).save(mine / "logo.png")
        assert shots_drawn(mine, "mine") == 4


@pytest.mark.parametrize(
    "updater", ["lambda d, dt: d.shift((dt, 0, 0))", "lambda d: d.shift(UP / 9)"]
)
def test_a_lesson_that_depends_on_earlier_frames_is_played_whole(tmp_path, updater):
    script = f"""
    self.add(Dot().add_updater({updater}))
    for words in ("One.", "Two."):
        with self.say(words):
            self.play(Knob(0).to(1))
    """
    scene(tmp_path / "a.py", script)
    for jobs in "13":
        run = in_process("render", "a.py", *QUICK, "--jobs", jobs, "--out", jobs, cwd=tmp_path)
        assert ("drawn again" in run.stderr) == ("dt" not in updater)
    assert published(tmp_path / "1") == published(tmp_path / "3")
    edit(tmp_path / "a.py", "Knob(0)", "Knob(0.0)")
    assert shots_drawn(tmp_path, "a.py", name="a", out="1") == 0


SHARED_FACTS = """
import os, time
from functools import partial
from pathlib import Path
from netlecture.cache import recall_or_share_out

_FOLDER = Path(__file__).parents[1]

def _make(number):
    (_FOLDER / f"made {number} {os.getpid()}").touch()
    # The first piece of work lasts until another worker has taken the second.
    for _ in range(600):
        if number or any(_FOLDER.glob("made 1 *")):
            break
        time.sleep(0.1)
    return str(number).encode()

assert recall_or_share_out([(partial(_make, n), n) for n in range(3)]) == [b"0", b"1", b"2"]
"""


def test_a_first_build_shares_slow_facts_among_its_workers(mine):
    (mine / "mine/facts.py").write_text(SHARED_FACTS)
    shots_drawn(mine, "mine", "--jobs", "2", env={"NETLECTURE_CACHE": str(mine / "cache")})
    numbers, workers = zip(*sorted(p.name.split()[1:] for p in mine.glob("made *")), strict=True)
    assert numbers == ("0", "1", "2")
    assert workers[0] != workers[1]


WAITS_FOR_HELP = """
import os, time
from pathlib import Path

def height(x):
    if 0 < x < 0.5:
        Path(f"drew {os.getpid()}").touch()
        for _ in range(600):
            if len(list(Path().glob("drew *"))) > 1:
                break
            time.sleep(0.05)
    return 1
"""


def test_a_core_that_runs_out_of_lessons_helps_to_draw_another(mine):
    slow = SCENE.replace("(x.value, 1)", "(x.value, height(x.value))") + WAITS_FOR_HELP
    (mine / "mine/scene.py").write_text(slow)
    scene(mine / "short.py", 'self.say("Hello.")')
    assert shots_drawn(mine, "mine", "short.py", "--jobs", "2") == 4
    assert len(list(mine.glob("drew *"))) == 2


def test_a_fault_in_the_facts_is_told_once_however_many_workers_meet_it(mine):
    (mine / "mine/facts.py").write_text("share = 1 / 0\n")
    told = in_process("render", "mine", *QUICK, "--jobs", "3", cwd=mine, status=1).stderr
    assert told.count("facts.py:1: ZeroDivisionError") == 1


@pytest.mark.parametrize("kind", ["Square(1, fill_opacity=1)", "ImageMobject([[255]])"])
def test_frames_that_are_painted_later_show_the_scene_as_it_was(tmp_path, kind):
    script = f"""
        self.add(mark := {kind}.set(height=1).shift(5 * LEFT))
        self.play(mark.animate.shift(10 * RIGHT), run_time=10, rate_func=linear)
    """
    shots_drawn(tmp_path, scene(tmp_path / "slide.py", script), name="slide")
    rows = [frame[len(frame) // 2, :, 0] for frame in frames(tmp_path / "renders/videos/slide.mp4")]
    places = list(dict.fromkeys((row > 200).argmax() for row in rows))
    assert len(places) > 100 and places == sorted(places)
