import numpy as np
from pytest import approx

from netlecture.stage import Box
from netlecture.stage.props.unit_cards import UnitCards
from netmath.examples import SWITCHING


def test_each_ring_sits_on_its_hinge_at_the_pre_activation():
    cards = UnitCards(SWITCHING, Box(0, 6.3, -3, 2.7))
    rings = np.array([ring.get_center() for _, ring in cards.values_at(0)])
    places = [(-1, 0), (0, 0), (1, 1)]
    expected = [plot.point(*place) for plot, place in zip(cards.plots, places, strict=True)]
    assert rings == approx(np.array(expected))
