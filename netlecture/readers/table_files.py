"""The rows of a text table or a workbook, as text."""

import csv
import io
import unicodedata
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import overload

from netlecture.errors import InputError
from netlecture.readers.archives import check_unpacked_size
from netlecture.readers.table_numbers import marks_for

MAX_ROWS = 100_000
_MAX_BYTES, _MAX_CELLS, _SAMPLED_LINES = 32 * 2**20, 5_000_000, 40
_ROOM_FOR_HEADINGS = 100

Row = tuple[int, list[str]]
"""A line's number, and its cells."""


class Rows(Sequence[Row]):
    """Each is kept as one text, since a string for each cell would take 30 times the file's size.

    No cell may hold a line break.
    """

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self._packed = [(line, "\n".join(cells)) for line, cells in rows]

    def __len__(self) -> int:
        return len(self._packed)

    def __iter__(self) -> Iterator[Row]:
        return ((line, text.split("\n")) for line, text in self._packed)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> "Rows": ...
    def __getitem__(self, index: int | slice) -> "Row | Rows":
        if isinstance(index, slice):
            part = Rows()
            part._packed = self._packed[index]
            return part
        line, text = self._packed[index]
        return line, text.split("\n")

    @property
    def lines(self) -> list[int]:
        return [line for line, _ in self._packed]

    @property
    def widths(self) -> list[int]:
        return [text.count("\n") + 1 for _, text in self._packed]


@dataclass(frozen=True)
class Sheet:
    """The rows that are not empty. A text file has a `delimiter`, and a worksheet a `name`."""

    rows: Rows
    delimiter: str = ""
    name: str = ""


def sheets_in(path: Path) -> list[Sheet]:
    """One for a text file; for a workbook, each that is visible."""
    if path.stat().st_size > _MAX_BYTES:
        raise InputError(f"is over the limit of {_MAX_BYTES // 2**20} MB; save a sample")
    content = path.read_bytes()
    if content.startswith((b"\xd0\xcf\x11\xe0", b"\x1f\x8b")):
        raise InputError(
            "is an archive, an .xls workbook or one with a password; save its table as .xlsx or CSV"
        )
    if content.startswith(b"PK\3\4"):
        check_unpacked_size(path, "save a sample")
        return _workbook_sheets(content)
    return [_text_sheet(content)]


def _workbook_sheets(content: bytes) -> list[Sheet]:
    from openpyxl import load_workbook

    sheets, cells_read = [], 0
    try:
        # openpyxl warns of every feature that it could not write back.
        with warnings.catch_warnings(action="ignore"):
            workbook = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            for sheet in (one for one in workbook.worksheets if one.sheet_state == "visible"):
                # Some programs store a wrong size, which would cut the table off.
                sheet.reset_dimensions()
                rows = []
                for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
                    cells_read += len(values)
                    if cells_read > _MAX_CELLS:
                        raise InputError(f"has more than {_MAX_CELLS:,} cells; save a sample")
                    rows.append((line, ["" if one is None else str(one) for one in values]))
                sheets.append(Sheet(_padded(_tidied(rows)), name=sheet.title))
    except InputError:
        raise
    except Exception:
        raise InputError(
            "is damaged, or not an .xlsx workbook; save its table as .xlsx or CSV"
        ) from None
    return sheets


def _padded(rows: Rows) -> Rows:
    """A workbook does not store the empty cells at the end of a row."""
    width = max(rows.widths, default=0)
    if width * len(rows) > _MAX_CELLS:
        raise InputError(f"has more than {_MAX_CELLS:,} cells; save a sample")
    return Rows((line, padded(cells, width)) for line, cells in rows)


def padded(cells: list[str], width: int) -> list[str]:
    """Cut or filled to this many."""
    return cells[:width] + [""] * (width - len(cells))


def _text_sheet(content: bytes) -> Sheet:
    from bs4 import UnicodeDammit

    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"line {line}: is not plain text; save the table as CSV, in UTF-8")
    delimiter = _delimiter_of(text)
    if delimiter == " ":
        text = "\n".join(line.strip() for line in text.replace("\t", " ").splitlines())
    # A StringIO would take four bytes for each character.
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        return Sheet(_tidied((reader.line_num, cells) for cells in reader), delimiter)
    except csv.Error as error:
        raise InputError(
            f"line {reader.line_num}: {error}; is a quotation mark left open?"
        ) from None


def _delimiter_of(text: str) -> str:
    """A space stands for any run of spaces and tabs."""
    from clevercsv import Detector

    lines = [line for line in text.splitlines() if line.strip()][-_SAMPLED_LINES:]
    if not lines:
        return ","
    sample = "\n".join(lines)[-100_000:]
    dialect = Detector().detect(sample, delimiters=[",", ";", "\t", "|", " "])
    delimiter = (dialect and dialect.delimiter) or ","
    is_aligned = sum(_is_several_numbers(line.split(delimiter)[0]) for line in lines)
    return " " if 2 * is_aligned > len(lines) else delimiter


def _is_several_numbers(cell: str) -> bool:
    return not marks_for(cell) and sum(bool(marks_for(part)) for part in cell.split()) > 1


def _tidied(rows: Iterable[Row]) -> Rows:
    """The rows that hold anything, with their spaces and accents written in one way."""
    tidy = ((line, _tidy_cells(cells)) for line, cells in rows)
    filled = Rows(islice((row for row in tidy if any(row[1])), MAX_ROWS + _ROOM_FOR_HEADINGS))
    if len(filled) == MAX_ROWS + _ROOM_FOR_HEADINGS:
        raise too_many_rows()
    return filled


def _tidy_cells(cells: list[str]) -> list[str]:
    if (whole := "".join(cells)).isascii() and whole.split() == [whole]:
        return cells
    return [" ".join(unicodedata.normalize("NFC", cell).split()) for cell in cells]


def too_many_rows() -> InputError:
    return InputError(f"is over the limit of {MAX_ROWS:,} rows; save a sample")
