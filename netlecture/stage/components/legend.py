"""A key to the lines and markers of a picture."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import geometry
from netlecture.stage.shapes import Figure, Marker, Shape, dots, lines
from netlecture.stage.text import SMALL, Label

_LINE_LENGTH, _LINE_WIDTH = 0.44, 5
_TEXT_GAP, _ENTRY_GAP, _ROW_HEIGHT = 0.14, 0.45, 0.45


class Key(NamedTuple):
    """One entry of a legend: its text, and the line or marker that it explains."""

    text: str
    color: str
    style: Marker | Literal["line", "dashed"] = "line"


def legend(
    keys: Sequence[Key],
    centre: ArrayLike,
    *,
    stacked: bool = False,
    size: float = SMALL,
    variables: bool = True,
) -> Figure:
    """The keys in a row, or one above another. Each part of the result is a (sample, text) pair."""
    if not keys:
        raise ValueError("a legend needs at least one key")
    samples = [_sample(key) for key in keys]
    widest = max(sample.width for sample in samples)
    entries, start = [], np.zeros(3)
    for key, sample in zip(keys, samples, strict=True):
        room = widest if stacked else sample.width
        sample.shift(start + (room / 2, 0, 0) - sample.get_center())
        text = Label(key.text, size, key.color, variables=variables).place(
            start + (room + _TEXT_GAP, 0, 0), "left"
        )
        entries.append(Figure(sample, text))
        advance = room + _TEXT_GAP + text.width + _ENTRY_GAP * size / SMALL
        start = start + ((0, -_ROW_HEIGHT * size / SMALL, 0) if stacked else (advance, 0, 0))
    whole = Figure(*entries).named("legend")
    # Centred on the samples' heights, so that descenders do not move the baseline.
    middle = (whole.get_center()[0], np.mean([sample.get_center()[1] for sample in samples]), 0)
    whole.shift(geometry.in_space(centre) - middle)
    return whole


def _sample(key: Key) -> Shape:
    if key.style == "line" or key.style == "dashed":
        ends = [(0, 0), (_LINE_LENGTH, 0)]
        return lines([ends], key.color, _LINE_WIDTH, dashed=key.style == "dashed")
    return dots((0, 0), key.color, marker=key.style)
