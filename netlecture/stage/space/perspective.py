"""Flat sheets in space, lit and seen in perspective."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import geometry
from netlecture.stage.knobs import AnyKnob
from netlecture.stage.layout import Box
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Figure, Shape
from netlecture.stage.tempo import Paced
from netlecture.theme import is_dark
from netmath import Floats

_LIGHT = np.array([-0.5, 0.3, 0.81])
FAR = 2000
"""From this distance, nothing shows any perspective."""


@dataclass(frozen=True)
class Perspective:
    """A view of space, whose origin is seen at `centre` on the frame.

    The eye starts in front, and goes `turn` degrees to the right and `tilt` degrees up. Space has x
    to the right, y up and z towards the viewer, in the frame's units.
    """

    centre: ArrayLike = (0, 0)
    turn: float = 0
    tilt: float = 0
    distance: float = 20
    zoom: float = 1

    @property
    def eye(self) -> Floats:
        """Where in space the eye is."""
        return self.distance * self._rotation[:, 2]

    def project(self, points: ArrayLike) -> Floats:
        """Where on the frame these points are."""
        return self.seen(points) * (1, 1, 0)

    def seen(self, points: ArrayLike) -> Floats:
        """Like `project`, but the third coordinate grows towards the eye. Planes stay flat."""
        facing = self._facing(points)
        scale = self.zoom * self.distance / (self.distance - facing[..., 2:])
        return np.asarray(facing * scale + geometry.in_space(self.centre))

    def framing(self, points: ArrayLike, slot: Box) -> "Perspective":
        """The same view, centred and zoomed so that these points just fit in `slot`."""
        seen = replace(self, centre=(0, 0), zoom=1).project(points)[:, :2]
        zoom = float(min((slot.width, slot.height) / np.ptp(seen, axis=0)))
        x, y = (slot.center[:2] - zoom * (seen.min(axis=0) + seen.max(axis=0)) / 2).tolist()
        return replace(self, centre=(x, y), zoom=zoom)

    def sheet(self, corners: ArrayLike, color: str, *marks: Figure, opacity: float = 0.9) -> Figure:
        """A polygon, with the `marks` that are drawn on it. Nearer sheets cover farther ones."""
        theme, facing = current_theme(), self._facing(corners)
        normal = np.cross(facing[1] - facing[0], facing[-1] - facing[0])
        light = abs(normal @ _LIGHT) / max(float(np.linalg.norm(normal)), 1e-12)
        strength = 0.13 + 0.21 * light**2 if is_dark(theme.background) else 0.36 - 0.26 * light**2
        edges = geometry.outlines([self.project(corners)])
        face = Shape(edges, fill=theme.tint(color, strength), opacity=opacity).named("sheet")
        rim = Shape(edges, stroke=theme.tint(color, 0.8), width=2.5).named("sheet's edge")
        away = np.linalg.norm(facing.mean(axis=0) - (0, 0, self.distance)) / self.distance
        return Figure(face, rim, *marks).at_depth(Depth.GUIDE - float(away) / 4)

    def _facing(self, points: ArrayLike) -> Floats:
        return np.asarray(np.asarray(points) @ self._rotation)

    @cached_property
    def _rotation(self) -> Floats:
        turn, tilt = np.radians([self.turn, self.tilt])
        right = np.array([np.cos(turn), 0, -np.sin(turn)])
        back = np.array([np.sin(turn) * np.cos(tilt), np.sin(tilt), np.cos(turn) * np.cos(tilt)])
        return np.column_stack([right, np.cross(back, right), back])


class Orbit(AnyKnob[Perspective, Perspective]):
    """A camera that can move: a knob that holds a `Perspective`."""

    def swing(self, turn: float = 0, tilt: float = 0) -> Paced:
        """An animation that takes the eye so many degrees further round, and further up."""
        now = self.value
        return self.to(replace(now, turn=now.turn + turn, tilt=now.tilt + tilt))

    def _checked(self, value: Perspective) -> Perspective:
        return value

    def _between(self, start: Perspective, end: Perspective, share: float) -> Perspective:
        # It is the nearness, and not the distance, that the picture follows evenly.
        before, after = (
            np.array([*np.asarray(one.centre)[:2], one.turn, one.tilt, 1 / one.distance, one.zoom])
            for one in (start, end)
        )
        x, y, turn, tilt, nearness, zoom = (before + share * (after - before)).tolist()
        return Perspective((x, y), turn, tilt, 1 / nearness, zoom)
