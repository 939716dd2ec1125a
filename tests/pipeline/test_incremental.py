import os
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from support import QUICK, ROOT, in_process, manifest, netlecture, published, scene, small_drafts

from netlecture.course import Course
from netlecture.pipeline import targets
from netlecture.pipeline.records import Finish
from netlecture.speech.voices import Voice

DOT = "self.play(Appear(dots((0, 0), self.theme.unit1, {})), run_time=0.3)"


def built(folder, *arguments, **options):
    """The names of the products that a run made."""
    done = (netlecture if "env" in options else in_process)(
        "render", *arguments, cwd=folder, **options
    )
    return set(re.findall(r"^\[\d+/\d+\] (\S+)", done.stdout, re.MULTILINE))


@pytest.fixture
def course(tmp_path):
    scene(tmp_path / "a.py", DOT.format(1))
    scene(
        tmp_path / "b.py",
        "from helper import SIZE\n" + DOT.format("SIZE * float(Path('weight.txt').read_text())"),
    )
    (tmp_path / "helper.py").write_text("SIZE = 1")
    (tmp_path / "weight.txt").write_text("0.5")
    (tmp_path / "course.toml").write_text(
        "lessons = ['a.py', 'b.py']\nquality = 'draft'\nvoice = 'none'\n"
    )
    return tmp_path


def test_only_what_a_change_affects_is_rebuilt(course):
    assert built(course, "--videos-only") == {"videos/a", "videos/b"}
    assert not (course / "renders/index.html").exists()
    for file, text in (("weight.txt", "0.6"), ("helper.py", "SIZE = 1.5")):
        before = published(course / "renders")
        (course / file).write_text(text)
        assert built(course, "--videos-only") == {"videos/b"}
        assert published(course / "renders")["videos/b.mp4"] != before["videos/b.mp4"]

    whole = {"lecture.mp4", "lecture.pptx", "highlights.pptx", "handout.pdf", "index.html"}
    kinds = "slides", "figures", "highlights", "study"
    each = {f"{kind}/{lesson}" for kind in kinds for lesson in "ab"}
    assert built(course) == {*each, *whole, "exercises.pdf", "lab.html"}
    scene(course / "a.py", DOT.format(2))
    assert built(course) == {"videos/a", "slides/a", "figures/a", "highlights/a", *whole}
    os.utime(course / "a.py")
    os.utime(course / "renders/videos/a.mp4")
    idle = netlecture("render", cwd=course, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "up to date" in idle.stdout
    assert "click" in idle.stderr and "manim" not in idle.stderr


def test_a_new_colour_changes_the_video_and_other_lessons_stay_listed(course):
    built(course, "--videos-only")
    before = published(course / "renders")
    with (course / "course.toml").open("a") as settings:
        settings.write("colors.unit1 = '#88CCFF'")
    shutil.rmtree(course / "renders/.build")
    assert built(course, "b", "--videos-only") == {"videos/b"}
    assert published(course / "renders")["videos/b.mp4"] != before["videos/b.mp4"]
    assert [entry["id"] for entry in manifest(course / "renders")["lessons"]] == ["a", "b"]


@small_drafts()
def test_damaged_outputs_are_rebuilt_to_the_same_bytes_whatever_the_jobs(course):
    out = course / "renders"
    built(course, "--jobs", "2")
    before = published(out)
    built(course, "--jobs", "1", "--out", "elsewhere")
    assert published(course / "elsewhere") == before

    (out / "videos/a.mp4").write_bytes(before["videos/a.mp4"][:500])
    (out / "slides/b/01.jpg").unlink()
    (out / "manifest.json").write_text("{")
    (out / ".build/handout.pdf.json").write_text('{"key": ')
    assert built(course) == {"videos/a", "slides/b", "handout.pdf"}
    assert (course / "renders-kept/manifest.json").read_text() == "{"
    assert published(out) == before


def test_a_library_file_rebuilds_the_lessons_that_load_it(tmp_path):
    for package in ("netlecture", "netmath", "scenes"):
        shutil.copytree(ROOT / package, tmp_path / "library" / package)
    scene(tmp_path / "a.py", "import netmath.enclosure")
    scene(tmp_path / "b.py", "pass")
    arguments, env = ("a.py", "b.py", *QUICK), {"PYTHONPATH": str(tmp_path / "library")}
    built(tmp_path, *arguments, env=env)
    for file in ("netmath/enclosure.py", "netlecture/publish/page.py", "netlecture/cli/lessons.py"):
        with (tmp_path / "library" / file).open("a") as source:
            source.write("EDITED = True\n")
    assert built(tmp_path, *arguments, env=env) == {"videos/a"}

    newer = tmp_path / "library/pycairo-99.dist-info"
    newer.mkdir()
    (newer / "METADATA").write_text("Name: pycairo\nVersion: 99\n")
    assert built(tmp_path, *arguments, env=env) == {"videos/a", "videos/b"}


def test_a_scene_edited_while_it_renders_is_rendered_again(tmp_path):
    scene(tmp_path / "a.py", "if os.environ.get('EDIT'): open(__file__, 'a').write('# edited')")
    built(tmp_path, "a.py", *QUICK, env={"EDIT": "1"})
    assert built(tmp_path, "a.py", *QUICK) == {"videos/a"}


def test_each_setting_of_a_video_is_in_its_key_and_no_other():
    course, voice = Course(), Voice(Path("voice.onnx"), "one")

    def key(voice=voice, **changes):
        return targets.video_target(
            course.lessons[0], replace(course, **changes), voice, Finish()
        ).key

    assert key(title="Another", author="Someone") == key()
    changed = [
        key(replace(voice, identity="two")),
        key(None),
        key(theme="light"),
        key(quality="4k"),
        key(colors={"unit2": "#FFFF00"}),
        key(speaking_rate=1.2),
        key(pronunciations={"a": "b"}),
    ]
    assert key() not in changed


def test_a_manifest_from_a_later_release_is_left_alone(course):
    (course / "renders").mkdir()
    (course / "renders/manifest.json").write_text('{"format": 2}')
    assert "upgrade" in in_process("render", cwd=course, status=2).stderr
    assert manifest(course / "renders") == {"format": 2}


def test_a_lecturers_own_files_are_not_overwritten(course):
    (course / "lecture.pptx").write_text("mine")
    done = in_process("render", "--out", ".", cwd=course, status=2)
    assert "lecture.pptx would be overwritten" in done.stderr
    assert (course / "lecture.pptx").read_text() == "mine"
