import numpy as np
import pytest
from pytest import approx

from netmath import as_piecewise
from netmath.examples import TEN_PARAMETERS
from netmath.experiments.assembly import CROSSINGS, DOMAIN, term, total

XS = np.linspace(*DOMAIN, 81)
LINES = [-0.4 + 0.8 * XS, -1 + XS, 1.2 - 0.8 * XS]


@pytest.mark.parametrize(("unit", "weight"), [(0, 3), (1, -2), (2, 2)])
def test_a_line_is_clipped_and_then_scaled(unit, weight):
    assert term(unit, 0, 0)(XS) == approx(LINES[unit])
    assert term(unit, 1, 0)(XS) == approx(np.maximum(LINES[unit], 0))
    assert term(unit)(XS) == approx(weight * np.maximum(LINES[unit], 0))


@pytest.mark.parametrize("scaled", [0, 0.5, 1])
def test_scaling_moves_no_corner(scaled):
    corners = [as_piecewise(term(unit, 1, scaled), DOMAIN).joints.item() for unit in range(3)]
    assert corners == approx([0.5, 1, 1.5])


def test_the_terms_stack_up_to_the_network():
    for count in range(4):
        assert total(count)(XS) == approx(sum((term(d)(XS) for d in range(count)), 0 * XS))
    assert total(3, shifted=1)(XS) == approx(TEN_PARAMETERS(XS))


def test_the_joints_of_the_sum_are_where_the_lines_cross_zero():
    assert as_piecewise(total(3), DOMAIN).joints == approx(CROSSINGS)
