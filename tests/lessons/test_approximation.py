from itertools import pairwise

import numpy as np
import pytest
from pytest import approx

from netmath import from_piecewise
from scenes.approximation import facts
from scenes.approximation.curves import (
    HIRES,
    HOURS,
    SAMPLES,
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
    assert (facts.gap, facts.QUARTER_GAP, facts.next_gap) == (80, 20, 5)


def test_a_split_changes_only_the_weights_beside_the_new_hinge():
    before, after = (from_piecewise(one).layers[1].weights[0] for one in facts.SPLITS[:2])
    rise = 80 / (facts.PEAK - facts.ARCH[0])
    assert after - np.insert(before, 3, 0) == approx(
        [0, 0, rise, -2 * rise, rise, 0, 0, 0, 0], abs=1e-6
    )


def test_a_split_makes_the_unlucky_chord_worse():
    gaps = [largest_gap(np.linspace(*facts.UNLUCKY, count), jagged) for count in (2, 3)]
    assert gaps == approx(facts.UNLUCKY_GAPS, abs=0.01)
    assert gaps[0] + 2 < 60 < gaps[1] - 2


@pytest.mark.parametrize("index", range(3))
def test_low_boxes_cover_the_day_and_their_network_stays_in_the_tube(index):
    edges, tolerance = facts.CHAINS[index], 60 / 2**index
    assert (edges[0], edges[-1]) == (0, 23)
    for start, end in pairwise(edges):
        assert np.ptp(jagged(within(start, end))) < tolerance
        if end < 23 and end not in facts.BOX:
            assert np.ptp(jagged(within(start, end + 4 * STEP))) >= tolerance
    hidden, output = from_piecewise(facts.ZIGZAGS[index]).layers
    hinges = np.maximum(XS[:, None] * hidden.weights[:, 0] + hidden.biases, 0)
    assert abs(hinges @ output.weights[0] + output.biases - jagged(XS)).max() < tolerance
    assert hinges.shape[1] == facts.UNITS[index]


def test_the_box_keeps_getting_lower_as_it_closes_in():
    middle = np.mean(facts.BOX)
    reaches = np.linspace(2.5, 0.25, 10)
    heights = [np.ptp(jagged(within(middle - reach, middle + reach))) for reach in reaches]
    assert (np.diff(heights) < -10).all() and heights[-1] < 60


def test_the_wild_shapes_stay_in_the_box_with_their_ends_pinned():
    inside = (facts.BOX[0] <= SAMPLES) & (facts.BOX[1] >= SAMPLES)
    real = jagged(SAMPLES[inside])
    for wiggle in facts.WIGGLES:
        wild = real + wiggle[inside]
        assert real.min() - 1e-9 <= wild.min() and wild.max() <= real.max() + 1e-9
        assert wild[[0, -1]] == approx(real[[0, -1]])


@pytest.mark.parametrize("reach", [1, 0.01, 1e-6])
def test_a_box_round_the_jump_stays_tall(reach):
    assert facts.height_of(jumping, 13 - reach, 13 + reach) > 149


def test_the_boxes_that_climb_the_pole_grow_thinner_and_never_reach_the_end():
    heights = np.arange(30, 800, 30)
    edges = where_pole_reaches(heights)
    assert pole(edges) == approx(heights)
    assert (np.diff(edges, 2) < 0).all() and edges[-1] < 23
