import numpy as np
import pytest
from pytest import approx

from scenes.bias_variance import facts
from scenes.bias_variance.facts import BEST, COUNTS, FITS, RAIN_HOUR, SLICE_HOUR, many
from scenes.bias_variance.slice import lanes
from scenes.bias_variance.square import Towers
from scenes.shared.bikes import records

HOURS, HIRES = records(False).inputs[:, 0].astype(int), records(False).targets[:, 0]
DAY = np.arange(24)


def test_every_drawn_count_is_a_real_one_and_every_drawn_fit_stays_on_the_plot():
    assert all(np.isin(COUNTS[:, hour], HIRES[hour == HOURS]).all() for hour in DAY)
    for fits in (FITS[0], FITS[-1], facts.DRAGGED_FITS[[BEST - 1, -1]], facts.STEADY_FITS[-1]):
        assert facts.HEIGHTS[0] < fits.min() < fits.max() < facts.HEIGHTS[1]


@pytest.mark.parametrize("data_set", [0, 1, 199])
def test_a_fit_with_one_unit_is_the_best_hinge_for_the_counts_drawn_with_it(data_set):
    counts = COUNTS[data_set]
    hinges = [np.maximum(way * (DAY - joint), 0) for joint in range(1, 23) for way in (1, -1)]
    fits = [np.polyval(np.polyfit(hinge, counts, 1), hinge) for hinge in hinges]
    assert FITS[0, data_set] == approx(min(fits, key=lambda fit: np.sum((fit - counts) ** 2)))


@pytest.mark.parametrize("units", [1, BEST, many])
def test_the_test_error_leaves_out_just_the_training_counts(units):
    fit = FITS[units - 1, 0]
    own, every = np.sum((fit - COUNTS[0]) ** 2), np.sum((fit[HOURS] - HIRES) ** 2)
    expected = np.sqrt([own / 24, (every - own) / (len(HIRES) - 24)])
    assert facts.first_errors(units) == approx(expected, abs=0.5)


@pytest.mark.parametrize("units", [1, BEST, many])
def test_a_bar_is_as_high_as_the_loss_on_every_record(units):
    fits = facts.REFITS[units - 1].fits
    losses = [np.mean((fits[:, [hour]] - HIRES[hour == HOURS]) ** 2) for hour in DAY]
    assert facts.PARTS[units - 1].sum() == approx(np.mean(losses))


def test_the_three_squares_add_up_to_the_loss_at_every_hour_and_average_to_the_first_bar():
    losses = [np.mean((FITS[0][:, [hour]] - HIRES[hour == HOURS]) ** 2) for hour in DAY]
    assert facts.HOURLY_PARTS.sum(axis=1) == approx(losses)
    assert facts.HOURLY_PARTS.mean(axis=0) == approx(facts.PARTS[0])


def test_the_strips_gained_pile_as_high_as_the_strips_lost():
    towers = Towers(3)
    towers.laid.value = 1
    gained, lost = (side.snapshot()[0] for side in towers.sides)
    assert (gained.width, lost.width) == approx((3, 3))
    assert gained.height == approx(lost.height)
    assert gained.height > 4


def test_with_more_data_a_bar_is_still_the_loss_on_every_record():
    fits = facts.STEADY_FITS[-1]
    losses = [np.mean((fits[:, [hour]] - HIRES[hour == HOURS]) ** 2) for hour in DAY]
    assert facts.STEADY_PARTS[-1].sum() == approx(np.mean(losses))


def test_the_closing_day_is_a_real_one_that_is_new_and_typical():
    assert (np.lib.stride_tricks.sliding_window_view(HIRES, 24) == facts.NEW_DAY).all(1).any()
    assert not (COUNTS[0] == facts.NEW_DAY).any()
    errors = [np.sqrt(np.mean((FITS[n - 1, 0] - facts.NEW_DAY) ** 2)) for n in (BEST, many)]
    assert errors == approx([facts.three_test, facts.many_test], abs=3)


def test_no_dot_of_the_swarm_hides_another():
    heights = FITS[-1, :, SLICE_HOUR]
    places = lanes(heights, 6)
    clashes = (abs(heights[:, None] - heights) < 6) & (places[:, None] == places)
    assert clashes.sum() == len(heights) == facts.repeats


def test_only_the_large_network_follows_the_dragged_count():
    assert facts.DRAGGED_FITS[-1, :, RAIN_HOUR] == approx(facts.DRAGS, abs=5)
    assert np.ptp(facts.DRAGGED_FITS[BEST - 1, :, RAIN_HOUR]) < np.ptp(facts.DRAGS) / 4
