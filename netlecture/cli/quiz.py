"""The command that makes the graded quiz."""

from pathlib import Path

import click

from netlecture.cli.options import course_option, course_with, jobs_option
from netlecture.core.study import VERSION_LETTERS
from netlecture.notation import counted, listed


@click.command()
@click.argument("lessons", nargs=-1, metavar="[LESSON]...")
@click.option(
    "--out",
    type=click.Path(path_type=Path, file_okay=False),
    default="quiz",
    metavar="DIR",
    help="The quiz's own folder, outside any output folder.  [default: quiz]",
)
@click.option(
    "--variants",
    type=click.IntRange(1, len(VERSION_LETTERS)),
    default=10,
    show_default=True,
    metavar="N",
    help="Versions of each question, and so of the paper.",
)
@jobs_option
@course_option
def quiz(
    lessons: tuple[str, ...], out: Path, variants: int, jobs: int, course: Path | None
) -> None:
    """Write a graded quiz for Moodle, Canvas and paper, with its solutions."""
    from netlecture.pipeline.quiz import make_quiz

    settings = course_with(course)
    made = make_quiz(settings, settings.select(lessons) or settings.lessons, out, variants, jobs)
    for note in made.notes:
        click.echo(f"note: {note}", err=True)
    questions = counted(sum(len(one.questions) for one in made.sections), "question")
    covered, versions = counted(len(made.sections), "lesson"), counted(made.papers, "version")
    click.echo(
        f"Wrote {listed(made.files)} in {out}: {questions} on {covered}, in {versions}."
        "\nKeep that folder private. It gives the same quiz again, and another --out a new one."
    )
