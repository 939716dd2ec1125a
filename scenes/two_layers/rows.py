"""The three units of the second layer, each beside what it is fed."""

from functools import partial
from itertools import product

import numpy as np

from netlecture.notation import number
from netlecture.stage import (
    Box,
    Depth,
    Figure,
    Formula,
    Knob,
    Live,
    NetworkKnob,
    Plot,
    current_theme,
    derived,
    dots,
    label,
    path,
)
from netmath import Floats

from . import facts
from .facts import INTO_NECK, OUT_OF_NECK, TIED, UNITS, fed, flattened
from .feed import clipped_line, new_joints, old_corners, plot_with_zero
from .wiring import column, node, unit_color, unit_label

_PITCH, _MIDDLE = 2.05, 0.05
_FIRST, _SECOND = column(-6.4, 3, _PITCH, _MIDDLE), column(-0.9, 3, _PITCH, _MIDDLE)
_STACK, _BESIDE_NODE = column(-5.1, 3, 1.1, 2.22), 0.4
_NECK = (_FIRST[1] + _SECOND[1]) / 2
_HEADING = (_NECK[0], 3.4)
_EDGES = list(product(UNITS, UNITS))
_ROUTE = (2, 1)
"""The route whose weights are multiplied out, from and to."""


class Rows:
    """`stacked` spreads the rows across the top, and moves in on what ReLU has left of them."""

    def __init__(self) -> None:
        self.network, self.clipped, self.stacked = NetworkKnob(facts.ALIKE), Knob(0), Knob(0)
        self.axes = [Live(partial(self._axes, unit)) for unit in UNITS]
        self.lines = [Live(partial(self._line, unit)) for unit in UNITS]
        self.corners = [Live(partial(self._corners, unit)) for unit in UNITS]
        self.joints = [Live(partial(self._joints, unit)) for unit in UNITS]
        self.nodes = [Live(partial(self._node, unit)) for unit in UNITS]

    def ghost(self, unit: int) -> Figure:
        """Its zigzag while the weights were tied."""
        return clipped_line(self._plot(unit), fed(TIED, 1, unit), 0, width=4).faded()

    def bias(self, unit: int) -> Figure:
        bias = facts.BIASES[unit]
        place = self._plot(unit).point(0.1, 1.1) if bias < 0 else self._plot(unit).point(0.1, -0.9)
        return label("bias", bias, size=36).place(place, "left")

    def _place(self, unit: int) -> Floats:
        return np.asarray(_SECOND[unit] + self.stacked.value * (_STACK[unit] - _SECOND[unit]))

    @derived
    def _plot(self, unit: int) -> Plot:
        return self._axes(unit)

    def _axes(self, unit: int) -> Plot:
        stacked, (x, y, _) = self.stacked.value, self._place(unit)
        half = 0.95 - 0.52 * stacked
        slot = Box(x + _BESIDE_NODE, 6.7, y - half, y + half + 0.1)
        return plot_with_zero(slot, (-2.7 + 2.6 * stacked, 1.7), "", is_row=True)

    def _heights(self, unit: int) -> Floats:
        return fed(self.network.value, 1, unit)

    def _line(self, unit: int) -> Figure:
        plot, heights = self._plot(unit), self._heights(unit)
        if self.stacked.value:
            after = flattened(heights, 1)
            shade = plot.between(after, np.zeros_like, current_theme().ink, 0.14)
            return Figure(plot.graph(after, width=6), shade)
        return clipped_line(plot, heights, self.clipped.value, width=6)

    def _corners(self, unit: int) -> Figure:
        return old_corners(self._plot(unit), self._heights(unit), self.clipped.value, 0.11)

    def _joints(self, unit: int) -> Figure:
        return new_joints(self._plot(unit), self._heights(unit), 0.11)

    def _node(self, unit: int) -> Figure:
        place = self._place(unit)
        return Figure(node(place), unit_label(1, unit, place))


class Middle:
    """The edges between the hidden layers. `pinched` sends them all through one node."""

    def __init__(self, network: NetworkKnob) -> None:
        self._network, self.pinched = network, Knob(0)
        sources = Figure(
            *(node(place, unit_color(0, d)) for d, place in enumerate(_FIRST)),
            *(unit_label(0, d, place) for d, place in enumerate(_FIRST)),
        )
        self.edges = Live(lambda: Figure(*(self._edge(*ends) for ends in _EDGES)))
        self.diagram = Figure(sources, self.edges)
        self.neck = Figure(
            dots(_NECK, radius=0.26, marker="ring"),
            Formula("+", 36).place(_NECK),
            label("neck", size=40).place(_NECK + (0, 1.5, 0)),
        )
        self.factors = [self._factor(index) for index in range(facts.tied_numbers)]
        self.weights = Live(lambda: Figure(*(self._weight(*ends) for ends in _EDGES)))
        self.route = Live(lambda: path(self._way(*_ROUTE), unit_color(0, _ROUTE[0]), 9))

    def working(self) -> Formula:
        source, target = _ROUTE
        weight = number(TIED.layers[1].weights[target, source])
        factors = f"@h{source + 1}({INTO_NECK[source]}) times {OUT_OF_NECK[target]}"
        return Formula(f"{factors} = @h{source + 1}({weight})", 50).place((_NECK[0], -2.6))

    def wires_into(self, target: int) -> Figure:
        return Figure(*(path(self._way(d, target), unit_color(0, d), 7) for d in UNITS))

    def heading(self, name: str) -> Figure:
        return label(name, size=42).place(_HEADING)

    def _way(self, source: int, target: int) -> list[Floats]:
        start, end = _FIRST[source], _SECOND[target]
        half = (start + end) / 2
        return [start, half + self.pinched.value * (_NECK - half), end]

    def _edge(self, source: int, target: int) -> Figure:
        return path(self._way(source, target), current_theme().muted, 2.5).at_depth(Depth.GUIDE)

    def _factor(self, index: int) -> Figure:
        """On its edge of the neck."""
        layer, unit = divmod(index, len(UNITS))
        home = (_FIRST, _SECOND)[layer][unit]
        text = Formula(number((*INTO_NECK, *OUT_OF_NECK)[index]), 42, unit_color(layer, unit))
        return text.place(home + 0.42 * (_NECK - home)).backed()

    def _weight(self, source: int, target: int) -> Figure:
        weight = self._network.value.layers[1].weights[target, source]
        place = _FIRST[source] + 0.78 * (_SECOND[target] - _FIRST[source])
        return Formula(number(round(weight, 1)), 38, unit_color(0, source)).place(place).backed()
