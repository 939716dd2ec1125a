"""The commands for a lecturer's own network files."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from netlecture.cli.options import together
from netlecture.cli.rendering import render_options, run_build
from netlecture.core.catalog import Reading, Source, course_lessons, or_example, source_at
from netlecture.errors import InputError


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
    click.option("--vary", metavar="I[,J]", help="Slice along these inputs, counted from 1."),
    click.option("--through", metavar="X,...", help="A point of the slice.  [default: the centre]"),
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
        vary=_numbers(options.pop("vary") or "", "--vary", int),
        through=_numbers(options.pop("through") or "", "--through"),
        data=data and or_example(data).absolute(),
        sheet=options.pop("sheet") or "",
        inputs=_names(options.pop("inputs")),
        target=options.pop("target") or "",
        classes=_names(options.pop("classes")),
        poor_fit=options.pop("poor_fit"),
    )
    return replace(source, reading=reading)


@click.command()
@_file_options
@click.option(
    "--at", "points", multiple=True, metavar="X[,Y]", help="Print the outputs here. Repeatable."
)
@click.option(
    "--max-regions",
    type=click.IntRange(min=1),
    default=1_000_000,
    metavar="N",
    help="Stop past this many regions.  [default: 1,000,000]",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def inspect(
    file: Path, points: tuple[str, ...], max_regions: int, as_json: bool, **options: Any
) -> None:
    """Print a network's architecture, regions, joints and dead units."""
    from netlecture.analysis.report import as_text, inspection
    from netlecture.analysis.subject import subject_of

    subject = subject_of(_source(file, options), max_regions)
    report = inspection(subject, [_numbers(point, "--at") for point in points])
    click.echo(json.dumps(report, allow_nan=False) if as_json else as_text(report))


@click.command()
@_file_options
@click.option("--title", help="The lesson's title.")
@render_options
def explain(file: Path, title: str | None, **options: Any) -> int:
    """Make a narrated lesson from a network file."""
    source = replace(_source(file, options), title=title or "")
    if source.id.casefold() in (lesson.id for lesson in course_lessons()):
        source = replace(source, id=f"{source.id}_network")
    return run_build((), [source], **options)
