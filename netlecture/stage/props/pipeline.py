"""A number passing through named operations."""

from collections.abc import Sequence

import numpy as np

from netlecture.notation import equals, number
from netlecture.stage.layout import Box
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure, arrow
from netlecture.stage.text import Formula, Label

_ROOM = 0.8
"""Half the width kept for each number."""


def pipeline(operations: Sequence[str], values: Sequence[float], slot: Box, color: str) -> Figure:
    """`values[0]`, then a part for each operation: its arrow, its name and its result."""
    muted = current_theme().muted
    places = np.linspace(
        slot.at(0, 0.5) + (_ROOM, 0, 0), slot.at(1, 0.5) - (_ROOM, 0, 0), len(values)
    )
    parts = [Figure(Formula(f"z = {_rounded(values[0])}").place(places[0]))]
    for k, (operation, value) in enumerate(zip(operations, values[1:], strict=True), 1):
        start, end = places[k - 1] + (_ROOM + 0.1, 0, 0), places[k] - (_ROOM, 0, 0)
        name = Label(operation, 30, muted).place((start + end) / 2 + (0, 0.42, 0))
        result = Formula(_rounded(value), 40, color if k == len(operations) else None)
        parts.append(Figure(arrow(start, end, muted), name, result.place(places[k])))
    return Figure(*parts)


def _rounded(value: float) -> str:
    shown = round(value, 2)
    return f"{equals(value, shown)} {number(shown)}".removeprefix("= ")
