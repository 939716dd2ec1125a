"""The loss against the evening unit's bias: a wall, a valley and a plateau."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats

from ..shared.loss_curve import LossCurve
from . import facts
from .facts import EDGE, EVENING, SPAN, START
from .state import State

BELOW, WHOLE = Box(-6.6, 6.6, -2.45, 0.42), Box(-6.6, 6.6, -2.45, 3.1)
WIDE, CLOSE = (SPAN, (0, 8600)), ((-27.5, -22), (7400, 7800))
TALL, PLATEAU, ROW = (SPAN, (0, 16500)), (SPAN[0], EDGE), 3.35


class Ground(LossCurve):
    def __init__(self, state: State, slot: Box, bare: bool = False) -> None:
        self._state, self.step_size, theme = state, Knob(facts.step_size), current_theme()
        name, ticks = ("", ()) if bare else (phrase("loss"), None)
        shade = theme.tint(theme.second, 0.55)
        plot = Plot(slot, *WIDE, x_name="", y_name=name, x_ticks=ticks, y_ticks=ticks, grid=False)
        plot.y_label.set_color(theme.second)
        super().__init__(plot, lambda: state.bias, SPAN)
        earth = Live(lambda: plot.between(self.loss_at, np.zeros_like, shade, over=self.in_view()))
        self.land, self.setting = (plot, earth, self.curve), Live(self._setting_label)
        self.picture = *self.land, self.ball, self.setting
        self.slope = Readout("slope_is", lambda: self.slope_at(state.bias), plot.point(-20, 6800))
        self.bead = Live(lambda: bead(self.point(state.bias), radius=0.15))
        self.tangent, self.sums = Live(lambda: self.tangent_at(state.bias)), Live(self._sums)

    def loss_at(self, setting: ArrayLike) -> Floats:
        return facts.loss_at(setting, self._state.leak.value)

    def slope_at(self, setting: float) -> float:
        return facts.slope_at(setting, self._state.leak.value)

    def trace_to(self, bias: float) -> list[Animation]:
        return [self._state.hand.to(bias), self.traced.to((bias, START))]

    def flight(self, end: float, flown: float = 1, color: str | None = None) -> Figure:
        """A ball that has `flown` this share of an arc from the start, and its trail."""
        shares, start = np.linspace(0, flown, 61)[:, None], self.point(START)
        trail = start + shares * (self.point(end) - start) + shares * (1 - shares) * (0, 2.4, 0)
        return Figure(path(trail, color, 3, dashed=True), bead(trail[-1], color, 0.15))

    def downhill(self, bias: float) -> Figure:
        """An arrow above the ground, to the right."""
        along = self.point(bias + 0.4) - self.point(bias - 0.4)
        along /= np.linalg.norm(along)
        tail = self.point(bias) + 0.35 * np.array([-along[1], along[0], 0]) + 0.3 * along
        return arrow(tail, tail + 1.1 * along, width=6, head=0.22)

    def _sums(self) -> Figure:
        """The rule for a step, over its numbers where the ball stands."""
        slope, size = round(self.slope_at(self._state.bias)), round(self.step_size.value, 4)
        values = {"step": round(-slope * size, 2), "slope": slope, "size": size}
        terms = (f"@{name}({phrase(name)})" for name in values)
        rule = Formula("{} = -{} times {}".format(*terms), LARGE).place((0.6, ROW + 0.1))
        places = ((rule.part(name).get_center()[0], ROW - 0.55) for name in values)
        texts = (Label(number(value), 42, current_theme().second) for value in values.values())
        return Figure(rule, *map(Label.place, texts, places))

    def _setting_label(self) -> Label:
        bias, box = self._state.bias, self.plot.box
        shown = round(bias, 2 if self._state.crept.value else 1)
        text = label("bias", shown, size=42, color=current_theme().unit(EVENING))
        return text.place((min(self.point(bias)[0], box.right - 0.9), box.bottom - 0.75))
