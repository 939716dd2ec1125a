"""What the units add, as arrows laid tip to tail."""

from collections.abc import Mapping
from functools import partial

from netlecture.notation import linear_sum, number
from netlecture.stage import HUGE, Depth, Figure, Formula, Knob, Live, arrow, current_theme

from . import facts
from .board import Board
from .facts import NETWORK, SECOND, SWITCHES, THIRD, UNITS

_APART = 0.32


def _term(unit: int) -> str:
    return linear_sum([(facts.weights[unit], f"h_{unit + 1}")])


class Stack:
    """Arrows at the input `x`, from the height `base`. `rises` has each unit's length and text.

    `hung` takes an arrow from the base to the tip of the one before, which steps aside.
    """

    def __init__(
        self, board: Board, x: float, base: float, rises: Mapping[int, tuple[float, str]], hung: int
    ) -> None:
        self._plot, self._x, self._base, self._rises = board.plot, x, base, rises
        self.hung = {unit: Knob(hung) for unit in rises}
        self.arrows = {unit: Live(partial(self._arrow, unit)) for unit in rises}

    def _arrow(self, unit: int) -> Figure:
        (rise, source), color = self._rises[unit], current_theme().unit(unit)
        before = sum(length for d, (length, _) in self._rises.items() if d > unit)
        aside = _APART * sum(knob.value for d, knob in self.hung.items() if d < unit)
        start = self._base + before
        tail, tip = self._plot.point(self._x, [start, start + rise]) - (aside, 0, 0)
        unhung = (1 - self.hung[unit].value) * (
            self._plot.point(0, before) - self._plot.point(0, 0)
        )
        shaft = arrow(tail - unhung, tip - unhung, color, 12, 0.24).at_depth(Depth.DOT)
        text, middle = Formula(source, HUGE, color), (tail + tip) / 2
        if unit == THIRD and len(self._rises) > 1:
            text.beside(tail + 0.3 * (tip - tail), "left", 0.25)
        elif unit == SECOND:
            text.beside(tip, "below right", 0.2)
        else:
            text.beside(middle, "right", 0.35)
        return Figure(shaft, text.backed(0.03))


def heights(board: Board, x: float) -> Stack:
    """The height of each weighted hinge."""
    rises = facts.weights * NETWORK.trace(x).activations[0]
    return Stack(board, x, 0, {d: (rises[d], _term(d)) for d in UNITS}, hung=0)


def one_step(board: Board, unit: int) -> Figure:
    """A step to the right of this unit's joint, and then what each unit that is on adds over it."""
    x, y = SWITCHES[unit], float(NETWORK(SWITCHES[unit]))
    rises = {d: (facts.weights[d], f"{facts.weights[d]:+g}") for d in reversed(UNITS[unit:])}
    tread = board.plot.path([(x, y), (x + 1, y)], width=3, dashed=True)
    return Figure(tread, *Stack(board, x + 1, y, rises, hung=1).arrows.values())


class Cancelling:
    """The freeze. `stacked` hangs the falling arrow from the tip of the rising one."""

    def __init__(self, board: Board) -> None:
        self._board, self.stacked = board, Knob(0)
        self.rising, self.falling = Live(self._rising), Live(self._falling)
        self.total = Live(self._total)

    def _shown(self, unit: int) -> float:
        return self._board.height(unit, round(self._board.x.value, 1))

    def _reading(self, unit: int) -> Formula:
        source = f"{_term(unit)} = {number(self._shown(unit), 1)}"
        return Formula(source, HUGE, current_theme().unit(unit))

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
        middle = (tail + tip) / 2 + (0.45, 0, 0)
        middle[1] = max(middle[1], tip[1] + 0.45 * stacked)
        reading = self._reading(SECOND).place(middle, "left")
        return Figure(shaft, reading.backed(0.02) if 0 < stacked < 1 else reading)

    def _total(self) -> Figure:
        plot, up, down = self._board.plot, self._shown(THIRD), self._shown(SECOND)
        source = f"y = @h3({number(up, 1)}) @h2(- {number(-down, 1)}) = {number(up + down)}"
        return Formula(source, 84).place(plot.point(0.5, -0.6))
