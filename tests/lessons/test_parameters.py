from itertools import combinations, product

import numpy as np
from pytest import approx

from scenes.parameters import facts
from scenes.shared.bikes import DAYS_OFF, WORKING_DAYS

HOURS = np.arange(24.0)


def error(predictions, data):
    return np.sqrt(np.mean((predictions - data.targets[:, 0]) ** 2, axis=-1))


def search(data, places, units, sides):
    """The least typical error of all such hinges, with their joints and facings."""
    joints, best = np.array(list(combinations(places, units))), []
    for facing in product(sides, repeat=units):
        hinges = np.maximum(0, (HOURS[:, None] - joints[:, None]) * facing)
        columns = np.dstack([np.ones((len(joints), 24)), hinges])
        gram = columns.swapaxes(1, 2) @ columns + 1e-9 * np.eye(units + 1)
        weights = np.linalg.solve(gram, columns.swapaxes(1, 2) @ data.targets)
        errors = error((columns @ weights)[..., 0], data)
        best.append((errors.min(), joints[errors.argmin()].tolist(), facing))
    return min(best)


def test_hinges_that_face_right_cannot_get_below_twenty_on_a_day_off():
    assert 20 < search(DAYS_OFF, np.arange(0, 23, 0.5), 3, [1])[0] < facts.error_fit + 0.5


def test_the_turned_fit_by_hand():
    hinges = np.maximum(0, [6.5 - HOURS, 11.5 - HOURS, HOURS - 16.5])
    by_hand = 362 + np.dot([89, -73, -39], hinges)
    assert facts.built_from(*facts.UNITS)(HOURS) == approx(by_hand)
    assert (
        (facts.error_fit, facts.error_turned) == (21, round(error(by_hand, DAYS_OFF))) == (21, 11)
    )
    assert (facts.night_rise, facts.morning_drop) == (
        by_hand[2] - by_hand[3],
        by_hand[9] - by_hand[8],
    )


def test_turning_only_the_morning_hinge_loses_the_climb():
    columns = np.column_stack([HOURS**0, *np.maximum(0, [7 - HOURS, HOURS - 12, HOURS - 18])])
    by_hand = columns @ np.linalg.lstsq(columns, DAYS_OFF.targets[:, 0])[0]
    assert facts.FLIPPED(HOURS) == approx(by_hand)
    assert error(by_hand, DAYS_OFF) > 3 * facts.error_fit


def test_doubling_the_line_and_halving_its_weight_gives_the_old_fit():
    by_hand = 46 + np.dot([67, -77, -35], np.maximum(0, [HOURS - 7, HOURS - 12, HOURS - 18]))
    assert facts.with_morning(-14, 2, facts.halved)(HOURS) == approx(by_hand)


def test_the_last_try_is_the_best_of_three_joints():
    least, joints, facing = search(WORKING_DAYS, HOURS, 3, [1, -1])
    assert (round(least), joints, facing) == (65, [8, 15, 17], (1, -1, -1))
    assert error(facts.TRIES[-1](HOURS), WORKING_DAYS) == approx(least)


def test_four_units_get_their_best():
    least, joints, _ = search(WORKING_DAYS, HOURS, 4, [1, -1])
    assert (round(least), joints) == (46, [5, 8, 10, 18])
    assert error(facts.FOUR_UNITS(HOURS), WORKING_DAYS) == approx(least)


def test_five_units_make_six_regions():
    least, joints, _ = search(WORKING_DAYS, HOURS, 5, [1])
    assert (round(least), joints) == (25, [5, 8, 10, 16, 17])
    assert error(facts.FIVE_UNITS(HOURS), WORKING_DAYS) == approx(least)
    assert facts.needed == 1 + (abs(np.diff(facts.FIVE_UNITS(HOURS), 2)) > 1e-6).sum() == 6
