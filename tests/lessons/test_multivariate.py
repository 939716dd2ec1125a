import numpy as np
import oracle
import pytest
from pytest import approx

from scenes.multivariate import facts
from scenes.shared import bikes

HOURS, RAINS = np.meshgrid(np.linspace(0, 23, 47), np.linspace(0, 2, 5))
UNITS = np.maximum([HOURS - 7 - 2 * RAINS, HOURS - 12 - 1.5 * RAINS, HOURS - 18 + 0.5 * RAINS], 0)
POINTS = np.stack([HOURS, RAINS], axis=-1)


def cells_of(network):
    return oracle.cells([(w.tolist(), b.tolist()) for w, b in network.layers], facts.FLOOR)


def test_the_morning_starts_two_hours_later_for_each_millimetre():
    assert [facts.dry_start, facts.damp_start, facts.wet_start] == approx([7, 9, 11])
    assert facts.switch_hour(facts.UNWEIGHTED_ROWS[0], 2) == approx(7)


@pytest.mark.parametrize("numbers", [facts.HIRES, facts.RETURNS, facts.GENTLER])
def test_each_output_adds_the_sheets_and_never_has_negative_bikes(numbers):
    heights = facts.output(numbers)(POINTS)[..., 0]
    assert heights == approx(numbers[0] + np.tensordot(numbers[1:], UNITS, 1))
    assert heights.min() > 0 and oracle.linear_region_count(cells_of(facts.output(numbers))) == 4


def test_the_dry_edge_is_the_first_lessons_forecast_but_for_rounding():
    hours, fitted = np.arange(24), bikes.fitted(bikes.DAYS_OFF, (7, 12, 18))
    assert facts.at_rain(facts.output(facts.HIRES), 0)(hours) == approx(fitted(hours), abs=1.5)


def test_the_peaks():
    assert facts.peak_at(facts.HIRES, 0) == approx((12, 46 + 67 * 5))
    assert facts.peak_at(facts.HIRES, 2) == approx((15, 46 + 67 * 4))


def test_a_late_unit_changes_the_returns_alone():
    hires, returns = np.moveaxis(facts.with_a_late_unit()(POINTS), -1, 0)
    assert hires == approx(facts.output(facts.HIRES)(POINTS)[..., 0])
    dry = HOURS[0], returns[0]
    assert np.interp([7, 9, 12], *dry) == approx([40, 40, 40 + 33 * 3])


def test_crossed_creases_make_seven_regions():
    crossed = cells_of(facts.output(facts.HIRES, facts.CROSSED_ROWS))
    assert oracle.linear_region_count(crossed) == facts.crossed_regions == 7


def test_the_landscape_has_one_hidden_layer_and_two_hills():
    hills = facts.landscape(facts.many)
    left, saddle, right = hills([(7, 1), (12, 1), (17, 1)])[:, 0]
    assert hills.widths == (facts.many,) and min(left, right) > saddle + 50
