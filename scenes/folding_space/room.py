"""The values of three units as a point in space, where the sheet becomes a room's corner."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, relu

from .facts import DIRECTIONS, IS_DISC, RING, SLICE, SQUARE, THREE
from .marks import CENTRE, RADIUS, RIM, classes, ringed

WEDGES = np.array([[(0, 0), *RIM[start : start + 61 : 5]] for start in range(0, 360, 60)])
"""Anticlockwise from the right. Two units are on in the even ones, and one in the odd ones."""
_HEXAGON = SLICE / np.cos(np.pi / 6) * RIM[::60]
_INSIDE = np.array([[(0, 0), *_HEXAGON[n : n + 2]] for n in range(6)])
_OUTSIDE = np.array([[_HEXAGON[n], *WEDGES[n, 1:], _HEXAGON[n + 1]] for n in range(6)])

_AXES = np.array([(0, 1, 0), (-1, 0, 0), (0, 0, 1)])
"""The first unit's axis points up, the second's to the left, and the third's to the right."""
_IN_PLANE = np.array([(0.5, -0.25, -0.25), (0, 0.65, -0.65)])
_PLANE = SLICE / 3 + np.array([(-0.4, -0.45), (-0.4, 0.45), (0.8, 0.45), (0.8, -0.45)]) @ _IN_PLANE


def view(turn: float, tilt: float, slot: Box) -> Perspective:
    """Frames the three axes."""
    return Perspective((0, 0), turn, tilt, 12).framing(1.1 * np.eye(4, 3) @ _AXES, slot)


def facing(centre: ArrayLike = CENTRE, radius: float = RADIUS) -> Perspective:
    """Along the room's diagonal, from where the opened sheet is seen as it was at first."""
    return Perspective(centre, -45, np.degrees(np.arctan(0.5**0.5)), FAR, radius / 1.5**0.5)


class Room:
    """`fans` says how far open each unit's wedge is, and `gap` how far the corner is lifted off."""

    def __init__(self, camera: Perspective, opened: float) -> None:
        self.camera, self.fans, self.gap = Orbit(camera), PointKnob([opened] * 3), Knob(0)
        self.sheet, self.points = Live(self._sheet), Live(self._points)
        self.axes = [Live(partial(self._axis, unit)) for unit in range(3)]
        self.creases = [Live(partial(self._crease, unit)) for unit in range(3)]
        self.sides = Live(lambda: lines(self.place(_HEXAGON[:-1].reshape(3, 2, 2)), width=7))
        self.tips, self.plane, self.square = Live(self._tips), Live(self._plane), Live(self._square)
        self.shadow = Live(lambda: area(self.place(WEDGES[::2]), current_theme().muted))

    def at(self, values: ArrayLike) -> Floats:
        """Where on the frame the units' values are."""
        return self.camera.value.project(np.asarray(values) @ _AXES)

    def place(self, points: Floats) -> Floats:
        """Where on the frame these inputs are now."""
        return self.at(self._values(points))

    def _crease(self, unit: int) -> Figure:
        """The side on which the unit is on is tinted, and named."""
        half = self.place(np.roll(WEDGES, -2 * unit, axis=0)[:3, 1:].reshape(-1, 2))
        color, rim = current_theme().unit(unit), self.place(DIRECTIONS[unit])
        name = Formula(unit_name(unit), 42).move_to(rim + 0.45 * np.append(DIRECTIONS[unit], 0))
        return Figure(path(half[[0, -1]], color, 5), area([half], color, 0.13), name)

    def measure(self, unit: int, point: Floats) -> Figure:
        """A unit's value, as the distance from its crease."""
        value, color = THREE.trace(point).activations[0][unit], current_theme().unit(unit)
        ends = self.place(np.array([point, point - value * DIRECTIONS[unit]]))
        offset = (0.14, -0.55, 0) if unit else (-0.55 if -0.5 < point[0] < 0 else 0.55, -0.2, 0)
        text = Formula(number(value, 1), 42).place(ends.mean(axis=0) + offset)
        text.set_y(max(text.get_y(), self.at((0, 0, 0))[1] + 0.3))
        return Figure(path(ends, color, 8), dots(ends[0], color, 0.11), text)

    def leg(self, unit: int) -> Figure:
        """The square's way along one axis, with its length."""
        values, color = relu(DIRECTIONS @ SQUARE), current_theme().unit(unit)
        ends = self.at([values * (np.arange(3) < n) for n in (unit, unit + 1)])
        offset = (-0.1, 0.4, 0) if unit else (0.6, 0, 0)
        text = Formula(number(values[unit]), LARGE).place(ends.mean(axis=0) + offset)
        return Figure(path(ends, color, 13), text)

    def outline(self, wedge: int) -> Figure:
        return Live(lambda: path(self.place(np.vstack([WEDGES[wedge], (0, 0)])), width=7))

    def _values(self, points: Floats) -> Floats:
        """A wall stays joined to both its fans, so it is as open as a blend of the two."""
        sums = points @ DIRECTIONS.T
        opened = relu(sums) @ self.fans.value / np.maximum(relu(sums).sum(axis=-1), 1e-12)
        return np.asarray(relu(sums) - opened[..., None] * relu(-sums))

    def _square(self) -> Figure:
        at, color = self.place(SQUARE), current_theme().second
        return Figure(ringed(at), dots(at, color, 0.11, "square")).at_depth(Depth.BACKING)

    def _axis(self, unit: int) -> Figure:
        end = 1.1 + 0.6 * self.fans.value.max()  # Beyond the rim, however far the sheet is open.
        origin, tip = self.at(np.outer([0, end], np.eye(3)[unit]))
        name = Formula(unit_name(unit), LARGE).beside(tip, "left" if unit == 1 else "right", 0.22)
        return Figure(arrow(origin, tip, current_theme().unit(unit), 6), name)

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
        corners, ink = self.at(_PLANE[[0, 1, 2, 3, 0]]), current_theme().ink
        return Figure(area([corners], ink), path(corners, width=2)).at_depth(Depth.GUIDE)

    def _points(self) -> Figure:
        return classes(self.at(self._values(RING.inputs) - self.gap.value * IS_DISC[:, None]))

    def _tips(self) -> Figure:
        ends = self.place(_HEXAGON[1:].reshape(3, 2, 2))
        pairs = zip(ends, map(current_theme().unit, range(3)), strict=True)
        return Figure(*(Figure(path(at, color, 12), dots(at, color, 0.15)) for at, color in pairs))
