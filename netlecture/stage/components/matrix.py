"""Matrices whose entries can be pointed at, and equations that are made of them."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import geometry
from netlecture.stage.shapes import Figure, Shape, lines
from netlecture.stage.text import BODY, Align, Formula

_ROW_PITCH, _COLUMN_GAP, _PADDING, _SERIF = 0.54, 0.32, 0.16, 0.1
"""In the frame's units, at the body size."""


class Matrix(Figure):
    """Numbers or Typst mathematics in square brackets. A flat list is a column.

    `colors` broadcasts as in NumPy: a flat list colours the columns, and [[a], [b]] the rows.
    Every column is as wide as `widest`, if given, so that changing entries move nothing.
    """

    def __init__(
        self,
        entries: ArrayLike,
        size: float = BODY,
        colors: ArrayLike | None = None,
        *,
        decimals: int | None = None,
        widest: str = "",
    ) -> None:
        table = np.asarray(entries)
        if table.ndim not in (1, 2) or not table.size:
            raise ValueError(f"a matrix needs rows and columns, not the shape {table.shape}")
        table = table.reshape(len(table), -1)
        is_text = table.dtype.kind == "U"
        inks = np.broadcast_to(np.asarray(colors, dtype=object), table.shape)
        self._entries = [
            [
                Formula(str(value) if is_text else number(value, decimals), size, ink)
                for value, ink in zip(row, row_inks, strict=True)
            ]
            for row, row_inks in zip(table, inks, strict=True)
        ]
        self.n_rows, self.n_columns = table.shape
        self.brackets = self._lay_out(size, widest, "center" if is_text else "right")
        self.entries = [entry for row in self._entries for entry in row]
        super().__init__(self.brackets, *self.entries)
        self.place((0, 0))

    def place(self, point: ArrayLike) -> Self:
        """Put its middle at `point`."""
        return self.shift(geometry.in_space(point) - self.brackets.get_center())

    def entry(self, row: int, column: int = 0) -> Formula:
        """One entry. Rows and columns count from 0."""
        return self._entries[row][column]

    def row(self, row: int) -> Figure:
        """The entries of a row."""
        return Figure(*self._entries[row])

    def column(self, column: int) -> Figure:
        """The entries of a column."""
        return Figure(*(row[column] for row in self._entries))

    def above(self, column: int, label: Formula) -> Formula:
        """Place a heading over a column of numbers."""
        return label.place((self.column(column).get_right()[0], self.get_top()[1] + 0.4), "right")

    def beside(self, row: int, label: Formula) -> Formula:
        """Place a heading to the left of a row."""
        return label.place((self.get_left()[0] - 0.2, self.row(row).get_y()), "right")

    def _lay_out(self, size: float, widest: str, align: Align) -> Shape:
        pitch, gap, padding = np.array([_ROW_PITCH, _COLUMN_GAP, _PADDING]) * size / BODY
        left = padding
        for column in zip(*self._entries, strict=True):
            width = Formula(widest, size).width if widest else max(e.width for e in column)
            across = left + (width if align == "right" else width / 2)
            for row, entry in enumerate(column):
                entry.place((across, -pitch * (row + 0.5)), align)
            left += width + gap
        return _brackets(0, left - gap + padding, -pitch * self.n_rows - 0.04, 0.04)


def bracket(height: float, *, closing: bool = False) -> Shape:
    """One square bracket, as around the argument of a function of a vector."""
    tip = -_SERIF if closing else _SERIF
    corners = [(tip, height / 2), (0, height / 2), (0, -height / 2), (tip, -height / 2)]
    return lines(geometry.segments_of(corners), width=2.5).named("bracket")


def in_a_row(terms: Sequence[Figure], centre: ArrayLike, gap: float = 0.14) -> Figure:
    """Moves matrices, brackets and formulas side by side, to read as one equation."""
    x, y, _ = geometry.in_space(centre)
    left = x - (sum(term.width for term in terms) + gap * (len(terms) - 1)) / 2
    for term in terms:
        if isinstance(term, Formula):
            term.place((0, y))
        else:
            term.set_y(y)
        term.set_x(left + term.width / 2)
        left += term.width + gap
    return Figure(*terms)


def _brackets(left: float, right: float, bottom: float, top: float) -> Shape:
    sides = [
        geometry.segments_of([(x + tip, top), (x, top), (x, bottom), (x + tip, bottom)])
        for x, tip in ((left, _SERIF), (right, -_SERIF))
    ]
    return lines(np.concatenate(sides), width=2.5).named("bracket")
