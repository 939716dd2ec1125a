"""The freeze, magnified: one arrow rises as fast as another falls."""

from netlecture.notation import linear_sum, number
from netlecture.stage import HUGE, Depth, Figure, Formula, Knob, Live, arrow, current_theme

from . import facts
from .board import Board
from .facts import SECOND, THIRD

SIDE_BY_SIDE, STACKED = (-2.5, -1.0, 2.0), (-1.5, -0.15, 2.1)
"""Views of the graph, before and after one arrow is hung from the other."""
_APART = 0.26


class Cancelling:
    """`stacked` hangs the falling arrow from the tip of the rising one."""

    def __init__(self, board: Board) -> None:
        self._board, self.stacked = board, Knob(0)
        self.rising, self.falling = Live(self._rising), Live(self._falling)
        self.total = Live(self._total)

    def _shown(self, unit: int) -> float:
        return self._board.height(unit, round(self._board.x.value, 1))

    def _reading(self, unit: int) -> Formula:
        name = linear_sum([(facts.weights[unit], f"h_{unit + 1}")])
        return Formula(f"{name} = {number(self._shown(unit), 1)}", HUGE, current_theme().unit(unit))

    def _rising(self) -> Figure:
        board = self._board
        foot, tip = board.plot.point(board.x.value, [0, board.height(THIRD, board.x.value)])
        shaft = arrow(foot, tip, current_theme().unit(THIRD), 11, 0.24).at_depth(Depth.DOT)
        return Figure(shaft, self._reading(THIRD).place(tip + (-0.5, 0.05, 0), "right"))

    def _falling(self) -> Figure:
        board, stacked = self._board, self.stacked.value
        x = board.x.value
        start = stacked * board.height(THIRD, x)
        ends = board.plot.point(x, [start, start + board.height(SECOND, x)])
        tail, tip = ends + (_APART * min(1, 5 * stacked), 0, 0)
        shaft = arrow(tail, tip, current_theme().unit(SECOND), 11, 0.24).at_depth(Depth.DOT)
        reading = self._reading(SECOND).place((tail + tip) / 2 + (0.45, 0, 0), "left")
        return Figure(shaft, reading.backed(0.02) if 0 < stacked < 1 else reading)

    def _total(self) -> Figure:
        plot, up, down = self._board.plot, self._shown(THIRD), self._shown(SECOND)
        source = f"y = @h3({number(up, 1)}) @h2(- {number(-down, 1)}) = {number(up + down)}"
        return Formula(source, 66).place(plot.point(1.1, 0.5), "left")
