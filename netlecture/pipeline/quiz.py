"""Makes the graded quiz. It needs the lessons' exercises, and none of their videos."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from netlecture.core.catalog import Source
from netlecture.core.study import ProblemSet
from netlecture.course import Course
from netlecture.errors import InputError, TaskError
from netlecture.pipeline.pool import run_each
from netlecture.pipeline.quiz_folder import QuizFolder
from netlecture.pipeline.tasks.study import graded
from netlecture.publish.moodle import write_moodle_quiz
from netlecture.publish.qti import write_qti
from netlecture.publish.worksheets import write_quiz_sheets


@dataclass(frozen=True)
class Quiz:
    sets: list[ProblemSet]
    files: list[str]
    notes: list[str]


def make_quiz(course: Course, lessons: Sequence[Source], out: Path, jobs: int) -> Quiz:
    folder = QuizFolder(out)
    drawn = _drawn(course, lessons, folder.seed, jobs)
    notes = [
        f"{lesson}: the exercise {name!r} is for practice only, since it varies too little; "
        "its question, its working and its choices all need to change with its numbers"
        for lesson, (_, left_out) in drawn.items()
        for name in left_out
    ]
    sets = [one for one, _ in drawn.values() if one.exercises]
    if not sets:
        raise InputError("\n".join(["these lessons have no exercise for a quiz", *notes]))
    with TemporaryDirectory(prefix="netlecture-") as name:
        staging = Path(name)
        write_moodle_quiz(staging, course.title, sets)
        write_qti(staging, sets)
        notes += write_quiz_sheets(staging, course, sets)
        return Quiz(sets, folder.install(staging), notes)


def _drawn(
    course: Course, lessons: Sequence[Source], secret: str, jobs: int
) -> dict[str, tuple[ProblemSet, list[str]]]:
    """By id, in the course's order. Lessons that it does not list are numbered after its own."""
    numbers = {source.id: number for number, source in enumerate(course.lessons, 1)}
    for source in lessons:
        numbers.setdefault(source.id, len(numbers) + 1)
    tasks = {
        one.id: partial(graded, course.in_sequence(one), numbers[one.id], course.seed, secret)
        for one in lessons
    }
    drawn, failures = {}, []

    def keep(name: str, result: tuple[ProblemSet, list[str]] | TaskError) -> None:
        if isinstance(result, TaskError):
            failures.append(f"{name}: {result}")
        else:
            drawn[name] = result

    run_each(tasks, jobs, keep)
    if failures:
        raise TaskError("\n".join(sorted(failures)))
    return {name: drawn[name] for name in numbers if name in drawn}
