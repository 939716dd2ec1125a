import pytest
from pytest import approx

from netlecture.stage.layout import STAGE
from netlecture.stage.props.region_charts import ZigzagPlot


@pytest.mark.parametrize(("share", "span"), [(0, (0, 1)), (0.5, (0.4, 0.6)), (1, (0.48, 0.52))])
def test_magnifying_narrows_the_inputs_by_equal_factors_and_moves_no_axis(share, span):
    plot, whole = ZigzagPlot(STAGE, (0.48, 0.52), share), ZigzagPlot(STAGE)
    assert plot.x_range == approx(span)
    assert (plot.box.left, plot.box.right) == approx((whole.box.left, whole.box.right))
