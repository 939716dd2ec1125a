"""One path through the network, with a bar over each unit for what is left of the nudge."""

import numpy as np
from manim import Animation, linear, rate_functions, there_and_back
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import (
    Appear,
    Depth,
    Figure,
    Formula,
    Knob,
    Live,
    Vanish,
    area,
    current_theme,
    dots,
    label,
    path,
)
from netmath import Activation, Floats, relu

from . import facts
from .facts import depth
from .web import colour, nudge_colour, terminal, unit

NUDGE = 2.0
"""The length of the whole nudge on the frame, in a chain and on a graph alike."""
LAST_WEIGHT, _BLOCKED = depth + 1, 5
_RADIUS, _LEFT, _GAP = 0.36, -4.7, 0.93


def bar(edge: Floats, side: ArrayLike) -> Figure:
    """A rectangle with this edge, and the opposite one `side` away."""
    corners = np.concatenate([edge, np.add(edge[::-1], side)])
    return area([corners], nudge_colour(), 1).at_depth(Depth.LINE - 0.5)


def dial(centre: Floats, turn: float) -> Figure:
    angle = 2.5 - 1.9 * turn
    tip = np.add(centre, 0.9 * _RADIUS * np.array([np.cos(angle), np.sin(angle)]))
    hand = path([centre, tip], current_theme().background, 8).at_depth(Depth.DOT + 0.7)
    return Figure(dots(centre, nudge_colour(), _RADIUS).at_depth(Depth.DOT + 0.6), hand)


def fraction(share: float) -> str:
    return number(share) if share == 1 else f'frac(1, "{number(round(1 / share))}")'


class Chain:
    """Column 0 is the weight. The nudge has come as far as column `reach`."""

    def __init__(self, activation: Activation, level: float) -> None:
        self._activation, self._level, self._shares = activation, level, facts.shares(activation)
        self.turn, self.reach, self.open = Knob(0), Knob(0), Knob(1)
        self.units = Live(lambda: Figure(*map(self.unit, range(1, depth + 1)))).named("units")
        end = self.centre(depth + 2)
        self.output = terminal("y", end, _RADIUS)
        wire = path([*map(self.centre, range(depth + 1)), end - (_RADIUS, 0)])
        self.route = Figure(wire, self.units, self.output)
        self.dial = Live(lambda: dial(self.centre(0), self.turn.value))
        self.bars = Live(lambda: Figure(*map(self._live_bar, range(depth + 1))))
        self.weight = label("weight", size=40).place(self.centre(0) - (0.5, 0), "right")
        self.nudge = label("nudge", size=40).place(self._foot(0) + (-0.5, 1), "right")
        name = label("relu" if activation == relu else "sigmoid", size=40, color=colour(activation))
        self.name = name.place(self._foot(0) + (-0.45, 1), "right")
        self.off = label("off", size=44).place(self._foot(_BLOCKED) + (0, 0.35))
        self.factors, self.result = Live(self._factors), self._result()
        self.parts = (self.route, self.dial, self.weight, self.bars)

    def centre(self, column: float) -> Floats:
        return np.array([_LEFT + _GAP * column, self._level])

    def bar(self, column: int, size: float = 1) -> Figure:
        foot = self._foot(column) - (0.25, 0)
        return bar(np.array([foot, foot + (0, NUDGE * size * self._shares[column])]), (0.5, 0))

    def run(self) -> Animation:
        return self.reach.to(depth, rate_func=linear)

    def wiggle(self) -> Animation:
        return self.turn.to(0.2, rate_func=there_and_back)

    def rewind(self) -> None:
        self.turn.value, self.reach.value, self.open.value = 1, 0, 1

    def block(self) -> list[Animation]:
        return [
            Vanish(self.factors, self.result),
            self.open.to(0),
            Appear(self.off, rate_func=rate_functions.ease_in_expo),
        ]

    def share(self, column: int) -> Formula:
        share = self._shares[column]
        above = NUDGE * share + (0.28 if share == 1 else 0.62)
        return Formula(fraction(share), 40).place(self._foot(column) + (0, above))

    def sketch(self, column: int) -> Figure:
        return Figure(self.unit(column)[1])

    def ring(self, column: int) -> Figure:
        return dots(self.centre(column), radius=_RADIUS + 0.08, marker="ring").at_depth(0.5)

    def other_weights(self) -> Figure:
        ones = (
            Formula(number(facts.link), 40).place(self.centre(k + 0.5) + (0, 0.6))
            for k in range(1, depth + 1)
        )
        return Figure(*ones, label("others", facts.link, size=44).place(self._foot(6) + (0, 0.8)))

    def question(self) -> Figure:
        return Formula("?", 70).place(self._foot(depth) + (0, 0.5))

    def product(self) -> Figure:
        """The slopes so far, each over its unit, and what they leave."""
        count, slope = max(int(self.reach.value), 1), fraction(self._shares[1])
        factors = (Formula(slope, 48).place((self.centre(k)[0], 2.4)) for k in range(1, count + 1))
        times = (
            Formula("times", 36).place((self.centre(k + 0.5)[0], 2.4)) for k in range(1, count)
        )
        total = Formula(f"= {fraction(self._shares[count])}", 64)
        return Figure(total.place((self.centre(count)[0], 0.5)), Figure(*factors), Figure(*times))

    def _factors(self) -> Figure:
        """Each unit's slope, on its bar if there is room."""
        slope, is_tall = self._shares[1], self._shares[1] == 1
        return Figure(
            *(
                Formula(f"times {fraction(slope)}", 36).place(
                    self._foot(k) + (0, NUDGE + 0.28 if is_tall else 1.15)
                )
                for k in range(1, int(self.reach.value) + 1)
            )
        )

    def _result(self) -> Figure:
        """The share that arrives, beside the last bar."""
        share = self._shares[-1]
        source = number(share) if share == 1 else f'frac(1, "{label("million").name}")'
        return Formula(
            f"{'=' if share == 1 else 'approx'} {source}", 56 if share == 1 else 38
        ).place(self._foot(depth) + (0.5, 1.15), "left")

    def _foot(self, column: float) -> Floats:
        return self.centre(column) + (0, _RADIUS + 0.12)

    def unit(self, column: int) -> Figure:
        is_on = column != _BLOCKED or self.open.value > 0.9
        picture = unit(self._activation, self.centre(column), _RADIUS, is_on)
        return picture if is_on else picture.at_depth(Depth.DOT)

    def _live_bar(self, column: int) -> Figure:
        arrived = float(np.clip(self.reach.value - column + 1, 0, 1))
        passed = self.open.value if column >= _BLOCKED else 1
        return self.bar(column, self.turn.value * arrived * passed)
