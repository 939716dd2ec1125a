import math

import numpy as np
import pytest

import netmath as nm
from netmath.experiments import why_relu as lab


def test_sigmoid_and_tanh_saturate_and_relu_does_not():
    assert nm.sigmoid.derivative([-4, 4]).max() < 0.02
    assert nm.tanh.derivative([-3, 3]).max() < 0.02
    assert nm.relu.derivative([0.1, 3, 1e9]).tolist() == [1, 1, 1]


def test_ten_sigmoids_leave_at_most_a_millionth():
    assert lab.best_case(nm.sigmoid) == pytest.approx([4.0**-k for k in range(11)])
    assert lab.best_case(nm.sigmoid)[-1] == pytest.approx(1e-6, rel=0.05)
    assert lab.best_case(nm.relu).tolist() == [1] * 11


def test_both_networks_have_the_same_weights():
    for one, other in zip(lab.network(nm.relu).layers, lab.network(nm.sigmoid).layers, strict=True):
        assert np.array_equal(one.weights, other.weights)
        assert np.array_equal(one.biases, other.biases)


@pytest.mark.parametrize("activation", [nm.relu, nm.sigmoid])
def test_the_first_layers_gradient_matches_finite_differences(activation):
    (weights, biases), *rest = lab.network(activation).layers

    def loss(nudge):
        network = nm.Network([(weights + nudge[:, None], biases), *rest], activation)
        return np.mean((network(lab.data().inputs) - lab.data().targets) ** 2)

    slopes = [(loss(nudge) - loss(-nudge)) / 2e-6 for nudge in 1e-6 * np.eye(lab.WIDTH)]
    size = np.sqrt(np.mean(np.square(slopes)))
    assert lab.layer_gradients(activation)[0] == pytest.approx(size, rel=1e-3)


def test_the_sigmoids_gradient_shrinks_at_every_layer_and_relus_holds_up():
    fading, steady = lab.layer_gradients(nm.sigmoid), lab.layer_gradients(nm.relu)
    assert len(fading) == lab.DEPTH
    assert (fading[:-1] < fading[1:] / 2).all()
    assert steady.max() < 10 * steady.min()
    assert lab.first_layer_ratio() == pytest.approx(70_000, abs=4_900)


@pytest.mark.parametrize("seed", range(1, 6))
def test_the_seed_is_not_special(seed):
    assert lab.first_layer_ratio(seed) > 1e4
    assert 0.4 < lab.zero_share(nm.relu, seed) < 0.6


def test_about_half_of_the_relus_are_zero_and_no_sigmoid_is():
    values = np.array([lab.hidden_values(nm.relu, x) for x in lab.data().inputs[:, 0]])
    assert values.shape[1:] == (lab.DEPTH, lab.WIDTH)
    assert lab.zero_share(nm.relu) == pytest.approx(np.mean(values == 0))
    assert lab.zero_share(nm.relu) == pytest.approx(0.52, abs=0.004)
    assert lab.zero_share(nm.sigmoid) == 0


@pytest.mark.parametrize("z", [-1.5, 0, 1.5])
def test_the_stages_compute_the_sigmoid(z):
    expected = [z, -z, math.e**-z, 1 + math.e**-z, float(nm.sigmoid(z))]
    assert lab.sigmoid_stages(z) == pytest.approx(expected)
