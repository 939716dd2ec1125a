import numpy as np
import pytest
from pytest import approx

from scenes.activations import facts
from scenes.activations.blend import HOURS, Blend
from scenes.shared.bikes import DAYS_OFF, TURNED_FORECAST

XS, HIRES = DAYS_OFF.inputs[:, 0], DAYS_OFF.targets[:, 0]
FITS = TURNED_FORECAST, facts.LEAKY, facts.ELU, facts.SIGMOID, facts.TANH
BY_HAND = {
    "relu": lambda z: np.maximum(z, 0),
    "leaky_relu": lambda z: np.maximum(z, z / 10),
    "elu": lambda z: np.where(z > 0, z, np.exp(z) - 1),
    "sigmoid": lambda z: 1 / (1 + np.exp(-z)),
    "tanh": lambda z: 2 / (1 + np.exp(-2 * z)) - 1,
}


@pytest.mark.parametrize("leak", [0, 0.5, 1])
def test_the_straightening_keeps_the_weights_and_scales_each_change_of_slope(leak):
    def a(z):
        return np.maximum(z, leak * z)

    blend = Blend()
    blend.leak.value = leak
    assert blend.activation([-2, 2]) == approx([-2 * leak, 2])
    by_hand = 46 + 67 * a(HOURS - 7) - 77 * a(HOURS - 12) - 35 * a(HOURS - 18)
    assert blend.output(HOURS) == approx(by_hand)
    changes = np.diff(blend.output(np.arange(24)), 2)[[6, 11, 17]]
    assert changes == approx((1 - leak) * np.array([67, -77, -35]), abs=1e-9)


def test_the_noon_unit_lowers_the_afternoon_and_leaves_the_morning():
    assert Blend().term(1, [3, 9, 12, 14, 23]) == approx([0, 0, 0, -2 * 77, -11 * 77])


def test_the_bare_slope_and_the_best_line():
    assert (facts.negative, facts.halved) == (-2, -1)
    assert facts.bare_slope == 67 - 77 - 35
    assert facts.BEST_LINE(XS) == approx(np.polyval(np.polyfit(XS, HIRES, 1), XS))


def test_every_unit_of_the_stack_is_a_line_that_fits_its_node():
    layers = np.array(facts.stack(facts.DEEPEST).trace(XS).activations)
    assert layers[1, :, 0] == approx(2 * (XS - 7) - (XS - 12))
    assert (facts.doubled, facts.remainder) == (14, 2)
    assert np.diff(layers, 2, axis=1) == approx(0, abs=1e-9)
    assert abs(layers).max() < 26


@pytest.mark.parametrize("fit", FITS, ids=lambda fit: fit.activation.name)
def test_each_activation_follows_the_day(fit):
    (slopes, biases), (weights, offset) = fit.layers
    hidden = BY_HAND[fit.activation.name](XS[:, None] * slopes.T + biases)
    assert np.sqrt(np.mean((hidden @ weights[0] + offset - HIRES) ** 2)) < 12


def test_the_sigmoids_step_down_then_up_then_down():
    added = np.diff([network([-50, 70]) for network in facts.STEP_BY_STEP], axis=0)
    assert np.sign(added[:, 1] - added[:, 0]).tolist() == [-1, 1, -1]
