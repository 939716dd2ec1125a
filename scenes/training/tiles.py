"""The loss along each of the ten knobs, and the list of their slopes."""

import numpy as np

from netlecture.notation import number
from netlecture.stage import *
from netlecture.stage import geometry
from netmath import Floats

from . import facts
from .facts import GRADIENT, PAIR, START
from .learner import Learner
from .sliders import color_of

KNOBS = range(facts.knobs)
_NAMES = ["bias", "weight"] * facts.UNITS + ["output_bias"] + ["weight"] * facts.UNITS
_GAIN = 8
"""The tilt on the frame, for a slope of 1. Each tile has its own zoom, which keeps tilts."""
_ACROSS, _ROWS = np.linspace(-1, 1, 31), np.linspace(2.1, -2.6, facts.knobs)


def tangent(knob: int, slope: float, at: Floats, reach: float) -> Figure:
    along = reach * np.array([1, _GAIN * slope]) / np.hypot(1, _GAIN * slope)
    return path([at - along, at + along], color_of(knob), 6).at_depth(0.5)


def _window(knob: int) -> tuple[float, float]:
    """The middle and half the width of a range that holds the start and its valley's floor."""
    moves = -np.sign(GRADIENT[knob]) * np.linspace(0.05, 2, 40)
    drops = (facts.loss_of(START) - facts.losses_along(knob, START, START[knob] + moves)).round(6)
    move = moves[drops.argmax()]
    return START[knob] + 0.7 * move, max(1.7 * abs(move), 1.6 * _GAIN * drops.max())


class Tiles:
    """As `aside` goes to 1, the tiles make room for the list."""

    def __init__(self) -> None:
        self.learner, self.aside = Learner(facts.RUN), Knob(0)
        self._windows = [_window(knob) for knob in KNOBS]
        self.known = Live(lambda: Figure(*map(self._tile, PAIR)))
        self.others = Live(lambda: Figure(*(self._tile(k) for k in KNOBS if k not in PAIR)))
        self.tangents = Live(
            lambda: Figure(*(self._tangent(k, self._ball(k), 0.55) for k in KNOBS))
        )
        self.arrows = Live(lambda: Figure(*map(self._arrow, KNOBS)))
        self.listed = Figure(*(self._tangent(k, np.array([4.95, _ROWS[k]]), 0.21) for k in KNOBS))
        self.numbers = Figure(
            *(
                Formula(number(slope, 2), 32, color_of(knob)).place((6.35, _ROWS[knob]), "right")
                for knob, slope in enumerate(GRADIENT)
            )
        )
        side = np.array([(0.82, 2.4), (1, 2.4), (1, -2.9), (0.82, -2.9)])
        name = label("gradient", size=LARGE).place((5.55, 2.75))
        self.bracket = Figure(*(path(side * (way, 1) + (5.55, 0)) for way in (-1, 1)), name)

    def _slot(self, knob: int) -> Box:
        row = UNDER_HEADLINE.inset(right=2.3 * self.aside.value).rows(1, 1, gap=0.14)[knob // 5]
        return row.columns(*[1] * 5, gap=0.14)[knob % 5]

    @derived
    def _ground(self, knob: int) -> Floats:
        """On the frame, with its lowest point at one height in every tile."""
        (middle, reach), slot = self._windows[knob], self._slot(knob)
        losses = facts.losses_along(knob, self.learner.settings, middle + reach * _ACROSS)
        shape = np.column_stack([_ACROSS, _GAIN * (losses - losses.min()) / reach])
        return np.asarray(slot.at(0.5, 0.24)[:2] + shape * slot.width / 2)

    def _ball(self, knob: int) -> Floats:
        middle, reach = self._windows[knob]
        across = (self.learner.settings[knob] - middle) / reach
        return np.array([np.interp(across, _ACROSS, part) for part in self._ground(knob).T])

    def _slope(self, knob: int) -> float:
        return float(facts.gradient_of(self.learner.settings)[knob])

    def _tangent(self, knob: int, at: Floats, reach: float) -> Figure:
        return tangent(knob, self._slope(knob), at, reach)

    def _tile(self, knob: int) -> Figure:
        theme, slot, ground = current_theme(), self._slot(knob), self._ground(knob)
        low, high = np.array([(slot.left, slot.bottom), (slot.right, slot.top - 0.6)])
        earth = geometry.clipped_polygon(np.vstack([ground, (high[0], low[1]), low]), low, high)
        rim = [slot.at(*corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))]
        return Figure(
            area([earth], theme.second, 0.22),
            lines(geometry.clipped_segments(geometry.segments_of(ground), low, high), theme.second),
            path(rim, color_of(knob), 5)
            if knob in PAIR
            else path(rim, theme.tint(theme.muted, 0.4), 2),
            label(_NAMES[knob], size=32, color=color_of(knob)).place(slot.at(0.5, 0.89)),
            bead(self._ball(knob), color_of(knob), 0.12),
        )

    def _arrow(self, knob: int) -> Figure:
        """Against the slope, and longer where it is steeper."""
        slope, tail = (
            self._slope(knob),
            np.array([self._ball(knob)[0], self._slot(knob).bottom + 0.27]),
        )
        return arrow(tail, tail - (0.32 * np.sign(slope) + slope, 0), color_of(knob), 6)
