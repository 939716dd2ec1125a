import shutil
import subprocess
import sys

import pytest
from pptx import Presentation
from support import ROOT, in_process, manifest, netlecture, scene, video_details

from netlecture.core.catalog import course_lessons


@pytest.mark.parametrize(("argument", "printed"), [("list", "  folding  "), ("--help", "inspect")])
def test_quick_commands_do_not_import_manim(tmp_path, argument, printed):
    done = netlecture(argument, cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert printed in done.stdout
    assert "click" in done.stderr and "manim" not in done.stderr


def test_a_new_lesson_passes_the_check_and_a_faulty_one_fails_it(tmp_path):
    in_process("new", "numbers", cwd=tmp_path)
    assert "exists already" in in_process("new", "numbers.py", cwd=tmp_path, status=2).stderr
    scene(tmp_path / "bad.py", 'self.add(Label("tiny", 10))')
    done = in_process("check", "numbers.py", "bad.py", "--sheets", "out", cwd=tmp_path, status=1)
    assert "numbers: ok" in done.stdout
    assert 'bad: step 1: the text "tiny" is too small' in done.stdout
    assert (tmp_path / "out/numbers-dark-01.png").is_file()


def test_a_wheel_explains_a_network_in_an_empty_folder(tmp_path):
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
    subprocess.run([*install, "--target", tmp_path / "site", ROOT], check=True)
    home, env = tmp_path / "home", {"PYTHONPATH": str(tmp_path / "site")}
    home.mkdir()
    assert len(list((tmp_path / "site/netlecture/_scenes").glob("*/scene.py"))) == len(
        course_lessons()
    )
    assert len(netlecture("list", cwd=home, env=env).stdout.splitlines()) == len(course_lessons())
    (home / "course.toml").write_text("quality = 'draft'\nvoice = 'none'\nspeaking_rate = 2")
    netlecture("explain", "examples/zigzag.toml", "--jobs=1", cwd=home, env=env)

    assert video_details(home / "renders", "zigzag").origin.path.is_relative_to(tmp_path / "site")
    (entry,) = manifest(home / "renders")["lessons"]
    assert "there are four of those" in (home / "renders" / entry["transcript"]).read_text()
    assert len(Presentation(home / "renders/slides/zigzag.pptx").slides) == len(entry["steps"])
    assert (home / "renders/index.html").is_file()
    assert "piecewise: ok" in netlecture("check", "piecewise", cwd=home, env=env).stdout


@pytest.mark.slow
@pytest.mark.parametrize(("folder", "file"), [("", "mine/scene.py"), ("mine", "scene.py")])
def test_stock_manim_renders_a_lessons_folder_from_anywhere(tmp_path, folder, file):
    shutil.copytree(ROOT / "scenes/piecewise", tmp_path / "mine")
    command = [sys.executable, "-m", "manim", "render", "--silent", "-ql", "-n", "0,1", file]
    subprocess.run(command, cwd=tmp_path / folder, check=True, capture_output=True)
    assert list((tmp_path / folder).glob("media/videos/*/*/Piecewise.mp4"))


def test_checking_a_bad_network_file_is_bad_input(tmp_path):
    (tmp_path / "net.json").write_text('{"layers": 3}')
    (line,) = in_process("check", "net.json", cwd=tmp_path, status=2).stderr.splitlines()
    assert "net.json" in line


def test_a_plain_manim_scene_is_told_to_change_its_base_class(tmp_path):
    (tmp_path / "mine.py").write_text("from manim import *\nclass Mine(ThreeDScene): pass")
    said = in_process("check", "mine.py", cwd=tmp_path, status=1).stdout
    assert "change its base class, as in class Mine(Lesson, ThreeDScene)" in said
