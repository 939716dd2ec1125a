"""One activation function, full frame: with a nudge on it, or with the hours of the day."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Activation, Floats, Interval, relu, sigmoid

from .chain import bar, hope, upright
from .facts import CURE, EVENING, HOURS, NOON, passed
from .web import color_of, nudge_color

_DOWN, _RIGHT = np.array([(0, -0.16, 0), (0.16, 0, 0)])


def axes(x: Interval, y: Interval, equal: bool = False) -> Plot:
    def whole(span: Interval) -> list[int]:
        return [n for n in range(-20, 21) if span[0] <= n <= span[1]]

    plain = partial(Plot, x_ticks=whole, y_ticks=whole, grid=False)
    return plain(STAGE, x, y, x_name=phrase("input"), y_name=phrase("output"), equal=equal)


class Nudge:
    """A change of `size` in the input, around `middle`, and the change out that follows."""

    def __init__(self, plot: Plot, activation: Activation, middle: Knob, size: float = 1) -> None:
        self.plot, self._activation, self.middle, self._size = plot, activation, middle, size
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
        start, end = self.middle.value - self._size / 2, self.middle.value + self._size / 2
        return self.plot.point([start, end, end], self._activation([start, start, end]))

    def _names(self) -> tuple[Label, Label]:
        start, knee, top = self._corners()
        run, rise = label("in", color=nudge_color()), label("out", color=nudge_color())
        left = max(start[0], (start[0] + knee[0] - run.width) / 2)
        return run.place((left, knee[1] - 0.45), "left"), rise.beside((knee + top) / 2, gap=0.3)


class Day:
    """The hours, times `weight`, plus `bias`, on a sigmoid that is made `straight` into ReLU."""

    def __init__(self, plot: Plot, straight: float = 0) -> None:
        self.plot, self.weight, self.bias, self.straight = plot, Knob(1), Knob(0), Knob(straight)
        colors, accent = [color_of(sigmoid), color_of(relu)], current_theme().accent
        self.curve = Live(lambda: plot.graph(self._bend, gradient(colors, self.straight.value), 7))
        self.dots = Live(lambda: plot.dots(self._places()[0], self._places()[1], accent, 0.08))
        self.noon, self.evening = Live(lambda: self._mark(NOON)), Live(lambda: self._mark(EVENING))
        slot = Box(-5.7, -2.7, -1.25, -0.25)
        self.slider = Slider(self.weight, slot, phrase("weight"), (0, 8), decimals=1, size=LARGE)
        self.parts = plot, self.curve, self.dots, self.evening, self.slider

    def _bend(self, z: Floats) -> Floats:
        """The upper tail is straight by half way. Then the bend sharpens."""
        lift, sharpen = np.clip(2 * self.straight.value - np.array([0, 1]), 0, 1)
        climbing = sigmoid(z) + lift * (relu(z) - np.tanh(relu(z)))
        return np.asarray((1 - sharpen) * climbing + sharpen * relu(z))

    def _places(self) -> Floats:
        return np.array([zs := self.weight.value * HOURS + self.bias.value, self._bend(zs)])

    def _mark(self, hour: int) -> Figure:
        point = self.plot.to_frame(self._places()[:, hour])
        name = label("hour", hour, size=40, color=current_theme().accent)
        return Figure(bead(point, radius=0.14), name.beside(point, "above left", 0.25))


def passage(weight: float, hour: int, left: float, foot: float) -> Figure:
    """One hour's nudge, enlarged: stretched by the weight, then crushed inside its own outline."""
    whole, share, theme = 1.15, passed(weight, hour), current_theme()
    run = Box(left, left + weight * whole, foot - 0.38, foot - 0.08)
    notches = [(run.at(n / weight, 0), run.at(n / weight, 1)) for n in np.arange(1, weight)]
    x, amount = run.right - 0.29, Formula(f"{share:.0%}", LARGE, nudge_color())
    return Figure(
        Figure(bar(run.corners), lines(notches, theme.background)),
        Figure(bar(upright(x, foot, share * whole)), amount.place((x, foot + whole + 0.35))),
        hope(upright(x, foot, whole)),
        label("nudge_at", hour, color=theme.accent).place((left, foot - 0.75), "left"),
    )
