from pytest import approx

from netlecture.stage.layout import STAGE
from netlecture.stage.props.fold_views import AbsolutePlot


def test_each_hinge_rises_on_its_own_side_and_is_zero_on_the_other():
    plot = AbsolutePlot(STAGE)
    for flat, arm, side in zip(plot.flats, plot.arms, (1, -1), strict=True):
        assert flat.get_start() == approx(plot.point(-side, 0))
        assert arm.get_end() == approx(plot.point(side, 1))
