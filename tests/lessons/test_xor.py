import numpy as np
from pytest import approx

from scenes.xor import facts
from scenes.xor.diagonals import on_diagonal
from scenes.xor.plane import Plane


def test_the_counts_make_an_xor():
    assert facts.HIRES == [101, 420, 370, 181]
    assert facts.LABELS.tolist() == [int(a != b) for a, b in facts.POINTS]
    assert (facts.best_score, facts.CROSSING.tolist()) == (3, [0.5, 0.5])


def test_the_squares_never_meet_while_the_squash_is_undone():
    plane = Plane()
    for share in (0.75, 0.5, 0):
        plane.squashed.value = share
        assert plane.moved([(0, 0), (1, 1)]) == approx(np.outer((0, 1 - share), (1, 1)))


def test_each_cut_misses_the_case_that_is_crossed_out():
    assert facts.is_right(facts.FIRST_TRY, facts.POINTS) == [True, True, True, False]
    assert facts.is_right(facts.BOTH_DISCS, facts.POINTS) == [False, True, True, True]
    assert facts.is_right(facts.BOTH_SQUARES, facts.POINTS) == [True, True, False, True]
    assert facts.is_right(facts.CUT, facts.BENT) == [True] * 4


def test_the_plane_is_squashed_to_the_differences_and_bent_to_the_hidden_units():
    plane, points = Plane(), np.random.default_rng(0).normal(size=(20, 2))
    difference = points[:, 0] - points[:, 1]
    assert plane.moved(points) == approx(points)
    plane.squashed.value = 1
    assert plane.moved(points) == approx(np.column_stack([difference, -difference]))
    for knob in plane.clipped:
        knob.value = 1
    assert plane.moved(points).sum(axis=1) == approx(abs(difference))
    assert plane.moved(points).min(axis=1) == approx(0)


def test_a_whole_diagonal_lands_on_one_point():
    plane, inputs = Plane(), on_diagonal(0.5, np.linspace(-2, 2, 9))
    plane.squashed.value = 1
    assert np.diff(inputs, axis=0) == approx(0.5)
    assert plane.moved(inputs) == approx(np.tile((0.5, -0.5), (9, 1)))


def test_each_sweep_ends_on_a_cut_with_at_least_half_right():
    cuts = facts.TURNED, facts.SLID, facts.BOTH_DISCS
    assert [sum(facts.is_right(cut, facts.POINTS)) for cut in cuts] == [2, 3, 3]
