import numpy as np
import pytest

from scenes.dying_relu import facts
from scenes.dying_relu.state import State
from scenes.shared.bikes import DAYS_OFF

HOURS, HIRES = np.arange(24.0), DAYS_OFF.targets[:, 0]


def forecast(bias, leak=0.0):
    morning = 362 + 89 * np.maximum(6.5 - HOURS, 0) - 73 * np.maximum(11.5 - HOURS, 0)
    return morning - 39 * np.maximum(HOURS + bias, leak * (HOURS + bias))


def loss(bias, leak=0.0):
    return np.mean((forecast(bias, leak) - HIRES) ** 2)


def stepped(bias, size, leak=0.0):
    """With the slope measured by a nudge to the left, since the start is on a corner."""
    return bias - size * (loss(bias, leak) - loss(bias - 1e-6, leak)) / 1e-6


def trained(bias, steps=facts.STEPS - 1, leak=0.0):
    """The forecast and the evening's line, after descent on all ten rescaled parameters."""
    x, weights = (HOURS - 12) / 8, np.array([-1.0, -1, 1])
    biases = (np.array([6.5, 11.5, bias]) + 12 * weights) / 8
    pulls, base = np.array([89, -73, -39]) * 8 / 300, 362 / 300
    for _ in range(steps):
        lines = biases[:, None] + np.outer(weights, x)
        active = np.maximum(lines, leak * lines)
        moves = 0.1 * (base + pulls @ active - HIRES / 300) / 12
        passed = pulls[:, None] * np.where(lines > 0, 1, leak)
        biases, weights = biases - passed @ moves, weights - passed * x @ moves
        pulls, base = pulls - active @ moves, base - moves.sum()
    lines = biases[:, None] + np.outer(weights, x)
    return 300 * (base + pulls @ np.maximum(lines, leak * lines)), lines[2]


@pytest.mark.parametrize("bias", [-28, -23, -19.5, -16.5, -13])
def test_the_curves_are_the_mean_squared_miss(bias):
    for leak in (0, 0.01, 0.1):
        assert facts.loss_at(bias, leak) == pytest.approx(loss(bias, leak))


def test_the_leap_is_a_real_step_and_the_next_goes_nowhere():
    landed = stepped(-13, facts.large_step)
    assert landed == pytest.approx(facts.LANDED, abs=1e-4)
    assert stepped(landed, facts.step_size) == landed
    assert (facts.received, facts.nudged) == (round(23 + landed, 1), round(24 + landed, 1))
    assert (facts.leaked, facts.leaked_nudged) == (-0.32, -0.22)


def test_the_leak_revives_the_unit_after_the_spoken_number_of_steps():
    bias, count = stepped(-13, facts.large_step), 0
    while 23 + bias <= 0 and count < 1000:
        bias, count = stepped(bias, facts.step_size, 0.01), count + 1
    assert count == facts.revival


@pytest.mark.parametrize(("twin", "size"), [("CAREFUL", 0.0003), ("RECKLESS", 0.0035)])
def test_the_twins_differ_only_in_their_first_step(twin, size):
    expected, _ = trained(stepped(-13, size))
    assert getattr(facts, twin).final(HOURS) == pytest.approx(expected, abs=1)


def test_with_all_ten_knobs_free_the_revival_takes_as_long_as_the_pitfall_says():
    landed = stepped(-13, facts.large_step)
    before, after = (trained(landed, facts.free_revival - early, 0.01)[1] for early in (100, 0))
    assert before.max() < 0 < after.max()


@pytest.mark.parametrize(("bias", "leak"), [(-13, 0), (-26, 0), (-26, 0.01), (-26, 0.1)])
def test_the_forecast_on_screen_leaks_in_the_evening_unit_alone(bias, leak):
    assert State(bias, leak).forecast()(HOURS) == pytest.approx(forecast(bias, leak))
