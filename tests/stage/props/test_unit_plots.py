from itertools import pairwise

from pytest import approx

from netlecture.stage import Box
from netlecture.stage.props.unit_plots import UnitPlots


def test_plots_line_up_without_overlapping():
    stack = UnitPlots(Box(0, 6, -3, 2), 3, (-1, 1), (-2, 2), ((-1, 0, 1), (-2, 0, 2)))
    for upper, lower in pairwise(plot.box for plot in stack.plots):
        assert (upper.left, upper.right, upper.height) == approx(
            (lower.left, lower.right, lower.height)
        )
        assert upper.bottom > lower.top
    (guide,) = stack.guides([0.5])
    assert guide[0].get_x() == approx(stack.plots[1].point(0.5, 0)[0])
    assert guide.get_top()[1] <= 2 + 0.05
