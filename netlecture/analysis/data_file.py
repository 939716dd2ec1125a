"""A data file as evidence on a network: which columns are its inputs, and which the target."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from netlecture.analysis.columns import column_named, complete_rows, is_index, read_columns
from netlecture.analysis.evidence import Evidence, evidence_of, first_few
from netlecture.analysis.fit import Alternative, misfit
from netlecture.core.catalog import Reading
from netlecture.errors import InputError, at
from netlecture.notation import compact, counted
from netlecture.readers import Model
from netlecture.readers.table import Column, numbers_of
from netmath import Bools, Floats

_MOST_OTHER_TARGETS = 8


def read_evidence(path: Path, model: Model, reading: Reading) -> Evidence:
    """The file's examples. Raises if they do not belong to the network, unless `poor_fit`."""
    with at(str(path)):
        columns = read_columns(path, model.network.n_inputs, reading.sheet)
        inputs, target = _roles(columns, model, reading)
        is_complete = complete_rows(inputs, target, (*reading.classes, *model.classes))
        values = numbers_of(inputs, is_complete)
        evidence = _evidence(model, inputs, values, target, is_complete, reading.classes)
        if not reading.poor_fit:
            others = _with_other_targets(evidence, columns, inputs, target, is_complete, reading)
            if fault := misfit(evidence, _as_flag, [one.title for one in inputs], others):
                raise InputError(
                    f"{fault}. To show it all the same, add --poor-fit "
                    "(in a course file, poor_fit = true)"
                )
    return replace(evidence, notes=_notes(evidence, reading))


def _roles(columns: list[Column], model: Model, reading: Reading) -> tuple[list[Column], Column]:
    """The input columns, in the network's order, and the target."""
    count = model.network.n_inputs
    target = column_named(reading.target, columns, "--target") if reading.target else None
    if reading.inputs:
        inputs = [column_named(name, columns, "--inputs") for name in reading.inputs]
        if len(inputs) != count or len({one.place for one in inputs}) != count:
            raise InputError(
                f"--inputs must name {counted(count, 'different column')}, "
                "one for each of the network's inputs"
            )
        if target in inputs:
            raise InputError(f"--inputs includes the target, {reading.target!r}")
        return inputs, target or _last_target([one for one in columns if one not in inputs], model)
    # Text cannot be an input, so once the target is known, such a column holds remarks.
    used = [one for one in columns if not target or one is target or one.is_numeric]
    if used[0] is columns[0] and used[0] is not target and is_index(columns, len(used) > count + 1):
        used = used[1:]
    if len(used) != count + 1:
        raise InputError(_wrong_count(used, count))
    target = target or used[-1]
    return [one for one in used if one is not target], target


def _last_target(columns: list[Column], model: Model) -> Column:
    """The last column that does not hold remarks: text that is mostly absent, or too varied."""
    if not columns:
        raise InputError("has no column left for the target, besides those of --inputs")
    for column in reversed(columns):
        filled = column.texts(~column.is_missing)
        could_be_classes = len(set(filled)) <= max(model.network.n_outputs, 2)
        if column.is_numeric or (could_be_classes and 2 * len(filled) > len(column.cells)):
            return column
    return columns[-1]


def _wrong_count(columns: list[Column], inputs: int) -> str:
    names = [column.name for column in columns]
    listing = f" ({first_few(names)})" if any(names) else ""
    message = (
        f"has {counted(len(columns), 'column')}{listing}, but the network needs {inputs + 1}: "
        f"{counted(inputs, 'input')} and the target"
    )
    if len(columns) <= inputs:
        return message
    return f"{message}; pick the inputs, in its order, with --inputs, and the target with --target"


def _evidence(
    model: Model,
    inputs: list[Column],
    values: Floats,
    target: Column,
    is_complete: Bools,
    classes: Sequence[str],
) -> Evidence:
    targets = target.numbers(is_complete) if target.is_numeric else target.texts(is_complete)
    with at(f"the target, column {target.title!r}"):
        evidence = evidence_of(model, values, targets, classes)
    return replace(
        evidence,
        input_names=tuple(column.name for column in inputs),
        target_name=target.name,
        left_out=int((~is_complete).sum()),
    )


def _with_other_targets(
    evidence: Evidence,
    columns: list[Column],
    inputs: list[Column],
    target: Column,
    is_complete: Bools,
    reading: Reading,
) -> Iterator[Alternative]:
    """The same rows, read with another column as the target."""
    model, known = evidence.model, dict(zip(inputs, evidence.inputs.T, strict=True))
    if reading.inputs:
        candidates = [one for one in columns if one is not target and one not in known]
    else:
        candidates = inputs if target.is_numeric else []
    for candidate in candidates[:_MOST_OTHER_TARGETS]:
        rest = [one for one in (*inputs, target) if one is not candidate]
        others = inputs if reading.inputs else sorted(rest, key=lambda one: one.place)
        try:
            own_rows = complete_rows(others, candidate, (*reading.classes, *model.classes))
            if (own_rows != is_complete).any():
                continue
            values = np.column_stack(
                [known[one] if one in known else one.numbers(is_complete) for one in others]
            )
            other = _evidence(model, others, values, candidate, is_complete, reading.classes)
        except InputError:
            continue
        # Where y = a − b, also b = a − y, with the same errors. Neither is then the better target.
        are_values = not (evidence.classes or other.classes)
        is_no_closer = are_values and other.typical_error > 0.9 * evidence.typical_error
        if not is_no_closer:
            yield Alternative(other, "another column as the target", "target", [candidate.title])


def _as_flag(option: str, values: Sequence[str]) -> str:
    typed = ",".join(values)
    # Double quotes work in every shell.
    return (
        f"--{option} {typed}".strip()
        if re.fullmatch(r"[\w,.]*", typed)
        else f'--{option} "{typed}"'
    )


def _notes(evidence: Evidence, reading: Reading) -> tuple[str, ...]:
    classes, notes = evidence.classes, []
    if classes and evidence.model.network.n_outputs == 1:
        notes.append(f"An output above {compact(evidence.threshold)} counts as {classes[1]}.")
    is_stated = reading.classes or classes == evidence.model.classes
    if not is_stated and classes != tuple(map(str, range(len(classes)))):
        notes.append(
            f"The classes are taken in the order {first_few(classes)}; --classes sets another."
        )
    return tuple(notes)
