"""The network's diagram, with the arithmetic written round it."""

import numpy as np

from netlecture.stage import *

from .facts import NETWORK, THIRD, UNITS

WHOLE_FRAME, LEFT_HALF = Box(-6.5, 6.5, -2.85, 2.7), Box(-6.6, 0.7, -2.5, 3.1)
TERMS = ("@term1(2 h_1)", "@term2(- h_2)", "@term3(+ h_3)")
_RULE_PLACES = ((-1.3, 2.3), (-0.95, 0.36), (-1.3, -2.45))
_STATE_PLACES = ((1.4, 2.85), (1.4, 0.8), (1.75, -2.52))


def _sum(unit: int) -> str:
    return f"@sum{unit + 1}({unit_sum(NETWORK, 0, unit)})"


def with_relu(unit: int) -> str:
    return sign("relu", _sum(unit))


class Inside:
    def __init__(self, x: Knob, slot: Box, radius: float) -> None:
        self._x = x
        # With the input rounded as it is shown, the numbers add up in every frame.
        self.diagram = diagram = NetworkDiagram(
            NETWORK, slot, lambda: round(x.value, 1), radius=radius
        )
        self._outgoing = [diagram.edges(1, unit)[0].points[[0, 3]] for unit in UNITS]
        self.signals, self.states = Live(self._signals), Live(self._states)
        self.received = Live(self._received)
        self.frozen = label("frozen", size=LARGE).beside(self.diagram.node(2)[0], "above", 0.35)
        color = current_theme().unit
        self.rules = [
            Equation(_sum(d), place, 44, align="right", color=color(d))
            for d, place in enumerate(_RULE_PLACES)
        ]
        self.total = Equation("y =", (2.7, 2.4), 50, align="left")

    def _signals(self) -> Figure:
        """Each wire to the output, as thick as the value on it."""
        values, signals = NETWORK.trace(self._x.value).activations[0], Figure()
        for unit, value in enumerate(values):
            start, end = self._outgoing[unit]
            signal = arrow(start, end, current_theme().unit(unit), 4 + 6 * value, head=0.21)
            signals.add(signal.faded(min(1, 20 * value)))
        return signals

    def _received(self) -> Figure:
        """What each unit receives, beside its incoming wire."""
        sums, color = (
            NETWORK.trace(round(self._x.value, 1)).pre_activations[0],
            current_theme().unit,
        )
        texts = (Formula(number(sums[d], 1), 50, color(d)) for d in UNITS)
        return Figure(*(text.place(_RULE_PLACES[d], "right") for d, text in enumerate(texts)))

    def _states(self) -> Figure:
        """The word "on" or "off", after each unit's name."""
        theme, words = current_theme(), Figure()
        for unit, value in enumerate(NETWORK.trace(round(self._x.value, 1)).activations[0]):
            word, color = ("on", theme.unit(unit)) if value > 0 else ("off", theme.muted)
            words.add(label(word, size=42, color=color).place(_STATE_PLACES[unit], "left"))
        return words


def snipped(cut: Knob) -> Figure:
    """A small diagram. As `cut` goes to 1, the third unit's wire parts, and its ends droop."""
    diagram = NetworkDiagram(NETWORK, Box(-5.56, -0.84, 0.39, 2.91), radius=0.36)
    wire = diagram.edges(1, THIRD)[0]
    ends, color = wire.points[[0, 3]], current_theme().unit(THIRD)
    droop = 0.35 * (ends - ends.mean(axis=0)) - (0, 0.4, 0)
    halves = Live(lambda: lines(np.stack([ends, ends.mean(axis=0) + cut.value * droop], 1), color))
    return Figure(*(part for part in diagram if part is not wire), halves)
