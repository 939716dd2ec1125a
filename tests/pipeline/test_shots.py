"""A lesson's picture is drawn a step at a time, and only where it has changed."""

import shutil

import pytest
from support import QUICK, ROOT, frames, netlecture, published, scene, video_details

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
    netlecture("render", *arguments, *QUICK, "--out", out, cwd=folder, **options)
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


def test_a_change_to_how_things_move_draws_them_again(mine):
    shots_drawn(mine, "mine")
    edit(mine / "mine/scene.py", "x.to(3)", "x.to(3, rate_func=lambda t: t**3)")
    assert shots_drawn(mine, "mine") == 4


def test_a_change_to_captions_or_loudness_draws_nothing(mine):
    shutil.copytree(ROOT / "netlecture", mine / "library/netlecture")
    (mine / "library/scenes").symlink_to(ROOT / "scenes")
    env = {"PYTHONPATH": str(mine / "library")}
    shots_drawn(mine, "mine", env=env)
    edit(mine / "library/netlecture/publish/captions.py", '"WEBVTT ', '"WEBVTT edited')
    edit(mine / "library/netlecture/speech/soundtrack.py", "-16.0", "-18.0")
    assert shots_drawn(mine, "mine", env=env) == 0
    assert "edited" in (mine / "renders/videos/mine.vtt").read_text()


@pytest.mark.parametrize(
    "updater", ["lambda d, dt: d.shift((dt, 0, 0))", "lambda d: d.shift(UP / 9)"]
)
def test_a_lesson_that_depends_on_earlier_frames_is_drawn_whole(tmp_path, updater):
    script = f"""
    self.add(Dot().add_updater({updater}))
    for words in ("One.", "Two."):
        with self.say(words):
            self.play(Knob(0).to(1))
    """
    scene(tmp_path / "a.py", script)
    for jobs in "13":
        shots_drawn(tmp_path, "a.py", "--jobs", jobs, name="a", out=jobs)
    assert published(tmp_path / "1") == published(tmp_path / "3")
    assert video_details(tmp_path / "1", "a").shots == ()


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


def test_a_fault_in_the_facts_is_told_once_however_many_workers_meet_it(mine):
    (mine / "mine/facts.py").write_text("share = 1 / 0\n")
    told = netlecture("render", "mine", *QUICK, "--jobs", "3", cwd=mine, status=1).stderr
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
