from itertools import pairwise

import pytest

from netlecture.stage import Box
from netlecture.stage.props.plot_strip import plot_strip


def test_the_plots_share_their_scales_and_stay_apart_inside_the_slot():
    slot, ticks = Box(-6, 6, 0, 2), (-1, 0, 1)
    plots = plot_strip(
        slot, 4, (-2, 2), (-1, 1), x_name="x", y_name="y", x_ticks=ticks, y_ticks=ticks
    )
    for one, other in pairwise(plots):
        assert one.box.right < other.box.left
        assert one.box.width == pytest.approx(other.box.width)
        assert one.point(0, 0.5)[1] == pytest.approx(other.point(0, 0.5)[1])
    assert slot.left <= plots[0].get_left()[0] < plots[-1].get_right()[0] <= slot.right
