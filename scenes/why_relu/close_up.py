"""One activation function, full frame: with a nudge on it, or with the hours of the day."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Activation, Floats, Interval, relu, sigmoid

from .chain import bar, hope, magnifier, upright
from .facts import EVENING, HOURS, NOON, passed
from .web import color_of, nudge_color

_DOWN, _RIGHT = np.array([(0, -0.16, 0), (0.22, 0, 0)])
_SLOT = Box(-5.4, -2.7, -0.75, 0.25)


def axes(x: Interval, y: Interval, equal: bool = False) -> Plot:
    def whole(span: Interval) -> list[int]:
        return [n for n in range(-20, 21) if span[0] <= n <= span[1]]

    plain = partial(Plot, x_ticks=whole, y_ticks=whole, grid=False, zero_line=True)
    return plain(STAGE, x, y, x_name=phrase("input"), y_name=phrase("output"), equal=equal)


def _run(corners: Floats, parts: float = 1) -> Figure:
    """The change in, notched into so many parts."""
    start, knee, _ = corners
    places = [start + (knee - start) * n / parts for n in np.arange(1, parts - 0.01)]
    notches = lines([(at, at + _DOWN) for at in places], current_theme().background, 6)
    return Figure(bar(np.vstack([corners[:2], corners[1::-1] + _DOWN])), notches)


def _rise(corners: Floats) -> Figure:
    return bar(np.vstack([corners[1:], corners[:0:-1] + _RIGHT]))


class Nudge:
    """A change of `size` around `x`, both times `weight`, and the change out that follows."""

    def __init__(self, plot: Plot, activation: Activation, weight: Knob, size: float) -> None:
        self.plot, self._activation, self._weight, self._size = plot, activation, weight, size
        self.x, self.curve = Knob(0), Live(lambda: plot.graph(activation, color_of(activation), 7))
        self.parts, self.rise = Knob(1), Live(lambda: _rise(self._corners()))
        self.run = Live(lambda: _run(self._corners(), self.parts.value))
        self._slope = lambda: float(activation.derivative(weight.value * self.x.value))
        self.names = Live(lambda: self._names()[0]), Live(lambda: self._names()[1])

    def slide(self, x: float, view: Interval, y: Interval | None = None) -> list[Paced]:
        return [self.plot.to(None, view, y, equal=True), self.x.to(x).taking(GENTLE)]

    def slope(self, x: float, y: float, decimals: int) -> tuple[Figure, Readout]:
        """Its definition, which ends at this point, and its value."""
        ratio = Formula(f"{phrase('slope')} = frac({phrase('out')}, {phrase('in')})", 40)
        value = Readout("equals", self._slope, (x + 0.15, y), decimals=decimals)
        return ratio.place((x, y), "right"), value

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

    def inset(self, hour: int, box: Box, tied: list[tuple[int, int]]) -> Figure:
        """A small nudge at this hour, with both axes at one scale, and the share that passes."""
        weight, (z, height) = self.weight.value, (place := self._places()[:, hour])
        centre, (x, y, _) = box.at(0.48, 0.33), self.plot.to_frame(place)

        def enlarged(offsets: Floats) -> Floats:
            rises = 6 * (sigmoid(z + offsets / 6) - height)
            return centre + np.column_stack([offsets, rises, 0 * offsets])

        start, top = enlarged(weight * np.array([-0.47, 0.47]))
        corners = np.array([start, (top[0], start[1], 0), top])
        curve = path(enlarged(np.linspace(-0.48, 0.52, 12) * box.width), color_of(sigmoid), 5)
        shares = (f"{100 * passed(one, hour):.0f}%" for one in dict.fromkeys((1, round(weight, 2))))
        return Figure(
            magnifier(box, Box(x - 0.2, x + 0.2, y - 0.2, y + 0.2), tied),
            *(bead((x, y)), curve, _run(corners, weight), _rise(corners)),
            hope(upright(top[0] + 0.11, start[1], 0.94, 0.22)),
            label("hour", hour, color=current_theme().accent).place(box.at(0.04, 0.85), "left"),
            Formula(" -> ".join(shares), 42, nudge_color()).place(box.at(0.96, 0.85), "right"),
        )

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
        return Figure(bead(point), name.beside(point, "above left", 0.25).backed())
