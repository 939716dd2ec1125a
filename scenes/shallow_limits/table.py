"""The table on which everything lies, the camera that keeps it in view, and the colours."""

from dataclasses import astuple, replace

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netlecture.theme import blend
from netmath import Floats

from .facts import SIDE, folds

WHOLE, ROOMY = (SIDE, SIDE, 1.1), (SIDE, SIDE, 2.7)
"""Extents for the egg box at rest, and while its halves turn."""
HEIGHT_SCALE = 0.72
_LIGHT = np.array([-0.72, -0.2, 0.66])
_IN_VIEW = [(1, 1, 2), (2, 1, 2), (2, 2, 1.1), (4, 3, 1.4), (5.5, 4.2, 1.5), (8, 6, 1.5), WHOLE]
"""The width, depth and headroom that the camera takes in, after each opening."""


def shallow_color() -> str:
    return current_theme().unit5


def folding_color() -> str:
    return current_theme().unit4


def target_color() -> str:
    theme = current_theme()
    return theme.accent if theme.is_dark else shaded(theme.accent, 1.42)


def shaded(color: str, brightness: float) -> str:
    """Black at 0, the colour itself at 1, and white at 2, as nearly as the theme has those."""
    theme = current_theme()
    dark, pale = (theme.background, theme.ink) if theme.is_dark else (theme.ink, theme.background)
    return blend(color, pale if brightness > 1 else dark, abs(brightness - 1))


def lighting(faces: Floats) -> Floats:
    """From 0 to 1, how squarely the light falls on each parallelogram."""
    sides = (faces[:, [1, 3]] - faces[:, :1]) * (1, 1, HEIGHT_SCALE)
    normals = np.cross(sides[:, 0], sides[:, 1])
    lengths = np.maximum(np.linalg.norm(normals, axis=1), 1e-12)
    return np.asarray(abs(normals @ _LIGHT) / lengths)


class Tabletop:
    """The camera fits `extent` (a width, a depth and a height at the far corner) into a slot.

    It moves in on the front left corner as `opened` goes down to 0, and leaves `headroom` above.
    """

    def __init__(self, slot: Box) -> None:
        self.angles, self.slot = PointKnob((-30, 22)), PointKnob(astuple(slot))
        self.extent, self.opened, self.headroom = PointKnob(WHOLE), Knob(folds), Knob(0)

    def seen_from(self, turn: float, tilt: float) -> Paced:
        return self.angles.to((turn, tilt))

    def into(self, slot: Box) -> Paced:
        return self.slot.to(astuple(slot))

    def point(self, places: ArrayLike) -> Floats:
        """Where on the frame these are. The last axis holds the two inputs and a height."""
        space = self._space()
        return space.project(space.to_box(places))

    @derived
    def _space(self) -> Space:
        stops = range(folds + 1)
        usual = np.array([np.interp(self.opened.value, stops, row) for row in np.array(_IN_VIEW).T])
        width, depth, top = usual + (self.extent.value - WHOLE) * usual[0] / SIDE
        top += self.headroom.value
        ranges, size = [(0, width), (0, depth), (0, 1)], (width, depth, HEIGHT_SCALE)
        turn, tilt = self.angles.value
        # From overhead, perspective would bend the straight creases.
        nearness = np.interp(tilt, (60, 90), (1, 0.01))
        camera = Perspective(turn=turn, tilt=tilt, distance=(2.2 * (width + depth) + 2) / nearness)
        trial = Space(camera, ranges, size, ticks=((), (), ()))
        corners = trial.point([0, width, 0, width], [0, 0, depth, depth], [0, 0, 0, top])[:, :2]
        low, high, slot = corners.min(axis=0), corners.max(axis=0), Box(*self.slot.value)
        zoom = float(min((slot.width, slot.height) / (high - low)))
        fitted = replace(camera, zoom=zoom, centre=slot.center[:2] - zoom * (low + high) / 2)
        return Space(fitted, ranges, size, ticks=((), (), ()))
