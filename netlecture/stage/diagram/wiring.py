"""The nodes and wires of a network's diagram: their names, their places and their values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage.layout import Box
from netmath import Floats, Network

MOST_NODES, _NODES_AT_EACH_END = 16, 4
"""A longer column shows only its two ends."""


@dataclass(frozen=True)
class Node:
    """Names a node. Column 0 holds the inputs, and the last column the outputs."""

    column: int
    index: int = 0


@dataclass(frozen=True)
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


class Wiring:
    """Networks in a row, each feeding the next, laid out in a slot."""

    def __init__(self, networks: Sequence[Network], slot: Box, radius: float) -> None:
        self.networks = networks
        self.layers = [layer for network in networks for layer in network.layers]
        self.sizes = [networks[0].n_inputs, *(len(layer.biases) for layer in self.layers)]
        self._owners = [(one, k) for one in networks for k in range(len(one.layers))]
        rows = [_rows(size) for size in self.sizes]
        tallest = max(map(len, rows))
        self.radius = min(radius, slot.height / tallest / 2.3, slot.width / len(rows) / 3)
        xs = np.linspace(slot.left + self.radius, slot.right - self.radius, len(rows))
        pitch = min((slot.height - 2 * self.radius) / max(tallest - 1, 1), 4 * self.radius)
        self.middles = [np.array([x, slot.center[1], 0]) for x in xs]
        self.centres = {
            Node(column, index): self.middles[column] + (0, pitch * ((len(shown) - 1) / 2 - row), 0)
            for column, shown in enumerate(rows)
            for row, index in enumerate(shown)
            if index is not None
        }

    def column(self, column: int) -> list[Node]:
        return [node for node in self.centres if node.column == column]

    def wires(self) -> Iterator[Weight]:
        for layer in range(len(self.layers)):
            for target, source in product(self.column(layer + 1), self.column(layer)):
                yield Weight(layer, source.index, target.index)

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
        start, end = (self.centres[node] for node in wire.ends)
        gap = (end - start) / np.linalg.norm(end - start) * (self.radius + 0.05)
        return np.array([start + gap, end - gap])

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


def _rows(size: int) -> list[int | None]:
    if size <= MOST_NODES:
        return list(range(size))
    return [*range(_NODES_AT_EACH_END), *[None] * 3, *range(size - _NODES_AT_EACH_END, size)]
