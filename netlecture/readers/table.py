"""A table as people save it, down to its named columns."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from netlecture.errors import InputError
from netlecture.notation import counted
from netlecture.readers.table_files import (
    MAX_ROWS,
    Row,
    Rows,
    Sheet,
    padded,
    sheets_in,
    too_many_rows,
)
from netlecture.readers.table_numbers import decimal_mark, marks_for, number_in
from netmath import Bools, Floats

_MISSING = re.compile(r"|#?n/?a|<na>|nan|null|\?|\.|[-–—]+", re.IGNORECASE)
_PLAIN_LINES = re.compile(r"(?:-?[0-9]++(?:\.[0-9]++)?+(?:[eE][-+]?[0-9]++)?+\n)*+")
_SAMPLED_ROWS, _CELLS_AT_ONCE = 100, 200_000


@dataclass(frozen=True, eq=False)
class Column:
    """`name` is empty in a file without a header. `place` counts from 1.

    `text` has a line for each cell, and `lines` the number of each cell's line in the file.
    """

    name: str
    place: int
    text: str
    lines: list[int]
    decimal_mark: str = "."

    @property
    def title(self) -> str:
        """What a user calls it."""
        return self.name or str(self.place)

    @property
    def cells(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def is_plain(self) -> bool:
        """Whether it is all numbers as programs write them. Such a column is read in one go."""
        return bool(_PLAIN_LINES.fullmatch(self.text + "\n"))

    @cached_property
    def is_missing(self) -> Bools:
        if self.is_plain:
            return np.zeros(len(self.lines), bool)
        distinct = set(cells := self.cells)
        markers = {cell for cell in distinct if _MISSING.fullmatch(cell)}
        if "+" in distinct:
            markers.discard("-")
        return np.array([cell in markers for cell in cells], bool)

    @cached_property
    def is_numeric(self) -> bool:
        """Whether most of its first values are numbers."""
        if self.is_plain:
            return True
        values = (cell for cell in self.cells if not _MISSING.fullmatch(cell))
        first = list(islice(values, _SAMPLED_ROWS))
        return 2 * sum(bool(marks_for(cell)) for cell in first) > len(first)

    def numbers(self, is_wanted: Bools) -> Floats:
        """The numbers in the wanted rows."""
        if self.is_plain and self.decimal_mark == ".":
            values = np.array(self.cells, float)
        else:
            values = np.array([number_in(cell, self.decimal_mark) for cell in self.cells])
        for row in np.flatnonzero(is_wanted & ~(abs(values) < 1e100)):
            cause = "is not a number" if np.isnan(values[row]) else "is too large"
            raise InputError(f"{self.where(row)}: {self.cells[row][:40]!r} {cause}")
        return values[is_wanted]

    def texts(self, is_wanted: Bools) -> NDArray[np.object_]:
        return np.array(self.cells, object)[is_wanted]

    def where(self, row: int | np.integer) -> str:
        return f"line {self.lines[row]}, column {repr(self.name) if self.name else self.place}"


def numbers_of(columns: Sequence[Column], is_wanted: Bools) -> Floats:
    """A row for each wanted one."""
    values = np.empty((is_wanted.sum(), len(columns)))
    for place, column in enumerate(columns):
        values[:, place] = column.numbers(is_wanted)
    return values


def columns_in(path: Path, inputs: int | None, sheet_name: str = "") -> list[Column]:
    """The table's columns, without a title above them, empty rows and columns, or R's row names.

    `inputs` is how many numbers to expect in a row, if that is known.
    """
    sheet = _chosen(sheets_in(path), inputs or 1, sheet_name)
    rows = sheet.rows
    inputs = inputs or max(1, sum(bool(marks_for(cell)) for cell in rows[len(rows) // 2][1]) - 1)
    start = next(n for n, (_, cells) in enumerate(rows) if _is_data(cells, inputs))
    if _is_numbered_header(rows[start:], inputs):
        start += 1
    header = max(rows[:start], key=lambda row: _filled(row[1]), default=None)
    if header and _filled(header[1]) < 2:
        header = None
    body = rows[rows.index(header) + 1 if header else start :]
    if len(body) > MAX_ROWS:
        raise too_many_rows()
    width = _width(body)
    if header and _has_row_names(header, body):
        body, width = Rows((line, cells[1:]) for line, cells in body), width - 1
    names = _names(header, width) if header else [""] * width
    lines, texts = body.lines, _column_texts(body, width)
    columns = [Column(name, place + 1, texts[place], lines) for place, name in enumerate(names)]
    numeric = [column for column in columns if column.is_numeric]
    if sheet.delimiter == ";" or not all(column.is_plain for column in numeric):
        places = [column.place - 1 for column in numeric]
        whole = ((line, padded(cells, width)) for line, cells in body)
        mark = decimal_mark(
            ((line, row[n]) for line, row in whole for n in places), sheet.delimiter
        )
        columns = [replace(column, decimal_mark=mark) for column in columns]
    return [column for column in columns if column.name or column.text.strip()]


def _column_texts(body: Rows, width: int) -> list[str]:
    parts: list[list[str]] = [[] for _ in range(width)]
    height = max(_CELLS_AT_ONCE // width, _SAMPLED_ROWS)
    for start in range(0, len(body), height):
        block = [padded(cells, width) for _, cells in body[start : start + height]]
        for part, cells in zip(parts, zip(*block, strict=True), strict=True):
            part.append("\n".join(cells))
    return ["\n".join(part) for part in parts]


def _chosen(sheets: list[Sheet], inputs: int, name: str) -> Sheet:
    """The sheet with this name, or else the only one that holds a table."""
    names = [sheet.name for sheet in sheets]
    if name and not any(names):
        raise InputError("is not a workbook; leave out --sheet")
    if name:
        sheets = [sheet for sheet in sheets if sheet.name.casefold() == name.casefold()]
        if not sheets:
            raise InputError(f"--sheet: no sheet {name!r}; choose from {', '.join(names)}")
    tables = [one for one in sheets if any(_is_data(cells, inputs) for _, cells in one.rows)]
    if not tables:
        raise InputError("has no rows of numbers")
    if len(tables) > 1:
        # A sheet of notes may hold a number too, such as a year.
        tables = [one for one in tables if _rows_with(inputs, one) > 1] or tables
    if len(tables) > 1:
        listing = ", ".join(sheet.name for sheet in tables)
        raise InputError(f"has several sheets of numbers ({listing}); choose one with --sheet")
    return tables[0]


def _rows_with(inputs: int, sheet: Sheet) -> int:
    """How many of the first rows have enough numbers for the inputs, and a cell for a target."""
    return sum(
        _filled(cells) > inputs and sum(bool(marks_for(cell)) for cell in cells) >= inputs
        for _, cells in sheet.rows[:_SAMPLED_ROWS]
    )


def _has_row_names(header: Row, body: Rows) -> bool:
    """Whether each row starts with a name of its own, for which R writes no heading."""
    if set(body.widths) != {len(header[1]) + 1}:
        return False
    names = {cells[0] for _, cells in body}
    return (
        any(cells[-1] for _, cells in body)
        and len(names) == len(body)
        and all(name.isdigit() or not marks_for(name) for name in names)
    )


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _is_data(cells: list[str], inputs: int) -> bool:
    is_number = [bool(marks_for(cell)) or cell in ("NA", "?") for cell in cells if cell]
    return is_number[0] or 2 * sum(is_number) >= inputs


def _is_numbered_header(rows: Rows, inputs: int) -> bool:
    """pandas calls columns 0, 1, 2 if they have no names."""
    (_, first), others = rows[0], rows[1:]
    names = first[not first[0] :]
    if not others or names[:inputs] != list(map(str, range(inputs))):
        return False
    is_named = not marks_for(names[-1]) and all(cells[-1] != names[-1] for _, cells in others)
    return (
        not first[0]
        or is_named
        or (names[-1] == str(inputs) and inputs > 1 and "." in "".join(others[0][1]))
    )


def _width(body: Rows) -> int:
    widths = body.widths
    ((width, _),) = Counter(widths).most_common(1)
    is_last_used = any(cells[-1] for _, cells in body if len(cells) == width)
    for line, cells in (body[row] for row, own in enumerate(widths) if own != width):
        if any(cells[width:]) or (len(cells) < width and is_last_used):
            raise InputError(
                f"line {line}: has {counted(len(cells), 'column')}, where most have {width}"
            )
    return width


def _names(header: Row, width: int) -> list[str]:
    line, names = header
    if any(names[width:]):
        raise InputError(
            f"line {line}: the header has {len(names)} columns, but the rows have {width}"
        )
    # NumPy starts its header with #.
    return [re.sub(r"^# *(?=\w)", "", name) for name in padded(names, width)]
