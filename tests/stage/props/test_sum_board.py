from pytest import approx

from netlecture.stage import Box, Formula
from netlecture.stage.props.sum_board import SumBoard, Zoom

SLOT = Box(-6, 6, -2, 2)


def board():
    return SumBoard(
        SLOT, (0, 2), Zoom((-1, 1), (-2, 4)), Zoom((-2, 4), (-1, 1)), [Formula("h")] * 3
    )


def test_squeezing_clears_the_slot_of_the_sum():
    row = board()
    assert row.term_plot(2).get_right()[0] > row.sum_slot.left
    row.squeeze.value = 1
    assert row.term_plot(2).get_right()[0] < row.sum_plot().get_left()[0]


def test_a_term_keeps_its_height_on_the_way_to_the_sum():
    row = board()
    row.term_zoom.knob.value = 1
    heights = [plot.point(0, [0, 3])[:, 1] for plot in (row.term_plot(0), row.sum_plot())]
    assert heights[0] == approx(heights[1])
