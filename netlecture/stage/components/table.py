"""A table whose rows, columns and cells can be brought on one by one."""

from collections.abc import Sequence

import numpy as np

from netlecture.stage.layout import Box
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure, lines
from netlecture.stage.text import BODY, Align, Formula, Label


class Table(Figure):
    """A table that fills `slot`. Its cells are Typst mathematics, or labels.

    It can be brought on in parts: `head`, which is the first line with its rule, and the lists
    `rows` and `columns`. `colors` has one for each column.
    """

    def __init__(
        self,
        slot: Box,
        head: Sequence[str | Label],
        rows: Sequence[Sequence[str | Label]],
        *,
        size: float = BODY,
        colors: Sequence[str | None] | None = None,
        align: Align = "center",
    ) -> None:
        inks = colors or [None] * len(head)
        cells = [
            [
                Formula(cell, size, ink) if isinstance(cell, str) else cell
                for cell, ink in zip(row, inks, strict=True)
            ]
            for row in (head, *rows)
        ]
        widths = np.max([[cell.width for cell in row] for row in cells], axis=0)
        spare = (slot.width - widths.sum()) / len(head)
        lefts = slot.left + spare / 2 + np.append(0, (widths + spare).cumsum()[:-1])
        places = lefts + widths * {"left": 0, "center": 0.5, "right": 1}[align]
        lanes = slot.rows(*[1] * len(cells), gap=0)
        for row, lane in zip(cells, lanes, strict=True):
            for cell, x in zip(row, places, strict=True):
                cell.place((x, lane.center[1]), align)
        rule = lines([(lanes[0].at(0, 0), lanes[0].at(1, 0))], current_theme().muted, 2)
        self.head = Figure(*cells[0], rule)
        self.rows = [Figure(*row) for row in cells[1:]]
        self.columns = [Figure(*column) for column in zip(*cells[1:], strict=True)]
        super().__init__(self.head, *self.rows)
