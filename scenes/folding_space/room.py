"""The values of three units as a point in space, where the sheet becomes a room's corner."""

from dataclasses import replace
from itertools import permutations, product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, relu

from .facts import DIRECTIONS, IS_DISC, RING, SLICE, SQUARE
from .marks import CENTRE, DOT, RADIUS, RIM, classes
from .wedges import WEDGES, wedge_color

_AXES = np.array([(0, 0, 1), (-1, 0, 0), (0, -1, 0)])
"""The first unit's axis points up, the second's to the left, and the third's to the right."""
_RANGES, _SIZE = [(-1, 0), (-1, 0), (0, 1)], (5, 5, 5)
BOX = np.array(list(product((-2.5, 2.5), (0, 5), (-2.5, 2.5))))
_ORIGIN, _TIPS = BOX[4], BOX[[6, 0, 5]]
_WEDGE_OF = np.degrees(np.arctan2(*RING.inputs.T[::-1])) % 360 // 60
_HEXAGON = SLICE / np.cos(np.pi / 6) * RIM[::60]
_GLOW = (1.25, 1, 1.1, 1, 0.95, 1)

BESIDE = Perspective(turn=-42, tilt=22, distance=FAR).framing(BOX, Box(0.6, 6.2, -2.8, 3.3))
_FLAT = Perspective(turn=-45, tilt=np.degrees(np.arctan(0.5**0.5)), distance=FAR)
_FLAT = replace(_FLAT, zoom=RADIUS / _SIZE[0] / 1.5**0.5)
FACING = replace(_FLAT, centre=CENTRE - _FLAT.project(_ORIGIN)[:2])
"""Along the room's diagonal, from where the opened sheet is seen as it was at first."""


def view(turn: float, slot: Box, tilt: float = 22, points: Floats = _TIPS) -> Perspective:
    return Perspective(turn=turn, tilt=tilt, distance=30).framing(points, slot)


class Room:
    """`lifts` takes each wedge from `flat`, a plot beside the room, to its place in the room.

    Once all are there, `opened` lays them out again together, by undoing ReLU.
    """

    def __init__(self, flat: Plot) -> None:
        self._flat, self.camera = flat, Orbit(BESIDE)
        self.space = Space(self.camera, _RANGES, _SIZE)
        self.lifts, self.opened = [Knob(0) for _ in WEDGES], Knob(0)
        self.level, self.plane = Knob(0), Knob(0.3)
        self.walls, self.axes, self.sheet = Live(self._walls), Live(self._axes), Live(self._sheet)
        self.sides, self.tips, self.shadow = Live(self._sides), Live(self._tips), Live(self._shadow)

    def at(self, values: ArrayLike) -> Floats:
        """Where on the frame the units' values are."""
        return self.space.to_frame(np.asarray(values) @ _AXES)

    def leg(self, unit: int) -> Figure:
        """The square's way along one axis, with its length."""
        values, color = relu(DIRECTIONS @ SQUARE), current_theme().unit(unit)
        ends = self.at([values * (np.arange(3) < n) for n in (unit, unit + 1)])
        text = Formula(number(values[unit]), LARGE, color)
        text.beside(ends.mean(axis=0), "above" if unit else "right", 0.25)
        return Figure(arrow(ends[0], ends[1], color, 10), text.backed())

    def hexagon(self) -> tuple[Figure, list[Formula]]:
        """The whole cut, and a number for each side."""
        places = self._place(0.6 * RIM[30::60])
        numbers = [Formula(str(n), 40).place(at) for n, at in enumerate(places, 1)]
        return path(self._place(_HEXAGON), width=10).at_depth(Depth.DOT + 0.5), numbers

    def _carried(self, points: Floats, lift: float = 1) -> Floats:
        lifted = relu(points @ DIRECTIONS.T) @ _AXES
        if lift == 1:
            return np.asarray(lifted + self.opened.value * (points @ DIRECTIONS.T @ _AXES - lifted))
        origin = self.space.seen((0, 0, 0))
        in_front = self._flat.to_frame(points) + (0, 0, origin[2] + 12)
        start = (in_front - origin) @ np.linalg.inv(self.space.seen(np.eye(3)) - origin)
        return np.asarray(start + lift * (lifted - start))

    def _place(self, points: Floats) -> Floats:
        return self.space.to_frame(self._carried(points))

    def _walls(self) -> Figure:
        muted, pairs = current_theme().muted, list(permutations(np.eye(3), 2))
        rules = [(n / 10 * one, n / 10 * one + other) for one, other in pairs for n in range(11)]
        return lines(self.at(rules), current_theme().tint(muted, 0.25), 1.5).at_depth(Depth.GRID)

    def _axes(self) -> Figure:
        origin, parts = self.at((0, 0, 0)), []
        for unit, tip in enumerate(self.at(1.07 * np.eye(3))):
            name = Formula(unit_name(unit), LARGE).beside(tip, "above" if unit else "right", 0.38)
            pointer = arrow(origin, tip, current_theme().unit(unit), 6).at_depth(Depth.GUIDE)
            parts.append(Figure(pointer, name.backed()))
        return Figure(*parts)

    def _sheet(self) -> Figure:
        theme, bent = current_theme(), 1 - self.opened.value
        things: list[Facets | Dots3D | Plane3D | Lines3D] = []
        for n, knob in enumerate(self.lifts):
            if lift := knob.value:
                corners, places = (self._carried(one, lift) for one in (WEDGES[n], RING.inputs))
                edge = theme.unit(n // 2) if n % 2 else theme.muted
                lit, glow = lift * bent, 1 + lift * bent * (_GLOW[n] - 1)
                things.append(Facets([corners], wedge_color(n), glow=glow, lit=0.7 * lit))
                things.append(Lines3D.through([*corners, corners[0]], edge, 2.5 + 3 * (n % 2)))
                things.append(Dots3D(places[(n == _WEDGE_OF) & IS_DISC], theme.accent, DOT))
                squares = places[(n == _WEDGE_OF) & ~IS_DISC]
                things.append(Dots3D(squares, theme.second, DOT, "square"))
        if self.level.value and self.plane.value:
            things.append(Plane3D(_AXES.sum(axis=0), self.level.value, opacity=self.plane.value))
        return self.space.paint(*things) if things else Figure()

    def _shadow(self) -> Figure:
        walls = (area([wall], current_theme().muted) for wall in self._place(WEDGES[::2]))
        return Figure(*walls, classes(self._place(RING.inputs)))

    def _sides(self) -> Figure:
        return lines(self._place(_HEXAGON[:-1].reshape(3, 2, 2)), width=9)

    def _tips(self) -> Figure:
        ends = self._place(_HEXAGON[1:].reshape(3, 2, 2))
        pairs = zip(ends, map(current_theme().unit, range(3)), strict=True)
        return Figure(*(Figure(path(at, color, 12), dots(at, color, 0.15)) for at, color in pairs))
