"""Every hidden unit of a deep network as a dot."""

import numpy as np

from netlecture.stage.layout import Box
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure, dots
from netmath._arrays import Bools


def unit_grid(is_on: Bools, slot: Box, color: str) -> Figure:
    """A column for each row of `is_on`: discs for the units that are on, then rings."""
    theme, (depth, width) = current_theme(), is_on.shape
    across = slot.left + (np.arange(depth) + 0.5) * slot.width / depth
    up = slot.top - (np.arange(width) + 0.5) * slot.height / width
    places = np.stack(np.meshgrid(across, up, indexing="ij"), axis=-1)
    radius = 0.4 * min(slot.width / depth, slot.height / width)
    return Figure(
        dots(places[is_on], color, radius),
        dots(places[~is_on], theme.tint(theme.muted, 0.6), 0.7 * radius, "ring"),
    )
