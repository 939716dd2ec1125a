"""The loss against the evening unit's bias: a wall, a valley and a plateau."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats

from ..shared.loss_curve import LossCurve, captioned
from . import facts
from .facts import EDGE, EVENING, LEAK, LEAKY_LOSS, LOSS, SPAN, START
from .state import State

RIGHT, WHOLE = Box(-0.2, 6.6, -2.45, 2.7), Box(-6.6, 6.6, -2.45, 2.7)
WIDE, CLOSE = (SPAN, (0, 8600)), ((-27.5, -22), (7400, 7800))
ROW = 3.35


class Ground(LossCurve):
    def __init__(self, state: State, slot: Box) -> None:
        self._state, self.step_size, theme = state, Knob(facts.step_size), current_theme()
        plot = Plot(slot, *WIDE, x_name="", y_name="", grid=False)
        super().__init__(plot, lambda: state.bias, SPAN)
        earth = Live(
            lambda: plot.between(self.loss_at, lambda _: 0, theme.second, 0.16, over=self.in_view())
        )
        self.picture = plot, earth, self.curve, self.ball, Live(self._readings)
        self.tangent, self.sums = Live(lambda: self.tangent_at(state.bias)), Live(self._sums)
        plateau = SPAN[0], EDGE
        self.unleaked = Live(lambda: plot.graph(LOSS, theme.muted, 4, over=plateau, dashed=True))

    def loss_at(self, setting: ArrayLike) -> Floats:
        share = self._state.leak.value / LEAK
        return (1 - share) * LOSS(setting) + share * LEAKY_LOSS(setting)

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
        """The next step, from where the ball stands."""
        slope, size = round(self.slope_at(self._state.bias)), round(self.step_size.value, 4)
        signs = ("-", 0.1), ("times", 2.25), ("=", 4.45)
        return Figure(
            *(Formula(source, LARGE).place((x, ROW)) for source, x in signs),
            captioned(1.15, ROW, f'("{number(slope)}")', "slope"),
            captioned(3.35, ROW, number(size, 4), "step_size"),
            captioned(5.55, ROW, number(-slope * size, 2) if slope else "0", "move"),
        )

    def _readings(self) -> Figure:
        """The loss at the top, and the bias under the ball."""
        theme, bias, box = current_theme(), self._state.bias, self.plot.box
        loss = round(facts.loss_at(bias, self._state.leak.value))
        height = label("loss", loss, size=LARGE, color=theme.second)
        setting = label("bias", round(bias, 1), size=42, color=theme.unit(EVENING))
        under = min(self.point(bias)[0], box.right - 0.9), -2.74
        return Figure(height.place((box.left - 0.85, ROW), "left"), setting.place(under))
