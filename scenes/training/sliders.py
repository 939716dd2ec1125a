"""The ten knobs: in a column beside the fit, or spread out, each under its own loss curve."""

from collections.abc import Iterable
from functools import partial

import numpy as np
from manim import Animation

from netlecture.notation import number
from netlecture.stage import (
    Box,
    Depth,
    Figure,
    Formula,
    Live,
    Plot,
    PointKnob,
    arrow,
    current_theme,
    dots,
    label,
    outline,
    path,
)
from netmath import Floats

from . import banners, facts
from .learner import Learner
from .valley import BIASES, tangent

KNOBS = range(facts.knobs)
_LAST = KNOBS[-1]

# Every track covers as much as the output bias's, so that slopes can be compared.
_RANGE = BIASES[1] / facts.bike_scale
_LOWEST = np.append((facts.START + facts.END - _RANGE)[:-1] / 2, BIASES[0])

# Each track's left end, right end and height.
COLUMN = np.array([(4.25, 6.5, 2.6 - 0.37 * k - 0.62 * (k // 3)) for k in KNOBS])
SPREAD = np.array(
    [(0.75 + 2.05 * (k % 3), 2.45 + 2.05 * (k % 3), 2 - 1.5 * (k // 3)) for k in KNOBS]
)
_IN_A_LIST = [(1.06 * k - 3.6, banners.HEIGHT) for k in KNOBS]
_CURVE_HEIGHT, _HIGHEST = 1, 42_000


def _color(knob: int) -> str:
    return current_theme().ink if knob == _LAST else current_theme().unit(knob // 3)


def _names(places: Iterable[tuple[float, float]]) -> Figure:
    names = [label("unit", d + 1, size=32, color=_color(3 * d)) for d in range(facts.width)]
    names.append(label("output_bias", size=32))
    return Figure(*(name.place(at, "left") for name, at in zip(names, places, strict=True)))


def _column_names() -> Figure:
    columns = zip(("bias", "weight", "output_weight"), SPREAD[:3, :2].mean(axis=1), strict=True)
    return Figure(*(label(name, size=32).place((x, 3.4)) for name, x in columns))


def _slopes_at_start() -> Figure:
    slopes = facts.gradient_of(facts.START).round()
    words = (label("slope", slopes[k], size=32, color=_color(k)) for k in KNOBS)
    under = zip(words, SPREAD, strict=True)
    return Figure(*(text.place((left, y - 0.32), "left") for text, (left, _, y) in under))


class Sliders:
    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        self._places = PointKnob(COLUMN[:-1]), PointKnob(COLUMN[-1])
        self.all = [Live(partial(self._slider, knob)) for knob in KNOBS]
        *self.others, self.lifter = self.all
        self.units = [Figure(*self.others[first : first + 3]) for first in KNOBS[:-1:3]]
        self.names = _names((left, y + 0.36) for left, _, y in COLUMN[::3])
        beside = [(left - 1.1, y) for left, _, y in SPREAD[:-1:3]]
        self.row_names = _names([*beside, (SPREAD[-1, 1] + 0.3, SPREAD[-1, 2])])
        self.column_names = _column_names()
        self.frame = outline(Figure(*self.others, *self.names[:-1]), current_theme().muted, 0.2)
        self._plots = [_paper(knob) for knob in KNOBS]
        self.curves = [Live(partial(self._curve, knob)) for knob in KNOBS]
        self.tangents = [Live(partial(self._tangent, knob)) for knob in KNOBS]
        self.slopes = _slopes_at_start()
        self.gradient = Live(self._gradient)
        self.arrows = Live(self._arrows)

    def arrange(self, places: Floats) -> list[Animation]:
        return [self._places[0].to(places[:-1]), self._places[1].to(places[-1])]

    def lay_lifter_under(self, plot: Plot) -> Animation:
        return self._places[1].to((plot.box.left, plot.box.right, plot.box.bottom))

    def _track(self, knob: int) -> Floats:
        others, lifter = self._places
        left, right, height = lifter.value if knob == _LAST else others.value[knob]
        return np.array([(left, height, 0), (right, height, 0)])

    def _handle(self, knob: int) -> Floats:
        left, right = self._track(knob)
        share = (self._learner.settings[knob] - _LOWEST[knob]) / _RANGE
        return np.asarray(left + share * (right - left))

    def _slider(self, knob: int) -> Figure:
        theme, track, color = current_theme(), self._track(knob), _color(knob)
        return Figure(
            path(track, theme.tint(color, 0.5), 5).at_depth(Depth.GUIDE + 0.1),
            dots(self._handle(knob), color, 0.12),
        )

    def _curve(self, knob: int) -> Figure:
        """The loss as this knob moves, and the others stay."""
        plot, settings, theme = self._plots[knob], self._learner.settings, current_theme()
        here, loss = settings[knob], self._learner.loss
        tried = np.union1d(np.linspace(*plot.x_range, 25), here)
        losses = facts.losses_of(np.where(np.equal(KNOBS, knob), tried[:, None], settings))
        ball = Figure(
            plot.dots(here, loss, theme.second, 0.08),
            plot.path([(here, 0), (here, loss)], theme.muted, 2).at_depth(Depth.GUIDE),
        )
        return Figure(plot.path(np.column_stack([tried, losses]), theme.second, 4), ball)

    def _tangent(self, knob: int) -> Figure:
        settings = self._learner.settings
        slope = self._learner.gradient[knob] * facts.bike_scale
        return tangent(self._plots[knob], settings[knob], self._learner.loss, slope, 0.33, 6)

    def _gradient(self) -> Figure:
        slopes = self._learner.gradient
        return Figure(
            *(Formula(number(slopes[k], 0), 37, _color(k)).place(_IN_A_LIST[k]) for k in KNOBS)
        )

    def _arrows(self) -> Figure:
        """Downhill from each handle, and longer where it is steeper."""
        slopes = self._learner.gradient
        lengths = -0.48 * np.sign(slopes) * np.sqrt(abs(slopes) / facts.steepness)
        tails = [self._handle(k) + (0.1 * np.sign(lengths[k]), 0, 0) for k in KNOBS]
        return Figure(*(arrow(tails[k], tails[k] + (lengths[k], 0, 0), width=5) for k in KNOBS))


def _paper(knob: int) -> Plot:
    """Axes that are never shown, whose foot is the knob's track."""
    left, right, height = SPREAD[knob]
    slot = Box(left - 0.3, right + 0.2, height, height + _CURVE_HEIGHT + 0.12)
    span = (_LOWEST[knob], _LOWEST[knob] + _RANGE)
    return Plot(slot, span, (0, _HIGHEST), x_name="", y_name="", x_ticks=(), y_ticks=())
