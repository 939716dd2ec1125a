"""Options that several commands share."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from netlecture.core.quality import QUALITIES, quality_name
from netlecture.theme import MIN_CONTRAST, THEMES

if TYPE_CHECKING:
    from netlecture.course import Course

Command = TypeVar("Command", bound=Callable[..., Any])


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _QualityChoice(click.Choice[str]):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(quality_name(value), param, ctx)


quality_option = click.option(
    "--quality", type=_QualityChoice(list(QUALITIES), case_sensitive=False), help="[default: 1080p]"
)
course_option = click.option(
    "--course",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Course settings.  [default: course.toml, if there is one]",
)
theme_option = click.option(
    "--theme", type=click.Choice(list(THEMES), case_sensitive=False), help="[default: dark]"
)
out_option = click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="renders",
    metavar="DIR",
    help="The output folder.  [default: renders]",
)
jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    default=_usable_cores,
    metavar="N",
    help="Workers at a time.  [default: one a core]",
)


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def course_with(path: Path | None, **flags: Any) -> "Course":
    """The course file's settings, overridden by the flags that were given."""
    from netlecture.course import load_course

    return with_flags(load_course(path), **flags)


def with_flags(course: "Course", **flags: Any) -> "Course":
    course = replace(course, **{k: v for k, v in flags.items() if v is not None})
    for name, ratio in course.palette.weak_colors().items():
        click.echo(
            f"warning: the colour {name} has a contrast of {ratio:.1f}:1 with the background; "
            f"text needs {MIN_CONTRAST}:1",
            err=True,
        )
    return course
