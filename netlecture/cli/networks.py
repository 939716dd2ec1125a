"""The commands for a lecturer's own network files and tables."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from netlecture.cli.options import together
from netlecture.cli.rendering import render_options, run_build
from netlecture.core.catalog import Reading, Source, course_lessons, or_example, source_at
from netlecture.errors import InputError

_AS_TYPED = ("lab_data", "numeric", "step_size", "steps", "seed")


def _numbers(text: str, option: str, kind: type[float] = float) -> tuple[Any, ...]:
    try:
        return tuple(kind(part) for part in text.replace("−", "-").replace(",", " ").split())
    except ValueError:
        what = "whole numbers" if kind is int else "numbers"
        raise InputError(f"{option}: {text!r} is not {what} separated by commas") from None


def _end(text: str) -> float:
    numbers = _numbers(text, "--domain")
    if len(numbers) != 1:
        message = f"--domain: {text!r} is not one number"
        if "," in text:
            message += f"; for a decimal comma, write a point, as in {text.replace(',', '.')}"
        raise InputError(message)
    return float(numbers[0])


def _names(text: str | None) -> tuple[str, ...]:
    return tuple(name.strip() for name in (text or "").split(",") if name.strip())


def _pair(text: str) -> tuple[str, str]:
    column, _, name = (" ".join(part.split()) for part in text.partition("="))
    if not (column and name):
        raise InputError(f'--name: {text!r} is not COLUMN=TEXT, as in --name "hr=hour of day"')
    return column, name


class _Command(click.Command):
    """Lets one --at take several points, which click's options cannot."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spread: list[str] = []
        for word in args:
            is_another = spread[-2:-1] == ["--at"] and re.fullmatch(r"[-+−.,\deE]*\d\.?", word)
            spread += ["--at", word] if is_another else [word]
        return super().parse_args(ctx, spread)


_file_options = together(
    click.argument("file", type=click.Path(path_type=Path)),
    click.option(
        "--data",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help="Examples, as CSV or .xlsx: a column for each input, and the target.",
    ),
    click.option("--sheet", metavar="NAME", help="The workbook's sheet, if several hold numbers."),
    click.option(
        "--inputs", metavar="COLUMN,...", help="The input columns, in the network's order."
    ),
    click.option("--target", metavar="COLUMN", help="The target column.  [default: the last]"),
    click.option(
        "--classes", metavar="NAME,...", help="In the order of the outputs.  [default: sorted]"
    ),
    click.option(
        "--poor-fit", is_flag=True, help="Go on even if the data does not fit the network."
    ),
    click.option(
        "--domain",
        nargs=2,
        multiple=True,
        metavar="LO HI",
        help="The range of all inputs; or repeat it, once for each.",
    ),
    click.option(
        "--activation",
        metavar="NAME",
        help="Such as relu, leaky_relu(0.2), tanh or identity. A file of weights alone needs it.",
    ),
    click.option("--order", metavar="NAME,...", help="The layers' names, from first to last."),
    click.option("--vary", metavar="A[,B]", help="Slice along these inputs, by name or number."),
    click.option("--through", metavar="X,...", help="A point of the slice.  [default: the centre]"),
    click.option("--at", multiple=True, metavar="X[,Y] ...", help="Inputs to give the outputs of."),
)
_lesson_options = together(
    click.option("--title", help="The lesson's title."),
    click.option(
        "--name",
        "names",
        multiple=True,
        metavar="COLUMN=TEXT",
        help="What to call an input or the target. Repeatable.",
    ),
    click.option("--lab-data", is_flag=True, help="Publish the rows in the lab."),
    click.option("--numeric", is_flag=True, help="Predict the target as a number, not a class."),
    click.option("--hidden", metavar="N,...", help="The units of each layer.  [default: chosen]"),
    click.option("--step-size", type=float, metavar="SIZE", help="[default: chosen]"),
    click.option("--steps", type=int, metavar="N", help="Of training.  [default: chosen]"),
    click.option("--seed", default=0, metavar="N", help="For another split, and other starts."),
)


def _source(file: Path, options: dict[str, Any]) -> Source:
    """Takes the file's options out of `options`."""
    source = source_at(file)
    if source.reading is None:
        raise InputError(f"{file}: is a scene, not a network file; use netlecture render")
    data = options.pop("data")
    reading = Reading(
        activation=options.pop("activation"),
        order=_names(options.pop("order")),
        domain=tuple((_end(low), _end(high)) for low, high in options.pop("domain")),
        vary=_names(options.pop("vary")),
        through=_numbers(options.pop("through") or "", "--through"),
        data=data and or_example(data).absolute(),
        sheet=options.pop("sheet") or "",
        inputs=_names(options.pop("inputs")),
        target=options.pop("target") or "",
        classes=_names(options.pop("classes")),
        poor_fit=options.pop("poor_fit"),
        at=tuple(_numbers(point, "--at") for point in options.pop("at")),
        names=tuple(map(_pair, options.pop("names", ()))),
        hidden=_numbers(options.pop("hidden", "") or "", "--hidden", int),
        **{key: options.pop(key) for key in _AS_TYPED if key in options},
    )
    return replace(source, reading=reading)


@click.command(cls=_Command)
@_file_options
@click.option(
    "--max-regions",
    type=click.IntRange(min=1),
    default=1_000_000,
    metavar="N",
    help="Stop past this many regions.  [default: 1,000,000]",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def inspect(file: Path, max_regions: int, as_json: bool, **options: Any) -> None:
    """Print a network's architecture, regions, joints and dead units."""
    from netlecture.analysis.report import as_text, inspection
    from netlecture.analysis.subject import subject_of

    if (source := _source(file, options)).is_table:
        raise InputError(f"{file}: is a table, not a network; netlecture explain trains one on it")
    report = inspection(subject_of(source, max_regions))
    click.echo(json.dumps(report, allow_nan=False) if as_json else as_text(report))


@click.command(cls=_Command)
@_file_options
@_lesson_options
@render_options
def explain(file: Path, title: str | None, **options: Any) -> int:
    """Make a narrated lesson from a table of data, or from a network file."""
    source = replace(_source(file, options), title=title or "")
    if source.id.casefold() in (lesson.id for lesson in course_lessons()):
        source = replace(source, id=f"{source.id}_network")
    status, saved = (
        run_build((), [source], **options),
        options["out"] / f"networks/{source.id}.json",
    )
    if source.is_table and not (status or options["videos_only"]):
        click.echo(f"The network is in {saved}.")
    return status
