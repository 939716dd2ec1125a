"""Exercises on paper. Each function returns any warnings."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from netlecture.core.study import ProblemSet
from netlecture.publish.typst_pdf import Titled, write_pdf


def write_practice_sheet(folder: Path, course: Titled, sets: Sequence[ProblemSet]) -> list[str]:
    return _write_sheet(folder, "exercises", course, sets)


def write_quiz_sheets(folder: Path, course: Titled, sets: Sequence[ProblemSet]) -> list[str]:
    """quiz.pdf, and solutions.pdf with the worked steps."""
    return [
        warning
        for kind in ("quiz", "solutions")
        for warning in _write_sheet(folder, kind, course, sets)
    ]


def _write_sheet(folder: Path, kind: str, course: Titled, sets: Sequence[ProblemSet]) -> list[str]:
    content = {"kind": kind, "lessons": [asdict(one) for one in sets]}
    return write_pdf(folder / f"{kind}.pdf", "exercises.typ", course, content)
