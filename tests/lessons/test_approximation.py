from itertools import pairwise

import numpy as np
import pytest
from pytest import approx

from netmath import from_piecewise
from scenes.approximation import facts
from scenes.approximation.curves import (
    HIRES,
    HOURS,
    jagged,
    jumping,
    pole,
    smooth,
    where_pole_reaches,
)

STEP = 1 / 2048
XS = np.arange(0, 23 + STEP / 2, STEP)


def within(start, end):
    return XS[(start <= XS) & (end >= XS)]


def largest_gap(knots, target):
    xs = within(knots[0], knots[-1])
    return abs(np.interp(xs, knots, target(np.array(knots))) - target(xs)).max()


def test_the_smooth_curve_passes_through_the_data():
    assert smooth(HOURS) == approx(HIRES)


def test_each_split_of_the_arch_leaves_a_quarter():
    gaps = [largest_gap(np.linspace(*facts.ARCH, count), smooth) for count in (2, 3, 5)]
    assert gaps == approx([80, 20, 5], abs=0.01)
    assert (facts.gap, facts.quarter_gap, facts.next_gap) == (80, 20, 5)


def test_a_split_changes_only_the_weights_beside_the_new_hinge():
    before, after = (from_piecewise(one).layers[1].weights[0] for one in facts.SPLITS[:2])
    rise = 80 / (facts.PEAK - facts.ARCH[0])
    assert after - np.insert(before, 3, 0) == approx(
        [0, 0, rise, -2 * rise, rise, 0, 0, 0, 0], abs=1e-6
    )


def test_a_split_makes_the_unlucky_chord_worse():
    gaps = [largest_gap(np.linspace(*facts.UNLUCKY, count), jagged) for count in (2, 3)]
    assert gaps == approx(facts.UNLUCKY_GAPS, abs=0.01)
    assert gaps[1] > gaps[0] + 5


@pytest.mark.parametrize("index", range(3))
def test_low_boxes_cover_the_day_and_their_network_stays_in_the_tube(index):
    edges, tolerance = facts.CHAINS[index], 60 / 2**index
    assert (edges[0], edges[-1]) == (0, 23)
    for start, end in pairwise(edges):
        assert np.ptp(jagged(within(start, end))) < tolerance
        if end < 23 and (start, end) != facts.BOX:
            assert np.ptp(jagged(within(start, end + 4 * STEP))) >= tolerance
    hidden, output = from_piecewise(facts.ZIGZAGS[index]).layers
    hinges = np.maximum(XS[:, None] * hidden.weights[:, 0] + hidden.biases, 0)
    assert abs(hinges @ output.weights[0] + output.biases - jagged(XS)).max() < tolerance
    assert hinges.shape[1] == (facts.boxes, facts.finer_boxes, facts.finest_boxes)[index]


@pytest.mark.parametrize("reach", [1, 0.01, 1e-6])
def test_a_box_round_the_jump_stays_tall(reach):
    assert facts.height_of(jumping, 13 - reach, 13 + reach) > 149


def test_the_boxes_that_climb_the_pole_grow_thinner_and_never_reach_the_end():
    heights = np.arange(30, 3000, 30)
    edges = where_pole_reaches(heights)
    assert pole(edges) == approx(heights)
    assert (np.diff(edges, 2) < 0).all() and edges[-1] < 23
