"""The values of three units as a point in space, where the sheet becomes a room's corner."""

from functools import partial
from itertools import permutations, product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, relu

from .facts import DIRECTIONS, IS_DISC, RING, SLICE, SQUARE, THREE, TWIN_VALUES, TWINS
from .marks import CENTRE, RADIUS, RIM, classes

WEDGES = np.array([[(0, 0), *RIM[start : start + 61 : 5]] for start in range(0, 360, 60)])
"""Anticlockwise from the right. Two units are on in the even ones, and one in the odd ones."""
_HEXAGON = SLICE / np.cos(np.pi / 6) * RIM[::60]
_INSIDE = np.array([[(0, 0), *_HEXAGON[n : n + 2]] for n in range(6)])
_OUTSIDE = np.array([[_HEXAGON[n], *WEDGES[n, 1:], _HEXAGON[n + 1]] for n in range(6)])

_AXES = np.array([(0, 1, 0), (-1, 0, 0), (0, 0, 1)])
"""The first unit's axis points up, the second's to the left, and the third's to the right."""
_IN_PLANE = np.array([(0.5, -0.25, -0.25), (0, 0.65, -0.65)])
_PLANE = SLICE / 3 + [(-0.9, -1), (-0.9, 1), (1.2, 1), (1.2, -1)] @ _IN_PLANE
GRID = np.vstack([1.1 * np.eye(3), [one for one in product((0, 1), repeat=3) if sum(one) < 3]])
CUT, SHEET = np.vstack([GRID, _PLANE]), GRID[:4]


def view(turn: float, tilt: float, slot: Box, values: Floats = GRID) -> Perspective:
    return Perspective(turn=turn, tilt=tilt, distance=12).framing(values @ _AXES, slot)


def facing(centre: ArrayLike = CENTRE, radius: float = RADIUS) -> Perspective:
    """Along the room's diagonal, from where the opened sheet is seen as it was at first."""
    return Perspective(centre, -45, np.degrees(np.arctan(0.5**0.5)), FAR, radius / 1.5**0.5)


class Room:
    """`fans` says how far open each unit's wedge is, and `gap` how far the corner is lifted off."""

    def __init__(self, camera: Perspective, opened: float) -> None:
        self.camera, self.fans, self.gap = Orbit(camera), PointKnob([opened] * 3), Knob(0)
        self.grid, self.sheet, self.points = Live(self._grid), Live(self._sheet), Live(self._points)
        self.axes = [Live(partial(self._axis, unit)) for unit in range(3)]
        self.sides = Live(lambda: lines(self.place(_HEXAGON[:-1].reshape(3, 2, 2)), width=7))
        self.tips, self.twins, self.plane = Live(self._tips), Live(self._twins), Live(self._plane)
        self.shadow = Live(self._shadow)

    def at(self, values: ArrayLike) -> Floats:
        """Where on the frame the units' values are."""
        return self.camera.value.project(np.asarray(values) @ _AXES)

    def place(self, points: Floats) -> Floats:
        """Where on the frame these inputs are now."""
        return self.at(self._values(points))

    def crease(self, unit: int) -> Figure:
        """With an arrow to the side on which the unit is on."""
        (x, y), color = DIRECTIONS[unit], current_theme().unit(unit)
        tail, tip, name = self.place(np.outer([0, 0.45, 0.58], (x, y)))
        line = path(self.place(np.array([(-y, x), (y, -x)])), color, 5)
        pointer = arrow(tail, tip, color, 7).at_depth(Depth.BACKING)
        return Figure(line, pointer, Formula(unit_name(unit), 42).place(name).backed(0.04))

    def measure(self, unit: int, point: Floats) -> Figure:
        """A unit's value, as the distance from its crease."""
        value, color = THREE.trace(point).activations[0][unit], current_theme().unit(unit)
        ends = self.place(np.array([point, point - value * DIRECTIONS[unit]]))
        side: Side = "above right" if unit else "right" if point[0] > 0 else "left"
        place = ends.mean(axis=0) + (-0.3, 0.15, 0) * np.array(unit)
        text = Formula(number(value, 1), LARGE, color).beside(place, side, 0.25 - 0.1 * unit)
        return Figure(path(ends, color, 8), dots(ends[0], color, 0.11), text.backed())

    def leg(self, unit: int) -> Figure:
        """The square's way along one axis, with its length."""
        values, color = relu(DIRECTIONS @ SQUARE), current_theme().unit(unit)
        ends = self.at([values * (np.arange(3) < n) for n in (unit, unit + 1)])
        text = Formula(number(values[unit]), LARGE, color)
        text.beside(ends.mean(axis=0), "above" if unit else "right", 0.25)
        return Figure(arrow(ends[0], ends[1], color, 10), text.backed())

    def outline(self, wedge: int) -> Figure:
        return Live(lambda: path(self.place(np.vstack([WEDGES[wedge], (0, 0)])), width=7))

    def _values(self, points: Floats) -> Floats:
        """A wall stays joined to both its fans, so it is as open as a blend of the two."""
        sums = points @ DIRECTIONS.T
        opened = relu(sums) @ self.fans.value / np.maximum(relu(sums).sum(axis=-1), 1e-12)
        return np.asarray(relu(sums) - opened[..., None] * relu(-sums))

    def _grid(self) -> Figure:
        muted, pairs = current_theme().muted, list(permutations(np.eye(3), 2))
        rules = [(n / 10 * one, n / 10 * one + other) for one, other in pairs for n in range(11)]
        return lines(self.at(rules), current_theme().tint(muted, 0.3), 1.5).at_depth(Depth.FILL)

    def _axis(self, unit: int) -> Figure:
        origin, tip, beyond = self.at(np.outer([0, 1.07, 1.17], np.eye(3)[unit]))
        name = Formula(unit_name(unit), LARGE).place(beyond if unit else tip + (0.5, 0, 0))
        return Figure(arrow(origin, tip, current_theme().unit(unit), 6), name.backed())

    def _sheet(self) -> Figure:
        """The walls differ in shade as far as they have risen."""
        theme, light = current_theme(), (1 - self.fans.value.mean()) * np.array([0.15, 0, -0.1])
        faces, inside = [], self.at(self._values(_INSIDE) - self.gap.value)
        for n, parts in enumerate(zip(inside, self.place(_OUTSIDE), strict=True)):
            color, shade = (theme.unit(n // 2), 0) if n % 2 else (theme.muted, light[n // 2])
            faces.append(area(parts, theme.tint(color, 0.33 + shade), 0.8))
            faces += [path(edge, theme.muted, 2.5) for edge in (parts[0][[1, 0, 2]], parts[1])]
        return Figure(*faces).at_depth(Depth.GRID)

    def _shadow(self) -> Figure:
        return Figure(*(area([wall], current_theme().muted) for wall in self.place(WEDGES[::2])))

    def _plane(self) -> Figure:
        """It passes behind the walls, and in front of the corner."""
        ink, corners = current_theme().ink, self.at(_PLANE[[0, 1, 2, 3, 0]])
        behind = Figure(area([corners], ink, 0.12), path(corners, width=3)).at_depth(Depth.FILL)
        return Figure(behind, area([self.place(_HEXAGON)], ink, 0.12).at_depth(Depth.GUIDE))

    def _points(self) -> Figure:
        return classes(self.at(self._values(RING.inputs) - self.gap.value * IS_DISC[:, None]))

    def _twins(self) -> Figure:
        (left, right), source = self.place(TWINS), f"({', '.join(map(number, TWIN_VALUES))})"
        first = Formula(source, 40).beside(left, "left", 0.4).backed()
        return Figure(first, Formula(source, 40).beside(right, "right", 0.4).backed())

    def _tips(self) -> Figure:
        ends = self.place(_HEXAGON[1:].reshape(3, 2, 2))
        pairs = zip(ends, map(current_theme().unit, range(3)), strict=True)
        return Figure(*(Figure(path(at, color, 12), dots(at, color, 0.15)) for at, color in pairs))
