"""A recording or a translation is used only for the words that it was made for."""

import shlex
import shutil
import wave
from pathlib import Path

import pytest
from support import ROOT, in_process, manifest, netlecture

from netlecture.core.timeline import Step, Timeline
from netlecture.course import load_course, word_notes
from netlecture.course.steps import read_translation
from netlecture.errors import InputError
from netlecture.pipeline import made_for
from netlecture.pipeline.scripts import facts_of
from netlecture.pipeline.validate import refuse_unused_recordings, start_notes, validate_additions
from netlecture.script.translating import translated

STORED = ROOT / "tests/data/recorded_92b84d8"
RELEASED_STEP = (
    "predict",
    "So one print has marked all three. What will we see when we open the paper?",
)
"""A step of `folding`, as 92b84d8 had it."""


def record(path, seconds):
    """A square wave between two silences, with the same bytes on every machine."""
    path.parent.mkdir(parents=True, exist_ok=True)
    silence, period = bytes([128]) * 4000, bytes([96] * 10 + [160] * 10)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(silence + period * round(400 * seconds) + silence)


def edit(name, old, new):
    text = Path(name).read_text(encoding="utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new), encoding="utf-8")


def append(name, text):
    Path(name).write_text(Path(name).read_text(encoding="utf-8") + text, encoding="utf-8")


def faults(out=None):
    course = load_course(None)
    try:
        refuse_unused_recordings(course, course.lessons)
        validate_additions(course, course.lessons, out)
    except InputError as error:
        return str(error).splitlines()
    return []


def kept(out=None):
    """What each line of the refusal offers to keep."""
    return [line.partition("run: netlecture keep ")[2] or line for line in faults(out)]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(STORED / "pair", "pair")
    for name in ("course.toml", "fr.toml"):
        shutil.copy(STORED / name, name)
    record(Path("voice/pair/one.wav"), 2)
    record(Path("voice/pair/two.wav"), 1.5)
    return tmp_path


def built_by_the_release(out, with_record=True):
    (out / ".build/videos").mkdir(parents=True)
    shutil.copy(STORED / "manifest.json", out)
    if with_record:
        text = (STORED / "record.json").read_text().replace("COURSE", Path.cwd().as_posix())
        (out / ".build/videos/pair.json").write_text(text)
    return out


def reword():
    edit("pair/script.toml", "Then it stops.", "Then it falls.")


def test_a_reworded_step_stops_render_and_export_until_it_is_kept(home):
    in_process("render", "--videos-only", cwd=home)
    video = (home / "renders/videos/pair.mp4").read_bytes()
    reword()
    refusal = in_process("render", cwd=home, status=2).stderr
    assert in_process("export", "pair", "-o", "a.mp4", cwd=home, status=2).stderr == refusal
    assert (home / "renders/videos/pair.mp4").read_bytes() == video
    for line in refusal.splitlines():
        in_process(*shlex.split(line.partition("run: netlecture ")[2]), cwd=home)
    in_process("render", "--videos-only", cwd=home)
    two = manifest(home / "renders")["lessons"][0]["steps"][1]
    assert (two["text"], two["voice"]) == ("Then it falls.", "recorded")
    assert two["translations"] == {"fr": "Puis il s'arrête."}
    assert str(home) not in Path("voice/pair/words.json").read_text()


BOTH = ["pair two --translation fr", "pair two"]


@pytest.mark.parametrize(
    ("file", "old", "new", "stale"),
    [
        ("pair/script.toml", "it stops", "it falls", BOTH),
        ("pair/script.toml", "Then it stops.", "Then, {@now}it stops!", []),
        ("course.toml", '"draft"', '"draft"\n[words]\njoint = "kink"', ["pair one"]),
        ("course.toml", '"draft"', '"draft"\n[steps.pair.two]\nsay = "It ends."', BOTH),
        ("course.toml", '"draft"', '"draft"\n[steps.pair.two]\nskip = true', []),
    ],
)
def test_only_a_change_of_words_counts(file, old, new, stale):
    assert faults() == []
    edit(file, old, new)
    assert kept() == kept() == stale
    edit(file, new, old)
    assert faults() == []


def test_the_notation_counts_where_it_changes_what_is_said():
    edit("pair/script.toml", "{place}.", "{$unit_bias 1} {place}.")
    append("pair/script.toml", 'wb = "Then b stops."')
    assert faults() == []
    append("course.toml", 'notation = "wb"')
    assert kept() == ["pair two --translation fr", "pair one two"]


@pytest.mark.parametrize("french", ["{place}", "deux"])
def test_a_new_number_stops_what_does_not_follow_it(home, french):
    edit("fr.toml", "{place}", french)
    assert faults() == []
    edit("pair/facts.py", "2", "-2")
    refusal = netlecture("render", cwd=home, status=2).stderr
    assert "the recording of one" in refusal
    assert ("the translation of one" in refusal) == (french == "deux")


def test_recording_or_translating_again_just_works_and_the_old_take_stays_refused():
    assert faults() == []
    reword()
    record(Path("voice/pair/two.wav"), 1.2)
    edit("fr.toml", "s'arrête", "tombe")
    assert faults() == []
    record(Path("voice/pair/two.wav"), 1.5)
    assert kept() == ["pair two"]


def test_the_words_follow_a_file_that_is_renamed_or_moved():
    assert faults() == []
    Path("voice/pair/one.wav").replace("voice/pair/two.wav")
    Path("voice/pair").rename("voice/01 Pair")
    assert kept() == ["pair two"]


def test_a_translations_own_checksum_is_believed():
    append("fr.toml", 'two.english = "00000000"')
    assert kept() == ["pair two --translation fr"]


@pytest.mark.parametrize("with_record", [True, False])
@pytest.mark.parametrize("folder", ["renders", "week3"])
def test_the_releases_output_folder_knows_the_words(folder, with_record):
    out = built_by_the_release(Path(folder), with_record)
    reword()
    course = load_course(None)
    start_notes(course, course.lessons[0])
    assert kept(out if folder == "week3" else Path("new")) == BOTH
    shutil.rmtree(out)
    assert kept() == BOTH


def test_a_file_that_the_release_used_for_another_step_is_refused():
    built_by_the_release(Path("renders"))
    Path("voice/pair/one.wav").replace("voice/pair/two.wav")
    assert kept() == ["pair two"]


@pytest.mark.parametrize("with_record", [True, False])
def test_what_was_made_again_since_the_releases_build_is_new(with_record):
    built_by_the_release(Path("renders"), with_record)
    reword()
    record(Path("voice/pair/two.wav"), 1.2)
    edit("fr.toml", "s'arrête", "tombe")
    assert faults() == []


@pytest.mark.parametrize(
    ("addition", "is_made_later", "is_refused"),
    [("", False, False), (" Look.", False, True), (" Look.", True, False)],
)
def test_without_an_output_folder_a_shipped_step_is_held_against_the_release(
    home, monkeypatch, addition, is_made_later, is_refused
):
    step, text = RELEASED_STEP
    monkeypatch.setattr(made_for, "SCENES", home)
    shutil.rmtree("voice/pair")
    Path("pair").rename("folding")
    Path("folding/script.toml").write_text(f'title = "F"\nsteps.{step}.say = "{text}{addition}"')
    edit("course.toml", "pair", "folding")
    Path("fr.toml").write_text('name = "Français"\n')
    if is_made_later:
        in_process("script", "folding", cwd=home)
    record(Path(f"voice/folding/{step}.wav"), 8)
    append("fr.toml", f'steps.folding.{step}.say = "Regardez."')
    stale = [f"folding {step} --translation fr", f"folding {step}"]
    assert kept() == kept() == (stale if is_refused else [])


def test_a_read_only_folders_note_goes_beside_the_course_file(monkeypatch):
    write = word_notes._write

    def write_elsewhere(path, text):
        if "voice" in path.parts:
            raise PermissionError
        write(path, text)

    monkeypatch.setattr(word_notes, "_write", write_elsewhere)
    assert faults() == [] and Path("noted-words/pair.json").is_file()
    reword()
    assert kept() == BOTH


def test_a_damaged_note_is_never_taken_for_none():
    Path("voice/pair/words.json").write_text('{"words": ')
    (fault,) = faults()
    assert "words.json: is damaged" in fault


@pytest.mark.parametrize("folder", ["voice/Pair", "voice/01_pair", "voice"])
def test_recordings_are_found_under_the_names_that_people_give(folder):
    shutil.rmtree("voice/pair")
    record(Path(folder, "One.WAV"), 2)
    course = load_course(None)
    assert faults() == [] and list(course.recordings_of(course.lessons[0])) == ["one"]


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("voice/pairs/one.wav", "no lesson uses one.wav"),
        ("voice/one.wav", "no lesson uses one.wav"),
        ("voice/pair/old/one.wav", "no lesson uses one.wav"),
        ("voice/pair/three.wav", "has no step 'three'"),
        ("voice/pair/_old/one.wav", None),
        ("voice/xor/rush.wav", None),
    ],
)
def test_a_sound_file_that_nothing_uses_is_an_error(file, fault):
    record(Path(file), 3)
    assert [fault in line for line in faults()] == ([True] if fault else [])


def test_a_recording_that_was_cut_off_is_too_short_for_its_words():
    whole = Path("voice/pair/one.wav").read_bytes()
    Path("voice/pair/one.wav").write_bytes(whole[: len(whole) // 3])
    (fault,) = faults()
    assert "one.wav" in fault and "too short for its words" in fault


def test_the_shipped_german_of_a_reworded_step_is_left_out():
    lesson = next(iter(german := read_translation("de", Path()).steps))
    step, other = list(german[lesson])[:2]
    Path("course.toml").write_text(f"captions = ['de']\nsteps.{lesson}.{step}.say = 'Mine.'")
    course = load_course(None)
    (source,) = course.select([lesson])
    steps = Step(0, 1, "Mine.", id=step), Step(1, 2, "Theirs.", id=other)
    timeline = translated(
        Timeline("", "", 30, steps, ()),
        course.in_sequence(source),
        facts_of(source),
        course.captions,
    )
    mine, theirs = (one.translations["de"] for one in timeline.steps)
    assert mine == "Mine." and theirs != "Theirs."
