import numpy as np
import pytest
from pytest import approx

from netlecture.stage import Box, Plot
from netmath import DivergenceError, train
from scenes.shared.bikes import DAYS_OFF
from scenes.training import facts
from scenes.training.valley import tangent

HOURS, HIRES = DAYS_OFF.inputs[:, 0], DAYS_OFF.targets[:, 0]


def by_hand(settings):
    bias, weight, output_weight = settings[:-1].reshape(3, 3).T
    hidden = np.maximum(bias + weight * (HOURS[:, None] - 12) / 8, 0)
    return 300 * (hidden @ output_weight + settings[-1])


def loss(settings):
    return np.mean((by_hand(settings) - HIRES) ** 2)


def test_the_picture_and_the_loss_are_in_hours_and_bikes():
    for settings in (facts.START, facts.END):
        assert facts.in_bikes(settings)(HOURS) == approx(by_hand(settings))
        assert facts.loss_of(settings) == approx(loss(settings))
    assert facts.shortfall == round(HIRES[12] - (100 + 6 * 9.5 - 12 * 4.5))


def test_many_settings_are_scored_at_once():
    trials = np.random.default_rng(0).normal(size=(7, 10))
    assert facts.losses_of(trials) == approx([loss(settings) for settings in trials])


@pytest.mark.parametrize(("size", "biases"), [(0.1, facts.SMALL_STEPS), (1.1, facts.LEAPS)])
def test_each_step_of_the_bias_scales_its_distance_from_the_bottom(size, biases):
    distance = np.mean(HIRES - by_hand(facts.START))
    left = distance * (1 - 2 * size) ** np.arange(len(biases))
    assert biases == approx(100 + distance - left)
    assert facts.start_slope == round(-2 * distance)


@pytest.mark.parametrize("step", [0, 2, 150])
def test_a_step_of_the_run_is_plain_descent_on_the_slopes_shown(step):
    before, after = (facts.settings_of(facts.RUN.at(at)) for at in (step, step + 1))
    slopes = np.array([loss(before + d) - loss(before - d) for d in 1e-6 * np.eye(10)]) / 2e-6
    assert facts.gradient_of(before) == approx(slopes / 300, abs=1e-3)
    assert after == approx(before - 0.1 * slopes / 300**2)


def test_the_run_ends_on_three_least_squares_lines_and_a_level():
    pieces = [np.polyfit(HOURS[a:b], HIRES[a:b], 1) for a, b in ((8, 12), (12, 18), (18, 24))]
    slopes, heights = np.transpose([(0, HIRES[:8].mean()), *pieces])
    assert facts.joints_of(facts.END) == approx(-np.diff(heights) / np.diff(slopes), abs=0.15)


def test_the_walk_survives_far_more_than_rounding():
    start = facts.START + np.random.default_rng(0).normal(0, 0.01, 10)
    run = train(facts.network_of(start), facts.SCALED, steps=3000, step_size=0.1)
    assert facts.joints_of(facts.settings_of(run.final)) == approx([7.2, 11.6, 17.5], abs=0.3)


def test_a_tangent_has_its_slope_in_the_units_of_the_axes():
    plot = Plot(Box(0, 6, -2, 2), (0, 400), (0, 60_000))
    start, end = tangent(plot, 100, 30_000, -200, 0.5, 4).points[[0, -1]]
    run, rise = (end - start)[:2] / (plot.box.width, plot.box.height) * (400, 60_000)
    assert rise / run == approx(-200)


def test_the_same_step_size_blows_up_in_raw_units():
    with pytest.raises(DivergenceError):
        train(facts.in_bikes(facts.START), DAYS_OFF, steps=50, step_size=0.1)
