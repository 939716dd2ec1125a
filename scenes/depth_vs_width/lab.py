"""A first layer whose outer sweeps stop short, and a second with its valley raised."""

from netmath import Dataset, least_squares

from .facts import LAYER, LIFT, SHORT, VALLEY, ZIGZAG, layer_through

# Its joints are those of LAYER, so dragging one end down restores that.
SHORTENED = least_squares(LAYER, Dataset(ZIGZAG.knots[1:], [*ZIGZAG.values[1:-1], SHORT]))
LIFTED = layer_through(1, LIFT, 1)
wished, sweeps = ZIGZAG.preimages(VALLEY)[1], ZIGZAG.n_regions
