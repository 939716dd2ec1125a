import math

import numpy as np
import pytest

import netmath as nm
from scenes.shared.bikes import DAYS_OFF
from scenes.why_relu import facts
from scenes.why_relu.chain import NUDGE
from scenes.why_relu.close_up import ASIDE, OFF, ON, triangle
from scenes.why_relu.panels import Fits


def test_a_small_nudge_through_ten_centred_sigmoids_leaves_a_millionth():
    value = nudge = 1e-3
    for share in facts.shares(nm.sigmoid)[1:]:
        value = 1 / (1 + math.exp(-value)) - 0.5
        assert value / nudge == pytest.approx(share, rel=1e-4)
    assert facts.shrinkage == 2**20
    assert facts.shares(nm.relu).tolist() == [1] * 11


def test_the_shallow_sigmoids_beat_the_shallow_relus():
    assert facts.error_relu == 21
    assert facts.error_sigmoid < 10


def test_from_the_same_weights_only_the_relus_beat_the_average():
    starts = (run.networks[0].layers for run in facts.RUNS.values())
    for one, other in zip(*starts, strict=True):
        assert np.array_equal(one.weights, other.weights)
    assert facts.error_stuck == round(DAYS_OFF.targets.std())
    assert facts.error_deep < 20


@pytest.mark.parametrize("seed", range(6))
def test_the_first_layers_gradient_vanishes_from_other_starts_too(seed):
    fading, lasting = (
        nm.gradient_sizes(facts.start(activation, seed), facts.SCALED)[0]
        for activation in (nm.sigmoid, nm.relu)
    )
    assert fading < lasting / 1000


def test_the_units_shown_as_on_are_those_with_a_positive_sum():
    hour = facts.HOURS[1]
    values = np.array([(hour - 11.5) / 7])
    for (weights, biases), on in zip(
        facts.start(nm.relu).layers, facts.units_on(hour), strict=False
    ):
        values = np.maximum(weights @ values + biases, 0)
        assert (values > 0).tolist() == on.astype(bool).tolist()


@pytest.mark.parametrize(
    ("activation", "middle", "share"),
    [(nm.sigmoid, 0, 0.25), (nm.sigmoid, ASIDE, 0.13), (nm.relu, OFF, 0), (nm.relu, ON, 1)],
)
def test_the_bars_on_the_graph_are_in_the_ratio_of_its_slope(activation, middle, share):
    run, rise = np.ptp(triangle(activation, middle, 1), axis=0)
    assert run == pytest.approx(NUDGE)
    assert rise / run == pytest.approx(share, abs=0.01)


def test_the_race_gives_each_network_its_own_name_and_line_of_the_legend():
    upper, lower = (Fits(3.6).deep(activation).picture[-1] for activation in (nm.relu, nm.sigmoid))
    assert upper.name.startswith("ReLU") and lower.name.startswith("sigmoid")
    assert upper.get_bottom()[1] > lower.get_top()[1]
