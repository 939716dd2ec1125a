"""The two graphs: the activation, and the fit that it gives."""

from functools import partial

import numpy as np

from netlecture.notation import number
from netlecture.stage import (
    Box,
    Depth,
    Figure,
    Formula,
    Knob,
    Live,
    Plot,
    current_theme,
    derived,
    label,
    outline,
)
from netmath import Floats, Network

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY, DAYS_OFF
from .blend import HOURS, Blend
from .facts import STRAIGHT, UNITS, leak

WHOLE, BESIDE, NARROW = -6.6, -0.6, 1.9
"""Where the fit's graph begins."""
LOW, TALL, DEEP = 440, 1300, 880
HEADLINE = 3.35
_BY_STEPS = ((4.15, 175), (14.3, 210), (17.3, 70))
_REACH, _HEIGHT = 3.2, 2.4
_INPUTS = np.linspace(-_REACH, _REACH, 81)


class FitGraph:
    def __init__(self, blend: Blend) -> None:
        self._blend, self.left, self.top = blend, Knob(WHOLE), Knob(LOW)
        self.below = Knob(0)
        self.axes = Live(self._axes)
        self.data = Live(lambda: self._plot().averages(DAYS_OFF, 0.085))
        self.output = Live(lambda: self._curve(blend, HOURS, None, 7))
        self.errors = Live(self._errors)
        self.bends = [Live(partial(self._bend, blend, unit)) for unit in UNITS]
        self.terms = [Live(partial(self._term, unit)) for unit in UNITS]
        self.score = Live(self._score)
        self.misses = (self.data, self.errors, self.score)
        self.graph = (self.axes, self.data, self.output, self.errors)
        self.whole = (*self.graph, self.score)

    def rival(self, blend: Blend) -> Figure:
        return Live(lambda: self._curve(blend, HOURS, None, 3.5))

    def bend_of(self, network: Network, unit: int) -> Figure:
        return self._bend(Blend(network), unit)

    def start_mark(self) -> Figure:
        start = self._blend.output(DAY[0])
        ring = self._plot().dots(DAY[0], start, None, 0.13, "ring")
        value = Formula(number(start), 42).place(ring.get_center() + (0.9, 0.1, 0), "left")
        return Figure(ring, value)

    def weights(self, network: Network) -> list[Figure]:
        """The output weights, each beside its unit's step."""
        plot, weights = _plot(BESIDE, LOW), network.layers[1].weights[0]
        texts = (
            label("weight", round(weight), size=36, color=current_theme().unit(d))
            for d, weight in enumerate(weights)
        )
        return [
            text.place(plot.point(*at)).backed() for text, at in zip(texts, _BY_STEPS, strict=True)
        ]

    @derived
    def _plot(self) -> BikePlot:
        return self._new_plot()

    def _new_plot(self) -> BikePlot:
        return _plot(self.left.value, self.top.value, self.below.value)

    def _axes(self) -> Figure:
        plot = self._new_plot()
        name = Formula("x", 38).place(plot.point(DAY[1], 0) + (0.1, -0.3, 0), "right")
        for text in (*plot.x_tick_labels, name):
            text.backed(0.04)
        return Figure(plot, name, plot.credit().place((plot.box.right, -2.82), "right"))

    def _curve(self, blend: Blend, hours: Floats, color: str | None, width: float) -> Figure:
        return self._plot().path(np.column_stack([hours, blend.output(hours)]), color, width)

    def _errors(self) -> Figure:
        hours, hires = DAYS_OFF.inputs[:, 0], DAYS_OFF.targets[:, 0]
        ends = np.transpose([[hours, hires], [hours, self._blend.output(hours)]], (2, 0, 1))
        return self._plot().lines(ends, current_theme().second, 4).at_depth(-0.5)

    def _term(self, unit: int) -> Figure:
        corners = np.column_stack([HOURS, self._blend.term(unit)])
        return self._plot().path(corners, current_theme().unit(unit), 6).at_depth(-0.2)

    def _bend(self, blend: Blend, unit: int) -> Figure:
        first, last = blend.bend(unit)
        hours = np.unique(np.clip(HOURS, first, last))
        return self._curve(blend, hours, current_theme().unit(unit), 13).at_depth(0.5)

    def _score(self) -> Figure:
        error = round(self._blend.typical_error())
        words = label("error", error, size=46, color=current_theme().second)
        return words.place((2.2, HEADLINE), "left")


def _plot(left: float, top: float, below: float = 0) -> BikePlot:
    return BikePlot(Box(left, 6.8, -2.25, 2.85), top, -top / 40 - below, hours=(6, 12, 18))


class ActivationGraph:
    def __init__(self, blend: Blend) -> None:
        self._blend, self.z = blend, Knob(0.5)
        across, up = (f'"{label(name).name}"' for name in ("in", "out"))
        self.axes = Plot(
            Box(-6.8, -1.0, -2.7, 2.95),
            (-_REACH, _REACH),
            (-_HEIGHT, _HEIGHT),
            x_name=across,
            y_name=up,
            x_ticks=(-2, 0, 2),
            y_ticks=range(-2, 3),
        )
        zeros = np.array([[(-_REACH, 0), (_REACH, 0)], [(0, -_HEIGHT), (0, _HEIGHT)]])
        self.axes.add(self.axes.lines(zeros, current_theme().muted, 2).at_depth(Depth.GUIDE))
        self.curve = Live(self._curve)
        self.rider = Live(self._rider)
        self.everything = self.axes.graph(STRAIGHT, width=4, over=(-_REACH, 0), dashed=True)
        self.everything.reverse_points()
        self.leak = label("slope", leak, size=40).place(self.axes.point(-1.7, 0.4))

    def name(self, key: str) -> Figure:
        return label(key, size=52).place((self.axes.box.center[0], HEADLINE))

    def name_of(self, network: Network) -> Figure:
        return self.name(network.activation.name)

    def level(self, height: float) -> Figure:
        """An asymptote."""
        ends = [(-_REACH, height), (_REACH, height)]
        return self.axes.path(ends, current_theme().muted, 4, dashed=True).at_depth(Depth.GUIDE)

    def corner(self) -> Figure:
        return self.axes.graph(self._blend.activation, width=8, over=(-1, 1))

    def _curve(self) -> Figure:
        return self.axes.path(np.column_stack([_INPUTS, self._blend.activation(_INPUTS)]), width=8)

    def _rider(self) -> Figure:
        z = self.z.value
        given, passed = round(z, 1), self._blend.activation(round(z, 1))
        reading = Formula(f"{number(given, 1)} -> {number(passed, 1)}", 40)
        return Figure(
            self.axes.dots(z, self._blend.activation(z), radius=0.15),
            reading.place(self.axes.point(0.2, -1.5), "left"),
        )


def framed(*texts: Figure) -> Figure:
    return outline(Figure(*texts), current_theme().ink, 0.1)
