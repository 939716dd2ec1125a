"""The stage's diagram, as an explanation shows it: beside a plot, or large and with names."""

from collections.abc import Sequence

import numpy as np

from netlecture.core.elision import shown_of
from netlecture.explain.case import MOST_IN_A_COLUMN, Case
from netlecture.explain.outputs import unit_color
from netlecture.explain.points import class_style, cut_to
from netlecture.notation import number, subscript
from netlecture.stage import Box, Figure, Label, NetworkDiagram, Node, current_theme
from netlecture.stage.diagram.drawing import Input
from netlecture.stage.playing.prompter import filled_label
from netmath import Floats

_WITH_TEXT, _WITHOUT_TEXT, _NAME_SIZE = 0.62, 0.27, 32


def diagram_of(case: Case, slot: Box, at: Input | None = None, most: int = 16) -> NetworkDiagram:
    """Its units are lit by the input `at`, if there is one."""
    return NetworkDiagram(
        case.whole, slot, at, colors=_colors(case), radius=_WITHOUT_TEXT, most_shown=most
    )


def _colors(case: Case) -> list[list[str]]:
    network, ink = case.whole, current_theme().ink
    hidden = [[unit_color(network, k, d) for d in range(n)] for k, n in enumerate(network.widths)]
    outputs = [class_style(label)[0] for label in range(network.n_outputs)]
    is_colored = case.has_classes and network.n_outputs > 1
    return [[ink] * network.n_inputs, *hidden, outputs if is_colored else [ink] * len(outputs)]


class NamedDiagram:
    """Names stand beside the inputs and outputs, since few would fit in a node."""

    def __init__(self, case: Case, slot: Box) -> None:
        self._case, network = case, case.whole
        self._shown = [shown_of(size, MOST_IN_A_COLUMN) for size in network.sizes]
        self.inputs, self.outputs = self._shown[0], self._shown[-1]
        most = 0.3 * slot.width
        self._input_names = [case.names.input(index) for index in self.inputs]
        self._output_names = [self._output_name(index) for index in self.outputs]
        self._margins = [
            min(most, 1.9 + max(Label(name, _NAME_SIZE).width for name in names))
            for names in (self._input_names, self._output_names)
        ]
        trace = network.trace(case.worked_inputs.reshape(-1, network.n_inputs))
        sums, values = (
            np.concatenate([[0], *map(np.ravel, layers)])
            for layers in (trace.pre_activations, trace.activations)
        )
        largest = abs(values).max() or 1
        tallest = max(network.sizes) if len(network.widths) <= 2 else MOST_IN_A_COLUMN
        letters = 3 + (tallest <= 5)
        exact = (places for places in range(letters - 2) if np.allclose(sums, sums.round(places)))
        decimals = next(exact, int(largest < 10 ** (letters - 2)))

        def fit(numbers: Floats) -> bool:
            longest = max(len(number(one, decimals)) for one in (numbers.min(), numbers.max()))
            return bool(largest >= 0.1 and longest <= letters)

        self.has_room_for_sums = fit(sums)
        self.diagram = NetworkDiagram(
            network,
            slot.inset(*self._margins),
            names=[[""] * size for size in network.sizes],
            colors=_colors(case),
            radius=_WITH_TEXT if fit(values) else _WITHOUT_TEXT,
            decimals=decimals,
            most_shown=MOST_IN_A_COLUMN,
        )
        self.last = len(network.sizes) - 1

    def _output_name(self, index: int) -> str:
        names, count = self._case.names, self._case.whole.n_outputs
        if count > 1:
            return names.classes[index] if names.classes else f"y{subscript(index + 1)}"
        if names.classes:
            return filled_label("score", names.classes[1])
        return filled_label("predicted", names.target) if names.target else "y"

    def units(self, *layers: int) -> list[Node]:
        return [Node(layer + 1, unit) for layer in layers for unit in self._shown[layer + 1]]

    def names(self) -> Figure:
        return Figure(self.at_inputs(), self.at_outputs())

    def at_inputs(self, values: Sequence[str] = ()) -> Figure:
        return self._beside(0, self.inputs, self._input_names, values)

    def at_outputs(self, values: Sequence[str] = ()) -> Figure:
        return self._beside(self.last, self.outputs, self._output_names, values)

    def _beside(
        self, column: int, shown: list[int], names: list[str], values: Sequence[str]
    ) -> Figure:
        texts, room = [], self._margins[column > 0] - 0.2
        for place, (index, name) in enumerate(zip(shown, names, strict=True)):
            value = f": {values[place]}" if values else ""
            space = room - Label(value, _NAME_SIZE).width if values else room
            text = Label(cut_to(name, space, _NAME_SIZE) + value, _NAME_SIZE)
            side = 1 if column else -1
            point = self.diagram.centre(column, index) + (side * (self.diagram.radius + 0.15), 0, 0)
            texts.append(text.place(point, "left" if column else "right"))
        return Figure(*texts)
