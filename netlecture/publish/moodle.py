"""quiz.xml: the exercises in Moodle XML, with a category for each lesson."""

from collections.abc import Sequence
from pathlib import Path

from netlecture.core.study import ProblemSet, fingerprint
from netlecture.publish.templating import filled


def write_moodle_quiz(folder: Path, title: str, sets: Sequence[ProblemSet]) -> None:
    # Moodle adds to a category whose name it has seen, so other numbers get another.
    name = f"{title} (quiz {fingerprint(sets)[:6]})"
    (folder / "quiz.xml").write_bytes(filled("lms/moodle.xml", name=name, sets=sets))
