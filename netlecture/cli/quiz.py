"""The command that makes the graded quiz."""

from pathlib import Path

import click

from netlecture.cli.options import course_option, course_with, jobs_option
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
@jobs_option
@course_option
def quiz(lessons: tuple[str, ...], out: Path, jobs: int, course: Path | None) -> None:
    """Write a graded quiz for Moodle, Canvas and paper, with its solutions."""
    from netlecture.pipeline.quiz import make_quiz

    settings = course_with(course)
    made = make_quiz(settings, settings.select(lessons) or settings.lessons, out, jobs)
    for note in made.notes:
        click.echo(f"note: {note}", err=True)
    questions = counted(sum(len(one.exercises) for one in made.sets), "question")
    click.echo(
        f"Wrote {listed(made.files)} in {out}: {questions} on {counted(len(made.sets), 'lesson')}."
        "\nKeep that folder private. It gives the same quiz again, and another --out a new one."
    )
