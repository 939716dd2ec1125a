"""The command that shows a lesson while it is being written."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from netlecture.cli.options import course_option, course_with, theme_option
from netlecture.core.catalog import Source

if TYPE_CHECKING:
    from netlecture.course import Course


@click.command()
@click.argument("lesson", metavar="LESSON|FILE")
@theme_option
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: any free one]"
)
@course_option
def watch(lesson: str, theme: str | None, port: int, course: Path | None) -> None:
    """Serve a page that plays the step that you have just edited, with the check's findings."""
    import asyncio

    from netlecture.preview.server import serve

    def load() -> tuple["Course", Source]:
        settings = course_with(course, theme=theme)
        return settings, settings.select([lesson])[0]

    with suppress(KeyboardInterrupt):
        asyncio.run(serve(load, port, click.echo))
