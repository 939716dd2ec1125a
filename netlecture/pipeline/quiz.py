"""Makes the graded quiz. It needs the lessons' exercises, and none of their videos."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from netlecture.core.catalog import Source
from netlecture.core.study import QuizSection
from netlecture.course import Course
from netlecture.errors import InputError, TaskError
from netlecture.notation import counted
from netlecture.pipeline.pool import Result, run_each
from netlecture.pipeline.quiz_folder import QuizFolder
from netlecture.pipeline.tasks.study import graded
from netlecture.publish.moodle import write_moodle_quiz
from netlecture.publish.qti import write_qti
from netlecture.publish.quiz_pictures import pictures_of
from netlecture.publish.worksheets import write_papers, write_solutions

_Drawn = tuple[QuizSection, dict[str, int]]


@dataclass(frozen=True)
class Quiz:
    sections: list[QuizSection]
    papers: int
    files: list[str]
    notes: list[str]


def make_quiz(
    course: Course, lessons: Sequence[Source], out: Path, variants: int, jobs: int
) -> Quiz:
    folder = QuizFolder(out)
    drawn = _drawn(course, lessons, folder.seed, variants, jobs)
    notes = [
        f"{lesson}: the exercise {name!r} {_shortage(count, variants)}"
        for lesson, (_, counts) in drawn.items()
        for name, count in counts.items()
        if count < variants
    ]
    sections = [one for one, _ in drawn.values() if one.questions]
    if not sections:
        raise InputError("\n".join(["these lessons have no exercise for a quiz", *notes]))
    papers = max(len(versions) for one in sections for versions in one.questions)
    with TemporaryDirectory(prefix="netlecture-") as name:
        staging = Path(name)
        writers = {
            "quiz.xml and quiz-qti.zip": partial(_write_for_import, staging, course, sections),
            "solutions.pdf": partial(write_solutions, staging, course, sections, papers),
            "quiz.pdf": partial(write_papers, staging, course, sections, papers),
        }
        notes += [one for warnings in _results(writers, jobs).values() for one in warnings]
        return Quiz(sections, papers, folder.install(staging), notes)


def _write_for_import(folder: Path, course: Course, sections: Sequence[QuizSection]) -> list[str]:
    pictures = pictures_of(sections)
    write_moodle_quiz(folder, course.title, sections, pictures)
    write_qti(folder, sections, pictures)
    return []


def _shortage(count: int, variants: int) -> str:
    if count:
        return f"has only {counted(count, 'version')}, not {variants}; give it more to draw from"
    return (
        "is for practice only, since it varies too little; its question, its working and its "
        "choices all need to change with its numbers, and a pool needs two statements of each kind"
    )


def _drawn(
    course: Course, lessons: Sequence[Source], secret: str, variants: int, jobs: int
) -> dict[str, _Drawn]:
    """By id, in the course's order. Lessons that it does not list are numbered after its own."""
    numbers = {source.id: number for number, source in enumerate(course.lessons, 1)}
    for source in lessons:
        numbers.setdefault(source.id, len(numbers) + 1)
    tasks = {
        one.id: partial(
            graded, course.in_sequence(one), numbers[one.id], course.seed, secret, variants
        )
        for one in lessons
    }
    drawn = _results(tasks, jobs)
    return {name: drawn[name] for name in numbers if name in drawn}


def _results(tasks: Mapping[str, Callable[[], Result]], jobs: int) -> dict[str, Result]:
    """Raises the failures of all the tasks together."""
    results, failures = {}, []

    def keep(name: str, result: Result | TaskError) -> None:
        if isinstance(result, TaskError):
            failures.append(f"{name}: {result}")
        else:
            results[name] = result

    run_each(tasks, jobs, keep, needs_manim=False)
    if failures:
        raise TaskError("\n".join(sorted(failures)))
    return {name: results[name] for name in tasks}
