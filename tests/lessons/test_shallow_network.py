import numpy as np
import pytest
from pytest import approx

from netlecture.stage import STAGE, Plot
from scenes.shallow_network import facts
from scenes.shallow_network.facts import UNITS, term, total
from scenes.shallow_network.hinges import Sum

XS = np.linspace(0, 9, 91)
LINES = [-1 + 0.5 * XS, -3.5 + 0.7 * XS, -4.5 + 0.6 * XS]
TERMS = [weight * np.maximum(line, 0) for weight, line in zip((1.6, -2, 3), LINES, strict=True)]


def test_the_worked_input():
    assert [facts.sum_1, facts.sum_2, facts.sum_3] == approx([2.5, 1.4, -0.3])
    assert [facts.term_1, facts.fall_2, facts.result] == approx([4, 2.8, 4 - 2.8 - 0.8])


def test_no_two_numbers_of_the_worked_input_look_alike():
    worked = facts.sample, facts.sum_1, facts.sum_2, facts.sum_3, facts.result
    sizes = np.abs([*facts.listed(facts.NETWORK), *worked]).round(9)
    assert len(set(sizes)) == len(sizes) == 15


@pytest.mark.parametrize("unit", UNITS)
def test_a_line_is_clipped_and_then_scaled(unit):
    assert term(unit, 0, 0)(XS) == approx(LINES[unit])
    assert term(unit, 1, 0)(XS) == approx(np.maximum(LINES[unit], 0))
    assert term(unit)(XS) == approx(TERMS[unit])


def test_the_terms_and_the_bias_make_the_curve():
    assert total(2)(XS) == approx(TERMS[0] + TERMS[1])
    assert facts.NETWORK(XS) == approx(sum(TERMS) - 0.8)
    assert facts.joints == approx([1 / 0.5, 3.5 / 0.7, 4.5 / 0.6])
    assert [facts.steep_1, facts.steep_2] == approx([1.6 * 0.5, 2 * 0.7])


def test_a_lower_bias_moves_the_peak():
    moved = facts.from_list(facts.MOVED)(XS)
    assert XS[moved[XS < 7.5].argmax()] == approx(facts.new_peak) == 6


def test_the_lifted_arrows_end_on_the_sum():
    plot = Plot(STAGE, (0, 9), (-6, 6))
    curve = Sum(plot)
    curve.lifted[1].value = 1
    tips = np.array([arrow.points[3] for arrow in curve.curtain(1).picture])
    xs = np.interp(tips[:, 0], (plot.box.left, plot.box.right), (0, 9))
    assert len(xs) > 10 and tips == approx(plot.point(xs, np.interp(xs, XS, TERMS[0] + TERMS[1])))
