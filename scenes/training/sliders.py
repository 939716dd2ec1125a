"""The ten knobs, in two columns: the hidden layer's, and the output's, and the slope along each."""

from collections.abc import Callable, Sequence

import numpy as np

from netlecture.stage import *
from netmath import Floats

from . import facts
from .facts import BIAS, END, PAIR, START, bike_scale
from .learner import Learner

_UNITS = (0, 0, 1, 1, 2, 2, None, 0, 1, 2)
KNOBS = range(facts.knobs)
_SPANS = bike_scale * (START + END)[:, None] / 2 + (-220, 220)
_LEFT, _RIGHT = (half.rows(*[1] * 6, gap=0) for half in Box(0, 6.6, -2.8, 2.95).columns(1, 1))
_SLOTS = [*_LEFT, *_RIGHT[1:5]]
_LIST = np.linspace((-3.75, 3.35), (5.95, 3.35), facts.knobs)


def following(
    read: Callable[[], float],
    slot: Box,
    name: str,
    span: Sequence[float],
    color: str | None = None,
    decimals: int | None = 0,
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


def tangent(knob: int, slope: float, at: Floats) -> Figure:
    along = 0.27 * np.array([1, 6 * slope]) / np.hypot(1, 6 * slope)
    return path([at - along, at + along], color_of(knob), 6)


class Panel:
    """All the knobs. A slope is for a turn that moves its rescaled parameter by 1/`bike_scale`."""

    def __init__(self, learner: Learner) -> None:
        self._learner, color = learner, current_theme().second
        self.sliders = [self._slider(knob) for knob in KNOBS]
        self.tangents = Live(lambda: self.tilts([slot.at(0.88, 0.72)[:2] for slot in _SLOTS]))
        self.listed = Live(lambda: self.tilts(list(_LIST)))
        self.arrows = Live(lambda: Figure(*map(self._arrow, KNOBS)))
        self.numbers = Live(lambda: Figure(*map(self._number, KNOBS)))
        at = _RIGHT[0].at(0.03, 0.7)
        self.loss = Readout("loss", lambda: round(learner.error**2), at, color=color)

    def tilts(self, places: Sequence[Floats]) -> Figure:
        return Figure(*(tangent(knob, self._slopes()[knob], places[knob]) for knob in KNOBS))

    def known(self) -> Figure:
        """A glow behind the two knobs of the landscape."""
        slots = {knob: _SLOTS[knob].inset(-0.06, -0.06, -0.03, 0.03) for knob in PAIR}
        glows = (area([slot.corners], color_of(knob), 0.14) for knob, slot in slots.items())
        return Figure(*glows).at_depth(Depth.GRID)

    def bracket(self) -> Figure:
        side = np.array([(5.3, 0.3), (5.45, 0.3), (5.45, -0.3), (5.3, -0.3)])
        name = label("gradient", size=42).place((STAGE.left, _LIST[0, 1]), "left")
        return Figure(*(path(side * (way, 1) + _LIST.mean(axis=0)) for way in (-1, 1)), name)

    @derived
    def _slopes(self) -> Floats:
        """Where the present step began."""
        began = self._learner.run.at(int(self._learner.clock.step))
        return facts.gradient_of(facts.settings_of(began))

    def _slider(self, knob: int) -> Live[Slider]:
        def read() -> float:
            return float(bike_scale * self._learner.settings[knob])

        span = _SPANS[knob].tolist()
        return following(read, _SLOTS[knob], _name(knob), span, color_of(knob), decimals=None)

    def _number(self, knob: int) -> Formula:
        slope = number(bike_scale * self._slopes()[knob], 0)
        return Formula(slope, 40, color_of(knob)).place(_LIST[knob])

    def _arrow(self, knob: int) -> Figure:
        """Under the handle, against the slope, and longer where that is steeper."""
        slope, value = self._slopes()[knob], bike_scale * self._learner.settings[knob]
        tail = self.sliders[knob].picture.point(value) - (0, 0.19, 0)
        tip = tail - (0.25 * np.sign(slope) + 2 * slope, 0, 0)
        return arrow(tail, tip, color_of(knob), 5)
