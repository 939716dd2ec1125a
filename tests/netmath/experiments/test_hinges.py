import numpy as np
import pytest
from pytest import approx

from netmath import as_piecewise
from netmath.experiments import hinges
from netmath.experiments.hinges import Line

XS = np.linspace(-2, 2, 401)


def test_the_function_jumps_from_one_to_two():
    assert [hinges.with_jump(-1e-9), hinges.with_jump(0), hinges.JUMP] == approx([1, 2, 1])


def test_two_hinges_draw_it_once_the_right_piece_is_lowered():
    assert hinges.TENT(XS) == approx(np.where(XS < 0, 2 * XS + 1, -3 * XS + 1))
    assert hinges.lines_of(hinges.TENT) == [hinges.LEFT, hinges.RIGHT.lowered(hinges.JUMP)]


@pytest.mark.parametrize("width", [1, 0.2, 0.03])
def test_a_ramp_is_exact_except_where_it_climbs(width):
    ramp, away = hinges.ramp(width), XS[~np.logical_and(width + XS > 0, XS < 0)]
    assert ramp(away) == approx([hinges.with_jump(x) for x in away], abs=1e-9)
    assert ramp(-1e-9) - hinges.with_jump(-1e-9) == approx(hinges.JUMP, abs=1e-6)


def test_each_hinge_moves_one_side_only():
    sides = [XS < 0, XS > 0, XS > 1]
    for unit, (weight, side) in enumerate(zip(hinges.WEIGHTS, sides, strict=True)):
        change = hinges.first_terms(unit + 1)(XS) - hinges.first_terms(unit)(XS)
        assert change == approx(hinges.term(unit, weight)(XS))
        assert np.array_equal(abs(change) > 1e-9, side)


def test_a_third_hinge_adds_a_joint():
    assert as_piecewise(hinges.ZIGZAG).joints == approx([0, 1])
    assert hinges.lines_of(hinges.ZIGZAG) == [Line(2, 1), Line(-3, 1), Line(1, -3)]


def test_a_hinge_can_be_shifted_and_flipped():
    assert hinges.hinge(-2, 0.5)([0, 0.5, 2]) == approx([0, 0, -3])
