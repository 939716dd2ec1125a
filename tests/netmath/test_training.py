from itertools import pairwise

import numpy as np
import pytest

import netmath as nm
from netmath import datasets, examples

LINE = nm.Dataset([0, 1, 2], [1, 3, 5])
FLAT = nm.Network([([[0]], [0])])


def nudged(network, layer, part, index, amount):
    layers = [[array.copy() for array in pair] for pair in network.layers]
    layers[layer][part][index] += amount
    return nm.Network(layers, network.activation)


@pytest.mark.parametrize("activation", [nm.relu, nm.leaky(0.1), nm.sigmoid, nm.tanh, nm.elu])
@pytest.mark.parametrize("loss", [nm.squared_loss, nm.logistic_loss])
def test_backpropagation_matches_finite_differences(activation, loss):
    rng = np.random.default_rng(0)
    network = nm.random_network([2, 3, 4, 2], 1, activation)
    data = nm.Dataset(rng.normal(size=(7, 2)), rng.integers(0, 2, (7, 2)))
    for layer, gradient in enumerate(nm.backpropagate(network, data, loss)):
        for part in (0, 1):
            for index, value in np.ndenumerate(gradient[part]):
                up, down = (
                    loss(nudged(network, layer, part, index, h), data) for h in (1e-6, -1e-6)
                )
                assert value == pytest.approx((up - down) / 2e-6, abs=1e-7)


@pytest.mark.parametrize("optimiser", ["descent", "adam"])
def test_training_finds_a_line(optimiser):
    run = nm.train(FLAT, LINE, steps=505, step_size=0.1, optimiser=optimiser, snapshot_every=100)
    assert run.final([0, 10]) == pytest.approx([1, 21], abs=1e-3)
    assert run.steps.tolist() == [0, 100, 200, 300, 400, 500, 505]
    assert run.at(50)(1) == pytest.approx(run.networks[1](1) / 2)


def test_a_step_of_descent_follows_the_gradient_and_leaves_earlier_snapshots_alone():
    rng, network = np.random.default_rng(0), nm.random_network([2, 3, 4, 2], 1)
    data = nm.Dataset(rng.normal(size=(7, 2)), rng.normal(size=(7, 2)))
    for before, after in pairwise(nm.train(network, data, steps=3, step_size=0.01).networks):
        layers = zip(before.layers, nm.backpropagate(before, data), after.layers, strict=True)
        for old, slopes, new in layers:
            assert new.weights == pytest.approx(old.weights - 0.01 * slopes.weights)
            assert new.biases == pytest.approx(old.biases - 0.01 * slopes.biases)


def test_data_with_too_few_inputs_is_refused():
    with pytest.raises(ValueError, match="takes 2 inputs"):
        nm.train(nm.random_network([2, 3, 1], 0), LINE, steps=1, step_size=0.1)


def test_adams_first_step_has_the_step_size():
    run = nm.train(FLAT, LINE, steps=1, step_size=0.25, optimiser="adam")
    assert run.final([0, 1]) == pytest.approx([0.25, 0.5])


@pytest.mark.parametrize("snapshot_every", [1, 10_000])
@pytest.mark.filterwarnings("error")
def test_divergence_is_an_error(snapshot_every):
    with pytest.raises(nm.DivergenceError, match="diverged"):
        nm.train(FLAT, LINE, steps=2000, step_size=10, snapshot_every=snapshot_every)


def test_dead_units_and_sparsity():
    assert nm.dead_units(examples.SWITCHING, [-2, 0.5]) == [(0, 0)]
    assert nm.sparsity(examples.SWITCHING, [-2, 0.5]) == pytest.approx(4 / 6)


def test_gradients_vanish_through_sigmoids():
    data = datasets.noisy_samples(examples.wave, 20, 0.1, seed=0)
    network = nm.random_network([1, *[16] * 10, 1], 0)
    through_relu = nm.gradient_sizes(network, data)
    through_sigmoid = nm.gradient_sizes(network.with_activation(nm.sigmoid), data)
    assert through_sigmoid[0] / through_sigmoid[-1] < 1e-4 < through_relu[0] / through_relu[-1]


@pytest.mark.parametrize("make", [datasets.disc_and_ring, datasets.two_spirals])
def test_plane_data_is_seeded_and_needs_a_bent_boundary(make):
    data = make()
    assert np.array_equal(data.inputs, make().inputs)
    assert abs(data.inputs).max() < 1
    assert not nm.is_separable(data.inputs, data.targets)
