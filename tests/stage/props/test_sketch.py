import numpy as np
from pytest import approx

from netlecture.stage import Box
from netlecture.stage.props.sketch import network_sketch

SLOT = Box(-3, 1, -1, 2)


def sketch(width, depth):
    return network_sketch(width, depth, SLOT, "#FFFFFF")


def test_there_is_an_edge_for_every_weight():
    assert sketch(4, 3)[0].get_num_curves() == 4 + 16 + 16 + 4


def test_a_large_network_fits_its_slot():
    large = sketch(10, 5)
    assert large.width == approx(SLOT.width, abs=0.03)
    assert large.height <= SLOT.height


def test_a_new_unit_and_layer_start_on_top_of_their_neighbours():
    before, after = (sketch(3 + extra, 2 + extra)[1].points for extra in (0, 1e-6))
    assert len(after) == 2 * len(before)
    assert np.linalg.norm(after[:, None] - before, axis=2).min(axis=1).max() < 1e-4
