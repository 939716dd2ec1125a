from pytest import approx

from netlecture.stage import Box, Formula
from netlecture.stage.props.assembly_board import AssemblyBoard


def test_the_arrows_of_the_terms_add_up_to_the_arrow_of_the_sum():
    board = AssemblyBoard(Box(-6, 6, -2, 2), [Formula("h")] * 3)
    board.term_zoom.knob.value = 1

    def rise(mark):
        tail, tip = mark[0].points[[0, 3], 1]
        return tip - tail

    rises = [rise(board.height(d, 1.25)) for d in range(3)]
    assert min(rises) < 0 < max(rises)
    assert sum(rises) == approx(rise(board.heights_added(1.25)))
