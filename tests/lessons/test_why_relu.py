import math
from statistics import median

import numpy as np
import pytest
from pytest import approx

import netmath as nm
from scenes.activations.facts import SIGMOID
from scenes.shared.bikes import DAYS_OFF, SCALED_DAYS_OFF
from scenes.why_relu import facts

HOURS = np.arange(24.0)


def squash(z):
    return 1 / (1 + np.exp(-z))


def by_hand(layers, bend):
    """The rescaled output at each hour."""
    values = (HOURS[None] - 12) / 8
    for weights, biases in layers[:-1]:
        values = bend(weights @ values + biases[:, None])
    return (layers[-1][0] @ values + layers[-1][1])[0]


def test_the_three_sigmoids_are_those_of_the_lesson_on_activations():
    assert facts.THREE_SIGMOIDS(HOURS) == approx(SIGMOID(HOURS), abs=5)


def test_a_small_nudge_through_the_chain_leaves_a_millionth():
    chain = facts.chain(nm.sigmoid)
    assert (chain(1e-3) - chain(0)) / 1e-3 == approx(1 / 1_048_576, rel=1e-3)


@pytest.mark.parametrize(("weight", "said"), [(1, facts.BEFORE), (4, facts.after)])
def test_the_shares_at_eight_in_the_evening_are_change_out_over_change_in(weight, said):
    assert round(100 * (squash(weight * 1.0001) - squash(weight)) / 0.0001) == said


def test_from_the_same_weights_only_the_sigmoids_are_stuck_at_the_average():
    bends = {nm.sigmoid: squash, nm.tanh: np.tanh, nm.relu: lambda z: np.maximum(z, 0)}
    errors = {}
    for activation, run in facts.RUNS.items():
        for one, other in zip(run.networks[0].layers, facts.start(nm.relu).layers, strict=True):
            assert np.array_equal(one.weights, other.weights)
        misses = 300 * by_hand(run.final.layers, bends[activation]) - DAYS_OFF.targets[:, 0]
        errors[activation] = math.sqrt(np.mean(misses**2))
    assert errors[nm.sigmoid] == approx(DAYS_OFF.targets.std(), abs=0.1)
    assert max(errors[nm.tanh], errors[nm.relu]) < 25
    assert [facts.stuck_error, facts.tanh_error, facts.relu_error] == [*map(round, errors.values())]


def test_no_other_step_size_frees_the_sigmoids():
    for size in (0.003, 0.01, 0.1, 0.3):
        run = nm.train(facts.start(nm.sigmoid), SCALED_DAYS_OFF, steps=1000, step_size=size)
        assert 300 * math.sqrt(run.losses[-1]) > DAYS_OFF.targets.std() - 0.5


def test_the_same_early_weight_swings_the_relus_and_not_the_sigmoids():
    def swing(bend):
        layers = [(w.copy(), b) for w, b in facts.start(nm.relu).layers]
        before = by_hand(layers, bend)
        layers[0][0][facts.ROUTE[1], 0] += facts.EARLY_TURN
        return 300 * abs(by_hand(layers, bend) - before).max()

    assert swing(squash) < 0.1
    assert swing(lambda z: np.maximum(z, 0)) > 200


@pytest.mark.parametrize(
    ("activation", "bend"), [(nm.sigmoid, squash), (nm.relu, lambda z: np.maximum(z, 0))]
)
def test_the_loss_is_drawn_against_the_early_weight(activation, bend):
    layers = [(w.copy(), b) for w, b in facts.start(activation).layers]
    for weight, drawn in zip(facts.SETTINGS, facts.LOSSES[activation], strict=True):
        layers[0][0][facts.ROUTE[1], 0] = weight
        assert drawn == approx(np.mean((300 * by_hand(layers, bend) - DAYS_OFF.targets[:, 0]) ** 2))


def test_the_first_layers_gradient_vanishes_from_other_starts_too():
    def first(activation):
        starts = (facts.start(activation, seed) for seed in range(9))
        return median(nm.gradient_sizes(one, SCALED_DAYS_OFF)[0] for one in starts)

    assert first(nm.sigmoid) < first(nm.relu) / 1000


def test_in_the_evening_only_one_unit_of_the_route_is_off():
    values, off = np.array([1.0]), []
    for column, (weights, biases) in enumerate(facts.start(nm.relu).layers[:-1], 1):
        values = np.maximum(weights @ values + biases, 0)
        assert np.array_equal(values > 0, facts.IS_ON[column - 1, 20])
        if values[facts.ROUTE[column]] == 0:
            off.append(column)
    assert off == [facts.BLOCKED]


def test_with_larger_weights_and_centring_biases_the_sigmoids_do_learn():
    misses = 300 * by_hand(facts.CAREFUL.final.layers, squash) - DAYS_OFF.targets[:, 0]
    assert facts.careful_error == round(math.sqrt(np.mean(misses**2))) < 40


@pytest.mark.parametrize(("weight", "share"), [(1, 1), (4, 4**11)])
def test_the_whole_nudge_and_no_more_passes_the_relus_only_with_weights_of_one(weight, share):
    chain = facts.chain(nm.relu, weight)
    assert (chain(1.001) - chain(1)) / 0.001 == approx(share)
