import numpy as np
import pytest
from pytest import approx

from scenes.two_layers import facts
from scenes.two_layers.graphs import HIGH_OUTPUT, LOWER, ONE_ZIGZAG, UPPER, Panel

XS = np.linspace(-2, 12, 281)


def by_hand(x, weight=3):
    h1, h2, h3 = (np.maximum(x - joint, 0) for joint in (0, 3, 9))
    y = 2 * h1 - 3 * h2 + 3 * h3
    middle = 2 * h1 - 3 * h2 + weight * h3 - 3
    return 2 * np.maximum(y, 0) - 4.5 * np.maximum(middle, 0) + 5.5 * np.maximum(y - 5, 0)


def test_one_weight_raises_the_last_peak_alone():
    assert facts.COMPOSED(XS) == approx(by_hand(XS))
    assert facts.TARGET(XS) == approx(by_hand(XS, 2.5))
    assert approx((by_hand(10.5), by_hand(11, 2.5))) == (facts.old_height, facts.new_height)
    assert approx((10.5, 11)) == (facts.OLD_PEAK, facts.NEW_PEAK)
    assert facts.TARGET(XS[XS <= 9]) == approx(by_hand(XS[XS <= 9]))


def test_the_same_weight_into_y_only_stretches_the_last_copy():
    xs = np.linspace(9, 12, 31)
    assert facts.TIED(xs) == approx(by_hand(9 + 0.75 * (xs - 9)))
    assert facts.TIED(xs).max() == approx(facts.TIED(11)) == 6


def test_redrawing_the_last_copy_redraws_the_others():
    xs = np.linspace(0, 3, 31)
    for twins in (xs, 9 - 2 * xs, 9 + xs):
        assert facts.REDRAWN(twins) == approx(by_hand(9 + xs, 2.5))


@pytest.mark.parametrize(("unit", "places"), [(0, []), (1, [1.5, 6, 10.5]), (2, [2.5, 4, 11.5])])
def test_each_unit_makes_joints_where_it_crosses_zero(unit, places):
    assert facts.crossings(facts.COMPOSED, unit) == approx(places)


@pytest.mark.parametrize(("bias", "places"), [(-5, [2.5, 4, 11.5]), (-6.6, [])])
def test_crossings_close_in_and_vanish(bias, places):
    assert facts.crossings(facts.changed([2, -3, 3], bias)) == approx(places)


def test_only_a_direct_wire_keeps_the_climb_as_steep():
    climbs = [net(10) - net(9) for net in (facts.COMPOSED, facts.TIED, facts.TARGET)]
    assert climbs == approx([4, 3, 4])


def test_the_bias_places_the_last_peak_but_moves_the_others():
    assert facts.crossings(facts.SUNK) == approx([2, 5, 11])


def test_the_weight_overshoots_the_target():
    assert facts.tilted(facts.TOO_FAR)(XS) == approx(by_hand(XS, 2.3))


def test_stacked_plots_share_their_x_scale():
    above, below = Panel(UPPER, ONE_ZIGZAG).box, Panel(LOWER, HIGH_OUTPUT).box
    assert (above.left, above.right) == approx((below.left, below.right), abs=0.01)
