import numpy as np
from pytest import approx

from netlecture.stage.layout import STAGE
from netlecture.stage.props.gap_plot import GapPlot


def test_the_strip_shares_the_x_of_the_plot_above():
    view = GapPlot(STAGE, 0.3)
    assert view.strip.point([0, 1], 0)[:, 0] == approx(view.main.point([0, 1], 0)[:, 0])
    assert view.strip.box.top < view.main.box.bottom


def test_the_gap_and_the_tolerance_are_magnified_alike():
    view = GapPlot(STAGE, 0.3)
    outline = view.gap(lambda x: x - 0.05, lambda x: x, zoom=4)[1]
    limit = view.tube(lambda x: x, 0.05, zoom=4)[-2]
    for shape in (outline, limit):
        assert shape.points[:, 1] == approx(view.strip.point(0, 0.2)[1])


def test_no_line_is_drawn_across_a_jump():
    view = GapPlot(STAGE, 0.3, breaks=[0.5])
    parts = view.curve(lambda x: np.where(x > 0.5, 0.8, 0.2))
    assert [part.height for part in parts] == approx([0, 0])
