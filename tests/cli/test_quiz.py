import json
import shutil
import subprocess
from pathlib import Path

import pytest
from lxml import etree, html
from support import QUICK, in_process, link_folder, needs_poppler, scene

FILES = ["quiz-qti.zip", "quiz.pdf", "quiz.xml", "solutions.pdf"]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def questions(folder):
    texts = etree.parse(folder / "quiz.xml").iterfind(".//questiontext/text")
    return [html.fromstring(one.text).text_content() for one in texts]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    home = tmp_path_factory.mktemp("quiz")
    return home, in_process("quiz", "matrix_form", "bikes", cwd=home)


@pytest.fixture
def home(made, tmp_path):
    shutil.copytree(made[0] / "quiz", tmp_path / "quiz")
    return tmp_path


def test_a_folder_keeps_its_quiz_and_a_new_one_gets_another(home):
    before, asked = contents(home / "quiz"), questions(home / "quiz")
    assert sorted(before) == sorted([*FILES, ".gitignore", "quiz-seed.json"]) and len(asked) == 4
    in_process("quiz", "matrix_form", cwd=home)
    assert questions(home / "quiz") == asked[2:]
    in_process("quiz", "bikes", "matrix_form", cwd=home)
    assert contents(home / "quiz") == before
    in_process("quiz", "bikes", "matrix_form", "--out", "other", cwd=home)
    assert questions(home / "other") != asked


@needs_poppler
def test_the_seed_is_printed_nowhere_and_the_paper_quiz_has_no_working(made):
    folder, run = made[0] / "quiz", made[1]
    seed = json.loads((folder / "quiz-seed.json").read_bytes())["seed"]
    paper, solved = (
        subprocess.check_output(["pdftotext", folder / name, "-"], text=True)
        for name in ("quiz.pdf", "solutions.pdf")
    )
    assert len(seed) >= 32
    assert seed not in run.stdout + run.stderr + paper + solved + (folder / "quiz.xml").read_text()
    assert "typical error" in paper and "Their mean is" in solved and "Their mean is" not in paper


@pytest.mark.parametrize("name", ["quiz.xml", "quiz-seed.json"])
def test_an_edited_file_stops_the_run_and_nothing_changes(home, name):
    (home / "quiz" / name).write_text("mine")
    before = contents(home / "quiz")
    assert str(Path("quiz", name)) in in_process("quiz", "xor", cwd=home, status=2).stderr
    assert contents(home / "quiz") == before


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_git_ignores_the_quiz_but_not_what_its_folder_held_before(home):
    (home / "week").mkdir()
    (home / "week/notes.txt").write_text("mine")
    (home / "week/.gitignore").write_text("*.log")
    (home / "week/a.log").touch()
    in_process("quiz", "xor", "--out", "week", cwd=home)
    subprocess.run(["git", "init", "-q"], cwd=home, check=True)
    seen = subprocess.check_output(["git", "ls-files", "-o", "--exclude-standard"], cwd=home)
    assert seen.split() == [b"week/.gitignore", b"week/notes.txt"]


def test_a_quiz_and_an_output_folder_stay_apart(home):
    scene(home / "a.py", "self.wait(0.1)")
    for out in ("quiz", "."):
        told = in_process("render", "a.py", *QUICK, "--out", out, cwd=home, status=2).stderr
        assert "holds a graded quiz" in told and not (home / out / ".build").exists()
    in_process("render", "a.py", *QUICK, cwd=home)
    link_folder(home / "link", home / "renders/videos")
    for out in ("renders", "renders/private/quiz", "link/quiz"):
        told = in_process("quiz", "xor", "--out", out, cwd=home, status=2).stderr
        assert "within the output folder" in told
    assert not list((home / "renders").rglob("quiz*"))


def test_an_exercise_that_cannot_vary_is_named_and_left_out(tmp_path):
    folder = tmp_path / "mine"
    folder.mkdir()
    (folder / "scene.py").touch()
    (folder / "script.toml").write_text("title = 'Mine'")
    (folder / "exercises.toml").write_text(
        "[bend]\nask = 'Does it bend?'\nright = 'Yes'\nworking = []\nwrong.No = 'It does.'"
    )
    assert (
        "'bend' is for practice only" in in_process("quiz", "mine", cwd=tmp_path, status=2).stderr
    )
    assert not (tmp_path / "quiz").exists()
    assert "'bend' is for practice only" in in_process("quiz", "mine", "xor", cwd=tmp_path).stderr
    assert len(questions(tmp_path / "quiz")) == 2
