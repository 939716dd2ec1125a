"""The network's diagram, with the arithmetic written round it."""

import numpy as np

from netlecture.notation import number
from netlecture.stage import (
    LARGE,
    Box,
    Equation,
    Figure,
    Formula,
    Knob,
    Live,
    NetworkDiagram,
    arrow,
    current_theme,
    dots,
    label,
    lines,
    sign,
    unit_sum,
)

from .facts import NETWORK, THIRD, UNITS, weights

WHOLE_FRAME, LEFT_HALF = Box(-6.5, 6.5, -2.85, 2.7), Box(-6.6, 0.7, -2.5, 3.1)
TERMS = ("@term1(2 h_1)", "@term2(- h_2)", "@term3(+ h_3)")
_RULE_PLACES = ((-1.3, 2.3), (-0.95, 0.36), (-1.3, -2.45))
_WEIGHT_PLACES = ((3, 1.45), (2.3, 0.33), (3, -1.6))
_STATE_PLACES = ((1.4, 2.85), (1.4, 0.8), (1.75, -2.52))


class Inside:
    def __init__(self, x: Knob, slot: Box, radius: float) -> None:
        self._x = x
        self.diagram = diagram = NetworkDiagram(
            NETWORK, slot, lambda: round(x.value, 1), radius=radius
        )
        self._outgoing = [diagram.edges(1, unit)[0].points[[0, 3]] for unit in UNITS]
        self.signals, self.states = Live(self._signals), Live(self._states)
        self.received = Live(self._received)
        self.frozen = label("frozen", size=LARGE).beside(self.diagram.node(2)[0], "above", 0.35)
        self.rules = [
            Equation(
                f"@sum{d + 1}({unit_sum(NETWORK, 0, d)})",
                place,
                44,
                align="right",
                color=current_theme().unit(d),
            )
            for d, place in enumerate(_RULE_PLACES)
        ]
        self.weights = [
            Formula(number(weights[d]), 50, current_theme().unit(d)).place(place)
            for d, place in enumerate(_WEIGHT_PLACES)
        ]
        self.total = Equation("y =", (2.7, 2.4), 50, align="left")

    @staticmethod
    def with_relu(unit: int) -> str:
        return sign("relu", f"@sum{unit + 1}({unit_sum(NETWORK, 0, unit)})")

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
        sums, texts = NETWORK.trace(round(self._x.value, 1)).pre_activations[0], Figure()
        for unit, place in enumerate(_RULE_PLACES):
            texts.add(
                Formula(number(sums[unit], 1), 50, current_theme().unit(unit)).place(place, "right")
            )
        return texts

    def _states(self) -> Figure:
        """The word "on" or "off", after each unit's name."""
        theme, words = current_theme(), Figure()
        for unit, value in enumerate(NETWORK.trace(round(self._x.value, 1)).activations[0]):
            word, color = ("on", theme.unit(unit)) if value > 0 else ("off", theme.muted)
            words.add(label(word, size=42, color=color).place(_STATE_PLACES[unit], "left"))
        return words


def snipped(cut: float) -> Figure:
    """A small diagram. As `cut` goes to 1, the third unit's wire parts, and its ends droop."""
    theme, x, y = current_theme(), np.array((-5.2, 1.65)), np.array((-1.2, 1.65))
    figure = Figure(
        dots([x, y], theme.ink, 0.36, "ring"), Formula("x").place(x), Formula("y").place(y)
    )
    for unit in UNITS:
        node, color = np.array((-3.6, 2.55 - 0.9 * unit)), theme.unit(unit)
        inward, outward = (0.38 * way / np.hypot(*way) for way in (node - x, y - node))
        start, end = node + outward, y - outward
        middle, gap = (start + end) / 2, cut * (unit == THIRD)
        halves = [(one, middle + gap * (0.35 * (one - middle) - (0, 0.4))) for one in (start, end)]
        figure.add(
            lines([(x + inward, node - inward), *halves], color, 5),
            dots(node, color, 0.36, "ring"),
            Formula(f"h_{unit + 1}", 34, color).place(node),
        )
    return figure
