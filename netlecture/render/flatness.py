"""How much finer a quantiser a tile needs: the flatter it is, the more an error shows on it."""

import numpy as np

from netlecture.render.canvas import Pixels
from netmath import Floats

_STEPS_PER_DOUBLING = 1.45
_BUSY = 22_000
"""A tile whose squared deviations add up to this hides the errors of the frame's quantiser."""

FINEST = _STEPS_PER_DOUBLING * np.log2(_BUSY)
"""For a tile of one colour."""


def refinement_of(tiles: Pixels) -> Floats:
    """In steps of the quantiser, from a row of luma values for each tile."""
    # Sums of these are exact, so no machine's order of adding changes the video.
    levels = tiles.astype(np.float32)
    squares, sums = np.einsum("ij,ij->i", levels, levels), np.einsum("ij->i", levels)
    deviations = squares - np.square(sums, dtype=np.float64) / tiles.shape[1]
    return np.asarray(FINEST - _STEPS_PER_DOUBLING * np.log2(deviations.clip(1, _BUSY)))
