import json
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest
from lxml import etree
from support import QUICK, in_process, link_folder, needs_poppler, scene

FILES = ["quiz-qti.zip", "quiz.pdf", "quiz.xml", "solutions.pdf"]
TWO = "--variants", "2"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def questions(folder):
    return [one.text for one in etree.parse(folder / "quiz.xml").iterfind(".//questiontext/text")]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    home = tmp_path_factory.mktemp("quiz")
    return home, in_process("quiz", "matrix_form", "digits", *TWO, cwd=home)


@pytest.fixture
def home(made, tmp_path):
    shutil.copytree(made[0] / "quiz", tmp_path / "quiz")
    return tmp_path


def test_a_folder_keeps_its_quiz_and_a_new_one_gets_another(home):
    before, asked = contents(home / "quiz"), questions(home / "quiz")
    assert sorted(before) == sorted([*FILES, ".gitignore", "quiz-seed.json"]) and len(asked) == 16
    assert (
        "4 questions on 1 lesson, in 10 versions" in in_process("quiz", "digits", cwd=home).stdout
    )
    assert [one for n, one in enumerate(questions(home / "quiz")) if n % 10 < 2] == asked[8:]
    in_process("quiz", "digits", "matrix_form", *TWO, cwd=home)
    assert contents(home / "quiz") == before
    in_process("quiz", "digits", *TWO, "--out", "other", cwd=home)
    assert questions(home / "other") != asked[8:]


@needs_poppler
def test_the_seed_is_printed_nowhere_and_the_paper_quiz_has_no_working(made):
    folder, run = made[0] / "quiz", made[1]
    seed = json.loads((folder / "quiz-seed.json").read_bytes())["seed"]
    paper, solved = (
        subprocess.check_output(["pdftotext", folder / name, "-"], text=True)
        for name in ("quiz.pdf", "solutions.pdf")
    )
    with ZipFile(folder / "quiz-qti.zip") as archive:
        files = [*map(archive.read, archive.namelist()), *map(contents(folder).get, FILES)]
    assert len(seed) >= 32 and seed not in run.stdout + run.stderr + paper + solved
    assert not any(seed.encode() in content for content in files)
    assert "ink counts" in paper and "Each pixel is" in solved and "Each pixel is" not in paper


@pytest.mark.parametrize("name", ["quiz.xml", "quiz-seed.json"])
def test_an_edited_file_stops_the_run_and_nothing_changes(home, name):
    (home / "quiz" / name).write_text("mine")
    before = contents(home / "quiz")
    told = in_process("quiz", "digits", *TWO, cwd=home, status=2).stderr
    assert str(Path("quiz", name)) in told
    assert contents(home / "quiz") == before


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_git_ignores_the_quiz_but_not_what_its_folder_held_before(home):
    (home / "week").mkdir()
    (home / "week/notes.txt").write_text("mine")
    (home / "week/.gitignore").write_text("*.log")
    (home / "week/a.log").touch()
    in_process("quiz", "digits", *TWO, "--out", "week", cwd=home)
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


def test_an_exercise_that_cannot_vary_is_named_and_gives_what_it_has(tmp_path):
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
    with (folder / "exercises.toml").open("a") as file:
        file.write("\n[few]\nask = 'Which?'\nright = {A='.', B='.', C='.'}\nwrong = {D='.', E='.'}")
    run = in_process("quiz", "mine", cwd=tmp_path)
    assert "'bend' is for practice only" in run.stderr and "in 2 versions" in run.stdout
    assert "'few' has only 2 versions, not 10" in run.stderr
    assert len(questions(tmp_path / "quiz")) == 2


@pytest.mark.parametrize("variants", ["0", "27"])
def test_there_are_no_more_variants_than_letters(tmp_path, variants):
    assert "1<=x<=26" in in_process("quiz", "--variants", variants, cwd=tmp_path, status=2).stderr
