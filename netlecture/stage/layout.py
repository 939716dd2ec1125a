"""Rectangular slots of the frame, in Manim's units: the frame is 14.2 wide and 8 high."""

from dataclasses import astuple, dataclass

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import geometry
from netmath import Floats


@dataclass(frozen=True)
class Box:
    """A rectangle of the frame, in Manim's units, that a component is fitted into."""

    left: float
    right: float
    bottom: float
    top: float

    @property
    def width(self) -> float:
        """From left to right."""
        return self.right - self.left

    @property
    def height(self) -> float:
        """From bottom to top."""
        return self.top - self.bottom

    @property
    def center(self) -> Floats:
        """The point in its middle."""
        return self.at(0.5, 0.5)

    @property
    def corners(self) -> Floats:
        """Anticlockwise, from the bottom left."""
        return np.array([self.at(0, 0), self.at(1, 0), self.at(1, 1), self.at(0, 1)])

    def at(self, across: float, up: float) -> Floats:
        """The point at these shares of the width and height, from the bottom left."""
        return np.array([self.left + across * self.width, self.bottom + up * self.height, 0.0])

    def columns(self, *shares: float, gap: float = 0.4) -> list["Box"]:
        """Slots from left to right, with widths in these proportions."""
        spans = _spans(self.width, shares, gap)
        return [Box(self.left + a, self.left + b, self.bottom, self.top) for a, b in spans]

    def rows(self, *shares: float, gap: float = 0.2) -> list["Box"]:
        """Slots from top to bottom, with heights in these proportions."""
        spans = _spans(self.height, shares, gap)
        return [Box(self.left, self.right, self.top - b, self.top - a) for a, b in spans]

    def inset(self, left: float = 0, right: float = 0, bottom: float = 0, top: float = 0) -> "Box":
        """The box that is left when these margins are taken off."""
        return Box(self.left + left, self.right - right, self.bottom + bottom, self.top - top)

    def towards(self, other: "Box", share: float) -> "Box":
        """The box that is `share` of the way from this one to `other`."""
        edges = zip(astuple(self), astuple(other), strict=True)
        return Box(*(start + share * (end - start) for start, end in edges))

    def crop_lines(self, segments: ArrayLike) -> Floats:
        """The parts of these (start, end) pairs of points that are inside it."""
        pairs = np.asarray(segments, dtype=np.float64)[..., :2]
        return geometry.clipped_segments(pairs, *self.corners[::2, :2])

    def crop_polygon(self, corners: ArrayLike) -> Floats:
        """The corners of the part of a polygon that is inside it."""
        points = np.asarray(corners, dtype=np.float64)
        return geometry.clipped_polygon(points, *self.corners[::2, :2])

    def with_aspect(self, width_over_height: float) -> "Box":
        """The largest centred box of that shape."""
        spare_width = max(0.0, self.width - self.height * width_over_height) / 2
        spare_height = max(0.0, self.height - self.width / width_over_height) / 2
        return self.inset(spare_width, spare_width, spare_height, spare_height)


def _spans(length: float, shares: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    unit = (length - gap * (len(shares) - 1)) / sum(shares)
    starts = (unit * sum(shares[:i]) + gap * i for i in range(len(shares)))
    return [(start, start + unit * share) for start, share in zip(starts, shares, strict=True)]


FRAME = Box(-64 / 9, 64 / 9, -4, 4)
CAPTION_TOP = FRAME.bottom + 0.12 * FRAME.height
STAGE = Box(FRAME.left + 0.5, FRAME.right - 0.5, CAPTION_TOP + 0.1, FRAME.top - 0.35)
"""All that a lesson may draw on: above the captions, and inside the margins."""

TOP = (0, 3.5)
"""The middle of the line that holds the title, a question or a headline."""

UNDER_HEADLINE = STAGE.inset(top=0.65)
"""The stage without that line. Draw here while a title, a question or a headline shows."""
