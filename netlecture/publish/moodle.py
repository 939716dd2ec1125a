"""quiz.xml: the graded quiz in Moodle XML, with a category for the versions of each question.

The format has no way to say "draw one", so the lecturer adds a random question from each category.
"""

from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

from netlecture.core.study import VERSION_LETTERS, QuizSection, fingerprint
from netlecture.publish.quiz_pictures import Pictures
from netlecture.publish.templating import filled


def write_moodle_quiz(
    folder: Path, title: str, sections: Sequence[QuizSection], pictures: Pictures
) -> None:
    content = filled(
        "lms/moodle.xml",
        # Moodle adds to a category whose name it has seen, so other numbers get another.
        name=f"{title} (quiz {fingerprint(sections)[:6]})",
        sections=sections,
        pictures=pictures,
        letters=VERSION_LETTERS,
        b64encode=b64encode,
    )
    (folder / "quiz.xml").write_bytes(content)
