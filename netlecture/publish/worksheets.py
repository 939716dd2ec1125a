"""Exercises on paper. Each function returns any warnings."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from netlecture.core.study import VERSION_LETTERS, ProblemSet, QuizSection
from netlecture.publish.typst_pdf import Titled, write_pdf


def write_practice_sheet(folder: Path, course: Titled, sets: Sequence[ProblemSet]) -> list[str]:
    content = {"kind": "exercises", "lessons": [asdict(one) for one in sets]}
    return write_pdf(folder / "exercises.pdf", "exercises.typ", course, content).warnings


def write_papers(
    folder: Path, course: Titled, sections: Sequence[QuizSection], count: int
) -> list[str]:
    """quiz.pdf, with one paper after another."""
    return _write_versions(folder, "quiz", course, sections, count)


def write_solutions(
    folder: Path, course: Titled, sections: Sequence[QuizSection], count: int
) -> list[str]:
    """solutions.pdf, with an answer key, and then the worked steps of each paper."""
    return _write_versions(folder, "solutions", course, sections, count)


def _write_versions(
    folder: Path, kind: str, course: Titled, sections: Sequence[QuizSection], count: int
) -> list[str]:
    papers = [
        {"letter": letter, "lessons": [asdict(one.on_paper(index)) for one in sections]}
        for index, letter in enumerate(VERSION_LETTERS[:count])
    ]
    content = {"kind": kind, "papers": papers}
    return write_pdf(folder / f"{kind}.pdf", "exercises.typ", course, content).warnings
