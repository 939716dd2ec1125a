import numpy as np
import pytest
from pytest import approx

import netmath as nm
from netmath.experiments import curve_matching as curves
from netmath.experiments.curve_matching import TIGHT, WIDTHS, smooth, wiggly

XS = np.linspace(0, 1, 20001)


def interpolation_error(target, units):
    knots = np.linspace(0, 1, units + 1)
    return abs(np.interp(XS, knots, target(knots)) - target(XS)).max()


def test_each_doubling_leaves_about_a_quarter_of_the_error():
    errors = np.array([curves.error(units) for units in WIDTHS])
    assert errors == approx([interpolation_error(smooth, units) for units in WIDTHS], rel=1e-4)
    ratios = errors[:-1] / errors[1:]
    assert ratios == approx(4, rel=0.1)
    assert ratios[-1] == approx(4, rel=0.01)


def test_two_units_make_three_regions_once_the_left_of_the_domain_is_in_view():
    assert nm.as_piecewise(curves.match(2), (-0.1, 1)).joints == approx([0, 0.5])


@pytest.mark.parametrize("target", [smooth, wiggly])
@pytest.mark.parametrize("epsilon", [curves.LOOSE, curves.MODERATE, TIGHT])
def test_the_width_chosen_is_the_first_that_fits_the_tube(target, epsilon):
    units = curves.units_within(epsilon, target)
    assert interpolation_error(target, units) <= epsilon
    assert all(interpolation_error(target, fewer) > epsilon for fewer in range(1, units))


def test_wiggles_take_far_more_units():
    assert curves.units_within(TIGHT, wiggly) > 5 * curves.units_within(TIGHT)


def test_the_jump_is_too_tall_for_any_continuous_function_to_stay_in_the_tube():
    before, after = curves.roughened(jump=1)(curves.JUMP_AT + np.array([0, 1e-9]))
    assert after - before > 2 * TIGHT


def test_joining_units_start_flat_and_reach_the_target_from_the_left():
    assert curves.joining(4, 0)(XS) == approx(np.zeros_like(XS) + smooth(0), abs=1e-12)
    knots = np.linspace(0, 1, 5)
    met = np.isclose(curves.joining(4, 2)(knots), smooth(knots))
    assert met.tolist() == [True, True, True, False, False]


def test_doubling_moves_without_a_jump():
    for whole in range(2, 7):
        for side in (-1e-9, 1e-9):
            assert np.allclose(curves.doubling(whole + side)(XS), curves.match(2**whole)(XS))


def test_training_learns_the_broad_shape_but_misses_the_wiggles():
    run = curves.training()
    assert run.final.widths == (curves.units_within(TIGHT, wiggly),)
    assert run.losses[-1] < run.losses[0] / 10
    assert np.mean(abs(run.final(XS) - wiggly(XS)) > TIGHT) > 0.5
