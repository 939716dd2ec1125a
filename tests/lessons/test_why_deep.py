import numpy as np
import pytest
from pytest import approx

from netlecture.stage import STAGE, Knob
from scenes.shared.tiles import Tiles
from scenes.why_deep import facts
from scenes.why_deep.parabola import Parabola

XS = np.linspace(0, 1, 1025)


def sawtooth(k, x):
    return 1 - abs(2 * (x * 2 ** (k - 1) % 1) - 1)


@pytest.mark.parametrize("waves", [0, 0.5, 1, 2.25, 5])
def test_the_output_is_x_less_the_scaled_waves(waves):
    scaled = sum(np.clip(waves - k + 1, 0, 1) * sawtooth(k, XS) / 4**k for k in range(1, 6))
    assert facts.estimate(waves)(XS) == approx(XS - scaled)


@pytest.mark.parametrize("k", facts.LAYERS)
def test_each_layer_doubles_the_teeth_and_leaves_equal_arches(k):
    along = XS * 2**k % 1
    assert facts.wave(k)(XS) == approx(sawtooth(k, XS))
    assert 4**k * (facts.estimate(k)(XS) - XS**2) == approx(along * (1 - along), abs=1e-9)
    assert facts.gap(k) == approx(4.0 ** -(k + 1))


@pytest.mark.parametrize("units", [2, 4, 9])
def test_the_rival_misses_by_its_gap_above_and_below_in_turn(units):
    price, gap = facts.SHALLOW[units - 2]
    joints = (np.arange(units + 1) + 0.5) / (units + 0.5)
    turns = np.sort(np.r_[0, joints, (joints[1:] + joints[:-1]) / 2])
    misses = np.interp(turns, joints, joints**2 - gap) - turns**2
    assert misses == approx(gap * (-1) ** np.arange(2 * units + 2))
    assert price == 3 * units + 1


def test_the_prices_of_a_millionth():
    assert 8 * 353.5**2 < 10**6 < 8 * 354.5**2 and 4**9 < 10**6 < 4**10
    assert (facts.shallow_price, facts.deep_price) == (3 * 354 + 1, 12 * 9 - 2)
    assert (facts.layer_weights, facts.layer_biases, facts.first_win) == (9, 3, 5)


def test_zooming_on_the_first_chord_finds_the_opening_picture_in_its_place():
    opening, zoomed = Parabola(STAGE, Knob(0)), Parabola(STAGE, Knob(4), ruled=False)
    zoomed.zoom.value = 4
    assert zoomed.box == opening.box
    assert zoomed.gaps.snapshot().get_all_points() == approx(opening.gaps.get_all_points())


@pytest.mark.parametrize("layers", [1, 2, 5, 9])
def test_the_product_comes_from_three_interpolated_squares(layers):
    knots = np.linspace(0, 1, 2**layers + 1)
    squares = np.interp([0.9, 0.3, 0.6], knots, knots**2)
    assert facts.product(layers) == approx(squares @ [0.5, -0.5, -0.5])


@pytest.mark.parametrize("layers", [1, 3, 5])
def test_the_surface_is_close_only_where_the_sum_is_at_most_one(layers):
    a, b = np.random.default_rng(0).random((2, 500))
    errors = abs(facts.product(layers, a, b) - a * b)
    assert errors[a + b <= 1].max() <= 4.0 ** -(layers + 1) < errors.max()


def test_the_tiles_add_up_to_the_square():
    tiles = Tiles((0, 0), 2, 1.2, ["#FF0000"] * 3, "ab")
    parts = tiles.first, tiles.second, *tiles.rectangles
    assert sum(tile.width * tile.height for tile in parts) == approx(3.2**2)
    assert tiles.frame.width == approx(3.2)
