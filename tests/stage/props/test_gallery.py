from pytest import approx

from netlecture.stage import Figure
from netlecture.stage.layout import STAGE
from netlecture.stage.props.gallery import Gallery, Overview


def test_the_names_stand_clear_of_the_plots():
    gallery = Gallery(STAGE)
    assert Figure(*gallery.names).get_bottom()[1] - Figure(*gallery.plots).get_top()[1] > 0.35


def test_a_bracket_spans_its_plots():
    overview = Overview(STAGE)
    across = overview.bracket([2, 3, 4], "curved")[0].points[:, 0]
    boxes = [plot.box for plot in overview.bottoms]
    assert [across.min(), across.max()] == approx([boxes[2].left, boxes[4].right])
