import numpy as np
from pytest import approx

from netlecture.stage import Box, Plot
from netlecture.stage.props.stacking import Slab
from netmath import shallow

RISING = shallow([(-0.5, 1)], (0, 2))
FALLING = shallow([(-1, 1)], (0, -3))
SMALL = Plot(Box(-6, -3, -2, 0), (0, 2), (-3, 3))
LARGE = Plot(Box(0, 6, -3, 3), (0, 2), (-3, 3))


def test_a_slab_rests_on_the_terms_below_and_keeps_every_corner():
    slab = Slab.of(LARGE, FALLING, on=[RISING])
    assert slab.foot == approx(LARGE.point([0, 0.5, 1, 2], [0, 0, 1, 3]))
    assert slab.top == approx(LARGE.point([0, 0.5, 1, 2], [0, 0, 1, 0]))


def test_it_travels_from_one_plot_to_another():
    start, end = Slab.of(SMALL, FALLING), Slab.of(LARGE, FALLING, on=[RISING])
    assert start.towards(end, 0).top == approx(SMALL.point([0, 0.5, 1, 2], [0, 0, 0, -3]))
    assert start.towards(end, 1).top == approx(end.top)


def test_stacking_keeps_its_thickness():
    start, end = Slab.of(LARGE, FALLING), Slab.of(LARGE, FALLING, on=[RISING])
    halfway = start.towards(end, 0.5)
    assert halfway.top - halfway.foot == approx(end.top - end.foot)


def test_arrows_point_down_where_a_term_takes_away_and_skip_where_it_is_zero():
    _, _, *arrows = Slab.of(LARGE, FALLING).drawn("#FF0000")
    tails, tips = np.array([arrow.points[[0, 3]] for arrow in arrows]).transpose(1, 0, 2)
    assert (tips[:, 1] < tails[:, 1]).all()
    assert (tails[:, 0] > LARGE.point(1, 0)[0]).all()
