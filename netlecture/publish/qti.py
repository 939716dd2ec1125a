"""quiz-qti.zip: QTI 1.2 as Canvas reads it, with a quiz for a lesson and a group for a question."""

from collections.abc import Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from netlecture.core.study import VERSION_LETTERS, QuizSection, fingerprint
from netlecture.publish.quiz_pictures import Pictures
from netlecture.publish.templating import filled


def write_qti(folder: Path, sections: Sequence[QuizSection], pictures: Pictures) -> None:
    # Canvas overwrites a quiz whose identifier it has seen, so other numbers get another.
    quizzes = {f"q{fingerprint([one])[:24]}": one for one in sections}
    images = {f"figures/{one.name}": one.png for one in pictures.values()}
    files = {"imsmanifest.xml": filled("lms/qti_manifest.xml", names=list(quizzes), images=images)}
    for name, lesson in quizzes.items():
        files[f"{name}/assessment_meta.xml"] = filled(
            "lms/qti_settings.xml", name=name, lesson=lesson
        )
        files[f"{name}/{name}.xml"] = filled(
            "lms/qti_quiz.xml", name=name, lesson=lesson, pictures=pictures, letters=VERSION_LETTERS
        )
    with ZipFile(folder / "quiz-qti.zip", "w") as archive:
        for name, content in (files | images).items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
