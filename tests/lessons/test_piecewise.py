from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from pytest import approx

from scenes.piecewise import facts
from scenes.piecewise.drawing import Drawing
from scenes.piecewise.one_step import OneStep

KNOTS, HEIGHTS = facts.SKYLINE.knots, facts.SKYLINE.values
XS = np.linspace(-3, 13, 801)
RIDGE = np.interp(XS, KNOTS, HEIGHTS)


def test_each_weight_is_a_change_of_slope():
    slopes = [
        Fraction(rise) / Fraction(run)
        for rise, run in zip(np.diff(HEIGHTS), np.diff(KNOTS), strict=True)
    ]
    changes = [after - before for before, after in pairwise([0, *slopes])]
    assert facts.WEIGHTS.tolist() == changes and len(changes) == facts.units == 11
    assert changes[:5] == [2, -5, 4, 1, -4]
    assert [facts.descent, facts.shortfall, facts.levelling] == [-3, 1, -2]


@pytest.mark.parametrize("unit", range(11))
def test_a_new_hinge_fits_its_piece_and_moves_nothing_to_its_left(unit):
    before, after = facts.up_to(unit, 0)(XS), facts.up_to(unit)(XS)
    behind, drawn = KNOTS[unit] >= XS, KNOTS[unit + 1] >= XS
    assert after[behind] == approx(before[behind])
    assert after[drawn] == approx(RIDGE[drawn])


def test_the_roofs_are_built_from_their_base_one_weight_at_a_time():
    built, heights = facts.BASE, [2, 2, 3, 3, 2, 2, 4, 2, 2, 3, 2, 2]
    for unit in range(1, 11):
        built = facts.corrected(built, facts.ROOFS, unit)
        assert built(KNOTS[: unit + 2]) == approx(heights[: unit + 2])


def test_tuning_for_one_peak_loses_the_other():
    peaks = [(11, 2), (8, 4), (11, 2), (8, 4)]
    for drawn, (x, y) in zip(facts.REPAIRED, peaks, strict=True):
        assert drawn(x) == approx(y)
    for drawn, (x, y) in zip(facts.REPAIRED[1:], peaks, strict=False):
        assert abs(drawn(x) - y) > 1


@pytest.mark.parametrize("width", facts.RAMP_WIDTHS)
def test_a_ramp_fits_both_cases_but_does_not_jump(width):
    ramp = facts.ramp(width)
    assert ramp([-1.5, -width]) == approx([2 * x + 1 for x in (-1.5, -width)])
    assert ramp([-1e-9, 0, 1.5]) == approx([-3 * x + 2 for x in (0, 0, 1.5)])
    assert facts.ramp_slope(width) == approx(2 + 1 / width)


@pytest.mark.parametrize("weight", [-2, -3, -5])
def test_the_stacked_arrows_end_at_the_height_of_the_output(weight):
    drawing = Drawing()
    drawing.network.value = facts.up_to(facts.PEAK, weight)
    tip = OneStep(drawing, 1, [(0, 0)] * 3).arrows[-1].snapshot()[0].points[3]
    assert tip[1] == approx(drawing.plot.point(2, 4 + 2 + weight)[1])
