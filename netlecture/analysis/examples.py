"""A table to train on: which columns are the inputs, and whether its target holds classes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from netlecture.analysis.columns import column_named, complete_rows, is_index, read_columns
from netlecture.analysis.evidence import MOST_CLASSES, first_few
from netlecture.core.catalog import Reading
from netlecture.errors import InputError, at
from netlecture.notation import counted
from netlecture.readers.table import Column, numbers_of
from netmath import Bools, Floats

FEWEST_ROWS, FEWEST_IN_A_CLASS = 10, 3
_MOST_NUMBERED_CLASSES = 10
_IDENTIFIER = re.compile(r"(?i:(.*[\W_])?id)|.*[a-z]I[dD]")
_SUMMARY = re.compile(r"(grand )?(totals?|sum|mean|average):?", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Examples:
    """With `classes`, `targets` holds indices into them. `left_out` counts incomplete rows."""

    input_names: tuple[str, ...]
    target_name: str
    inputs: Floats
    targets: Floats
    classes: tuple[str, ...]
    left_out: int
    notes: tuple[str, ...]


def read_examples(path: Path, reading: Reading) -> Examples:
    with at(str(path)):
        columns = read_columns(path, None, reading.sheet)
        _refuse_summary_row(columns)
        named = [column_named(name, columns, "--inputs") for name in reading.inputs]
        target = _target(columns, named, reading)
        inputs, notes = (named, []) if named else _usable(columns, target)
        is_complete = complete_rows(inputs, target, reading.classes)
        if (count := int(is_complete.sum())) < FEWEST_ROWS:
            raise InputError(
                f"has {counted(count, 'complete row')}; it takes {FEWEST_ROWS} or more "
                "to train on some, and test on the rest"
            )
        inputs, values = _varying(inputs, is_complete, notes)
        with at(f"the target, column {target.title!r}"):
            targets, classes = _targets(target, is_complete, reading, notes)
    names = tuple(column.name for column in inputs)
    left_out = len(is_complete) - count
    return Examples(names, target.name, values, targets, classes, left_out, tuple(notes))


def _refuse_summary_row(columns: Sequence[Column]) -> None:
    for column in columns:
        last = column.text.rpartition("\n")[2]
        if _SUMMARY.fullmatch(last) and column.cells.count(last) == 1:
            raise InputError(f"{column.where(-1)}: {last!r} starts a summary; delete that row")


def _target(columns: list[Column], inputs: Sequence[Column], reading: Reading) -> Column:
    if len({column.place for column in inputs}) < len(inputs):
        raise InputError("--inputs names a column twice")
    if reading.target:
        if (target := column_named(reading.target, columns, "--target")) in inputs:
            raise InputError(f"--inputs includes the target, {reading.target!r}")
        return target
    others = [one for one in columns if one not in inputs]
    if not others or len(columns) < 2:
        raise InputError("needs a column for the target, besides one for each input")
    first, last = columns[0], others[-1]
    if last.cells.count("") > len(last.cells) / 2:
        raise InputError(
            f"the last column, {last.title!r}, is mostly empty; name one with --target"
        )
    could_be_classes = (
        2 <= len(set(first.cells)) <= min(MOST_CLASSES, len(first.cells) / FEWEST_IN_A_CLASS)
    )
    if last.is_numeric and not first.is_numeric and could_be_classes:
        raise InputError(
            f"the target could be the first column, {first.title!r}, or the last, "
            f"{last.title!r}; name it with --target"
        )
    return last


def _usable(columns: list[Column], target: Column) -> tuple[list[Column], list[str]]:
    """The columns that can be inputs, and notes on the others."""
    passed_over: dict[str, list[str]] = {}
    inputs, others = [], [column for column in columns if column is not target]
    is_spare = sum(column.is_numeric for column in others) > 1
    for column in others:
        if column.is_missing.mean() > 0.5:
            reason = "mostly empty"
        elif not column.is_numeric:
            reason = "not numbers"
        elif _IDENTIFIER.fullmatch(column.name) or (
            column is columns[0] and is_index(columns, is_spare)
        ):
            reason = "only numbering the rows"
        else:
            inputs.append(column)
            continue
        passed_over.setdefault(reason, []).append(column.title)
    listings = [f"{first_few(names)} ({reason})" for reason, names in passed_over.items()]
    if not inputs:
        raise InputError(
            f"has no column of numbers to predict {target.title!r} from: {'; '.join(listings)}; "
            "pick the columns with --inputs and --target"
        )
    return inputs, [f"Not used: {listing}." for listing in listings]


def _varying(
    inputs: list[Column], is_complete: Bools, notes: list[str]
) -> tuple[list[Column], Floats]:
    values = numbers_of(inputs, is_complete)
    low, high = values.min(axis=0), values.max(axis=0)
    varies = high - low > 1e-12 * np.maximum(-low, high)
    if varies.all():
        return inputs, values
    constant = first_few([inputs[index].title for index in np.flatnonzero(~varies)])
    if not varies.any():
        raise InputError(f"no input varies: {constant} is the same in every row")
    notes.append(f"Not used: {constant} (the same in every row).")
    return [inputs[index] for index in np.flatnonzero(varies)], values[:, varies]


def _targets(
    column: Column, is_complete: Bools, reading: Reading, notes: list[str]
) -> tuple[Floats, tuple[str, ...]]:
    is_number = column.is_numeric or reading.numeric
    cells = column.numbers(is_complete) if is_number else column.texts(is_complete)
    distinct, first_rows, indices, counts = np.unique(cells, True, True, True)
    if len(distinct) == 1:
        raise InputError("is the same in every row, so there is nothing to learn; check --target")
    if is_number and not reading.classes:
        if reading.numeric or not _are_class_numbers(distinct.astype(float), len(cells)):
            return cells.astype(float), ()
        notes.append(f"The target's {len(distinct)} values are taken as classes; see --numeric.")
    found = [f"{one:z.15g}" if is_number else str(one) for one in distinct.tolist()]
    if len(found) > min(MOST_CLASSES, len(cells) // 2):
        raise InputError(
            f"has {len(found):,} different values in {len(cells):,} rows, such as "
            f"{found[0][:30]!r}, so it holds neither plain numbers nor up to {MOST_CLASSES} "
            "classes; name another column with --target"
        )
    for rare in np.flatnonzero(counts < FEWEST_IN_A_CLASS):
        line = column.lines[np.flatnonzero(is_complete)[first_rows[rare]]]
        raise InputError(
            f"line {line}: the class {found[rare][:40]!r} has only {counted(counts[rare], 'row')}, "
            f"but each needs {FEWEST_IN_A_CLASS}; correct it, merge it with another, or delete it"
        )
    classes = reading.classes or tuple(found)
    if sorted(classes) == sorted(found):
        return np.array([classes.index(label) for label in found], float)[indices], classes
    if not is_number or len(set(classes)) != len(found) or len(classes) != len(found):
        raise InputError(f"--classes must list or name each of its classes: {first_few(found)}")
    return indices.astype(float), classes


def _are_class_numbers(distinct: Floats, rows: int) -> bool:
    """Two values, or a few that count from 0 or 1 and come up many times."""
    counts_up = distinct[0] in (0, 1) and (np.diff(distinct) == 1).all()
    is_few = len(distinct) <= min(_MOST_NUMBERED_CLASSES, rows / 8)
    return len(distinct) == 2 or bool(counts_up and is_few)
