"""The commands that fill and empty an output folder."""

import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from netlecture.cli.options import (
    course_option,
    jobs_option,
    out_option,
    quality_option,
    theme_option,
    together,
    with_flags,
)
from netlecture.core.catalog import Source
from netlecture.core.timeline import clock
from netlecture.errors import DiskError, is_disk_fault
from netlecture.notation import counted

if TYPE_CHECKING:
    from netlecture.pipeline.maker import Outcome


render_options = together(
    quality_option,
    theme_option,
    click.option(
        "--voice",
        metavar="NAME|PATH|none",
        help="A Piper voice, a Kokoro one such as kokoro:af_heart, or none for captions only.  "
        "[default: en_US-john-medium]",
    ),
    jobs_option,
    out_option,
    click.option("--force", is_flag=True, help="Rebuild even what has not changed."),
    click.option(
        "--replace",
        is_flag=True,
        help="Let a draft, or another course or file, replace the videos that --out has.",
    ),
    click.option("--videos-only", is_flag=True, help="Skip all that is made from the videos."),
    course_option,
)


@click.command()
@click.argument("lessons", nargs=-1, metavar="[LESSON|FILE]...")
@render_options
def render(lessons: tuple[str, ...], **options: Any) -> int:
    """Build the videos and the lecture pack; by default, of the whole course."""
    return run_build(lessons, (), **options)


@click.command()
@out_option
def clean(out: Path) -> None:
    """Delete the files that builds wrote, unless they have been changed since."""
    from netlecture.pipeline.output import OutputFolder

    folder = OutputFolder(out, click.echo)
    deleted, changed = folder.clean() if folder.is_ours else (0, [])
    for file in changed:
        click.echo(f"{out / file} has been changed, so it is kept.")
    click.echo(f"Deleted {counted(deleted, 'file')} from {out}.")


def run_build(
    names: Sequence[str],
    sources: Sequence[Source],
    *,
    course: Path | None,
    out: Path,
    jobs: int,
    force: bool,
    replace: bool,
    videos_only: bool,
    **flags: str | None,
) -> int:
    from netlecture.course import load_course
    from netlecture.pipeline.build import Builder, Request
    from netlecture.pipeline.progress import Display

    started, filed = time.monotonic(), load_course(course)
    settings = with_flags(filed, **flags)
    request = Request(
        settings,
        [*settings.select(names), *sources],
        out,
        jobs,
        force=force,
        videos_only=videos_only,
        may_replace=replace,
        filed_course=filed,
    )
    try:
        outcome = Builder(request, Display()).build()
    except (DiskError, OSError) as error:
        if isinstance(error, OSError) and not is_disk_fault(error):
            raise
        cause = os.strerror(error.errno or 0) if isinstance(error, OSError) else error
        raise DiskError(
            f"cannot finish writing {out}: {cause}. "
            "Earlier videos are intact; make room and run again."
        ) from None
    _summarise(outcome, out, time.monotonic() - started)
    if videos_only and outcome.is_behind:
        click.echo("The slides, the handout and the page wait for a run without --videos-only.")
    return 1 if outcome.failed else 0


def _summarise(outcome: "Outcome", out: Path, seconds: float) -> None:
    if not outcome.written and not outcome.failed:
        click.echo(
            f"{'Every video' if outcome.is_behind else 'Everything'} in {out} is up to date."
        )
        return
    videos = outcome.videos
    silent = sum(not video.narrated for video in videos)
    length = clock(sum(video.timeline.duration for video in videos))
    voiceless = f", {silent} without a voice" if silent else ""
    click.echo(
        f"\n{out} has {counted(len(videos), 'lesson')}, {length} in all{voiceless}. "
        f"This run took {clock(seconds)}."
    )
    for place in dict.fromkeys(
        name.split("/")[0] for name in (*outcome.written, *outcome.unchanged)
    ):
        if not (out / place).exists():
            continue
        new, old = (
            sum(name.split("/")[0] == place for name in names)
            for names in (outcome.written, outcome.unchanged)
        )
        state = "written" if new else "unchanged"
        click.echo(
            f"  {out / place}: {state if '.' in place else f'{new} written, {old} unchanged'}"
        )
    if outcome.failed:
        click.echo(f"Failed, with any earlier files kept: {', '.join(outcome.failed)}", err=True)
