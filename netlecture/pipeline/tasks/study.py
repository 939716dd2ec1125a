"""The tasks for what goes with a lesson's video: its pitfalls, its exercises and its demo."""

from collections.abc import Sequence
from pathlib import Path

from netlecture.catalog import Source, lesson_folder
from netlecture.errors import InputError
from netlecture.manifest import Manifest
from netlecture.pipeline.records import Details
from netlecture.study import ProblemSet, Study


def study(source: Source, seed: int) -> Details:
    """Gathers them from the lesson's folder. They are kept in its record, and in no file."""
    from netlecture.publish.demo import demo_of
    from netlecture.script.exercises import exercise_pairs
    from netlecture.script.failures import failures_explained
    from netlecture.script.modules import module_in
    from netlecture.script.words import load_script

    folder = lesson_folder(source.path)
    if not folder:
        return Details(study=Study())
    with failures_explained(source.path):
        pitfalls = load_script(folder, source.adaptation).pitfalls
        pairs = exercise_pairs(folder, source.adaptation, f"{seed} {source.id}")
        typed = getattr(module_in(folder, "facts"), "DEMO", None)
        try:
            demo = typed and demo_of(*typed)
        except (TypeError, ValueError, AttributeError):
            raise InputError(
                f"{folder / 'facts.py'}: DEMO must be one or two 1-3-1 ReLU networks "
                "and a domain, as in DEMO = [NETWORK], (0, 2)"
            ) from None
    graded, practice = (tuple(pair[side] for pair in pairs) for side in (0, 1))
    return Details(study=Study(pitfalls, graded, practice, demo, seed))


def exercises(sets: Sequence[ProblemSet], manifest: Manifest, folder: Path) -> Details:
    from netlecture.publish.moodle import write_moodle_quiz
    from netlecture.publish.qti import write_qti
    from netlecture.publish.worksheets import write_worksheets

    if not sets:
        return Details()
    write_moodle_quiz(folder, manifest, sets)
    write_qti(folder, sets)
    return Details(warnings=tuple(write_worksheets(folder, manifest, sets)))
