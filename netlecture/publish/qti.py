"""quiz-qti.zip: the exercises in QTI 1.2 as Canvas reads it, with a quiz for each lesson."""

from collections.abc import Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from netlecture.core.study import ProblemSet, fingerprint
from netlecture.publish.templating import filled


def write_qti(folder: Path, sets: Sequence[ProblemSet]) -> None:
    # Canvas overwrites a quiz whose identifier it has seen, so other numbers get another.
    quizzes = {f"q{fingerprint([one])[:24]}": one for one in sets}
    files = {"imsmanifest.xml": filled("lms/qti_manifest.xml", names=list(quizzes))}
    for name, lesson in quizzes.items():
        files[f"{name}/{name}.xml"] = filled("lms/qti_quiz.xml", name=name, lesson=lesson)
    with ZipFile(folder / "quiz-qti.zip", "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
