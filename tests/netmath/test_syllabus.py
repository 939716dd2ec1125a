"""The figures that the lessons quote."""

from itertools import product

import numpy as np
import pytest
from pytest import approx

import netmath as nm
from netmath import datasets, examples


def test_xor():
    data = datasets.xor()
    assert nm.best_linear_score(data.inputs, data.targets) == 3
    assert nm.common_point(data.inputs, data.targets).tolist() == [0.5, 0.5]
    assert nm.least_squares(nm.Network([([[1, 2]], [3])]), data)(data.inputs) == approx(0.5)
    assert np.array_equal(examples.XOR(data.inputs), data.targets)
    hidden = examples.XOR.trace(data.inputs).activations[0]
    line = nm.separating_line(hidden, data.targets)
    assert nm.correct_count(line, nm.Dataset(hidden, data.targets)) == 4


def test_fourteen_of_sixteen_boolean_functions_are_separable():
    points = datasets.xor().inputs
    assert sum(nm.is_separable(points, labels) for labels in product((0, 1), repeat=4)) == 14


def test_separability_matches_a_search_over_a_small_grid():
    rng = np.random.default_rng(0)
    normals = np.array(list(product(range(-8, 9), repeat=2)))
    for _ in range(150):
        points = rng.integers(0, 4, (5, 2))
        labels = rng.permutation([0, 0, 1, 1, 1]) == 1
        heights = points @ normals.T
        expected = (heights[labels].min(axis=0) > heights[~labels].max(axis=0)).any()
        assert nm.is_separable(points / 10, labels) == expected
        if expected:
            line = nm.separating_line(points / 10, labels)
            assert np.array_equal(line(points / 10)[:, 0] > 0, labels)


def test_hinges_build_the_tent():
    network = nm.from_piecewise(nm.as_piecewise(nm.shallow([(0, -1), (0, 1)], (1, -2, -3))))
    assert network([-2, 0, 1]) == approx([-3, 1, -2])
    assert network.layers[1].weights.tolist() == [[-2, -3]]


def test_shallow_examples():
    assert examples.TEN_PARAMETERS.n_parameters == 10
    assert nm.as_piecewise(examples.TEN_PARAMETERS, (0, 2)).joints == approx([0.5, 1, 1.5])
    assert nm.as_piecewise(examples.SWITCHING).slopes.tolist() == [0, 1, 0, 2]
    intervals = nm.activation_intervals(examples.SWITCHING)
    assert [intervals.switching_unit(x) for x in (-1, 0, 1)] == [2, 1, 0]


def test_without_an_activation_layers_collapse():
    network = nm.random_network([2, 5, 4, 3], 0, nm.leaky(1))
    assert nm.collapsed(network).widths == ()
    assert nm.collapsed(network)([0.3, -2]) == approx(network([0.3, -2]))


def test_bounds():
    assert [nm.max_shallow_regions(d, 2) for d in range(1, 6)] == [2, 4, 7, 11, 16]
    assert nm.max_shallow_regions(50, 10) == 13_432_735_556
    assert nm.parameter_count([10, 50, 1]) == 601
    assert nm.parameter_count([3, 3, 2]) == 20
    assert nm.deep_region_bound(5, 10) == 60_466_176
    assert nm.deep_region_bound(np.int64(9), np.int64(30)) == 10**30
    assert [nm.deep_bound_is_attained(d, 2) for d in (1, 2, 3)] == [False, False, True]


@pytest.mark.parametrize(
    ("width", "depth", "parameters", "deep", "shallow"),
    [(3, 2, 22, 16, 8), (10, 5, 471, 161_051, 157)],
)
def test_depth_against_width(width, depth, parameters, deep, shallow):
    network = nm.most_regions_network(width, depth)
    assert network.n_parameters == parameters
    assert nm.as_piecewise(network, (0, 1)).n_regions == deep
    assert nm.max_shallow_regions(nm.shallow_units_within(parameters)) == shallow


@pytest.mark.parametrize("width", range(3, 10))
def test_the_deep_bound_is_attained(width):
    assert nm.as_piecewise(nm.most_regions_network(width, 3), (0, 1)).n_regions == (width + 1) ** 3


def test_folding():
    first = nm.as_piecewise(examples.FIRST_FOLD, (-1, 1))
    both = examples.FIRST_FOLD.then(examples.SECOND_FOLD)
    assert nm.sweeps(first, (-1, 1)) == 3
    assert first.preimages(0) == approx([-0.75, 0, 0.75])
    assert first.preimages(1) == approx([-0.5, 1])
    assert nm.as_piecewise(both, (-1, 1)).joints == approx(
        [-0.8, -0.65, -0.5, -0.2, 0.1, 0.5, 0.7, 0.85]
    )
    assert nm.as_piecewise(both).n_regions == 10
    assert np.linalg.matrix_rank(both.layers[1].weights) == 1
    assert nm.max_shallow_regions(6) == 7
    stacks = [nm.stacked(examples.FOUR_SWEEPS, k) for k in (1, 2, 3, 4)]
    assert [nm.as_piecewise(net, (0, 1)).n_regions for net in stacks] == [4, 16, 64, 256]


@pytest.mark.parametrize("pieces", [1, 2, 7])
def test_a_fold_has_a_preimage_in_each_piece(pieces):
    function = nm.as_piecewise(nm.fold(pieces, (-1, 3)), (-1, 3))
    assert len(function.preimages(0.3)) == nm.sweeps(function, (-1, 3)) == pieces


def test_a_plane_fold_reflects_one_side():
    folded = nm.plane_fold([1, 1], 1)([[0, 0], [2, 0.5], [-1, 0.5]])
    assert folded == approx(np.array([[1, 1], [2, 0.5], [0.5, 2]]))


def test_any_piecewise_function_becomes_a_network():
    rng = np.random.default_rng(0)
    knots, values = np.sort(rng.normal(size=9)), rng.normal(size=9)
    xs = np.linspace(knots[0], knots[-1], 99)
    network = nm.from_piecewise(nm.PiecewiseLinear(knots, values))
    assert network(xs) == approx(np.interp(xs, knots, values))
    for seed in range(20):
        deep = nm.random_network([1, seed % 4 + 1, 3, 2], seed)
        assert nm.from_piecewise(nm.as_piecewise(deep))(9 * xs) == approx(deep(9 * xs))


@pytest.mark.parametrize("depth", [1, 2, 6, 12])
def test_the_square_network(depth):
    network = nm.square_network(depth)
    assert nm.as_piecewise(network, (0, 1)).n_regions == 2**depth
    assert nm.largest_error(network, np.square) == approx(4.0 ** -(depth + 1), rel=1e-6)


def test_depth_saves_parameters_on_the_square():
    assert nm.square_network(6).n_parameters == 70
    assert nm.parameter_count([1, 2**6 - 1, 1]) == 190


def test_doubling_the_units_quarters_the_error():
    errors = [nm.largest_error(nm.approximate(np.square, d), np.square) for d in (2, 4, 8, 64)]
    assert errors == approx([1 / (4 * d**2) for d in (2, 4, 8, 64)])
    assert nm.units_for(np.square, 1e-3) == 16
    with pytest.raises(ValueError, match="continuous"):
        nm.units_for(lambda x: np.sign(x - 0.3), 0.1, max_units=64)


@pytest.mark.parametrize(
    ("units", "bias_squared", "variance"), [(2, 0.30, 0.02), (4, 0.005, 0.03), (10, 0, 0.1)]
)
def test_bias_and_variance(units, bias_squared, variance):
    refits = nm.refit(examples.wave, units, repeats=1000)
    assert refits.bias_squared == approx(bias_squared, rel=0.1, abs=0.002)
    assert refits.variance == approx(variance, rel=0.3)
    assert refits.average(refits.grid) == approx(refits.fits.mean(axis=0))
    fresh = [datasets.noisy_samples(examples.wave, 200, 0.3, seed) for seed in range(1000)]
    measured = np.mean(
        [nm.squared_loss(*pair) for pair in zip(refits.networks, fresh, strict=True)]
    )
    assert refits.expected_error == approx(measured, rel=0.02)
