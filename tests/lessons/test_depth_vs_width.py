from statistics import median

import numpy as np
import oracle
import pytest
from pytest import approx

from scenes.depth_vs_width import facts

X = np.linspace(0, 1, 2001)


def zigzag(x):
    return np.interp(x, np.array([0, 1, 3, 5, 7]) / 7, [0, 1, 0, 1, 0])


def test_the_hinges_that_are_drawn_add_up_to_four_sweeps():
    hinges = np.maximum(0, [5 / 7 - X, X - 1 / 7, X - 3 / 7])
    (weights,), (bias,) = facts.LAYER.layers[1]
    assert [*weights, bias] == approx([-7, -10.5, 7, 5])
    assert bias + weights @ hinges == approx(zigzag(X), abs=1e-9)


def test_the_deep_network_is_one_zigzag_four_times():
    assert facts.DEEP(X) == approx(zigzag(zigzag(zigzag(zigzag(X)))), abs=1e-9)


def test_the_downhill_sweep_gets_the_mirror_image():
    uphill, downhill = (facts.STACKS[1](5 / 7 + side * 2 / 7 * (1 - X)) for side in (-1, 1))
    assert uphill == approx(zigzag(X), abs=1e-9)
    assert downhill == approx(zigzag(X), abs=1e-9)


@pytest.mark.parametrize(("end", "regions"), [(0.1, 16), (0.3, 15), (facts.SHORT, 14)])
def test_a_short_sweep_loses_the_joints_that_it_does_not_pass(end, regions):
    first, both = facts.shortened(end)
    assert first.values == approx([0, 1, 0, 1, end], abs=1e-9)
    assert both(X) == approx(zigzag(first(X)), abs=1e-9)
    assert both.n_regions == regions


def test_the_price_adds_while_the_regions_multiply():
    assert facts.PRICES == [10, 22, 34, 46]
    assert facts.WIDE_COUNTS == [4, 8, 12, 16]
    assert facts.DEEP_COUNTS == [4, 16, 64, 256]
    assert (facts.joints, facts.wide_price) == (255, 3 * 255 + 1)


def test_the_typical_random_count_holds_in_exact_arithmetic():
    # Rounded biases can split a joint into two that are 1e-16 apart, so those count as one.
    joints = [np.array(oracle.joints(one.layers, (0, 1)), dtype=float) for one in facts.RANDOM]
    counts = [np.sum(np.diff([0, *xs, 1]) > 1e-12) for xs in joints]
    assert median(counts) == approx(facts.typical, abs=1)
    assert counts[facts.SHOWN] == facts.typical


def test_a_valley_rises_straight_up_in_every_copy():
    valleys, raised = list(range(2, 256, 4)), facts.RETUNED[1]
    assert (facts.GROUPS[0], facts.spoilt) == (valleys, 63)
    assert raised.knots[valleys] == approx(facts.FINE.knots[valleys])
    assert raised.values == approx([0, 1, facts.LIFT, 1] * 64 + [0], abs=1e-9)


@pytest.mark.parametrize("retuning", range(3))
def test_each_retuning_moves_one_joint_of_every_copy(retuning):
    assert [knot // 4 for knot in facts.GROUPS[retuning]] == list(range(64))


def test_the_wide_network_raises_one_valley_alone():
    (weights, biases), (out, bias) = facts.WIDE.layers
    hidden = np.maximum(0, np.outer(facts.FINE.joints, weights) + biases)
    wished = [facts.LIFT if knot == facts.RAISED else knot % 2 for knot in range(1, 256)]
    assert hidden @ out[0] + bias == approx(wished, abs=1e-6)
