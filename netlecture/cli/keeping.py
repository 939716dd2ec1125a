"""The command that keeps a recording or a translation for a step that was reworded."""

from pathlib import Path

import click

from netlecture.cli.options import course_option, course_with
from netlecture.errors import InputError
from netlecture.notation import listed


@click.command()
@click.argument("lesson", metavar="LESSON|FILE")
@click.argument("steps", nargs=-1, required=True, metavar="STEP...")
@click.option(
    "--translation", metavar="LANGUAGE", help="Keep this translation, not the recordings."
)
@course_option
def keep(lesson: str, steps: tuple[str, ...], translation: str | None, course: Path | None) -> None:
    """Say that the recordings of these reworded steps still fit their words."""
    from netlecture.pipeline.validate import lesson_words

    settings = course_with(course)
    (source,) = settings.select([lesson])
    own = {one.language.tag.lower(): one for one in settings.captions if one.file}
    if translation and translation.lower() not in own:
        raise InputError(f"the course's `captions` lists no file {translation}.toml")
    if not (translation or settings.recordings):
        raise InputError("the course has no `recordings`; for a translation, add --translation")
    lesson_words(settings, source).keep(steps, own[translation.lower()] if translation else None)
    click.echo(f"Kept {listed(steps)} for the present words of {source.id}.")
