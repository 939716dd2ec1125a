"""The numbers of a table, with a decimal point or a decimal comma."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from netlecture.errors import InputError

_TIDIED = str.maketrans({"−": "-", "–": "-", **dict.fromkeys("\u00a0\u202f\u2009'’", " ")})
_FORMS = {
    mark: re.compile(
        rf"[-+]?((\d+|[1-9]\d{{0,2}}([{other} ]\d{{3}})+)(\{mark}\d*)?|\{mark}\d+)([eE][-+]?\d+)?"
    )
    for mark, other in (".,", ",.")
}


@lru_cache(maxsize=2**16)
def marks_for(cell: str) -> str:
    """The decimal marks with which this is a number: none, one or both."""
    tidy = _tidied(cell)
    return "".join([mark for mark, form in _FORMS.items() if form.fullmatch(tidy)])


def _tidied(cell: str) -> str:
    return (cell if cell.isascii() and "'" not in cell else cell.translate(_TIDIED)).strip()


def decimal_mark(cells: Iterable[tuple[int, str]], delimiter: str) -> str:
    """The one that these cells, each with its line, agree on."""
    settled: dict[str, str] = {}
    doubtful: dict[str, str] = {}
    for line, cell in cells:
        marks = marks_for(cell)
        if len(marks) == 1:
            settled.setdefault(marks, f"line {line} has {cell}")
        elif marks and (mark := re.search("[.,]", cell)):
            doubtful.setdefault(mark[0], f"line {line}: {cell}")
    if len(settled) > 1:
        raise InputError(f"{' and '.join(settled.values())}; use one decimal mark throughout")
    doubt = doubtful.get(",") or (delimiter == ";" and doubtful.get("."))
    if doubt and not settled:
        raise InputError(
            f"{doubt} could have a decimal mark or a thousands separator; "
            "save the numbers without separators, or with another number of decimals"
        )
    return next(iter(settled), ".")


@lru_cache(maxsize=2**16)
def number_in(cell: str, mark: str) -> float:
    """NaN if it is none."""
    tidy, separator = _tidied(cell), "," if mark == "." else "."
    if not _FORMS[mark].fullmatch(tidy):
        return math.nan
    return float(tidy.replace(" ", "").replace(separator, "").replace(",", "."))
