"""The values of three units as a point in space, where the sheet becomes a room's corner."""

from functools import partial
from itertools import permutations, product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, relu

from .facts import DIRECTIONS, IS_DISC, RING, SLICE, SQUARE, THREE, TWIN_VALUES, TWINS
from .marks import CENTRE, RADIUS, RIM, classes, ringed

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
        self.shadow = Live(lambda: area(self.place(WEDGES[::2]), current_theme().muted))

    def at(self, values: ArrayLike) -> Floats:
        """Where on the frame the units' values are."""
        return self.camera.value.project(np.asarray(values) @ _AXES)

    def place(self, points: Floats) -> Floats:
        """Where on the frame these inputs are now."""
        return self.at(self._values(points))

    def crease(self, unit: int) -> Figure:
        """With an arrow, beyond the sheet's rim, to the side on which the unit is on."""
        (x, y), color = DIRECTIONS[unit], current_theme().unit(unit)
        end = np.array([-y, x] if unit == 2 else [y, -x])
        tail, tip, name = self.place(1.08 * end + np.outer([0, 0.24, 0.36], (x, y)))
        line = path([self.place(-end), tail], color, 5)
        return Figure(line, arrow(tail, tip, color, 6), Formula(unit_name(unit), 42).place(name))

    def measure(self, unit: int, point: Floats) -> Figure:
        """A unit's value, as the distance from its crease."""
        value, color = THREE.trace(point).activations[0][unit], current_theme().unit(unit)
        ends = self.place(np.array([point, point - value * DIRECTIONS[unit]]))
        offset = (0.14, -0.55, 0) if unit else (-0.55 if -0.5 < point[0] < 0 else 0.55, -0.2, 0)
        text = Formula(number(value, 1), 42).place(ends.mean(axis=0) + offset)
        text.set_y(max(text.get_y(), self.at((0, 0, 0))[1] + 0.3))
        return Figure(path(ends, color, 8), dots(ends[0], color, 0.11), text)

    def marked(self, square: Floats) -> Figure:
        at = self.place(square)
        return Figure(ringed(at), dots(at, current_theme().second, marker="square"))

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

    def _plane(self) -> Figure:
        """It passes behind the walls, and in front of the corner."""
        ink, corners = current_theme().ink, self.at(_PLANE[[0, 1, 2, 3, 0]])
        behind = Figure(area([corners], ink, 0.12), path(corners, width=3)).at_depth(Depth.FILL)
        return Figure(behind, area([self.place(_HEXAGON)], ink, 0.12).at_depth(Depth.GUIDE))

    def _points(self) -> Figure:
        return classes(self.at(self._values(RING.inputs) - self.gap.value * IS_DISC[:, None]))

    def _twins(self) -> Figure:
        (left, right), source = self.place(TWINS), f"({', '.join(map(number, TWIN_VALUES))})"
        first = Formula(source, LARGE).beside(left, "left", 1.8)
        leaders = lines([(left, left - (1.65, 0, 0)), (right, right + (1.65, 0, 0))], width=2)
        return Figure(leaders, first, Formula(source, LARGE).beside(right, "right", 1.8))

    def _tips(self) -> Figure:
        ends = self.place(_HEXAGON[1:].reshape(3, 2, 2))
        pairs = zip(ends, map(current_theme().unit, range(3)), strict=True)
        return Figure(*(Figure(path(at, color, 12), dots(at, color, 0.15)) for at, color in pairs))
