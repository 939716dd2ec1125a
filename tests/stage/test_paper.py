import numpy as np
import pytest
from pytest import approx

import netmath as nm
from netlecture.stage import Box, Perspective, Plot
from netlecture.stage.space.paper import Paper

DISC_AND_RING = nm.datasets.disc_and_ring()
FOLDS = nm.plane_fold([1, 0]).then(nm.plane_fold([0, 1]))
CUT = nm.Network([([[-1, -1]], [0.6])])
SLOT = Box(-6.6, -0.2, -2.9, 2.7)
POINTS = DISC_AND_RING.inputs


def input_plane(slot):
    return Plot(slot, (-1, 1), (-1, 1), x_name="x_1", y_name="x_2", equal=True)


@pytest.mark.parametrize(
    ("folds", "landed"), [(0, POINTS), (1, nm.plane_fold([1, 0])(POINTS)), (2, FOLDS(POINTS))]
)
def test_points_land_where_the_network_sends_them(folds, landed):
    plot = input_plane(SLOT)
    assert Paper(plot, folds).point(POINTS) == approx(plot.to_frame(landed))


def test_a_raised_flap_stays_in_the_slot_and_loses_no_point():
    plot = input_plane(SLOT)
    for folds in np.linspace(0, 2, 41):
        paper = Paper(plot, folds, DISC_AND_RING)
        x, y, _ = paper.get_all_points().T
        assert SLOT.left < x.min() < x.max() < SLOT.right
        assert SLOT.bottom < y.min() < y.max() < SLOT.top
        markers = [part for part in paper.get_family() if part.name == "dot"]
        assert sum(len(part.get_subpaths()) for part in markers) == len(POINTS)


def test_folded_the_four_cuts_are_one():
    plot = input_plane(SLOT)
    paper = Paper(plot, 2, cut=nm.partition(FOLDS.then(CUT)).decision())
    middles = [part.get_center() for part in paper.get_family() if part.name == "cut"]
    assert np.array(middles) == approx(np.tile(plot.point(0.3, 0.3), (4, 1)))


def test_in_a_perspective_a_half_folded_flap_stands_upright():
    from_the_front = Perspective(distance=1e9)
    places = Paper(from_the_front, 0.5).point([(-0.8, 0.3), (0.8, 0.3)])
    assert places == approx(np.array([(0, 0.8, 0), (0.8, 0, 0)]), abs=1e-6)
