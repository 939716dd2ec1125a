"""Nothing finished is replaced by accident."""

import shutil

import pytest
from support import QUICK, everything_in, in_process, manifest, published, scene, small_drafts

from netlecture.core.manifest import Manifest, Video
from netlecture.core.quality import QUALITIES

SILENT = ["--voice", "none", "--videos-only"]


def refused(home, *arguments):
    """Returns the message of a build that has to stop without changing anything."""
    before = everything_in(home / "renders")
    message = in_process(*arguments, cwd=home, status=2).stderr
    assert "--out" in message and "--replace" in message
    assert everything_in(home / "renders") == before
    return message


def lessons(home, key):
    return [entry[key] for entry in manifest(home / "renders")["lessons"]]


def test_a_draft_needs_the_flag_unless_the_course_file_was_changed_to_ask_for_it(tmp_path):
    scene(tmp_path / "a.py", "pass")
    course = tmp_path / "course.toml"
    course.write_text("lessons = ['a.py']\nquality = '720p'")
    in_process("render", *SILENT, cwd=tmp_path)
    assert "videos/a.mp4 is 720p, and would become 540p" in refused(tmp_path, "render", *QUICK)

    course.write_text("lessons = ['a.py']\nquality = 'draft'")
    in_process("render", *SILENT, cwd=tmp_path)
    assert lessons(tmp_path, "height") == [540]

    in_process("render", *SILENT, "--quality", "720p", cwd=tmp_path)
    refused(tmp_path, "render", *SILENT)
    in_process("render", *SILENT, "--replace", cwd=tmp_path)
    assert lessons(tmp_path, "height") == [540]


def test_a_recorded_video_is_safe_also_in_a_copy_without_the_records(tmp_path):
    scene(tmp_path / "a.py", "self.say('Hello.')")
    in_process("render", "a.py", *QUICK, cwd=tmp_path)
    shutil.rmtree(tmp_path / "renders/.build")
    path = tmp_path / "renders/manifest.json"
    path.write_text(path.read_text().replace('"voice": ""', '"voice": "recorded"'))
    message = in_process("render", "a.py", *QUICK, cwd=tmp_path, status=2).stderr
    assert "is in a recorded voice, and would lose it" in message


def test_a_forgotten_course_file_or_another_one_stops_the_build(tmp_path):
    for name in "ab":
        scene(tmp_path / f"{name}.py", "pass")
    (tmp_path / "week.toml").write_text("lessons = ['a.py']\ntheme = 'light'")
    (tmp_path / "other.toml").write_text("lessons = ['b.py']")
    in_process("render", "--course", "week.toml", *QUICK, cwd=tmp_path)
    assert "--course" in refused(tmp_path, "render", *QUICK)
    assert "made with other course settings" in refused(tmp_path, "render", "a.py", *QUICK)
    assert "a would be taken out" in refused(tmp_path, "render", "--course", "other.toml", *QUICK)

    in_process("render", "b.py", *QUICK, cwd=tmp_path)
    assert lessons(tmp_path, "id") == ["a", "b"]
    in_process("render", "--course", "other.toml", *QUICK, "--replace", cwd=tmp_path)
    assert lessons(tmp_path, "id") == ["b"]
    refused(tmp_path, "render", "--course", "week.toml", *QUICK)


def test_another_file_with_the_same_name_stops_the_build(tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
        scene(tmp_path / folder / "intro.py", "pass", f"From {folder}")
    in_process("render", "a/intro.py", *QUICK, cwd=tmp_path)
    assert 'is "From a" from' in refused(tmp_path, "render", "b/intro.py", *QUICK)
    shutil.rmtree(tmp_path / "a")
    refused(tmp_path, "render", "b/intro.py", *QUICK)
    in_process("render", "b/intro.py", *QUICK, "--replace", cwd=tmp_path)
    assert lessons(tmp_path, "title") == ["From b"]


def test_a_moved_project_and_a_moved_output_folder_need_no_flag(tmp_path):
    def edit_and_render(home, title, out):
        scene(home / "a.py", "pass", title)
        (home / "week.toml").write_text(f"title = '{title}'")
        done = in_process("render", "a.py", "--course", "week.toml", *QUICK, "--out", out, cwd=home)
        assert "kept" not in done.stdout and manifest(home / out)["title"] == title

    (tmp_path / "here").mkdir()
    edit_and_render(tmp_path / "here", "First", "renders")
    there = (tmp_path / "here").rename(tmp_path / "there")
    edit_and_render(there, "Second", "renders")
    edit_and_render(there, "Third", (there / "renders").rename(tmp_path / "site"))


@small_drafts()
def test_a_lesson_whose_name_changes_in_case_is_one_lesson(tmp_path):
    flags = ("--quality", "draft", "--voice", "none")
    scene(tmp_path / "Two.py", "pass")
    in_process("render", "Two.py", *flags, cwd=tmp_path)
    scene((tmp_path / "Two.py").rename(tmp_path / "two.py"), "pass", "Edited")
    in_process("render", "two.py", *flags, cwd=tmp_path)
    in_process("render", "two.py", *flags, "--out", "cold", cwd=tmp_path)
    assert published(tmp_path / "renders") == published(tmp_path / "cold")
    assert not [name for name in everything_in(tmp_path / "renders") if "Two" in name]


def test_the_default_voice_does_not_read_another_language(tmp_path):
    (tmp_path / "course.toml").write_text("language = 'de'")
    assert "speaks English" in in_process("render", "xor", cwd=tmp_path, status=2).stderr


@pytest.mark.parametrize(
    ("qualities", "joined"),
    [
        (["draft", "1080p", "draft"], [1]),
        (["720p", "1080p"], [1]),
        (["1080p", "4k", "1080p"], [0, 2]),
        (["draft", "draft"], [0, 1]),
    ],
)
def test_drafts_never_push_a_finished_lesson_out_of_the_lecture(qualities, joined):
    videos = [Video(n, None, QUALITIES[name], True) for n, name in enumerate(qualities)]
    assert [video.id for video in Manifest("", "", videos).joinable] == joined
