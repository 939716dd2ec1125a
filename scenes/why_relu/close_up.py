"""One unit's activation, drawn large on equal axes, with the nudge that goes in and comes out."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import (
    SMALL,
    Box,
    Depth,
    Figure,
    Formula,
    Knob,
    Live,
    current_theme,
    label,
    lines,
    path,
)
from netmath import Activation, Floats, relu

from .chain import NUDGE, bar
from .facts import steepest
from .web import colour

_ORIGIN, _REACH, _TOP, _THICK = (1.3, 0.35), 2.6, 1.55, 0.2
OFF, ON, ASIDE = -1.5, 0.95, 1.7
VIEW = Box(-3.7, 6.6, -0.3, 3.6)


def _point(z: ArrayLike, height: ArrayLike) -> Floats:
    return np.asarray(_ORIGIN + NUDGE * np.stack(np.broadcast_arrays(z, height), axis=-1))


def triangle(activation: Activation, middle: float, size: float) -> Floats:
    """From the curve, along by the nudge, and up to the curve again."""
    start, end = middle - size / 2, middle + size / 2
    return _point([start, end, end], activation([start, start, end]))


def axes() -> Figure:
    muted = current_theme().muted
    spines = [_point([-_REACH, _REACH], 0), _point(0, [0, _TOP]), _point([-0.04, 0.04], 1)]
    return Figure(
        lines(spines, muted, 2.5).at_depth(Depth.GUIDE),
        Formula("0", SMALL, muted).place(_point(0, -0.15)),
        Formula("1", SMALL, muted).place(_point(-0.13, 1)),
        label("input", size=36, color=muted).place(_point(_REACH, -0.17), "right"),
        label("output", size=36, color=muted).place(_point(-0.1, _TOP - 0.08), "right"),
    )


def relu_words() -> list[Figure]:
    """Its name, and the names of its two sides."""
    return [
        label("relu", size=52, color=colour(relu)).place((-2.9, 3.3), "left"),
        label("off", size=44, color=colour(relu)).place(_point(OFF, 0.22)),
        label("on", size=44, color=colour(relu)).place(_point(0.65, 1.05)),
    ]


class CloseUp:
    """The nudge has this `size`, and lies around `middle`."""

    def __init__(self, activation: Activation, middle: float) -> None:
        self._activation, self.middle, self.size = activation, Knob(middle), Knob(1)
        zs = np.linspace(-_REACH, _TOP if activation == relu else _REACH, 84)
        self.curve = Figure(path(_point(zs, activation(zs)), colour(activation), 7))
        self.bar_in = Live(lambda: bar(self._corners()[:2], (0, -_THICK)))
        self.bar_out = Live(lambda: bar(self._corners()[1:], (_THICK, 0)))
        self.word_in, self.word_out = Live(self._word_in), Live(self._word_out)
        self.slope = Live(self._slope)
        self.derivative = label("derivative", size=40).place((-2.9, 1.95), "left")
        self.words = (self.word_in, self.word_out)
        self.nudge = Figure(self.bar_in, self.bar_out, self.word_in, self.word_out)

    def quarters(self) -> Figure:
        """Notches that divide what goes in into lengths of what comes out."""
        start, end, _ = self._corners()
        places = np.linspace(start, end, round(1 / steepest(self._activation)) + 1)[1:-1]
        return lines([(at, at - (0, _THICK)) for at in places], current_theme().background, 4)

    def _corners(self) -> Floats:
        return triangle(self._activation, self.middle.value, self.size.value)

    def _word_in(self) -> Figure:
        return label("in", size=42).place(self._corners()[:2].mean(axis=0) - (0, 0.47)).backed(0.04)

    def _word_out(self) -> Figure:
        _, foot, top = self._corners()
        rise = max((top - foot)[1] / 2 - 0.25, -0.2) if foot[1] > _ORIGIN[1] else 0.35
        return label("out", size=42).place(foot + (0.32, rise), "left")

    def _slope(self) -> Figure:
        slope = float(self._activation.derivative(self.middle.value))
        return label("slope", round(slope, 2), size=52).place((-2.9, 2.6), "left")
