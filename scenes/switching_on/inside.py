"""The network's diagram, with the arithmetic written round it."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from netlecture.notation import number
from netlecture.stage import (
    LARGE,
    Box,
    Equation,
    Figure,
    Knob,
    Live,
    NetworkDiagram,
    Node,
    arrow,
    current_theme,
    label,
    sign,
    unit_sum,
)
from netlecture.stage.changing import Parts
from netlecture.stage.diagram.drawing import Look
from netmath import Floats

from .facts import NETWORK, UNITS, x_b

UNIT_NODES = [Node(1, unit) for unit in UNITS]
_WHOLE_FRAME, _CORNER = Box(-6.5, 6.5, -2.85, 2.7), Box(-5.85, -1.45, 0, 2.95)
_RADII = (0.76, 0.42)
TERMS = ("@term1(2 h_1)", "@term2(- h_2)", "@term3(+ h_3)")
_USUAL_RADIUS = 0.5
_RULE_PLACES = ((-1.3, 2.3), (-1.2, 0.36), (-1.3, -2.45))
_STATE_PLACES = ((1.4, 2.85), (1.4, 0.8), (1.75, -2.52))


def worked_sum(x: float) -> str:
    first, second, third = map(number, NETWORK.trace(x).activations[0])
    return f"@h1(2 dot {first}) @h2(- {second}) @h3(+ {third}) = {number(NETWORK(x))}"


class MagnifiedDiagram(NetworkDiagram):
    """A diagram whose texts grow with its nodes. `shrunk` takes it to the top left corner."""

    def __init__(self, x: Knob) -> None:
        self._x, self.shrunk = x, Knob(0)
        super().__init__(NETWORK, _WHOLE_FRAME, x)

    def _parts_for(self, state: Look) -> Parts:
        radius = float(np.interp(self.shrunk.value, (0, 1), _RADII))
        scale = max(1, radius / _USUAL_RADIUS)
        slot = _WHOLE_FRAME.towards(_CORNER, self.shrunk.value)
        small = Box(*(side / scale for side in (slot.left, slot.right, slot.bottom, slot.top)))
        # With the input rounded as it is shown, the numbers add up in every frame.
        at = round(self._x.value, 1)
        parts = super()._parts_for(replace(state, slot=small, radius=radius / scale, at=at))
        for shape in Figure(*parts.values()).family_members_with_points():
            shape.points = shape.points * scale
        if scale == 1:
            # In the corner, a wire would run through the name beside the middle unit.
            for name in parts[UNIT_NODES[1]].submobjects[2:3]:
                name.shift((0.12, -0.27, 0))
        return parts


class Inside:
    def __init__(self, x: Knob) -> None:
        self._x = x
        self.diagram = MagnifiedDiagram(x)
        self.signals, self.states = Live(self._signals), Live(self._states)
        self.working = Equation(worked_sum(x_b), (6.7, -2.52), 50, align="right")
        self.frozen = label("frozen", size=LARGE).beside(self.diagram.node(2)[0], "above", 0.35)
        self.rules = [
            Equation(
                f"@sum{d + 1}({unit_sum(NETWORK, 0, d)})",
                place,
                50,
                align="right",
                color=current_theme().unit(d),
            )
            for d, place in enumerate(_RULE_PLACES)
        ]
        self.total = Equation("y =", (2.7, 2.4), 50, align="left")

    @staticmethod
    def with_relu(unit: int) -> str:
        return sign("relu", f"@sum{unit + 1}({unit_sum(NETWORK, 0, unit)})")

    def _signals(self) -> Figure:
        """Each wire to the output, as thick as the value on it."""
        values, signals = NETWORK.trace(self._x.value).activations[0], Figure()
        for unit, value in enumerate(values):
            start, end = self._wires[unit]
            signal = arrow(start, end, current_theme().unit(unit), 4 + 6 * value, head=0.21)
            signals.add(signal.faded(min(1, 20 * value)))
        return signals

    @cached_property
    def _wires(self) -> list[Floats]:
        return [self.diagram.edges(1, unit)[0].points[[0, 3]] for unit in UNITS]

    def _states(self) -> Figure:
        """The word "on" or "off", after each unit's name."""
        theme, words = current_theme(), Figure()
        for unit, value in enumerate(NETWORK.trace(round(self._x.value, 1)).activations[0]):
            word, color = ("on", theme.unit(unit)) if value > 0 else ("off", theme.muted)
            words.add(label(word, size=42, color=color).place(_STATE_PLACES[unit], "left"))
        return words
