"""A first layer whose last sweep stops short, and a second with its valley raised."""

from .facts import GRAPHS, LIFT, SHORT, VALLEY, ZIGZAG, layer_through

SHORTENED, LIFTED = layer_through(1, 0, 1, SHORT), layer_through(1, LIFT, 1)
wished = ZIGZAG.preimages(VALLEY)[1]
sweeps = GRAPHS[0].n_regions
