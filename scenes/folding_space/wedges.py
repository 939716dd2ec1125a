"""The flat, round sheet, with the creases of three units and the six wedges between them."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from .facts import DIRECTIONS, RING, THREE
from .marks import RIM, classes

WEDGES = np.array([[(0, 0), *RIM[start : start + 61 : 5]] for start in range(0, 360, 60)])
"""Anticlockwise from the right. Two units are on in the even ones, and one in the odd ones."""


def wedge_color(wedge: int) -> str:
    theme = current_theme()
    return theme.tint(theme.unit(wedge // 2), 0.3) if wedge % 2 else theme.tint(theme.muted, 0.3)


class Wedges:
    def __init__(self, plot: Plot) -> None:
        self.plot, self.probe = plot, PointKnob((0.5, 0.2))
        theme, rim = current_theme(), plot.to_frame(RIM)
        self.paper = Figure(area([rim], theme.muted), path(rim, theme.muted, 2))
        self.points = classes(plot.to_frame(RING.inputs)).at_depth(Depth.GUIDE)
        self.creases = [
            plot.path([(-y, x), (y, -x)], theme.unit(unit), 5).at_depth(Depth.GUIDE - 0.1)
            for unit, (x, y) in enumerate(DIRECTIONS)
        ]
        self.arrows = [self._arrow(unit) for unit in range(3)]
        tints = (area([plot.to_frame(one)], wedge_color(n), 1) for n, one in enumerate(WEDGES))
        self.tints = Figure(*tints).at_depth(Depth.GRID)
        self.walker = Live(lambda: self.measure(0, self.probe.value))

    def measure(self, unit: int, point: Floats) -> Figure:
        """A unit's value, as the distance from its crease."""
        value, color = THREE.trace(point).activations[0][unit], current_theme().unit(unit)
        ends = self.plot.to_frame([point, point - value * DIRECTIONS[unit]])
        side: Side = "above right" if unit else "right" if point[0] > 0 else "left"
        place = ends.mean(axis=0) + (-0.3, 0.15, 0) * np.array(unit)
        text = Formula(number(value, 1), LARGE, color).beside(place, side, 0.25 - 0.1 * unit)
        return Figure(path(ends, color, 8), dots(ends[0], color, 0.11), text.backed())

    def outline(self, wedge: int) -> Figure:
        return self.plot.path([*WEDGES[wedge], (0, 0)], width=6).at_depth(Depth.GUIDE)

    def _arrow(self, unit: int) -> Figure:
        tail, tip, name = self.plot.to_frame(np.outer([0, 0.45, 0.58], DIRECTIONS[unit]))
        pointer = arrow(tail, tip, current_theme().unit(unit), 7).at_depth(Depth.BACKING)
        return Figure(pointer, Formula(unit_name(unit), 42).place(name).backed(0.04))
