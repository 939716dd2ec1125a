import numpy as np
import pytest
from pytest import approx

from netmath import train
from scenes.shared.bikes import DAYS_OFF
from scenes.training import facts, landscape

HOURS, HIRES = DAYS_OFF.inputs[:, 0], DAYS_OFF.targets[:, 0]
X = (HOURS - 12) / 8


def by_hand(settings):
    hidden = np.maximum(settings[0:6:2] + settings[1:6:2] * X[:, None], 0)
    return 300 * (hidden @ settings[7:] + settings[6])


def loss(settings):
    return np.mean((by_hand(settings) - HIRES) ** 2)


def slopes(settings):
    changes = [loss(settings + d) - loss(settings - d) for d in 1e-6 * np.eye(10)]
    return np.array(changes) / 2e-6 / 300**2


def errors_after(starts, steps):
    """Plain descent from many starts at once."""
    b, w, c, v = np.split(np.array(starts)[:, [0, 2, 4, 1, 3, 5, 6, 7, 8, 9]], [3, 6, 7], axis=1)
    for _ in range(steps):
        hidden = np.maximum(b[..., None] + w[..., None] * X, 0)
        errors = (v[..., None] * hidden).sum(axis=1) + c - HIRES / 300
        move = 0.1 * 2 * errors[:, None] / 24
        back = (hidden > 0) * v[..., None] * move
        b, w = b - back.sum(axis=2), w - back @ X
        c, v = c - move.sum(axis=2), v - (hidden * move).sum(axis=2)
    return 300 * np.sqrt(np.mean(errors**2, axis=1))


def test_the_picture_and_the_loss_are_in_hours_and_bikes():
    for settings in (facts.START, facts.END):
        assert facts.in_bikes(settings)(HOURS) == approx(by_hand(settings))
    assert facts.start_loss == round(loss(facts.START))
    assert facts.shortfall == round(HIRES[12] - 100)


@pytest.mark.parametrize(("size", "biases"), [(0.1, facts.SMALL_STEPS), (1.1, facts.LEAPS)])
def test_each_step_of_the_bias_scales_its_distance_from_the_bottom(size, biases):
    distance = np.mean(HIRES - by_hand(facts.START))
    left = distance * (1 - 2 * size) ** np.arange(len(biases))
    assert biases == approx(100 + distance - left)
    assert facts.start_slope == round(-2 * distance)


@pytest.mark.parametrize("step", [0, 2, 150])
def test_a_step_of_the_run_is_plain_descent_on_the_slopes_shown(step):
    before, after = (facts.settings_of(facts.RUN.at(at)) for at in (step, step + 1))
    assert facts.gradient_of(before) == approx(slopes(before), abs=1e-6)
    assert after == approx(before - 0.1 * slopes(before), abs=1e-6)


@pytest.mark.parametrize("size", [0.4, 1, 1.2])
def test_a_ring_joins_settings_of_one_loss(size):
    ring = landscape.on_ring(size, np.linspace(0, 6, 9))
    losses = [loss(facts.changed(facts.PAIR, place)) / 300**2 for place in ring]
    assert losses == approx([losses[0]] * 9)
    assert landscape.loss_at(ring) == approx(losses)


def test_on_the_frame_the_first_step_is_at_right_angles_to_its_ring():
    land = landscape.Landscape()
    [along] = np.diff(land.on_floor(landscape.on_ring(1, np.array([-1e-4, 1e-4]))), axis=0)
    [down] = np.diff(land.on_floor(facts.PAIR_STEPS[:2]), axis=0)
    assert along @ down / np.linalg.norm(along) / np.linalg.norm(down) == approx(0, abs=1e-4)


def test_the_slopes_and_trial_steps_shown_are_in_bikes_squared():
    shown = 300 * slopes(facts.START)[[9, 6]]
    assert [facts.weight_slope, facts.bias_slope] == approx(shown, abs=0.5)
    drops = [facts.trial_drop(turns) for turns in (0, 0.25, 0.5)]
    assert drops == approx(np.hypot(*shown) * np.array([1, 0, -1]), abs=1.5)


def test_a_ridge_parts_the_stuck_network_from_the_good_one():
    stuck = facts.settings_of(facts.STUCK.final)
    losses = np.array([loss(stuck + share * (facts.END - stuck)) for share in facts.SHARES])
    assert losses / 300**2 == approx(facts.PATH_LOSSES)
    assert loss((stuck + facts.END) / 2) > 2 * loss(stuck) > 20 * loss(facts.END)


def test_both_runs_survive_far_more_than_rounding():
    noise = np.random.default_rng(0).normal(0, 0.003, (8, 10))
    errors = errors_after([*(facts.START + noise), *(facts.STUCK_START + noise)], facts.steps)
    assert errors == approx([facts.final_error] * 8 + [facts.stuck_error] * 8, abs=1)


def test_a_good_share_of_random_starts_stay_stuck_for_ten_times_as_many_steps():
    errors = errors_after([facts.random_start(seed) for seed in range(30)], 10 * facts.steps)
    assert np.mean(errors > 50) >= 0.25
    assert errors.min() < 12


def test_the_same_step_size_switches_every_unit_off_in_raw_units():
    run = train(facts.in_bikes(facts.START), DAYS_OFF, steps=50, step_size=0.1)
    weights, biases = run.final.layers[0]
    assert (weights * HOURS + biases[:, None] < 0).all()
