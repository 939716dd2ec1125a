from pytest import approx

from netlecture.stage import Box, Plot
from netlecture.stage.props.slope_row import slope_row
from netmath import PiecewiseLinear


def test_each_change_sits_at_its_joint_between_two_slopes():
    plot = Plot(Box(0, 6, -2, 3), (0, 3), (-3, 3))
    graph = PiecewiseLinear([0, 1, 2, 3], [0, 1, -1, 2])
    parts = slope_row(plot, graph, Box(0, 6, -3, -2), ["#FF0000", "#00FF00"])
    assert [slope.name for _, slope in parts] == ["1", "−2", "3"]
    arrows, changes = zip(*(lead for lead, _ in parts[1:]), strict=True)
    assert [change.name for change in changes] == ["−3", "+5"]
    assert [arrow.get_x() for arrow in arrows] == approx(plot.point([1, 2], 0)[:, 0])
