"""Finds bad input before any lesson is played. Readers are imported only when they are needed."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from netlecture.catalog import SCRIPT, Source, lesson_folder
from netlecture.course import Course
from netlecture.errors import InputError, TaskError, suggestion
from netlecture.pipeline.pool import run_alone
from netlecture.timeline import Sentence

if TYPE_CHECKING:
    from netlecture.script.words import Script


@dataclass(frozen=True)
class Line:
    id: str
    text: str
    spoken: str


def validate_lesson(source: Source) -> tuple[str, ...]:
    """Raises for a network file or a script that cannot be read, and returns notes on it."""
    if source.reading:
        from netlecture.analysis.subject import subject_to_explain

        return subject_to_explain(source).notes
    if folder := lesson_folder(source.path):
        from netlecture.script.file import read_script

        try:
            read_script(folder / SCRIPT)
        except InputError:
            # This runs facts.py, which may be slow, to report the script's other faults too.
            _loaded_script(source, folder)
            raise
    return ()


def validate_additions(course: Course, source: Source) -> None:
    """Raises for new words, a logo or a recording that cannot be used."""
    if source.id in course.steps:
        lines_of(course.in_sequence(source), course)
    if course.logo:
        from netlecture.render.logo import read_logo

        read_logo(course.logo)
    for name, path in course.recordings_of(source).items():
        from netlecture.script.file import read_script
        from netlecture.speech.recordings import read_recording

        folder = lesson_folder(source.path)
        steps = [one.lower() for one in read_script(folder / SCRIPT).steps] if folder else []
        if name not in steps if steps else not name.isdigit():
            advice = suggestion(name, steps) if steps else "its steps are numbered, as in 1.wav"
            raise InputError(f"{path}: {source.id} has no step {name!r}; {advice}")
        read_recording(path)


def lines_of(source: Source, course: Course) -> list[Line]:
    """What a lesson says, step by step. One with its words inline has to be played."""
    from netlecture.speech.narrator import Narrator

    validate_lesson(source)
    narrator, folder = Narrator(None, course.pronunciations), lesson_folder(source.path)
    steps = _loaded_script(source, folder).steps.values() if folder else ()
    if steps:
        return [
            Line(step.id, step.text, _spoken(narrator.place(step.text, step.said, 0, 30)))
            for step in steps
            if step.before in ("", source.followed_by) and not step.is_skipped
        ]
    return run_alone(partial(_played, source, course))


def _loaded_script(source: Source, folder: Path) -> "Script":
    from netlecture.script.failures import failures_explained
    from netlecture.script.words import load_script

    try:
        with failures_explained(source.path):
            return load_script(folder, source.adaptation)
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
