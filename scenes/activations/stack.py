"""Layers with no activation, whose nodes hold their graphs, and which close up into one wire."""

import numpy as np

from netlecture.stage import *
from netmath import Floats, Network

from ..shared.bikes import DAY
from .facts import UNITS, stack

SLOT, RADIUS = Box(-6.5, 6.5, -2.9, 2.2), 0.72
REACH = 26
"""Every small graph runs from minus this to plus this."""


def column(index: int) -> list[Node]:
    return [Node(index, unit) for unit in UNITS]


def _names(depth: int) -> list[list[str]]:
    return [["x"], *[[""] * len(UNITS)] * depth, [""]]


def _colors(depth: int) -> list[list[str]]:
    theme = current_theme()
    grey = [theme.tint(theme.muted, 0.6)] * len(UNITS)
    hidden = [[theme.unit(unit) for unit in UNITS], *[grey] * depth]
    return [[theme.ink], *hidden[:depth], [theme.ink]]


def with_graphs(network: Network, radius: float = RADIUS) -> NetworkDiagram:
    depth = len(network.widths)
    return NetworkDiagram(
        network,
        SLOT,
        names=_names(depth),
        colors=_colors(depth),
        radius=radius,
        content="graph",
        over=[DAY],
        heights=(-REACH, REACH),
    )


def deepen(diagram: NetworkDiagram, depth: int) -> Paced:
    return diagram.grow(stack(depth), names=_names(depth), colors=_colors(depth))


def shortcut(diagram: NetworkDiagram) -> Figure:
    """A wire from the input, over the first layer, to the first of the new units."""
    start = diagram.centre(0) + (0, RADIUS + 0.05, 0)
    end = diagram.centre(2) + (RADIUS + 0.05) * np.array([-0.8, 0.6, 0])
    t = np.linspace(0, 1, 40)[:, None]
    curve = (1 - t) ** 3 * start + t**3 * end
    curve += 3 * t * (1 - t) * ((1 - t) * (-5.4, 3, 0) + t * (-1, 3, 0))
    return Figure(path(curve, width=5), arrow(curve[-3], end, width=5, head=0.2))


def closing(diagram: NetworkDiagram, depth: int) -> Paced:
    """The rows draw together, and the hidden nodes shrink, until one wire is left."""
    reach = SLOT.width / 2 - 2 * diagram.radius

    def on_wire(column: int) -> Floats:
        return np.array([np.clip(diagram.centre(column)[0], -reach, reach), SLOT.center[1], 0])

    opened, closed = Figure(), Figure()
    for layer in range(depth + 1):
        for wire in diagram.edges(layer):
            opened.add(wire)
            closed.add(arrow(on_wire(layer), on_wire(layer + 1), head=1e-6).named(wire.name))
        for node in diagram.column(layer) if layer else ():
            opened.add(node)
            closed.add(node.copy().scale(1e-3).move_to(on_wire(layer)).set_stroke(width=0))
    return Become(opened, closed)
