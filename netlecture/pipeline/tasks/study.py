"""The tasks for what goes with a lesson's video: its notes, its exercises and its lab."""

from collections.abc import Sequence
from pathlib import Path

from netlecture.core.catalog import Source, lesson_folder
from netlecture.core.manifest import Manifest
from netlecture.core.study import ProblemSet, QuizSection, Study
from netlecture.pipeline.records import Details
from netlecture.pipeline.tasks import without_manim


@without_manim
def study(source: Source, seed: int, out: Path) -> Details:
    """Gathers them from the lesson's folder. They are kept in its record, and in no file."""
    if source.reading:
        return _of_explanation(source, out)
    from netlecture.lab.setups import lesson_challenge
    from netlecture.script.exercises import practice_exercises
    from netlecture.script.failures import failures_explained
    from netlecture.script.notes import lesson_notes
    from netlecture.script.words import load_script

    folder = lesson_folder(source.path)
    if not folder:
        return Details(study=Study())
    with failures_explained(source.path):
        script = load_script(folder, source.adaptation)
        notes = lesson_notes(script, source.adaptation)
        practice = practice_exercises(folder, source.adaptation, f"{seed} {source.id}")
        challenge = lesson_challenge(folder, source.adaptation)
    lab = challenge.setup if challenge else None
    return Details(study=Study(script.pitfalls, tuple(practice), lab, notes, script.key_move))


def _of_explanation(source: Source, out: Path) -> Details:
    """Also saves the network that was trained on a table."""
    from netlecture.explain.story import story_of
    from netlecture.lab.explained import explained_setup
    from netlecture.readers import write_network

    assert source.reading
    case = story_of(source).case
    if case.training:
        (out / "networks").mkdir()
        write_network(case.whole, out / f"networks/{source.id}.json")
    return Details(
        study=Study(lab=explained_setup(case, source.reading.lab_data, source.adaptation))
    )


@without_manim
def exercises(sets: Sequence[ProblemSet], manifest: Manifest, folder: Path) -> Details:
    from netlecture.publish.worksheets import write_practice_sheet

    if not sets:
        return Details()
    return Details(warnings=tuple(write_practice_sheet(folder, manifest, sets)))


def graded(
    source: Source, number: int, seed: int, secret: str, variants: int
) -> tuple[QuizSection, dict[str, int]]:
    """A lesson's questions for the quiz, and how many versions each exercise gave, by its name."""
    from netlecture.script.exercises import graded_exercises
    from netlecture.script.failures import failures_explained
    from netlecture.script.titles import title_of
    from netlecture.script.vocabulary import reworded

    folder = lesson_folder(source.path)
    if not folder:
        return QuizSection(number, "", ()), {}
    with failures_explained(source.path):
        seeds = f"{seed} {source.id}", f"{secret} {source.id}"
        drawn = graded_exercises(folder, source.adaptation, *seeds, variants)
        title = source.title or reworded(
            title_of(source), source.adaptation.words, is_template=False
        )
    counts = {name: len(versions) for name, versions in drawn.items()}
    return QuizSection(number, title, tuple(filter(None, drawn.values()))), counts
