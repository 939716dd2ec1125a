from itertools import product

import numpy as np
import pytest

from scenes.matrix_form import facts
from scenes.matrix_form.facts import DEEP, NETWORK
from scenes.matrix_form.sheet import FLAT, HALF_FLAT, SKEWED, SLID, creased, moved
from scenes.matrix_form.wall import unit_line


def test_the_first_layer_matches_the_sums_by_hand():
    assert facts.PRODUCT.tolist() == [3 * 2 - 1 * 3, 1 * 2 + 2 * 3]
    assert facts.SUMS.tolist() == [3 - 4, 8 - 6]
    assert facts.VALUES.tolist() == [0, 2]


def test_the_wide_network_is_counted_by_hand():
    assert (facts.equations, facts.width) == (3 * 8 + 1, 8)
    assert facts.parameters == 8 * 3 + 2 * 8 * 9 + 9


def test_no_unit_on_the_wall_shares_a_letter_with_the_layers():
    assert not any("h_" in unit_line(layer, 0).name for layer in range(4))


def test_the_sheet_skews_slides_and_flattens_one_coordinate_at_a_time():
    for x1, x2 in product(range(5), repeat=2):
        across, up = 3 * x1 - x2, x1 + 2 * x2
        places = [moved(NETWORK, (x1, x2), n).tolist() for n in (SKEWED, SLID, HALF_FLAT, FLAT)]
        assert places == [
            [across, up],
            [across - 4, up - 6],
            [max(across - 4, 0), up - 6],
            [max(across - 4, 0), max(up - 6, 0)],
        ]


@pytest.mark.parametrize("layer", range(3))
def test_after_each_layer_the_sheet_is_where_the_network_puts_it(layer):
    points = np.random.default_rng(0).uniform(-2, 2, (50, 2))
    expected = DEEP.trace(points).activations[layer]
    assert moved(DEEP, points, FLAT * (layer + 1)) == pytest.approx(expected)


def test_creased_lines_stay_straight_through_every_move():
    pieces = creased(DEEP, np.random.default_rng(0).uniform(-2, 2, (20, 2, 2)))
    for moves in np.arange(0, 3 * FLAT + 0.5, 0.5):
        middles = moved(DEEP, pieces.mean(axis=1), moves)
        assert moved(DEEP, pieces, moves).mean(axis=1) == pytest.approx(middles, abs=1e-9)


def test_the_marked_inputs_are_negative_both_ways():
    assert all(3 * x1 - x2 < 4 and x1 + 2 * x2 < 6 for x1, x2 in facts.MERGED)


def test_three_layers_gather_the_inside_of_the_ring_towards_the_corner():
    points = np.random.default_rng(0).uniform(-2, 2, (2000, 2))
    inside, reach = np.hypot(*points.T) < 1.4, moved(DEEP, points, 3 * FLAT).sum(axis=1)
    assert reach[inside].mean() < 0.7 * reach[~inside].mean()
