"""The ten knobs, in two columns: the hidden layer's, and the output's."""

from collections.abc import Callable, Sequence

import numpy as np

from netlecture.notation import number
from netlecture.stage import *

from . import facts
from .facts import BIAS
from .learner import Learner

KNOBS = range(facts.knobs)
_UNITS = (0, 0, 1, 1, 2, 2, None, 0, 1, 2)
_REAL_SPANS = [(-20, 20), (-2, 2)] * facts.UNITS + [(0, 400)] + [(-20, 20)] * facts.UNITS


def following(
    read: Callable[[], float],
    slot: Box,
    name: str,
    span: Sequence[float],
    color: str | None = None,
    decimals: int = 0,
) -> Live[Slider]:
    """A slider for a number that is worked out from knobs."""
    return Live(lambda: Slider(Knob(read()), slot, name, span, color, decimals=decimals, size=BODY))


def color_of(knob: int) -> str:
    unit = _UNITS[knob]
    return current_theme().ink if unit is None else current_theme().unit(unit)


def _name(knob: int) -> str:
    if knob < BIAS:
        unit = knob // 2 + 1
        return sign("unit_weight", unit, 1) if knob % 2 else sign("unit_bias", unit)
    return sign("output_bias") if knob == BIAS else sign("output_weight", knob - BIAS)


def _slots(left: Box, right: Box) -> list[Box]:
    return [*left.rows(*[1] * 6, gap=0), *right.rows(*[1] * 6, gap=0)[1:5]]


def real_sliders(learner: Learner) -> list[Live[Slider]]:
    """In hours and bikes, beside the graph."""

    def slider(knob: int, slot: Box) -> Live[Slider]:
        def read() -> float:
            return float(facts.settings_of(learner.network)[knob])

        return following(read, slot, _name(knob), _REAL_SPANS[knob], color_of(knob), 1)

    left, right = Box(0, 6.6, -2.9, 2.95).columns(1, 1)
    return [slider(*one) for one in enumerate(_slots(left, right))]


class Panel:
    """The rescaled knobs, with their slopes, which become one list in the middle."""

    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        self._slots = _slots(Box(-6.6, -3.3, -2.9, 2.95), Box(3.3, 6.6, -2.9, 2.95))
        self.sliders = [self._slider(knob) for knob in KNOBS]
        self.slopes = Figure(*map(self._slope, KNOBS))
        places = (-2.45, 3.05), (2.45, 2.1)
        self.heads = Figure(*(label("slope_name").place(at) for at in places))
        self.gradient = Live(self._gradient)
        self.arrows = Live(lambda: Figure(*map(self._arrow, KNOBS)))

    def _slider(self, knob: int) -> Live[Slider]:
        def read() -> float:
            return float(self._learner.settings[knob])

        span = facts.START[knob] - 0.4, facts.START[knob] + 0.4
        return following(read, self._slots[knob], _name(knob), span, color_of(knob), 2)

    def _slope(self, knob: int) -> Formula:
        at = (-1.9 if knob < BIAS else 3, self._slots[knob].center[1])
        return Formula(number(facts.GRADIENT[knob], 2), 40, color_of(knob)).place(at, "right")

    def _gradient(self) -> Figure:
        """The ten slopes, and then their brackets."""
        slopes, heights = facts.gradient_of(self._learner.settings), np.linspace(2.55, -2.55, 10)
        entries = (
            Formula(number(slopes[k], 2), 40, color_of(k)).place((0.55, heights[k]), "right")
            for k in KNOBS
        )
        bracket = np.array([(0.65, 2.85), (0.85, 2.85), (0.85, -2.85), (0.65, -2.85)])
        return Figure(*entries, path(bracket), path(bracket * (-1, 1)))

    def _arrow(self, knob: int) -> Figure:
        """Against the slope, and longer where it is steeper."""
        slope = facts.gradient_of(self._learner.settings)[knob]
        share = (self._learner.settings[knob] - facts.START[knob]) / 0.8
        slot = self._slots[knob]
        tail = slot.center + (share * (slot.width - 0.22) - 0.13 * np.sign(slope), -0.27, 0)
        return arrow(tail, tail - (1.8 * slope, 0, 0), current_theme().second, 7).at_depth(0.5)
