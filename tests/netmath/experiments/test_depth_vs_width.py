import numpy as np
import oracle
import pytest

from netmath import random_network, stacked
from netmath.examples import FOUR_SWEEPS
from netmath.experiments.depth_vs_width import budget, random_region_counts, widest_rise


@pytest.mark.parametrize("width", [3, 7, 10])
@pytest.mark.parametrize("depth", [1, 2, 5])
def test_budgets_follow_the_formulas_on_screen(width, depth):
    parameters, deep, shallow = budget(width, depth)
    assert parameters == 3 * width + 1 + (depth - 1) * width * (width + 1)
    assert deep == (width + 1) ** depth
    assert 3 * (shallow - 1) + 1 <= parameters < 3 * shallow + 1


def test_the_two_comparisons():
    assert budget(3, 2) == (22, 16, 8)
    assert budget(10, 5) == (471, 161_051, 157)


def test_random_networks_have_about_fifty_regions_and_fit_the_histogram():
    counts = random_region_counts(10, 5, 1000)
    assert 47 <= np.median(counts) <= 53
    assert counts.max() < 100
    assert np.bincount(counts // 5).max() < 230


def test_random_counts_agree_with_exact_arithmetic():
    networks = [random_network([1, 4, 4, 4, 1], seed) for seed in range(5)]
    exact = [len(oracle.joints(network.layers, (-1e9, 1e9))) + 1 for network in networks]
    assert random_region_counts(4, 3, 5).tolist() == exact


def test_one_rise_of_three_layers_holds_the_first_zigzag_after_a_fourth():
    span = widest_rise(stacked(FOUR_SWEEPS, 3))
    assert span == pytest.approx((0.45, 0.5))
    magnified = stacked(FOUR_SWEEPS, 4)(np.linspace(*span, 101))
    assert magnified == pytest.approx(FOUR_SWEEPS(np.linspace(0, 1, 101)), abs=1e-9)
