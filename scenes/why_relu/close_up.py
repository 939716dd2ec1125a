"""One activation function, full frame: with a nudge on it, or with the hours of the day."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Activation, Floats, Interval, relu, sigmoid

from .chain import bar, hope, upright
from .facts import EVENING, HOURS, NOON
from .web import color_of, nudge_color

_DOWN, _RIGHT = np.array([(0, -0.16, 0), (0.22, 0, 0)])
_SLOT = Box(-5, -2, 2.2, 3.2)


def axes(x: Interval, y: Interval, equal: bool = False) -> Plot:
    def whole(span: Interval) -> list[int]:
        return [n for n in range(-20, 21) if span[0] <= n <= span[1]]

    plain = partial(Plot, x_ticks=whole, y_ticks=whole, grid=False, zero_line=True)
    return plain(STAGE, x, y, x_name=phrase("input"), y_name=phrase("output"), equal=equal)


class Nudge:
    """A change of `size` around `x`, both times `weight`, and the change out that follows."""

    def __init__(self, plot: Plot, activation: Activation, weight: Knob, size: float) -> None:
        self.plot, self._activation, self._weight, self._size = plot, activation, weight, size
        self.x, self.curve = Knob(0), Live(lambda: plot.graph(activation, color_of(activation), 7))
        self.run = Live(lambda: bar(np.vstack([edge := self._corners()[:2], edge[::-1] + _DOWN])))
        self.rise = Live(lambda: bar(np.vstack([edge := self._corners()[1:], edge[::-1] + _RIGHT])))
        self._slope = lambda: float(activation.derivative(weight.value * self.x.value))
        self.names = Live(lambda: self._names()[0]), Live(lambda: self._names()[1])

    def slide(self, x: float, view: Interval, y: Interval | None = None) -> list[Paced]:
        return [self.plot.to(None, view, y, equal=True), self.x.to(x).taking(GENTLE)]

    def slope(self, x: float, y: float, decimals: int) -> tuple[Figure, Readout]:
        """Its definition, which ends at this point, and its value."""
        ratio = Formula(f"{phrase('slope')} = frac({phrase('out')}, {phrase('in')})", 40)
        value = Readout("equals", self._slope, (x + 0.15, y), decimals=decimals)
        return ratio.place((x, y), "right"), value

    def notches(self, parts: float) -> Figure:
        """Divides the change in into so many parts."""
        start, knee, _ = self._corners()
        places = [start + (knee - start) * n / parts for n in np.arange(1, parts)]
        return lines([(at, at + _DOWN) for at in places], current_theme().background, 6)

    def amount(self, source: str) -> Figure:
        return Formula(source, HUGE, nudge_color()).beside(self._corners()[1], "below right", 0.35)

    def whole(self) -> Figure:
        """Where the change out would reach, if it were the nudge before the weight."""
        start, knee, _ = self._corners()
        return hope(upright(knee[0] + 0.11, knee[1], (knee - start)[0] / self._weight.value, 0.22))

    def _corners(self) -> Floats:
        start, end = self._weight.value * (self.x.value + np.array([-0.5, 0.5]) * self._size)
        return self.plot.point([start, end, end], self._activation([start, start, end]))

    def _names(self) -> tuple[Label, Label]:
        start, knee, top = self._corners()
        run, rise = label("in", color=nudge_color()), label("out", color=nudge_color())
        left = max(start[0], (start[0] + knee[0] - run.width) / 2)
        return run.place((left, knee[1] - 0.45), "left"), rise.beside((knee + top) / 2, gap=0.4)


class Day:
    """The hours, times `weight`, plus `bias`, on a sigmoid that is pulled into a `line` or ReLU."""

    def __init__(self, plot: Plot, straight: float = 0) -> None:
        self.weight, self.bias, self.line, self.straight = map(Knob, (1, 0, 0, straight))
        self.plot, colors, accent = plot, [*map(color_of, (sigmoid, relu))], current_theme().accent
        self.curve = Live(lambda: plot.graph(self._bend, gradient(colors, self.straight.value), 7))
        self.dots = Live(lambda: plot.dots(self._places()[0], self._places()[1], accent, 0.08))
        self.noon, self.evening = Live(lambda: self._mark(NOON)), Live(lambda: self._mark(EVENING))
        self.slider = Slider(self.weight, _SLOT, phrase("weight"), (0, 4), decimals=1, size=LARGE)
        self.parts = plot, self.curve, self.dots, self.slider

    def _bend(self, z: Floats) -> Floats:
        """The upper tail is straight by half way. Then the bend sharpens."""
        lift, sharpen = np.clip(2 * self.straight.value - np.array([0, 1]), 0, 1)
        climbing = sigmoid(z) + lift * (relu(z) - np.tanh(relu(z)))
        bent = (1 - sharpen) * climbing + sharpen * relu(z)
        return np.asarray(bent + self.line.value * (z - bent))

    def _places(self) -> Floats:
        return np.array([zs := self.weight.value * HOURS + self.bias.value, self._bend(zs)])

    def _mark(self, hour: int) -> Figure:
        point = self.plot.to_frame(self._places()[:, hour])
        name = label("hour", hour, size=40, color=current_theme().accent)
        mark = Figure(bead(point), name.beside(point, "above left", 0.25).backed())
        return mark if self.plot.box.left + 1 < point[0] < self.plot.box.right else Figure()
