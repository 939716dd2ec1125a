"""All of an output folder may be published, and it holds today's course and no more."""

import errno
import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from support import (
    QUICK,
    ROOT,
    everything_in,
    in_process,
    link_folder,
    manifest,
    netlecture,
    published,
    small_drafts,
    small_lesson,
)

SETTINGS = "quality = 'draft'\nvoice = 'none'\n"


def list_lessons(home, *lessons, more=""):
    (home / "course.toml").write_text(f"{SETTINGS}lessons = {list(lessons)}\n{more}")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    home = tmp_path_factory.mktemp("course")
    for name in ("tent", "exam"):
        small_lesson(home / name, f"The {name} climbs.")
    list_lessons(home, "tent", "exam")
    with small_drafts():
        in_process("render", cwd=home)
    in_process("pack", cwd=home)
    return home, shutil.copytree(home, tmp_path_factory.mktemp("saved"), dirs_exist_ok=True)


@pytest.fixture
def home(built):
    """A course of two lessons, rendered and packed. It is put back after each test."""
    home, saved = built
    with small_drafts():
        yield home
    shutil.rmtree(home)
    shutil.copytree(saved, home)


def mentions(folder, text):
    found = everything_in(folder).items()
    return [name for name, content in found if text in name or text.encode() in content]


def test_no_file_names_a_local_path(home):
    assert mentions(home / "renders", "tent climbs")
    for path in (home.parent, ROOT, sys.prefix, os.environ["NETLECTURE_CACHE"]):
        assert mentions(home / "renders", str(path)) == []
    assert mentions(home / "renders/.build", ".py") == []


@pytest.mark.parametrize("arguments", [[], ["tent", "--videos-only"]])
def test_nothing_is_left_of_a_withdrawn_lesson_but_edited_files_are_kept(home, arguments):
    (home / "renders/slides/exam.pptx").write_text("with my notes")
    list_lessons(home, "tent")
    in_process("render", *arguments, cwd=home)
    assert [name for name in everything_in(home / "renders") if "exam" in name] == []
    for text in ("exam climbs", "exam peak", "On exam", "/exam"):
        assert mentions(home / "renders", text) == []
    assert not (home / "renders/lms").exists()
    assert published(home / "renders-kept") == {"slides/exam.pptx": b"with my notes"}


def test_a_lesson_that_the_course_never_listed_is_moved_out_and_not_deleted(home):
    small_lesson(home / "extra")
    in_process("render", "extra", "--videos-only", cwd=home)
    video = (home / "renders/videos/extra.mp4").read_bytes()
    in_process("render", "--videos-only", cwd=home)
    assert mentions(home / "renders", "On extra") == []
    assert (home / "renders-kept/videos/extra.mp4").read_bytes() == video


def test_a_copy_without_the_records_gives_the_same_pack(home):
    shutil.copytree(home / "renders", home / "site", ignore=shutil.ignore_patterns(".*", "lms"))
    before = published(home / "site")
    assert in_process("render", "tent", "--out", "site", cwd=home).stderr == ""
    assert published(home / "site") == before

    list_lessons(home, "tent")
    in_process("render", "--out", "site", cwd=home)
    assert mentions(home / "site", "videos/exam") == []


def test_a_whole_copy_is_up_to_date_and_ours(home):
    site = shutil.copytree(home / "renders", home / "www/site", copy_function=shutil.copyfile)
    assert "up to date" in in_process("render", "--out", site, cwd=home).stdout
    in_process("clean", "--out", site, cwd=home)
    assert everything_in(home / "www") == {}


def test_zips_go_when_they_are_out_of_date_and_pack_waits_for_a_whole_build(home):
    in_process("render", "tent", "--videos-only", cwd=home)
    assert (home / "renders/lms/course.zip").exists()
    small_lesson(home / "tent", "It is reworded.")
    assert "wait for a run without" in in_process("render", "--videos-only", cwd=home).stdout
    assert not (home / "renders/lms").exists()
    assert "without --videos-only" in in_process("pack", cwd=home, status=2).stderr
    in_process("render", cwd=home)
    in_process("pack", cwd=home)
    assert b"reworded" in everything_in(home / "renders/lms")["course.zip/index.html"]


def test_a_new_seed_reaches_every_lesson_whichever_is_rendered(home):
    before = published(home / "renders")
    list_lessons(home, "tent", "exam", more="seed = 5")
    in_process("render", "tent", cwd=home)
    partial = published(home / "renders")
    assert partial["exercises.pdf"] != before["exercises.pdf"]
    assert "up to date" in in_process("render", cwd=home).stdout


def test_a_half_edited_lesson_does_not_stop_another(home):
    (home / "exam/facts.py").write_text("peak = (")
    small_lesson(home / "tent", "It is reworded.")
    in_process("render", "tent", cwd=home)
    assert "The exam peak" in (home / "renders/index.html").read_text()


def test_a_record_that_lacks_any_key_is_made_again(home):
    before = published(home / "renders")
    for name, *keys, last in (
        ("videos/tent", "details", "video", "steps"),
        ("videos/exam", "outputs", "videos/exam.mp4"),
        ("study/exam", "details", "study", "practice"),
        ("figures/tent", "key", "video"),
        ("slides/tent", "outputs"),
        ("index.html", "input_lists"),
    ):
        path = home / f"renders/.build/{name}.json"
        record = part = json.loads(path.read_bytes())
        for key in keys:
            part = part[key]
        del part[last]
        path.write_text(json.dumps(record))
    said = in_process("render", cwd=home).stdout
    assert all(name in said for name in ("videos/tent", "study/exam", "figures/tent"))
    after = published(home / "renders")
    assert {name: after[name] for name in before if "lms" not in name}.items() <= before.items()
    assert "up to date" in in_process("render", cwd=home).stdout


def refusing(monkeypatch, is_refused, code):
    """Makes renames fail, as they do on Windows or between disks."""
    rename = Path.replace

    def replace(source, target):
        if is_refused(source, Path(target)):
            raise OSError(code, os.strerror(code), str(source), None, str(target))
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", replace)


def test_decks_that_are_open_fail_alone_and_are_named(home, monkeypatch):
    small_lesson(home / "tent", "It is reworded.")
    with monkeypatch.context() as patch:
        refusing(patch, lambda source, target: target.suffix == ".pptx", errno.EACCES)
        errors = in_process("render", cwd=home, status=1).stderr
    assert f"cannot write {Path('renders/lecture.pptx')}: Permission denied" in errors
    assert f"cannot write {Path('renders/slides/tent.pptx')}" in errors and "staging" not in errors
    assert "It is reworded" in (home / "renders/lecture.vtt").read_text()
    in_process("render", cwd=home)
    assert not (home / "renders-kept").exists()
    assert b"reworded" in b"".join(everything_in(home / "renders/slides").values())


def test_videos_may_be_linked_to_another_disk(home, monkeypatch):
    link, disk = home / "renders/videos", home / "disk"
    link.rename(disk)
    link_folder(link, disk)
    refusing(
        monkeypatch, lambda source, target: link == target.parent != source.parent, errno.EXDEV
    )
    small_lesson(home / "tent", "It is reworded.")
    in_process("render", "--videos-only", cwd=home)
    assert "reworded" in (disk / "tent.vtt").read_text() and not list(disk.glob(".*"))

    disk.rename(home / "unplugged")
    assert "videos is a link" in in_process("render", cwd=home, status=2).stderr
    assert len(manifest(home / "renders")["lessons"]) == 2


def test_an_unusable_cache_is_named_and_changes_no_result(tmp_path):
    small_lesson(tmp_path / "tent")
    in_process("render", "tent", *QUICK, cwd=tmp_path)
    before = published(tmp_path / "renders")
    env = {"NETLECTURE_CACHE": str(tmp_path / "tent/scene.py/cache")}
    done = netlecture("render", "tent", *QUICK, cwd=tmp_path, env=env)
    (warning,) = done.stderr.splitlines()
    assert "NETLECTURE_CACHE" in warning and published(tmp_path / "renders") == before
