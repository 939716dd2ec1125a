"""What users stored with each release still opens. Its folder here never changes."""

import hashlib
import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from support import QUICK, everything_in, in_process, manifest, published

from netlecture.core.manifest import read_manifest
from netlecture.course import load_course
from netlecture.readers import read_network

HERE = Path(__file__).parent
FIRST = HERE / "43ed415"
TIMES = {"start", "end", "settled", "duration"}


def test_a_course_file_and_network_files_read_the_same():
    course = load_course(FIRST / "course.toml")
    assert [source.id for source in course.lessons] == ["switching_on", "zigzag", "island"]
    assert (course.palette.unit1, course.format.height) == ("#00558C", 720)
    for name, expected in json.loads((FIRST / "outputs.json").read_bytes()).items():
        network = read_network(FIRST / name).network
        assert network([[0.3] * network.n_inputs])[0].tolist() == pytest.approx(expected)


@pytest.fixture
def old_folder(tmp_path):
    """The manifest and the record that the release wrote, with stand-ins for the media."""
    shutil.copy(FIRST / "tent.py", tmp_path)
    out = tmp_path / "renders"
    (out / ".build/videos").mkdir(parents=True)
    (out / "videos").mkdir()
    shutil.copy(FIRST / "manifest.json", out)
    record = json.loads((FIRST / "record.json").read_bytes())
    for file in record["outputs"]:
        (out / file).write_text(file)
        record["outputs"][file] = [len(file), 0, hashlib.sha256(file.encode()).hexdigest()]
    (out / ".build/videos/tent.json").write_text(json.dumps(record))
    return out


def test_an_old_output_folder_is_ours_and_its_lesson_plays_as_it_did(old_folder):
    old = manifest(old_folder)
    (video,) = read_manifest(old_folder / "manifest.json").videos
    assert (video.timeline.title, len(video.timeline.steps)) == ("Two hinges make a tent", 3)

    done = in_process("render", "tent.py", *QUICK, cwd=old_folder.parent)
    assert done.stderr == "" and not old_folder.with_name("renders-kept").exists()
    assert not any(b"/course/" in content for content in everything_in(old_folder).values())
    assert contains(manifest(old_folder), old)


def test_an_old_output_folder_can_be_cleaned(old_folder):
    in_process("clean", cwd=old_folder.parent)
    assert list(old_folder.iterdir()) == []


GRADED = ["exercises.pdf", "lms/course.zip", "quiz-qti.zip", "quiz.xml", "solutions.pdf"]


@pytest.fixture
def week3(tmp_path):
    """A course with its output folder. What was made from its videos has stand-ins."""
    shutil.copytree(HERE / "92b84d8/week3", tmp_path, dirs_exist_ok=True)
    out = (tmp_path / "output").rename(tmp_path / "renders")
    for path in (out / ".build").rglob("*.json"):
        record = json.loads(path.read_bytes())
        for name in record["outputs"]:
            if not (file := out / name).exists():
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(f"old {name}")
                if name == "lms/course.zip":
                    with ZipFile(file, "w") as archive:
                        archive.writestr("exercises.pdf", "old exercises.pdf")
                content = file.read_bytes()
                record["outputs"][name] = [len(content), 0, hashlib.sha256(content).hexdigest()]
        path.write_text(json.dumps(record))
    (out / "replaced").mkdir()
    (out / "replaced/lecture.pptx").write_text("my notes")
    return tmp_path


@pytest.mark.parametrize(
    ("command", "status"), [("render tent --videos-only", 0), ("clean", 0), ("pack", 2)]
)
def test_any_command_moves_an_old_quiz_out_and_clears_the_records(week3, command, status):
    before = published(week3 / "renders")
    assert b"8,213" in (week3 / "renders/.build/study/tent.json").read_bytes()
    in_process(*command.split(), cwd=week3, status=status)
    moved = [*GRADED, "replaced/lecture.pptx"]
    assert published(week3 / "renders-kept") == {name: before[name] for name in moved}
    left = everything_in(week3 / "renders")
    assert not left.keys() & moved
    for secret in (b"8,213", b"/course/", b"/site-packages", bytes(week3)):
        assert [name for name, content in left.items() if secret in content] == []
    assert command != "clean" or left == {}


def test_an_old_quiz_is_moved_out_of_a_copy_that_lacks_the_records(week3):
    shutil.rmtree(week3 / "renders/.build")
    in_process("clean", cwd=week3)
    assert published(week3 / "renders-kept").keys() >= set(GRADED)


def test_an_old_folder_within_an_output_folder_is_cleared_too(week3):
    (week3 / "site").mkdir()
    (week3 / "renders").rename(week3 / "site/preview")
    in_process("render", "tent", "--videos-only", "--out", "site", cwd=week3)
    assert published(week3 / "site-kept/preview").keys() >= set(GRADED)
    assert not any(b"/course/" in content for content in everything_in(week3 / "site").values())


def test_an_old_folder_keeps_its_other_lessons_and_becomes_a_cold_build(week3):
    other = (week3 / "renders/videos/other.mp4").read_bytes()
    assert in_process("render", "tent", cwd=week3).stderr == ""
    assert (week3 / "renders/videos/other.mp4").read_bytes() == other
    assert "The other peak is at" in (week3 / "renders/index.html").read_text()
    in_process("render", cwd=week3)
    in_process("render", "--out", "cold", cwd=week3)
    assert published(week3 / "renders") == published(week3 / "cold")
    assert len(published(week3 / "renders-kept")) == len(GRADED) + 1


def test_an_old_folder_is_not_replaced_when_its_course_file_is_forgotten(week3):
    (week3 / "course.toml").rename(week3 / "week.toml")
    assert "--course" in in_process("render", "tent", *QUICK, cwd=week3, status=2).stderr
    in_process("render", "tent", *QUICK, "--course", "week.toml", cwd=week3)


def contains(new, old):
    """Whether `new` is `old` with more keys, apart from its times."""
    if isinstance(old, dict):
        return all(contains(new[key], old[key]) for key in old.keys() - TIMES)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(contains, new, old))
    return new == old
