"""The loss against the output bias, in real bikes, and the steps that are taken on it."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, PiecewiseLinear

from ..shared.loss_curve import LossCurve, captioned
from . import facts
from .facts import start_bias
from .learner import Learner

RIGHT, WHOLE = Box(-0.3, 6.6, -2.0, 2.5), Box(-6.6, 6.6, -2.0, 2.5)
WIDE, CLOSE = ((0, 400), (0, 64_000)), ((60, 240), (17_000, 38_000))
PROMISED, STRETCHED = ((60, 340), (0, 46_000)), ((60, 340), (19_000, 39_000))
WALLS = (20, 400), (19_000, 58_000)
_BIASES = np.linspace(*WIDE[0], 401)
_LOSS = PiecewiseLinear(_BIASES, [facts.loss_at(bias) for bias in _BIASES])
_ROW = 2.65


class Valley(LossCurve):
    """`measured` is where the slope was last taken, which the knob leaves as it steps."""

    def __init__(self, learner: Learner) -> None:
        self.learner, up = learner, range(0, WIDE[1][1], 10_000)
        plot = Plot(RIGHT, *WIDE, x_name="", y_name="", y_ticks=up, grid=False)
        super().__init__(plot, lambda: learner.bias, (start_bias, start_bias))
        self.measured, self.step_size = Knob(start_bias), Knob(facts.step_size)
        self.slider, self.reading = Live(self._slider), Live(self._reading)
        self.tangent = Live(lambda: self.tangent_at(self.measured.value))
        self.term, self.factor, self.move = Live(self._term), Live(self._factor), Live(self._move)

    def loss_at(self, setting: ArrayLike) -> Floats:
        return _LOSS(setting)

    def slope_at(self, setting: float) -> float:
        return facts.slope_at(setting)

    def trace_to(self, bias: float) -> list[Animation]:
        return [self.learner.lift_to(bias), self.traced.to((start_bias, bias))]

    def step_to(self, bias: float) -> list[Animation]:
        return [self.learner.lift_to(bias), self.measured.to(bias)]

    def ground(self) -> Figure:
        """The little that can be felt around the start."""
        return self.plot.graph(_LOSS, current_theme().second, 7, over=(94, 106))

    def magnified_nudge(self) -> tuple[Figure, Figure]:
        """The run, in a lens on the ball, and then the fall."""
        theme, ball, centre = current_theme(), self.point(start_bias), np.array([3.7, 0.8, 0])
        change = self.point(start_bias + 1) - ball
        change *= 2.3 / change[0]
        start = centre - change / 2 - (0.7, 0, 0)
        corner, end = start + change * (1, 0, 0), start + change
        rim = arc(centre, 2.45)
        run = Figure(
            path(rim, theme.muted, 3),
            path([ball, rim[31]], theme.tint(theme.muted, 0.5), 2),
            dots(start, theme.second, 0.14, "ring"),
            arrow(start, corner, width=6),
            label("nudge", 1, size=LARGE).beside((start + corner) / 2, "above"),
        )
        drop = label("drop", facts.start_slope, size=42, color=theme.second)
        fall = Figure(
            arrow(corner, end + (0, 0.17, 0), theme.second, 6),
            path([start, end], theme.second, 7),
            bead(end, radius=0.15),
            drop.beside((corner + end) / 2, "right", 0.15),
        )
        return run, fall

    def slope(self) -> Label:
        words = label("slope", facts.start_slope, size=LARGE)
        return words.place(self.point(start_bias) + (0.25, -1.25, 0), "left")

    def downhill(self) -> Figure:
        tail = self._foot(start_bias) + (0.25, 0.5, 0)
        pointer = arrow(tail, tail + (1, 0, 0), width=6)
        return Figure(pointer, label("down", size=LARGE).beside(pointer))

    def stride(self, length: int) -> Figure:
        """A first move, along the level axis."""
        start, end = self._foot(start_bias + np.array([0, length])) + (0, 0.4, 0)
        pointer = arrow(start, end, width=6)
        return Figure(pointer, Formula(f"+{length}", LARGE).beside(end - (0.65, 0, 0), "above"))

    def promise(self) -> Figure:
        """The tangent, carried on until no loss is left."""
        start = self.point(start_bias)
        end = self.plot.point(start_bias + facts.start_loss / facts.steepness, 0)
        words = label("promise", size=42).beside(0.55 * start + 0.45 * end, "above right")
        return Figure(path([start, end], width=5, dashed=True), words)

    def level(self) -> Live[Figure]:
        """The loss that we began with."""
        ends = [(start_bias, facts.start_loss), (340, facts.start_loss)]
        return Live(lambda: self.plot.path(ends, current_theme().muted, 3, dashed=True))

    def leap(self, start: float, end: float) -> Figure:
        tail, tip = self.point(start), self.point(end)
        gap = 0.2 * (tip - tail) / np.linalg.norm(tip - tail)
        return Figure(self.footprint(start), arrow(tail + gap, tip - gap, width=4))

    def _foot(self, bias: Floats | float) -> Floats:
        return self.plot.point(bias, self.plot.y_range[0])

    def _slider(self) -> Slider:
        """Its track runs under the level axis, so that its handle is under the ball."""
        box, bias = self.plot.box, Knob(self.learner.bias)
        slot = Box(box.left - 0.11, box.right + 0.11, -2.9, -2.1)
        return Slider(bias, slot, phrase("output_bias"), self.plot.x_range, decimals=0, size=BODY)

    def _reading(self) -> Label:
        loss, color = round(facts.loss_at(self.learner.bias)), current_theme().second
        at = (self.plot.box.left - 1, _ROW + 0.15)
        return label("loss", loss, size=LARGE, color=color).place(at, "left")

    def _term(self) -> Figure:
        return captioned(
            0.1, _ROW, f"({number(facts.slope_at(self.measured.value), 0)})", "slope_name"
        )

    def _factor(self) -> Figure:
        size = captioned(2.15, _ROW, number(self.step_size.value, 1), "step_size")
        return Figure(Formula("times", LARGE).place((1.3, _ROW)), size)

    def _move(self) -> Figure:
        move = -round(self.step_size.value, 1) * round(facts.slope_at(self.measured.value))
        signed = f"{move:+.1f}" if abs(move) < 10 else f"{move:+.0f}"
        minus, equals = (Formula(s, LARGE).place((x, _ROW)) for s, x in (("-", -1), ("=", 3.05)))
        return Figure(minus, equals, captioned(4.05, _ROW, signed, "move"))
