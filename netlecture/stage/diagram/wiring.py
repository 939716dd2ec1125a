"""The nodes and wires of a network's diagram: their names, their places and their values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.core.elision import shown_of
from netlecture.stage.layout import Box
from netmath import Floats, Network

_MOST_SEPARATE_WIRES = 48


@dataclass(frozen=True)
class Node:
    """Names a node. Column 0 holds the inputs, and the last column the outputs."""

    column: int
    index: int = 0


@dataclass(frozen=True, order=True)
class Weight:
    """Names the arrow from the node `source` of column `layer` to `target` in the next."""

    layer: int
    source: int
    target: int

    @property
    def ends(self) -> tuple[Node, Node]:
        """The two nodes that it joins."""
        return Node(self.layer, self.source), Node(self.layer + 1, self.target)


@dataclass(frozen=True)
class Bias:
    """Names what is added at the node `target` of the column after `layer`."""

    layer: int
    target: int

    @property
    def node(self) -> Node:
        """The node that it is added at."""
        return Node(self.layer + 1, self.target)


@dataclass(frozen=True)
class Arrangement:
    """How the nodes are set out. `NetworkDiagram` describes the options."""

    slot: Box
    radius: float
    end_radius: float | None
    most_shown: int
    downward: bool


class Wiring:
    """Networks in a row, each feeding the next, laid out in a slot."""

    def __init__(self, networks: Sequence[Network], arrangement: Arrangement) -> None:
        self.networks = networks
        self.layers = [layer for network in networks for layer in network.layers]
        self.sizes = [networks[0].n_inputs, *(len(layer.biases) for layer in self.layers)]
        self._owners = [(one, k) for one in networks for k in range(len(one.layers))]
        rows = [_rows(size, arrangement.most_shown) for size in self.sizes]
        self.shown = [[index for index in row if index is not None] for row in rows]
        self._is_downward = arrangement.downward
        self._lay_out(rows, arrangement)

    def _lay_out(self, rows: Sequence[Sequence[int | None]], arrangement: Arrangement) -> None:
        slot, tallest = arrangement.slot, max(map(len, rows))
        forward, self.across = np.array([1, 0, 0]), np.array([0, -1, 0])
        length, breadth, room = slot.width, slot.height, 3.0
        if arrangement.downward:
            forward, self.across = self.across, forward
            length, breadth, room = breadth, length, 2.3
        shares = np.ones(len(rows))
        shares[[0, -1]] = (arrangement.end_radius or arrangement.radius) / arrangement.radius
        self.radius = min(
            arrangement.radius, breadth / tallest / 2.3, length / float(shares.sum()) / room
        )
        self.radii: list[float] = (self.radius * shares).tolist()
        reach = length / 2 - self.radii[0]
        pitch = min((breadth - 2 * self.radius) / max(tallest - 1, 1), 4 * self.radius)
        self.middles = [
            slot.center + along * forward for along in np.linspace(-reach, reach, len(rows))
        ]
        self.centres = {
            Node(column, index): self.middles[column]
            + pitch * (row - (len(shown) - 1) / 2) * self.across
            for column, shown in enumerate(rows)
            for row, index in enumerate(shown)
            if index is not None
        }

    def column(self, column: int) -> list[Node]:
        return [node for node in self.centres if node.column == column]

    def wires(self, *layers: int) -> Iterator[Weight]:
        """Those of these layers, or of all."""
        for layer in layers or range(len(self.layers)):
            for target, source in product(self.shown[layer + 1], self.shown[layer]):
                yield Weight(layer, source, target)

    def is_dense(self, layer: int) -> bool:
        """Whether the layer has too many wires for each to be a shape of its own."""
        return len(self.shown[layer]) * len(self.shown[layer + 1]) > _MOST_SEPARATE_WIRES

    def require(self, *things: Node | Weight | Bias) -> None:
        """Refuses any that the networks do not have."""
        for thing in things:
            owner = thing.node if isinstance(thing, Bias) else thing
            nodes = owner.ends if isinstance(owner, Weight) else [owner]
            if not all(
                0 <= node.column < len(self.sizes) and 0 <= node.index < self.sizes[node.column]
                for node in nodes
            ):
                sizes = ", ".join(map(str, self.sizes))
                raise ValueError(
                    f"the diagram has no {thing}; its columns have {sizes} nodes, counted from 0"
                )

    def ends_of(self, wire: Weight) -> Floats:
        """Just outside its two nodes."""
        return self._shortened(wire.layer, *(self.centres[node] for node in wire.ends))

    def ends_in(self, layer: int) -> Floats:
        """The ends of all of a layer's wires, by target and then by source."""
        sources, targets = (
            np.array([self.centres[Node(column, index)] for index in self.shown[column]])
            for column in (layer, layer + 1)
        )
        return self._shortened(layer, sources[None], targets[:, None])

    def _shortened(self, layer: int, start: Floats, end: Floats) -> Floats:
        before, after = (min(r + 0.05, 1.5 * r) for r in self.radii[layer : layer + 2])
        # Downward wires are nearly level, so aimed at a centre they would cross its neighbours.
        if self._is_downward and self.sizes[layer] > 1:
            start, before = start - (0, self.radii[layer], 0), 0
        if self._is_downward and self.sizes[layer + 1] > 1:
            end, after = end + (0, self.radii[layer + 1], 0), 0
        along = (end - start) / np.linalg.norm(end - start, axis=-1, keepdims=True)
        return np.stack([start + before * along, end - after * along], axis=-2)

    def holds_units(self, column: int) -> bool:
        if not column:
            return False
        network, layer = self._owners[column - 1]
        return layer < len(network.widths)

    def network_of(self, node: Node) -> int:
        """The place in the row of the network that computes this node."""
        return sum(layer == 0 for _, layer in self._owners[: node.column]) - 1

    def function_at(self, node: Node) -> Network:
        """The node's value, as a function of its own network's input."""
        network, layer = self._owners[node.column - 1]
        if self.holds_units(node.column):
            return network.unit(layer, node.index)
        return network.output(node.index)

    def size_of(self, parameter: Weight | Bias) -> float:
        weights, biases = self.layers[parameter.layer]
        if isinstance(parameter, Bias):
            return float(biases[parameter.target])
        return float(weights[parameter.target, parameter.source])

    def pass_forward(self, inputs: ArrayLike) -> tuple[list[Floats], list[Floats]]:
        """For each column, what its nodes receive, and what they pass on."""
        first = np.asarray(inputs, dtype=np.float64).ravel()
        sums, values = [first], [first]
        for network in self.networks:
            trace = network.trace(values[-1][None])
            sums += [batch[0] for batch in (*trace.pre_activations, trace.outputs)]
            values += [batch[0] for batch in (*trace.activations, trace.outputs)]
        return sums, values


def _rows(size: int, most_shown: int) -> list[int | None]:
    """The nodes that are shown, with a gap of three rows for any that are not."""
    shown = shown_of(size, most_shown)
    half, gap = len(shown) // 2, [None] * 3 * (size > most_shown)
    return [*shown[:half], *gap, *shown[half:]]
