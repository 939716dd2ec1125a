"""Layers with no activation, whose nodes hold their graphs, and which close up into one wire."""

from collections.abc import Iterable

import numpy as np

from netlecture.stage import *
from netmath import Floats, collapsed

from ..shared.bikes import DAY
from .facts import DEEPEST, UNITS, stack

SLOT, RADIUS, GRAPH_SHARE = Box(-6.5, 6.5, -2.9, 2.2), 0.72, 0.64
REACH = 26
"""Every small graph runs from minus this to plus this."""


class Layers:
    """What the nodes hold in the diagram of `stack(depth)`.

    The diagram's own graphs each have a scale to fit, and so would all look alike.
    """

    def __init__(self, depth: int) -> None:
        self.network, self.depth = stack(depth), depth
        theme = current_theme()
        self.names = [["x"], *[[""] * len(UNITS)] * depth, [""]]
        later = [[theme.tint(theme.muted, 0.6)] * len(UNITS)] * (depth - 1)
        self.colors = [[theme.ink], [theme.unit(unit) for unit in UNITS], *later, [theme.ink]]
        self.diagram = NetworkDiagram(
            self.network, SLOT, names=self.names, colors=self.colors, radius=RADIUS
        )
        self.output = Node(depth + 1)
        self.nodes = [*(node for c in range(1, depth + 1) for node in column(c)), self.output]
        self.graphs = {node: self._graph(node) for node in self.nodes}
        self.unknowns = {node: Label("?", LARGE).place(self._centre(node)) for node in self.nodes}
        self.held: dict[Node, Figure] = dict(self.unknowns)

    def reveal(self, nodes: Iterable[Node]) -> list[Paced]:
        """Animations that put these nodes' graphs in the place of their question marks."""
        shown = {node: self.graphs[node] for node in nodes}
        leaving = Vanish(*(self.held[node] for node in shown))
        self.held |= shown
        return [leaving, Draw(*shown.values())]

    def grow_from(self, old: "Layers", diagram: NetworkDiagram) -> list[Paced]:
        """Animations that take `diagram`, and what its nodes hold, to this depth."""
        self.held |= {n: self.graphs[n] for n in old.nodes if old.held[n] is old.graphs[n]}
        goals = {node: node for node in old.nodes if node.column <= self.depth}
        goals[old.output] = self.output
        moves: list[Paced] = [Become(old.held[a], self.held[b]) for a, b in goals.items()]
        if gone := [old.held[node] for node in old.nodes if node not in goals]:
            moves.append(Vanish(*gone))
        return [diagram.grow(self.network, names=self.names, colors=self.colors), *moves]

    def new_since(self, old: "Layers") -> list[Figure]:
        return [self.held[node] for node in self.nodes if old.depth < node.column <= self.depth]

    def shortcut(self) -> Figure:
        """A wire from the input, over the first layer, to the first of the new units."""
        start = self._centre(Node(0)) + (0, RADIUS + 0.05, 0)
        end = self._centre(Node(2)) + (RADIUS + 0.05) * np.array([-0.8, 0.6, 0])
        t = np.linspace(0, 1, 40)[:, None]
        curve = (1 - t) ** 3 * start + t**3 * end
        curve += 3 * t * (1 - t) * ((1 - t) * (-5.4, 3, 0) + t * (-1, 3, 0))
        return Figure(path(curve, width=5), arrow(curve[-3], end, width=5, head=0.2))

    def closing(self, closed: Knob) -> Figure:
        """The rows draw together, and the hidden nodes shrink, until one wire is left."""
        theme, diagram, radius = current_theme(), self.diagram, self.diagram.radius
        wires = [(w.ends, diagram.edges(w.layer, w.source, w.target)[0]) for w in diagram.weights()]

        def draw() -> Figure:
            share, picture = closed.value, Figure()
            sizes = {n: 1.0 if n == self.output else 1 - share for n in self.nodes}
            sizes[Node(0)] = 1
            centres = {n: self._centre(n) for n in sizes}
            for centre in centres.values():
                centre[1] += share * (SLOT.center[1] - centre[1])
            for (source, target), wire in wires:
                start, end = centres[source], centres[target]
                along = (end - start) / np.linalg.norm(end - start) * (radius + 0.05)
                line = path([start + sizes[source] * along, end - sizes[target] * along], theme.ink)
                line.stroke_rgbas += (1 - share) * (wire.stroke_rgbas - line.stroke_rgbas)
                picture.add(line)
            for node, size in sizes.items():
                parts = Figure(
                    diagram.node(node.column, node.index), self.graphs.get(node, Figure())
                )
                if size > 0.02:
                    picture.add(parts.copy().scale(size).move_to(centres[node]))
            return picture

        return Live(draw)

    def _centre(self, node: Node) -> Floats:
        return self.diagram.centre(node.column, node.index)

    def _graph(self, node: Node) -> Figure:
        theme, centre, half = current_theme(), self._centre(node), GRAPH_SHARE * self.diagram.radius
        if node == self.output:
            heights = self.network(DAY)
        else:
            heights = self.network.unit(node.column - 1, node.index)(DAY)
        color = theme.unit(node.index) if node.column == 1 else theme.ink
        ends = centre + half * np.c_[(-1, 1), heights / REACH, (0, 0)]
        axes = centre + half * np.array([[(-1, 0, 0), (1, 0, 0)], [(-1, -1, 0), (-1, 1, 0)]])
        return Figure(lines(axes, theme.muted, 2), path(ends, color, 6)).at_depth(Depth.BACKING)


def column(index: int) -> list[Node]:
    return [Node(index, unit) for unit in UNITS]


def one_wire(radius: float) -> NetworkDiagram:
    return NetworkDiagram(collapsed(stack(DEEPEST)), SLOT, names=[["x"], [""]], radius=radius)
