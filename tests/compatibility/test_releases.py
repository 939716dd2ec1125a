"""What users stored with each release still opens. Its folder here never changes."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest
from support import QUICK, manifest, netlecture

from netlecture.course import load_course
from netlecture.manifest import read_manifest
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

    done = netlecture("render", "tent.py", *QUICK, cwd=old_folder.parent)
    assert done.stderr == "" and not (old_folder / "replaced").exists()
    assert contains(manifest(old_folder), old)


def test_an_old_output_folder_can_be_cleaned(old_folder):
    netlecture("clean", cwd=old_folder.parent)
    assert list(old_folder.iterdir()) == []


def contains(new, old):
    """Whether `new` is `old` with more keys, apart from its times."""
    if isinstance(old, dict):
        return all(contains(new[key], old[key]) for key in old.keys() - TIMES)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(contains, new, old))
    return new == old
