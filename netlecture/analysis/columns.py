"""The columns of a data file, as a lecturer names them."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from netlecture.errors import InputError, suggestion
from netlecture.readers.table import Column, columns_in
from netmath import Bools

_UNNAMED = re.compile(r"|unnamed: ?0", re.IGNORECASE)
_INDEX_NAME = re.compile(r"id|idx|index|#|no\.|nr\.?|row|rownames", re.IGNORECASE)


def read_columns(path: Path, inputs: int | None, sheet: str) -> list[Column]:
    try:
        return columns_in(path, inputs, sheet)
    except OSError as error:
        raise InputError(error.strerror) from None


def column_named(name: str, columns: Sequence[Column], flag: str) -> Column:
    wanted = " ".join(name.split()).casefold()
    matches = [one for one in columns if one.name.casefold() == wanted]
    if len(matches) > 1:
        raise InputError(f"{flag}: several columns are called {name!r}; give its number")
    if found := matches or [one for one in columns if str(one.place) == wanted]:
        return found[0]
    advice = suggestion(name, [column.title for column in columns])
    raise InputError(f"{flag}: no column {name!r}; {advice}")


def is_index(columns: Sequence[Column], is_spare: bool) -> bool:
    """Whether the first column only identifies the rows."""
    first = columns[0]
    counts = ([str(n + start) for n in range(len(first.cells))] for start in (0, 1))
    is_counting = first.cells in counts
    # pandas and R leave their index without a heading.
    if any(column.name for column in columns) and _UNNAMED.fullmatch(first.name):
        return is_spare or is_counting
    return is_spare and (is_counting or bool(_INDEX_NAME.fullmatch(first.name)))


def complete_rows(inputs: Sequence[Column], target: Column, classes: Sequence[str]) -> Bools:
    """Raises for columns that cannot be used. One of the `classes` may be called NA."""
    for column in (*inputs, target):
        if column.is_missing.all():
            raise InputError(f"column {column.title!r} has no values")
    for column in (one for one in inputs if not one.is_numeric):
        raise InputError(
            f"{column.where(0)}: holds text, but inputs are numbers; if these are the classes, "
            "name the column with --target, or else pick the inputs with --inputs"
        )
    is_labelled = ~target.is_missing | [cell in classes for cell in target.cells]
    is_complete = is_labelled & ~np.any([column.is_missing for column in inputs], axis=0)
    if not is_complete.any():
        raise InputError("every row has a missing value")
    return np.asarray(is_complete)
