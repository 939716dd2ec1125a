"""The network's diagram, with a sketch of the activation in each unit, however small that is."""

from itertools import compress, pairwise, product

import numpy as np

from netlecture.stage import *
from netmath import Activation, Floats, Network, relu, sigmoid

from .facts import EVENING, IS_ON, ROUTE, WIDTH, depth

UNITS = [Node(column + 1, index) for column, index in product(range(depth), range(WIDTH))]
ON_UNITS = list(compress(UNITS, IS_ON[:, EVENING].flat))
ROUTE_WEIGHTS = [Weight(layer, *ends) for layer, ends in enumerate(pairwise(ROUTE))]
ROUTE_UNITS = [weight.ends[1] for weight in ROUTE_WEIGHTS[:-1]]


def color_of(activation: Activation) -> str:
    return current_theme().unit(0 if activation == relu else 2)


def nudge_color() -> str:
    return current_theme().unit(1)


class Web:
    """A network that changes shape. A chain's units are those of the whole network's route."""

    def __init__(self, network: Network, slot: Box) -> None:
        self._network, self._slot, self._lit = network, slot, UNITS
        self.diagram, self._hinged = self._settled(), Knob(float(network.activation == relu))
        self._places = PointKnob(np.zeros((len(UNITS), 3)))
        self._places.value = self._laid_out()
        self.parts = self.diagram, Live(lambda: self._sketches(self._places.value))

    def into(self, slot: Box) -> list[Paced]:
        self._slot = slot
        end, now = self._laid_out(), self._places.value
        # Sketches that are hidden now grow where they are wanted.
        self._places.value = np.where(now[:, 2:] > 0, now, end * (1, 1, 0))
        return [self.diagram.into(slot), self._places.to(end).taking(STEADY)]

    def grow(self, network: Network, slot: Box) -> list[Paced]:
        before, self._network, self._lit = self._nodes(), network, UNITS
        moved = {node: self._nodes().get(unit) for unit, node in before.items()}
        changes = self.diagram.grow(network, moved, **self._looks()), self.diagram.light()
        bending = self._hinged.to(float(network.activation == relu))
        return [one.taking(STEADY) for one in (*changes, bending)] + self.into(slot)

    def light(self, units: list[Node], *weights: Weight) -> list[Paced]:
        """Dims all else, and leaves a sketch in these units alone."""
        self._lit, nodes = units, map(self._nodes().__getitem__, units)
        lighting = self.diagram.light(*nodes, Node(0), Node(depth + 1), *weights)
        return [lighting.taking(STEADY), *self.into(self._slot)]

    def sketch(self) -> Figure:
        """A copy of the sketch in the route's first unit."""
        return self._sketches(self._places.value[[ROUTE[1]]])

    def marked(self, *nodes: Node) -> Figure:
        return path([self.diagram.centre(n.column, n.index) for n in nodes], nudge_color(), 9)

    def ways_round(self, reach: float) -> Figure:
        """From the route's first weight, every wire between units that are on, up to `reach`."""
        on = Node(0), ROUTE_UNITS[0], *(u for u in ON_UNITS if u.column > 1), Node(depth + 1)
        at = {node: self.diagram.centre(node.column, node.index) for node in on}
        wires = [(a, b) for a, b in product(on, on) if a.column == b.column - 1 < reach]
        ends = [(at[a], at[a] + min(reach - a.column, 1) * (at[b] - at[a])) for a, b in wires]
        return lines(ends, nudge_color())

    def _looks(self) -> dict[str, list[list[str]]]:
        widths, ink = self._network.widths, [current_theme().ink]
        colors = [ink, *([color_of(self._network.activation)] * width for width in widths), ink]
        return {"names": [["x"], *([""] * width for width in widths), ["y"]], "colors": colors}

    def _settled(self) -> NetworkDiagram:
        names, colors = self._looks().values()
        return NetworkDiagram(self._network, self._slot, names=names, colors=colors, radius=0.36)

    def _nodes(self) -> dict[Node, Node]:
        """The node of the diagram that stands for each of the whole network's units, if any."""
        widths = self._network.widths
        shown = {one: one for one in UNITS if one.column <= len(widths) and one.index < widths[0]}
        return {one: Node(one.column) for one in ROUTE_UNITS} if widths[0] == 1 else shown

    def _laid_out(self) -> Floats:
        """For each unit, its x, y and radius. One that is not shown has no radius."""
        diagram, places = self._settled(), self._places.value * (1, 1, 0)
        for unit, node in self._nodes().items():
            x, y, _ = diagram.centre(node.column, node.index)
            places[UNITS.index(unit)] = x, y, diagram.radius if unit in self._lit else 0
        return places

    def _sketches(self, places: Floats) -> Figure:
        share, radii, sketches = self._hinged.value, places[:, 2], Figure()
        color = gradient([color_of(sigmoid), color_of(relu)], share)
        for radius in np.unique(radii[radii > 0.05]):
            _, graphs = unit_icons(places[radii == radius, :2], radius, color, self._bend)
            sketches.add(graphs.set_stroke(width=min(4, 14 * radius)))
        return sketches

    def _bend(self, z: Floats) -> Floats:
        return (1 - self._hinged.value) * 1.2 * sigmoid(6 * z) + self._hinged.value * relu(z)
