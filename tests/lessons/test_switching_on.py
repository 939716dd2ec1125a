import pytest
from pytest import approx

from netlecture.stage import Knob
from scenes.switching_on import facts
from scenes.switching_on.arrows import Cancelling, heights
from scenes.switching_on.board import Board


def by_hand(x, third=1):
    return 2 * max(x - 1, 0) - max(x, 0) + third * max(x + 1, 0)


def test_the_worked_points_and_the_slopes():
    assert facts.NETWORK(facts.WORKED).tolist() == list(map(by_hand, facts.WORKED))
    assert facts.slopes.tolist() == [by_hand(x + 1) - by_hand(x) for x in (-2, -1, 0, 1)]
    assert [facts.change_1, facts.change_2, facts.change_3] == [2, 1, 1]


def test_without_the_third_unit_the_level_stretch_falls():
    assert facts.CUT(facts.WORKED) == approx([by_hand(x, third=0) for x in facts.WORKED])
    assert facts.cut_slope == by_hand(1, third=0) - by_hand(0, third=0) == -1


def weighted_board(x):
    board = Board(Knob(x))
    for unit in facts.UNITS:
        board.weights[unit].value = facts.weights[unit]
        board.switches[unit].value = facts.SWITCHES[unit]
    return board


def test_one_more_unit_for_each_joint_completes_the_zigzag():
    added = list(zip(facts.NEXT_JOINTS, facts.NEXT_WEIGHTS, strict=True))
    for x, y in zip(facts.NEXT_TARGET.knots, facts.NEXT_TARGET.values, strict=True):
        assert by_hand(x) + sum(weight * max(x - at, 0) for at, weight in added) == approx(y)


def test_the_three_heights_end_on_the_output():
    board = weighted_board(0)
    stack = heights(board, 1.5)
    for knob in stack.hung.values():
        knob.value = 1
    tips = [stack.arrows[unit].snapshot()[0].points[3] for unit in facts.UNITS]
    guide, height, _ = board.plot.point(1.5, by_hand(1.5))
    assert tips[facts.FIRST][1] == approx(height)
    assert [tip[0] for tip in tips] == approx([guide] * 3, abs=0.3)


@pytest.mark.parametrize("x", [0.1, 0.5, 0.9])
def test_the_stacked_arrows_end_on_the_output(x):
    board = weighted_board(x)
    cancelling = Cancelling(board)
    cancelling.stacked.value = 1
    tip = cancelling.falling.snapshot()[0].points[3]
    assert tip[1] == approx(board.plot.point(x, by_hand(x))[1])
