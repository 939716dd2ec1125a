from itertools import product

import numpy as np
import pytest

from scenes.matrix_form import facts
from scenes.matrix_form.facts import DEEP, NETWORK
from scenes.matrix_form.sheet import FLAT, HALF_FLAT, SKEWED, SLID, moved
from scenes.matrix_form.wall import unit_line


def test_the_first_layer_matches_the_sums_by_hand():
    assert facts.PRODUCT.tolist() == [3 * 2 - 1 * 3, 1 * 2 + 2 * 3]
    assert facts.SUMS.tolist() == [3 - 4, 8 - 6]
    assert facts.VALUES.tolist() == [0, 2]


def test_the_wide_network_is_counted_by_hand():
    assert (facts.equations, facts.width) == (3 * 8 + 1, 8)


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
    points = np.random.default_rng(0).uniform(0, 4, (50, 2))
    expected = DEEP.trace(points).activations[layer]
    assert moved(DEEP, points, FLAT * (layer + 1)) == pytest.approx(expected)


def test_the_marked_inputs_are_negative_both_ways():
    assert all(3 * x1 - x2 < 4 and x1 + 2 * x2 < 6 for x1, x2 in facts.MERGED)


def test_the_zigzag_is_where_the_output_changes_sign():
    points = np.random.default_rng(0).uniform(0, 4, (2000, 2))
    border = np.interp(points[:, 1], facts.ZIGZAG[:, 1], facts.ZIGZAG[:, 0], right=-1)
    assert ((DEEP(points).ravel() > 0) == (points[:, 0] > border)).all()


def test_each_layer_takes_a_clear_bend_out_of_the_border():
    for layers in range(4):
        legs = np.diff(moved(DEEP, facts.ZIGZAG, FLAT * layers) @ (1, 1j))
        legs = legs[abs(legs) > 1e-6]
        turns = abs(np.angle(legs[1:] / legs[:-1], deg=True))
        assert (turns > 30).sum() == len(turns) == 3 - layers


@pytest.mark.parametrize(("layer", "leg", "axis"), [(0, 3, 0), (1, 0, 1), (2, 2, 0)])
def test_the_marked_stretch_points_straight_at_an_axis_from_its_negative_side(layer, leg, axis):
    ends = moved(DEEP, facts.ZIGZAG[leg : leg + 2], FLAT * layer + SLID)
    assert ends[0, 1 - axis] == pytest.approx(ends[1, 1 - axis])
    assert ends[:, axis].max() == pytest.approx(0, abs=1e-6)
    assert ends[:, axis].min() < -1


def test_the_last_cut_parts_the_two_sides():
    points = np.random.default_rng(0).uniform(0, 4, (2000, 2))
    across, up = moved(DEEP, points, 3 * FLAT).T
    assert ((up > np.interp(across, *facts.CUT.T)) == (DEEP(points).ravel() > 0)).all()
