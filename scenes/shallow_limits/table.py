"""The table on which everything lies, the camera that keeps it in view, and the colours."""

from dataclasses import astuple

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats

from .facts import SIDE, folds

WHOLE, ROOMY = (SIDE, SIDE, 1.1), (SIDE, SIDE, 2.7)
"""Extents for the egg box at rest, and while its halves turn."""
HEIGHT_SCALE = 0.72
_IN_VIEW = [(1, 1, 2), (2, 1, 2), (2, 2, 1.1), (4, 3, 1.4), (5.5, 4.2, 1.5), (8, 6, 1.5), WHOLE]
"""The width, depth and headroom that the camera takes in, after each opening."""


def shallow_color() -> str:
    return current_theme().unit5


def folding_color() -> str:
    return current_theme().unit4


def target_color() -> str:
    theme = current_theme()
    return theme.accent if theme.is_dark else theme.shade(theme.accent, 1.42)


def paper_color() -> str:
    theme = current_theme()
    return theme.ink if theme.is_dark else theme.shade(theme.muted, 1.8)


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
        return self.space().to_frame(places)

    @derived
    def space(self) -> Space:
        stops = range(folds + 1)
        usual = np.array([np.interp(self.opened.value, stops, row) for row in np.array(_IN_VIEW).T])
        width, depth, top = usual + (self.extent.value - WHOLE) * usual[0] / SIDE
        top += self.headroom.value
        ranges, size = [(0, width), (0, depth), (0, 1)], (width, depth, HEIGHT_SCALE)
        turn, tilt = self.angles.value
        # From overhead, perspective would bend the straight creases.
        nearness = np.interp(tilt, (60, 90), (1, 0.01))
        camera = Perspective(turn=turn, tilt=tilt, distance=(2.2 * (width + depth) + 2) / nearness)
        corners = [(-1, 0, 1), (1, 0, 1), (-1, 0, -1), (1, 1, -1)]
        reach = width / 2, top * HEIGHT_SCALE, depth / 2
        camera = camera.framing(np.multiply(corners, reach), Box(*self.slot.value))
        return Space(camera, ranges, size, ticks=((), (), ()))
