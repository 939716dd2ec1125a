"""Makes the graded quiz. It needs the lessons' exercises, and none of their videos."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from netlecture.core.catalog import Source
from netlecture.core.study import QuizSection
from netlecture.course import Course
from netlecture.errors import InputError, TaskError
from netlecture.notation import counted
from netlecture.pipeline.pool import run_each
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
    with TemporaryDirectory(prefix="netlecture-") as name, ThreadPoolExecutor(jobs) as threads:
        staging = Path(name)
        # Typst does nearly all of this work, and lets other threads run meanwhile.
        writing = [
            threads.submit(write_solutions, staging, course, sections, papers),
            threads.submit(write_papers, staging, course, sections, papers),
        ]
        threads.submit(_write_for_import, staging, course.title, sections).result()
        notes += [warning for one in writing for warning in one.result()]
        return Quiz(sections, papers, folder.install(staging), notes)


def _write_for_import(folder: Path, title: str, sections: Sequence[QuizSection]) -> None:
    pictures = pictures_of(sections)
    write_moodle_quiz(folder, title, sections, pictures)
    write_qti(folder, sections, pictures)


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
    drawn, failures = {}, []

    def keep(name: str, result: _Drawn | TaskError) -> None:
        if isinstance(result, TaskError):
            failures.append(f"{name}: {result}")
        else:
            drawn[name] = result

    run_each(tasks, jobs, keep)
    if failures:
        raise TaskError("\n".join(sorted(failures)))
    return {name: drawn[name] for name in numbers if name in drawn}
