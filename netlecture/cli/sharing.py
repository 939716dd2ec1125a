"""The commands that make files to take elsewhere."""

import math
import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from netlecture.cli.options import (
    course_option,
    course_with,
    out_option,
    quality_option,
    theme_option,
)
from netlecture.core.quality import GIF
from netlecture.errors import InputError, TaskError
from netlecture.notation import counted, listed

_FILMS = (".gif", ".mp4")
_EXPORTED = (".svg", ".pdf", ".png", *_FILMS)
_SLOWEST, _FASTEST = 0.5, 4


@click.command()
@click.argument("lesson", metavar="LESSON|FILE")
@click.option(
    "--step",
    metavar="A,B..C",
    help="Steps and ranges of steps, by id or number.  "
    "[default: the key move for a picture, all for a film]",
)
@click.option("--highlight", is_flag=True, help="The lesson's short silent loop.")
@click.option(
    "--speed",
    type=click.FloatRange(_SLOWEST, _FASTEST),
    metavar="X",
    help="How many times as fast a film plays.",
)
@quality_option
@click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path, dir_okay=False),
    required=True,
    metavar="FILE",
    help=f"Its ending sets the format: {' '.join(_EXPORTED)}",
)
@click.option("--force", is_flag=True, help="Replace the file, if it exists.")
@theme_option
@click.option("--voice", metavar="NAME|FILE|none", help="For an MP4, as in render.")
@course_option
def export(
    lesson: str,
    step: str | None,
    highlight: bool,
    speed: float | None,
    quality: str | None,
    output: Path,
    force: bool,
    theme: str | None,
    voice: str | None,
    course: Path | None,
) -> None:
    """Write a step's last picture as SVG, PDF or PNG, or some steps as GIF or MP4."""
    from msgspec import structs

    from netlecture.pipeline.build import voice_of
    from netlecture.pipeline.pool import run_alone
    from netlecture.pipeline.targets import video_settings
    from netlecture.pipeline.tasks import export as task
    from netlecture.pipeline.validate import (
        refuse_unused_recordings,
        validate_additions,
        validate_lesson,
    )

    suffix = output.suffix.lower()
    if suffix not in _EXPORTED:
        raise InputError(f"{output}: the name has to end in one of {', '.join(_EXPORTED)}")
    if suffix not in _FILMS and (highlight or speed or quality):
        flag = "--highlight" if highlight else "--speed" if speed else "--quality"
        raise InputError(f"{output}: {flag} is for a film; end the name in .gif or .mp4")
    if highlight and step:
        raise InputError("give either --step or --highlight")
    if speed and math.isnan(speed):
        raise InputError(f"--speed: give a number from {_SLOWEST} to {_FASTEST}")
    _refuse_to_overwrite(output, force)
    chosen = course_with(course, theme=theme, voice=voice, quality=quality)
    (source,) = chosen.select([lesson])
    validate_lesson(source)
    may_be_heard = suffix == ".mp4" and not highlight
    if not may_be_heard:
        # A GIF is never longer than the recordings of its steps.
        recordings = chosen.recordings if suffix == ".gif" and not highlight else None
        chosen = replace(chosen, recordings=recordings, captions=())
    refuse_unused_recordings(chosen, [source])
    validate_additions(chosen, [source])
    settings = video_settings(source, chosen, voice_of(chosen) if may_be_heard else None)
    if suffix == ".gif":
        size = replace(settings.quality, fps=GIF.fps) if quality else GIF
        settings = structs.replace(settings, quality=size)
    wanted = task.Wanted(step, highlight, speed or 1)
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".netlecture-", dir=output.parent) as scratch:
        draft = Path(scratch).resolve() / f"export{suffix}"
        try:
            notes = run_alone(partial(task.export, settings, wanted, draft))
        except (InputError, TaskError) as error:
            raise type(error)(f"{source.id}: {error}") from None
        _refuse_to_overwrite(output, force)
        draft.replace(output)
    for note in notes:
        click.echo(f"note: {note}", err=True)
    click.echo(f"Wrote {output}.")


@click.command()
@click.option(
    "--max-size", metavar="SIZE", help="The most for one zip, such as 250MB.  [default: no limit]"
)
@out_option
def pack(max_size: str | None, out: Path) -> None:
    """Zip the rendered lessons for an LMS, as plain sites that are also SCORM 1.2 packages."""
    from netlecture.pipeline import packing

    limit = math.inf if max_size is None else _bytes_in(max_size)
    for path, part in packing.pack(out, limit, click.echo).items():
        contents = listed([counted(len(part.lessons), "lesson"), *part.extras])
        click.echo(f"Wrote {path}: {packing.megabytes(path.stat().st_size)}, with {contents}.")


def _bytes_in(typed: str) -> float:
    match = re.fullmatch(r"(\d+(?:\.\d+|,\d\d?)?)\s*([kmg])(i?)b?", typed.strip().lower())
    if not match:
        raise InputError(f"--max-size: {typed!r} is not a size with a unit, such as 100MB or 1GiB")
    size, prefix, is_binary = match.groups()
    unit: int = (1024 if is_binary else 1000) ** ("kmg".index(prefix) + 1)
    return float(size.replace(",", ".")) * unit


def _refuse_to_overwrite(path: Path, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise InputError(f"{path} exists already; choose another name, or add --force")
