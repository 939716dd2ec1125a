"""One activation function, full frame: with a nudge on it, or with the hours of the day."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Activation, Floats, Interval, sigmoid

from .chain import bar
from .facts import CURE, EVENING, HOURS, NOON
from .web import color_of, nudge_color

_DOWN, _RIGHT = np.array([(0, -0.16, 0), (0.16, 0, 0)])


def axes(x: Interval, y: Interval, equal: bool = False) -> Plot:
    def whole(span: Interval) -> list[int]:
        return [n for n in range(-20, 21, 1 if np.ptp(span) < 7 else 2) if span[0] <= n <= span[1]]

    plain = partial(Plot, x_ticks=whole, y_ticks=whole, grid=False, zero_line=True)
    return plain(STAGE, x, y, x_name=phrase("input"), y_name=phrase("output"), equal=equal)


class Nudge:
    """A change of 1 in the input, around `middle`, and the change in the output that follows."""

    def __init__(self, plot: Plot, activation: Activation, middle: float) -> None:
        self.plot, self._activation, self.middle = plot, activation, Knob(middle)
        self.curve = Live(lambda: plot.graph(activation, color_of(activation), 7))
        self.run = Live(lambda: bar(np.vstack([edge := self._corners()[:2], edge[::-1] + _DOWN])))
        self.rise = Live(lambda: bar(np.vstack([edge := self._corners()[1:], edge[::-1] + _RIGHT])))
        self.names = Live(lambda: self._names()[0]), Live(lambda: self._names()[1])

    def slide(self, middle: float, x: Interval, y: Interval | None = None) -> list[Paced]:
        return [self.plot.to(None, x, y, equal=True), self.middle.to(middle).taking(GENTLE)]

    def slope(self, level: float) -> Figure:
        ratio = f"{phrase('slope')} = frac({phrase('out')}, {phrase('in')})"
        words = Formula(ratio, 40).place((-0.6, level), "right")

        def value() -> Formula:
            slope = round(float(self._activation.derivative(self.middle.value)), 2)
            return Formula(f"= {number(slope)}", LARGE, nudge_color()).place((-0.45, level), "left")

        return Figure(words, Live(value))

    def quarters(self) -> Figure:
        """Notches that divide the change in into lengths of the change out."""
        places = np.linspace(self._corners()[0], self._corners()[1], CURE + 1)[1:-1]
        return lines([(at, at + _DOWN) for at in places], current_theme().background, 6)

    def _corners(self) -> Floats:
        start, end = self.middle.value - 0.5, self.middle.value + 0.5
        return self.plot.point([start, end, end], self._activation([start, start, end]))

    def _names(self) -> tuple[Label, Label]:
        start, knee, top = self._corners()
        run, rise = label("in", color=nudge_color()), label("out", color=nudge_color())
        left = max(start[0], (start[0] + knee[0] - run.width) / 2)
        return run.place((left, knee[1] - 0.45), "left"), rise.beside((knee + top) / 2, gap=0.3)


class Day:
    """The hours, times `weight`. They are `lifted` on to a sigmoid that is `stretched` to tanh."""

    def __init__(self, plot: Plot) -> None:
        self.plot, self.weight, self.stretched = plot, Knob(1), Knob(0)
        self.lifted, accent = PointKnob(np.zeros(len(HOURS))), current_theme().accent
        self.curve = Live(lambda: plot.graph(self._height, color_of(sigmoid), 7))
        self.dots = Live(lambda: plot.dots(self._places()[0], self._places()[1], accent))
        self.noon, self.evening = Live(lambda: self._mark(NOON)), Live(lambda: self._mark(EVENING))

    def tangent(self, hour: int) -> Figure:
        place, reach = self._places()[:, hour], np.ptp(self.plot.x_range) / 11
        along = reach * np.array([1, sigmoid.derivative(place[0])])
        return self.plot.path([place - along, place + along], nudge_color())

    def tails(self, start: float, name: str) -> Figure:
        """The level stretches beyond ±`start`, each with the label `name`."""
        marks, (left, right) = Figure(), self.plot.x_range
        for span in ((left, -start), (start, right)):
            text = label(name, size=40).place(self.plot.point(np.mean(span), 0.45))
            marks.add(self.plot.band(span, current_theme().muted, 0.16), text)
        return marks

    def _height(self, z: Floats) -> Floats:
        share = self.stretched.value
        return (1 + share) * sigmoid((1 + share) * z) - share

    def _places(self) -> Floats:
        return np.array([zs := self.weight.value * HOURS, self.lifted.value * self._height(zs)])

    def _mark(self, hour: int) -> Figure:
        point = self.plot.to_frame(self._places()[:, hour])
        name = label("hour", hour, size=40, color=current_theme().accent)
        return Figure(bead(point, radius=0.14), name.beside(point, "above left", 0.25).backed())


def gauge(weight: int, level: float) -> Figure:
    """How much of the evening's nudge gets through, with this weight."""
    slope, track = float(sigmoid.derivative(weight)), Box(-5.9, -3, level - 0.15, level + 0.15)
    filled = bar(track.inset(right=(1 - weight * slope) * track.width).corners)
    name = label("through", weight, round(slope, 3)).place((track.left, level + 0.45), "left")
    amount = Formula(f"{weight * slope:.0%}", LARGE, nudge_color()).beside(track.at(1, 0.5))
    return Figure(area([track.corners], nudge_color(), 0.25), filled, amount, name)
