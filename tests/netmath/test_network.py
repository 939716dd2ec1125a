import numpy as np
import pytest

import netmath as nm
from netmath import examples

ACTIVATIONS = [nm.relu, nm.leaky_relu, nm.sigmoid, nm.tanh, nm.elu, nm.softplus, nm.gelu, nm.silu]
ACTIVATIONS.append(nm.activation_named("gelu_tanh"))


@pytest.mark.parametrize("activation", ACTIVATIONS, ids=lambda a: a.name)
def test_derivatives_match_finite_differences(activation):
    z = np.linspace(-5, 5, 40)
    estimate = (activation(z + 1e-6) - activation(z - 1e-6)) / 2e-6
    assert activation.derivative(z) == pytest.approx(estimate, abs=1e-8)


@pytest.mark.parametrize("activation", ACTIVATIONS, ids=lambda a: a.name)
@pytest.mark.filterwarnings("error")
def test_large_inputs_are_stable(activation):
    z = [-1e308, -800, 800, 1e308]
    assert np.isfinite([activation(z), activation.derivative(z)]).all()


def test_closed_forms():
    assert nm.sigmoid(np.log(3)) == pytest.approx(0.75)
    assert nm.softplus(0) == pytest.approx(np.log(2)) and nm.silu(np.log(3)) == pytest.approx(
        0.75 * np.log(3)
    )
    assert nm.gelu(1.959964) == pytest.approx(0.975 * 1.959964)
    assert nm.elu(-np.log(2)) == pytest.approx(-0.5)
    assert nm.sigmoid.derivative(np.linspace(-9, 9, 181)).max() == pytest.approx(0.25)


def test_names_as_people_type_them():
    assert nm.activation_named("ReLU") == nm.relu
    assert nm.activation_named("Leaky ReLU") == nm.activation_named("leaky-relu") == nm.leaky_relu
    assert nm.activation_named("LeakyReLU(2e-1)") == nm.leaky(0.2)


def test_trace_of_the_worked_example():
    trace = examples.SWITCHING.trace([-2, 0, 1, 3])
    assert trace.pre_activations[0][1].tolist() == [-1, 0, 1]
    assert trace.activations[0][1].tolist() == [0, 0, 1]
    assert trace.outputs.ravel().tolist() == [0, 1, 1, 5]


def test_composition_is_one_network_after_the_other():
    first, second = nm.random_network([3, 4, 2], 0), nm.random_network([2, 5, 5, 3], 1)
    x = np.random.default_rng(0).normal(size=(20, 3))
    assert first.then(second)(x) == pytest.approx(second(first(x)))
    assert first.then(second).sizes == (3, 4, 5, 5, 3)


def test_parts_of_a_network():
    network, x = nm.random_network([2, 3, 4, 2], 0), [0.3, -0.8]
    trace = network.trace(x)
    assert network.up_to(1)(x) == pytest.approx(trace.pre_activations[1])
    assert [network.unit(1, d)(x)[0] for d in range(4)] == pytest.approx(trace.activations[1])
    assert network.output(1)(x) == pytest.approx(trace.outputs[1:])


def test_a_network_cannot_be_changed():
    weights = np.ones((1, 1))
    network = nm.Network([(weights, [0])])
    weights[0, 0] = 5
    assert network(1) == 1
    with pytest.raises(ValueError, match="read-only"):
        network.layers[0].weights[0, 0] = 2


@pytest.mark.parametrize(
    ("layers", "message"),
    [
        ([], "at least one layer"),
        ([([[1], [2]], [0])], "layer 1 has 2 rows"),
        ([([[1], [2]], [0, 0]), ([[1, 2, 3]], [0])], "layer 2 takes 3 inputs, but layer 1 gives 2"),
        ([([[1, 2], [3]], [0, 0])], "equal length"),
        ([([[1, np.nan]], [0])], r"layer 1: weights\[0\]\[1\] is nan"),
        ([([[1]], [np.inf])], "must be finite"),
    ],
)
def test_bad_layers_are_named(layers, message):
    with pytest.raises(ValueError, match=message):
        nm.Network(layers)


@pytest.mark.filterwarnings("error")
def test_the_sigmoid_keeps_its_precision_far_from_zero():
    assert nm.sigmoid([-np.inf, -1e9, 1e9, np.inf]).tolist() == [0, 0, 1, 1]
    tails = [nm.sigmoid(-500), *nm.sigmoid.derivative([-500, 500])]
    assert tails == pytest.approx([np.exp(-500)] * 3, rel=1e-14, abs=0)
