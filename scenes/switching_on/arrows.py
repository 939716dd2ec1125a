"""What the units add, as arrows laid tip to tail."""

from functools import partial

from netlecture.stage import *

from . import facts
from .board import Board
from .facts import FIRST, NETWORK, SECOND, SWITCHES, THIRD, UNITS

_APART = 0.32
_STEP_PLACES: dict[int, dict[int, float]] = {
    THIRD: {THIRD: 0},
    SECOND: {THIRD: -1.2, SECOND: 0},
    FIRST: {THIRD: 0.3, SECOND: 1.25, FIRST: 2.2},
}
_HEIGHT_NAMES = {THIRD: (-0.9, -0.2, 0), SECOND: (-0.9, 1.5, 0), FIRST: (1.3, -0.45, 0)}
"""From the middle of each arrow, clear of the hinges."""


def _term(unit: int) -> str:
    return linear_sum([(facts.weights[unit], f"h_{unit + 1}")])


class Stack:
    """What the units in `places` add between two inputs, as arrows that start on their hinges.

    `hung` carries each to the tip of the one before, and sideways to its place.
    """

    def __init__(self, board: Board, start: float, end: float, places: dict[int, float]) -> None:
        self._board, self._start, self._end, self._places = board, start, end, places
        self.hung = {unit: Knob(0) for unit in places}
        self.arrows = {unit: Live(partial(self._arrow, unit)) for unit in places}
        self.ramps = {unit: Live(partial(self._ramp, unit)) for unit in places}

    def _rise(self, unit: int) -> float:
        return self._board.height(unit, self._end) - self._board.height(unit, self._start)

    def _ramp(self, unit: int) -> Figure:
        """The piece of the hinge between the two inputs."""
        plot, color = self._board.plot, current_theme().unit(unit)
        piece = [(x, self._board.height(unit, x)) for x in (self._start, self._end)]
        wedge = plot.area([[*piece, (self._end, piece[0][1])]], color, 0.2)
        return Figure(wedge, plot.path(piece, color, 6))

    def _arrow(self, unit: int) -> Figure:
        plot, theme, hung = self._board.plot, current_theme(), self.hung[unit].value
        base = float(NETWORK(self._start)) + sum(self._rise(d) for d in UNITS[unit + 1 :])
        foot = hung * base + (1 - hung) * self._board.height(unit, self._start)
        rise, aside, color = self._rise(unit), self._places[unit], theme.unit(unit)
        shaft, text = plot.change(self._end, foot, rise, color, "left", aside=hung * aside)
        tail, tip = shaft.points[[0, 3]]
        middle = plot.point(self._end, base + rise / 2) + (aside, 0, 0)
        if self._end - self._start != 1:
            text = Formula(_term(unit), HUGE, color).place(middle + _HEIGHT_NAMES[unit])
        elif FIRST in self._places:
            text.beside(middle, "right", 0.15)
        shown = hung**2 if FIRST in self._places else 1
        figure = Figure(shaft, text.backed(0.03).faded(shown) if shown else Figure())
        if unit < THIRD and hung == 1:
            gap = aside - self._places[unit + 1]
            figure.add(lines([(tail - (gap, 0, 0), tail)], theme.muted, 3, dashed=True))
        if unit == FIRST and hung == 1:
            figure.add(lines([(tip - (aside, 0, 0), tip)], theme.muted, 3, dashed=True))
        return figure


def heights(board: Board, x: float) -> Stack:
    """The height of each weighted hinge."""
    return Stack(board, SWITCHES[THIRD], x, {THIRD: -0.26, SECOND: 0, FIRST: 0.26})


def one_step(board: Board, unit: int) -> Stack:
    """What each unit that is on adds over one step to the right of this unit's joint."""
    return Stack(board, SWITCHES[unit], SWITCHES[unit] + 1, _STEP_PLACES[unit])


class Cancelling:
    """The freeze. `stacked` hangs one arrow from the other, and `split` dims h₃'s head start."""

    def __init__(self, board: Board) -> None:
        self._board, self.stacked, self.split = board, Knob(0), Knob(0)
        self.rising, self.falling = Live(self._rising), Live(self._falling)
        self.total, self.head_start = Live(self._total), Live(self._head_start)

    def _shown(self, unit: int) -> float:
        return self._board.height(unit, round(self._board.x.value, 1))

    def _head_start(self) -> Figure:
        board, color = self._board, current_theme().unit(THIRD)
        text = label("head_start", facts.head_start, size=LARGE, color=color)
        return text.beside(board.plot.point(board.x.value, facts.head_start / 2), "right", 0.3)

    def _rising(self) -> Figure:
        board, color, split = self._board, current_theme().unit(THIRD), self.split.value
        x, lead = board.x.value, split * facts.head_start
        foot, knee, tip = board.plot.point(x, [0, lead, board.height(THIRD, x)])
        value = number(self._shown(THIRD), 1)
        if split > 0.5:
            gain = self._shown(THIRD) - facts.head_start
            value = f"{number(facts.head_start)} + {number(gain, 1)}"
        return Figure(
            arrow(knee, tip, color, 11, 0.24).at_depth(Depth.DOT),
            Formula(f"h_3 = {value}", HUGE, color).place(tip + (-0.35, 0.32, 0), "right"),
            lines([(foot, knee)], color, 11).faded(0.4),
        )

    def _falling(self) -> Figure:
        board, stacked = self._board, self.stacked.value
        x, color = board.x.value, current_theme().unit(SECOND)
        start, fall = stacked * board.height(THIRD, x), board.height(SECOND, x)
        shaft, _ = board.plot.change(x, start, fall, color, aside=_APART * min(1, 5 * stacked))
        source = f"{_term(SECOND)} = {number(self._shown(SECOND), 1)}"
        reading = Formula(source, HUGE, color)
        if stacked < 0.5:
            reading.place(board.plot.point(x, fall) + (-0.3, -0.55, 0), "right")
        else:
            reading.place(shaft.points[0] + (0.35, 0.32, 0), "left")
        return Figure(shaft, reading.faded(abs(2 * stacked - 1)) if 0 < stacked < 1 else reading)

    def _total(self) -> Figure:
        plot, up, down = self._board.plot, self._shown(THIRD), self._shown(SECOND)
        source = f"y = @h3({number(up, 1)}) @h2(- {number(-down, 1)}) = {number(up + down)}"
        return Formula(source, 76).place(plot.point(0.5, -0.68))
