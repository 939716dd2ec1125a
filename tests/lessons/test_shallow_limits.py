from fractions import Fraction

import numpy as np
import pytest
from pytest import approx

from scenes.shallow_limits import facts
from scenes.shallow_limits.egg_box import Relief, profile

SIZES = list(zip(facts.LAYERS, facts.PEAKS, strict=True))


def egg_box(points, peaks):
    knots = np.linspace(0, 8, 2 * peaks + 1)
    return np.interp(points, knots, np.resize([0, 4 / peaks], len(knots))).sum(axis=-1)


def test_the_prices():
    assert facts.UNITS == [2 * (2 * peaks - 1) for peaks in facts.PEAKS] == [14, 30, 62, 2046]
    assert facts.DEEP_UNITS == [12, 16, 20, 40]
    assert (facts.parameters, facts.far_parameters) == (4 * 14 + 1, 4 * 2046 + 1)
    assert (facts.deep_parameters, facts.far_deep_parameters) == (12 + 2 * 20 + 5, 12 + 9 * 20 + 5)
    assert facts.pixels == 784


@pytest.mark.parametrize(("layers", "peaks"), SIZES)
def test_the_folding_network_and_the_drawn_surface_are_the_egg_box(layers, peaks):
    points = np.random.default_rng(0).uniform(0, 8, (500, 2))
    values = points
    for weights, biases in facts.folding_network(layers).layers:
        sums = values @ weights.T + biases
        values = np.maximum(sums, 0)
    assert sums[:, 0] == approx(egg_box(points, peaks))
    drawn = Relief(profile(peaks), profile(peaks)).over(*points.T)
    assert drawn[:, 2] == approx(egg_box(points, peaks))


@pytest.mark.parametrize(("layers", "peaks"), SIZES)
def test_an_opened_strip_has_the_creases_that_the_layer_bought(layers, peaks):
    creases = set()
    for _ in range(layers):
        creases = {Fraction(4)} | {4 + side * x / 2 for x in creases for side in (-1, 1)}
    expected = sorted(map(float, creases))
    assert facts.crease_places(peaks) == approx(expected)
    assert sorted(x for fold in range(layers) for x in facts.pressed_by(fold)) == approx(expected)


def test_sliding_the_ridge_to_the_copy_loses_the_first_ridge():
    edge = np.arange(5.0)
    assert facts.first_units(3)(edge) == approx([0, 1, 0, 1, 2])
    assert facts.first_units(3, slid=True)(edge) == approx([0, 0, 0, 1, 0])
    assert facts.first_units(4)(edge) == approx([0, 1, 0, 1, 0])


def test_a_second_fold_works_on_the_result_of_the_first():
    assert facts.FOLD([-2, -1, 0, 1, 2]) == approx([2, 1, 0, 1, 2])
    assert facts.TWO_FOLDS([-4, -2, 0, 2, 4]) == approx([2, 0, 2, 0, 2])


def test_one_unit_of_the_second_layer_switches_in_two_places():
    xs = np.arange(-4.0, 5)
    values = facts.TWO_FOLDS.unit(1, 0)(xs)
    assert values == approx([2, 1, 0, 0, 0, 0, 0, 1, 2])
    assert xs[1:-1][np.diff(values, 2) != 0] == approx([facts.mirrored, facts.middle])


def test_the_egg_box_is_two_minus_the_folded_inputs():
    points = np.random.default_rng(0).uniform(0, 8, (200, 2))
    folded = abs(abs(abs(points - 4) - 2) - 1).sum(axis=1)
    assert facts.ramp_top - folded == approx(egg_box(points, 4))
    assert facts.folding_network(3)(points)[:, 0] == approx(2 - folded)
