"""Finds bad input before any lesson is played. Readers are imported only when they are needed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from netlecture.core.catalog import (
    NETWORK_SUFFIXES,
    SCRIPT,
    TABLE_SUFFIXES,
    Source,
    course_lessons,
    id_of,
    lesson_folder,
)
from netlecture.core.timeline import Sentence
from netlecture.course import Course
from netlecture.course.recording_files import refuse_strays
from netlecture.errors import Faults, InputError, TaskError, suggestion
from netlecture.pipeline.pool import run_alone

if TYPE_CHECKING:
    from netlecture.pipeline.made_for import LessonWords
    from netlecture.script.words import Script

_HASTIEST_READING = 0.55
"""As a share of the usual time. It is about 300 words a minute."""


@dataclass(frozen=True)
class Line:
    id: str
    text: str
    spoken: str


def validate_lesson(source: Source) -> tuple[str, ...]:
    """Raises for a network file or a script that cannot be read, and returns notes on it."""
    notes = _checked(source)
    _make_room_for_workers(source)
    return notes


def _make_room_for_workers(source: Source) -> None:
    if source.reading:
        from netlecture.explain.story import forget_story

        forget_story()


def _checked(source: Source) -> tuple[str, ...]:
    if source.reading:
        from netlecture.explain.story import story_of
        from netlecture.lab.explained import explained_setup

        case = story_of(source).case
        if source.reading.lab_data:
            explained_setup(case, True, source.adaptation)
        return case.subject.notes
    if folder := lesson_folder(source.path):
        from netlecture.script.file import read_script

        try:
            read_script(folder / SCRIPT)
        except InputError:
            # This runs facts.py, which may be slow, to report the script's other faults too.
            _loaded_script(source)
            raise
    return ()


def validate_additions(course: Course, sources: Sequence[Source], out: Path | None = None) -> None:
    """Raises one error for all of the course's own words, recordings and translations of these
    lessons that cannot be used, and for its logo. `out` may hold an earlier build."""
    faults = Faults()
    if course.logo and sources:
        from netlecture.render.logo import read_logo

        with faults.collecting():
            read_logo(course.logo)
    for source in sources:
        with faults.collecting():
            _validate_words(course, source, out)
        _make_room_for_workers(source)
    faults.raise_any()


def refuse_unused_recordings(course: Course, sources: Sequence[Source]) -> None:
    """Courses may share their recordings, so a folder for any lesson in sight is in order."""
    if course.recordings and course.file:
        nearby = (path for path in course.file.parent.iterdir() if _may_be_lesson(path))
        others = [*course_lessons(), *(Source(id_of(path), path) for path in nearby)]
        folders = map(course.recordings_folder, [*sources, *course.lessons, *others])
        refuse_strays(course.recordings, set(folders))


def start_notes(course: Course, source: Source) -> None:
    """From now on, a new recording or translation is known to be new."""
    from netlecture.pipeline.made_for import recordings_note, translation_note

    notes = [translation_note(course, one) for one in course.captions if one.file]
    if course.recordings:
        notes.append(recordings_note(course, source))
    for note in notes:
        note.save()


def lesson_words(course: Course, source: Source) -> "LessonWords":
    from netlecture.pipeline.made_for import LessonWords

    lines = lines_of(course.in_sequence(source), course)
    return LessonWords(course, source, {line.id: line.text for line in lines})


def _may_be_lesson(path: Path) -> bool:
    return (path / SCRIPT).is_file() or path.suffix.lower() in (
        ".py",
        *NETWORK_SUFFIXES,
        *TABLE_SUFFIXES,
    )


def _validate_words(course: Course, source: Source, out: Path | None) -> None:
    files = course.recordings_of(source)
    translations = [one for one in course.captions if one.file and source.id in one.steps]
    if not (files or translations or source.id in course.steps):
        return
    from netlecture.pipeline.made_for import LessonWords

    lines, faults = lines_of(course.in_sequence(source), course), Faults()
    words = LessonWords(course, source, {line.id: line.text for line in lines}, out)
    for translation in translations:
        with faults.collecting():
            words.check_translation(translation)
    if files:
        with faults.collecting():
            _validate_names(files, source, lines)
        with faults.collecting():
            words.check_recordings()
            _validate_sound(files, lines)
    faults.raise_any()


def _validate_names(files: Mapping[str, Path], source: Source, lines: Sequence[Line]) -> None:
    """A step that this course does not play may still have a recording."""
    from netlecture.script.file import read_script

    folder, faults = source.script_folder, Faults()
    scripted = read_script(folder / SCRIPT).steps if folder else {}
    steps = [name.lower() for name in scripted or [line.id for line in lines]]
    for name, path in files.items():
        if name not in steps:
            faults.add(f"{path}: {source.id} has no step {name!r}; {suggestion(name, steps)}")
    faults.raise_any()


def _validate_sound(files: Mapping[str, Path], lines: Sequence[Line]) -> None:
    from netlecture.speech.narrator import reading_seconds
    from netlecture.speech.recordings import read_recording

    faults, spoken = Faults(), {line.id.lower(): line.spoken for line in lines}
    for name, path in files.items():
        with faults.collecting():
            seconds, usual = read_recording(path).seconds, reading_seconds(spoken.get(name, ""))
            if seconds < _HASTIEST_READING * usual:
                raise InputError(
                    f"{path}: at {seconds:.1f} s it is too short for its words, which take "
                    f"about {usual:.0f} s; was it cut off?"
                )
    faults.raise_any()


def lines_of(source: Source, course: Course) -> list[Line]:
    """What a lesson says, step by step. One with its words inline has to be played."""
    from netlecture.speech.narrator import Narrator

    _checked(source)
    narrator, script = Narrator(None, course.pronunciations), _loaded_script(source)
    steps = script.steps.values() if script else ()
    if steps:
        return [
            Line(step.id, step.text, _spoken(narrator.place(step.text, step.said, 0, 30)))
            for step in steps
            if step.before in ("", source.followed_by) and not step.is_skipped
        ]
    return run_alone(partial(_played, source, course))


def _loaded_script(source: Source) -> "Script | None":
    from netlecture.pipeline.scripts import script_of
    from netlecture.script.failures import failures_explained

    try:
        with failures_explained(source.path):
            return script_of(source)
    except TaskError as error:
        raise InputError(str(error)) from None


def _played(source: Source, course: Course) -> list[Line]:
    from netlecture.render.loading import lesson_from
    from netlecture.render.playback import rehearse
    from netlecture.script.failures import failures_explained
    from netlecture.speech.narrator import Narrator

    narrator = Narrator(None, course.pronunciations)
    with failures_explained(source.path):
        timeline = rehearse(lambda: lesson_from(source), course.palette, narrator)
    return [
        Line(str(number), step.text, _spoken(step.sentences))
        for number, step in enumerate(timeline.steps, 1)
    ]


def _spoken(sentences: tuple[Sentence, ...]) -> str:
    return " ".join(sentence.spoken for sentence in sentences if sentence.spoken)
