from itertools import product

import numpy as np
from pytest import approx

from scenes.bikes import facts
from scenes.shared.bikes import DAYS_OFF, WORKING_DAYS

HOURS = np.array([hour for hour in range(24) if hour != 14])
HIRES = DAYS_OFF.targets[HOURS, 0]


def design(*joints):
    return np.column_stack([HOURS**0, *(np.maximum(HOURS - joint, 0) for joint in joints)])


def least_error(*joints):
    return np.sqrt(np.linalg.lstsq(design(*joints), HIRES)[1][0] / len(HOURS))


def error(predictions):
    return np.sqrt(np.mean((predictions - HIRES) ** 2, axis=-1))


def test_the_line_is_the_regression_line_of_the_uncovered_hours():
    assert facts.LINE(HOURS) == approx(np.polyval(np.polyfit(HOURS, HIRES, 1), HOURS))


def test_each_bend_lowers_the_error():
    stages = [(0,), (0, 16), (7, 16), (7, 12, 16)]
    drawn = [error(one(HOURS)) for one in (facts.LINE, facts.BENT, *facts.ON_THE_WAY)]
    assert drawn == approx([least_error(*joints) for joints in stages])
    assert drawn == sorted(drawn, reverse=True)
    assert min(range(1, 23), key=lambda hour: least_error(0, hour)) == facts.first_bend == 16
    assert (facts.line_error, facts.bent_error, facts.error) == (107, 62, 21)


def test_the_forecast_owes_nothing_to_the_covered_hour():
    hinges, numbers = design(7, 12, 18), np.array([46, 67, -77, -35])
    assert facts.first_units(3)(HOURS) == approx(hinges @ numbers)
    # Whole numbers that did better would lie within this reach of the least-squares ones.
    best, excess = np.linalg.lstsq(hinges, HIRES)[0], error(hinges @ numbers) ** 2
    excess -= least_error(7, 12, 18) ** 2
    reach = np.sqrt(len(HOURS) * excess * np.diag(np.linalg.inv(hinges.T @ hinges)))
    spans = [
        range(int(np.floor(a)), int(b) + 2) for a, b in zip(best - reach, best + reach, strict=True)
    ]
    rivals = np.array(list(product(*spans)))
    assert rivals[error(rivals @ hinges.T).argmin(), 1:].tolist() == [67, -77, -35]
    assert error(hinges @ numbers) - least_error(7, 12, 18) < 0.05


def test_the_prediction_and_the_miss():
    assert facts.PUSHES.tolist() == [7 * 67, 2 * -77, 0]
    hires = facts.RECORDS.targets[facts.RECORDS.inputs == 14]
    assert (facts.predicted, facts.real, facts.miss) == (46 + 469 - 154, round(hires.mean()), 14)


def test_the_straight_line_misses_by_more():
    guess = np.polyval(np.polyfit(HOURS, HIRES, 1), 14)
    assert facts.line_miss == round(DAYS_OFF.targets[14, 0] - guess) == 135


def test_the_weight_is_about_the_mornings_hourly_climb():
    assert (HIRES[12] - HIRES[7]) / 5 == approx(facts.rate_1, abs=3)


def test_the_network_is_hopeless_on_a_working_day():
    misses = design(7, 12, 18) @ [46, 67, -77, -35] - WORKING_DAYS.targets[HOURS, 0]
    assert np.sqrt(np.mean(misses**2)) > facts.line_error
