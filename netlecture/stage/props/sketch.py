"""The shape of a one-input, one-output network, light enough to grow on every frame."""

import math
from itertools import pairwise, product

import numpy as np

from netlecture.stage.layout import Box
from netlecture.stage.shapes import Figure, dots, lines
from netmath._arrays import Floats

_WIDEST_ROW_GAP, _LARGEST_RADIUS = 1.1, 0.22


def network_sketch(width: float, depth: float, slot: Box, color: str) -> Figure:
    """Edges, hidden units, then the two ends. Between whole numbers, the last unit or layer is
    part of the way out of its neighbour.
    """
    row_gap = min(slot.height / width, _WIDEST_ROW_GAP)
    radius = min(0.3 * row_gap, _LARGEST_RADIUS)
    x, y, _ = slot.center
    column_gap = (slot.width - 2 * radius) / (depth + 1)
    ends = [[(x + side * (slot.width / 2 - radius), y)] for side in (-1, 1)]
    hidden = [
        [(across, y - down) for down in _offsets(width, row_gap)]
        for across in x + _offsets(depth, column_gap)
    ]
    edges = [edge for pair in pairwise([ends[0], *hidden, ends[1]]) for edge in product(*pair)]
    return Figure(
        lines(edges, color, max(25 * radius**1.5, 0.4)).named("edges"),
        dots(hidden, color, radius, "ring"),
        dots(ends, None, max(radius, 0.1), "ring"),
    )


def _offsets(count: float, gap: float) -> Floats:
    return gap * (np.minimum(np.arange(math.ceil(count)), count - 1) - (count - 1) / 2)
