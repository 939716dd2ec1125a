"""The morning unit alone: its line, its hinge and the formulas above them."""

import numpy as np

from netlecture.stage import *
from netmath import Floats, leaky

from ..shared.bike_plot import clock_ticks
from .day import SLOT
from .facts import DAWN, bias_1, joint_1, single
from .marks import clock, facing_arrow

FORMULA_PLACE = (0, 3.33)
END = 2 * joint_1
NEAR, WIDER = (-8.4, 7.6), (-11.5, 10)


def line_source(bias: float, weight: float) -> str:
    operator = "+" if weight > 0 else "-"
    return f"@bias({number(bias)}) {operator} @weight({number(abs(weight))}) @x(x)"


def hinge_source(bias: float = bias_1, weight: float = single) -> str:
    return f"@clip({sign('relu', line_source(bias, weight))})"


def weighted_source(scale: float, bias: float, weight: float) -> str:
    return f"@scale({number(scale)}) thin {hinge_source(bias, weight)}"


def equation(source: str, at: tuple[float, float] = FORMULA_PLACE) -> Equation:
    theme = current_theme()
    numbers = dict.fromkeys(("bias", "weight", "scale"), theme.ink)
    return Equation(source, at, HUGE, color=theme.unit(DAWN), colors=numbers)


def joint_source(climb: float, weight: float, *, solved: bool = True) -> str:
    ratio = f"@name({phrase('joint')} =) thin @bias({number(climb)}) div @weight({number(weight)})"
    return f"{ratio} = @answer({number(climb / weight)})" if solved else ratio


class MorningUnit:
    def __init__(self) -> None:
        self.color = color = current_theme().unit(DAWN)
        ticks = -joint_1, 0, joint_1
        self.plot = plot = Plot(
            SLOT, (-0.3, END), NEAR, y_name="", x_ticks=clock_ticks, y_ticks=ticks, zero_line=True
        )
        self.bias, self.weight = Knob(bias_1), Knob(single)
        self.clipped, self.formula = Knob(0), equation(line_source(bias_1, single))
        self.graph = Live(lambda: plot.path(self._corners(self.clipped.value), color, 8))
        self.shade = Live(
            lambda: plot.area([[(0, 0), *self._corners(self.clipped.value), (END, 0)]], color)
        )
        self.line = Live(lambda: plot.path(self._corners(0)[:2], color, 3, dashed=True))
        """The part before the joint, which ReLU clips while the hinge faces right."""
        self.joint = Live(lambda: bead(plot.point(self._crossing(), 0), color, 0.15))
        self.time = Live(
            lambda: clock(self._crossing(), LARGE, color).beside(self.joint, "above", 0.3)
        )
        self.arrow = Live(lambda: facing_arrow(plot, self._crossing(), 0, self.weight.value, DAWN))
        self.bias_mark = Live(self._bias_mark)

    def set_to(self, bias: float, weight: float) -> list[Paced]:
        return [self.bias.to(bias), self.weight.to(weight)]

    def climb(self) -> list[Figure]:
        """A step for each hour, from the bias to zero."""
        xs = np.append(np.arange(self._crossing()), self._crossing())
        return self.plot.stairs(self._line, xs)

    def rate(self) -> Label:
        """Beside the first step of the climb."""
        place = self.plot.point(1, self.bias.value) + (0.2, 0, 0)
        return label("rate", self.weight.value, size=42).place(place, "left")

    def first_hinge(self, across: float = 1, up: float = 1) -> Figure:
        """The hinge that the unit began with, stretched about its joint by these factors."""
        tip = joint_1 + across * (END - joint_1), up * (bias_1 + single * END)
        corners = [(joint_1 * (1 - across), 0), (joint_1, 0), tip]
        return self.plot.path(corners, current_theme().muted, 5, dashed=True)

    def _line(self, x: Floats) -> Floats:
        return self.bias.value + self.weight.value * x

    def _crossing(self) -> float:
        # Halfway through its turn, the line is zero everywhere.
        return -self.bias.value / self.weight.value if self.weight.value else joint_1

    def _corners(self, clipped: float) -> Floats:
        xs = np.array([0, self._crossing(), END])
        return np.column_stack([xs, leaky(1 - clipped)(self._line(xs))])

    def _bias_mark(self) -> Figure:
        bias = self.bias.value
        place = self.plot.point(0, 0) + (0.2, -0.38 * np.sign(bias), 0)
        name = label("bias", round(bias), size=42).place(place, "left")
        return Figure(self.plot.arrows(0, 0, bias, width=7), name)
