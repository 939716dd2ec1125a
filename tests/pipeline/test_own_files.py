"""A build never destroys a file that it did not write, or that was changed since."""

import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image
from support import (
    QUICK,
    ROOT,
    in_process,
    manifest,
    netlecture,
    not_on_windows,
    published,
    scene,
    small_drafts,
)

DOT = "self.play(Appear(dots((5, 0), radius={})), run_time=0.2)"
PACK = ["--quality", "draft", "--voice", "none"]


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@small_drafts()
def test_own_and_edited_files_are_set_aside_and_clean_spares_them(tmp_path):
    out, kept = tmp_path / "renders", tmp_path / "renders-kept"
    scene(tmp_path / "intro.py", DOT.format(1))
    own = ["videos/intro.mp4", "slides/intro.pptx", "slides/intro", "videos/intro.txt/notes"]
    for name in own:
        put(out / name, name)
    in_process("render", "intro.py", *QUICK, cwd=tmp_path)
    put(out / "lecture.pptx", "lecture.pptx")
    said = in_process("render", "intro.py", *PACK, cwd=tmp_path).stdout
    assert published(kept) == {name: name.encode() for name in [*own, "lecture.pptx"]}
    assert said.count(f"so it is kept as renders-kept{os.sep}") == 3

    built, moved = published(out), published(kept)
    put(out / "lecture.pptx", "with a slide added")
    stamp = (out / "videos/intro.vtt").stat()
    put(out / "videos/intro.vtt", "x" * stamp.st_size)
    os.utime(out / "videos/intro.vtt", ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    in_process("render", "intro.py", *PACK, "--force", cwd=tmp_path)
    assert published(out) == built
    assert published(kept) == moved | {
        "lecture-2.pptx": b"with a slide added",
        "videos/intro.vtt": b"x" * stamp.st_size,
    }

    spared = {}
    for name in ("my_talk.pptx", "videos/other.mp4", "index.html"):
        put(out / name, "mine")
        spared[name] = b"mine"
    assert "index.html has been changed" in in_process("clean", cwd=tmp_path).stdout
    assert published(out) == spared and not (out / "slides").exists()
    in_process("render", "intro.py", *QUICK, cwd=tmp_path)


@small_drafts()
def test_an_edited_slide_of_a_step_that_has_gone_is_kept(tmp_path):
    scene(tmp_path / "a.py", "self.say('One.')\nself.say('Two.')")
    in_process("render", "a.py", *PACK, cwd=tmp_path)
    put(tmp_path / "renders/slides/a/02.jpg", "mine")
    scene(tmp_path / "a.py", "self.say('One.')")
    in_process("render", "a.py", *PACK, cwd=tmp_path)
    assert published(tmp_path / "renders-kept") == {"slides/a/02.jpg": b"mine"}
    assert sorted(published(tmp_path / "renders/slides/a")) == ["01.jpg", "01.mp4"]


@not_on_windows("has no make")
def test_make_clean_leaves_what_no_build_wrote(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy2(ROOT / name, tmp_path)
    put(tmp_path / ".venv/bin/netlecture", f'#!/bin/sh\nexec "{sys.executable}" -m netlecture "$@"')
    (tmp_path / ".venv/bin/netlecture").chmod(0o755)
    (tmp_path / ".venv/.user").touch()
    scene(tmp_path / "a.py", "pass")
    in_process("render", "a.py", *QUICK, "--out", "preview", cwd=tmp_path)
    for name in ("renders/my_talk.pptx", "media/photo.png"):
        put(tmp_path / name, "mine")
    subprocess.run(["make", "clean"], cwd=tmp_path, check=True, env={"PATH": os.environ["PATH"]})
    assert [path.name for path in (tmp_path / "renders").iterdir()] == ["my_talk.pptx"]
    assert (tmp_path / "media/photo.png").exists() and not (tmp_path / "preview").exists()


def test_a_run_without_the_course_file_keeps_its_title_author_and_order(tmp_path):
    for name in "ab":
        scene(tmp_path / f"{name}.py", "pass")
    put(tmp_path / "week.toml", "title = 'Week 3'\nauthor = 'Staff'\nlessons = ['b.py', 'a.py']")
    in_process("render", "--course", "week.toml", *QUICK, cwd=tmp_path)
    before = manifest(tmp_path / "renders")
    in_process("render", "a.py", *QUICK, cwd=tmp_path)
    assert manifest(tmp_path / "renders") == before and before["title"] == "Week 3"


@pytest.mark.parametrize("setting", ["frame_width = 8", "quality = high"])
def test_a_manim_cfg_has_no_effect(tmp_path, setting):
    scene(tmp_path / "a.py", DOT.format(1))
    put(tmp_path / "manim.cfg", f"[CLI]\n{setting}\n")
    netlecture("render", "a.py", *QUICK, cwd=tmp_path)
    assert min(Image.open(tmp_path / "renders/videos/a.png").getpixel((817, 270))) > 200


def test_a_worker_that_cannot_start_is_named_as_that(tmp_path):
    put(tmp_path / "broken/manim.py", "raise RuntimeError('no Cairo')")
    env = {"PYTHONPATH": str(tmp_path / "broken")}
    done = netlecture("render", "xor", "folding", *QUICK, cwd=tmp_path, env=env, status=1)
    (line,) = done.stderr.splitlines()
    assert line.startswith("error: cannot start a worker") and "no Cairo" in line


def test_names_beyond_ascii_work_under_an_ascii_locale(tmp_path):
    scene(tmp_path / "übung.py", "pass")
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    netlecture("render", "übung.py", *PACK, cwd=tmp_path, env=env)
    assert (tmp_path / "renders/slides/übung.pptx").is_file()
    assert "up to date" in netlecture("render", "übung.py", *PACK, cwd=tmp_path, env=env).stdout
