"""Shapes that are cheap enough to work out again on every frame."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from typing import Literal, Self, TypeAlias

import numpy as np
from manim import CapStyleType, LineJointType, Mobject, VGroup, VMobject
from numpy.typing import ArrayLike

from netlecture.stage import geometry
from netlecture.stage.palette import current_theme
from netlecture.theme import rgb
from netmath import Floats

Marker: TypeAlias = Literal["disc", "ring", "square", "diamond"]
DIMMED = 0.3


class Depth(IntEnum):
    """What is drawn over what, whatever the order of adding."""

    FILL = -3
    GRID = -2
    GUIDE = -1
    LINE = 0
    DOT = 1
    BACKING = 2
    TEXT = 3


@cache
def _blank() -> VGroup:
    return VGroup(joint_type=LineJointType.ROUND, cap_style=CapStyleType.ROUND, stroke_width=0)


class Figure(VGroup):
    """A group of shapes and texts, which is played as one. It is a Manim `VGroup`.

    It copies a blank group, which is ten times quicker than Manim's constructor.
    """

    def __init__(self, *parts: VMobject) -> None:
        self.__dict__ = vars(self) | vars(_blank())
        self.submobjects = list(parts)
        self.updaters = []
        self.name = type(self).__name__
        self.points = np.empty((0, 3))
        self.fill_rgbas, self.stroke_rgbas = np.zeros((1, 4)), np.zeros((1, 4))
        self.background_stroke_rgbas = np.zeros((1, 4))

    def length_over_dim(self, dim: int) -> float:
        # Manim's own method, behind `width` and `height`, loops over the points in Python.
        values = self.get_all_points()[:, dim]
        return float(values.max() - values.min()) if len(values) else 0.0

    def update(self, dt: float = 0, recursive: bool = True) -> Self:
        # Manim's own method visits every path on every frame, though few have an updater.
        if self.updaters:
            super().update(dt, recursive=False)
        if recursive and not self.updating_suspended:
            for part in self.submobjects:
                if part.updaters or part.submobjects or not isinstance(part, Shape):
                    part.update(dt)
        return self

    def get_family(self, recurse: bool = True) -> list[Mobject]:
        return super().get_family(recurse) if self.submobjects else [self]

    def named(self, name: str) -> Self:
        """Set what `netlecture check` calls this."""
        self.name = name
        return self

    def at_depth(self, depth: float) -> Self:
        """Draw this over all that has a lower `Depth`."""
        for part in self.get_family():
            part.z_index = depth
        return self

    def pinned(self) -> Self:
        """Keep this in its place on the frame while the camera moves."""
        for part in self.get_family():
            vars(part)["is_pinned"] = True
        return self

    def faded(self, strength: float = DIMMED) -> Self:
        """Dim this at once. `netlecture check` then excuses its low contrast."""
        scale_opacity(self, strength)
        return self


class Shape(Figure):
    """One path, from cubic Bézier points."""

    def __init__(
        self,
        points: Floats,
        *,
        stroke: str | None = None,
        width: float = 4,
        fill: str | None = None,
        opacity: float = 1,
        depth: float = Depth.LINE,
    ) -> None:
        super().__init__()
        if np.count_nonzero(np.isfinite(points)) < np.size(points):
            raise ValueError("a shape has a point that is not finite")
        self.points = points
        self.z_index = depth
        # Both colours are always set, so that morphing never passes through black.
        self.stroke_rgbas[0] = (*_rgb(stroke or fill), opacity if stroke else 0)
        self.fill_rgbas[0] = (*_rgb(fill or stroke), opacity if fill else 0)
        self.stroke_width = width if stroke else 0


def lines(
    segments: ArrayLike,
    color: str | None = None,
    width: float = 4,
    *,
    dashed: bool = False,
    period: float = 0.17,
) -> Shape:
    """Separate segments, each a (start, end) pair of points. Dashes repeat after `period`."""
    pairs = np.asarray(segments, dtype=np.float64)
    points = geometry.straight_curves(geometry.dashes(pairs, period) if dashed else pairs)
    return Shape(points, stroke=color or current_theme().ink, width=width).named("line")


def path(
    corners: ArrayLike, color: str | None = None, width: float = 4, *, dashed: bool = False
) -> Shape:
    """A line through these corners."""
    return lines(geometry.segments_of(corners), color, width, dashed=dashed)


def arc(centre: ArrayLike, radius: float, start: float = 0, end: float = 360) -> Floats:
    """Corners for a `path` along a circle, from one angle to another, in degrees from the right."""
    angles = np.radians(np.linspace(start, end, 65))
    spokes = np.column_stack([np.cos(angles), np.sin(angles)])
    return np.asarray(geometry.in_space(centre) + radius * geometry.in_space(spokes))


def area(polygons: Iterable[ArrayLike], color: str, opacity: float = 0.15) -> Shape:
    """Filled polygons, behind everything else."""
    points = geometry.outlines(polygons)
    return Shape(points, fill=color, opacity=opacity, depth=Depth.FILL).named("area")


_MARKERS = {
    "disc": geometry.unit_circle(),
    "ring": geometry.unit_circle(),
    "square": 0.88 * geometry.outlines([[(1, 1), (-1, 1), (-1, -1), (1, -1)]]),
    "diamond": 1.25 * geometry.outlines([[(1, 0), (0, 1), (-1, 0), (0, -1)]]),
}


def dots(
    centres: ArrayLike, color: str | None = None, radius: float = 0.09, marker: Marker = "disc"
) -> Shape:
    """A marker at one point, or at each of many."""
    theme = current_theme()
    places = (
        geometry.in_space(centres).reshape(-1, 1, 3) if np.size(centres) else np.empty((0, 1, 3))
    )
    points = (places + radius * _MARKERS[marker]).reshape(-1, 3)
    if marker == "ring":
        shape = Shape(points, stroke=color or theme.ink, fill=theme.background).named("ring")
    else:
        shape = Shape(points, fill=color or theme.ink).named("dot")
    vars(shape)["marker_points"] = len(_MARKERS[marker])
    return shape.at_depth(Depth.DOT)


def arrow(
    start: ArrayLike, end: ArrayLike, color: str | None = None, width: float = 4, head: float = 0.16
) -> Shape:
    """An arrow from one point to another. `head` is the length of its tip."""
    tail, tip = geometry.in_space(start), geometry.in_space(end)
    length = float(np.linalg.norm(tip - tail))
    back = (tail - tip) / max(length, 1e-9) * min(head, length / 2)
    side = 0.6 * np.array([-back[1], back[0], 0])
    strokes = [(tail, tip), (tip + back + side, tip), (tip, tip + back - side)]
    return lines(strokes if head else strokes[:1], color, width).named("arrow")


def tick(centre: ArrayLike, color: str | None = None, size: float = 0.15) -> Shape:
    """A tick, for what is right."""
    corners = size * geometry.in_space([(-1, 0), (-0.3, -0.8), (1, 0.9)])
    return path(geometry.in_space(centre) + corners, color, 5).named("tick")


def cross(centre: ArrayLike, color: str | None = None, size: float = 0.13) -> Shape:
    """A cross, for what is wrong."""
    strokes = size * geometry.in_space([[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]])
    return lines(geometry.in_space(centre) + strokes, color, 5).named("cross")


def corners_around(mobject: Mobject, padding: float) -> Floats:
    points = mobject.get_all_points()[:, :2]
    (left, bottom), (right, top) = points.min(axis=0) - padding, points.max(axis=0) + padding
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)])


def outline(mobject: Mobject, color: str | None = None, padding: float = 0.12) -> Shape:
    """A frame around something, to point it out."""
    edges = geometry.segments_of(corners_around(mobject, padding), closed=True)
    return lines(edges, color or current_theme().accent, 3).named("outline")


def underline(mobject: Mobject, color: str | None = None, gap: float = 0.1) -> Shape:
    """A line under something, to point it out."""
    *_, right, left = corners_around(mobject, 0) - (0, gap)
    return path([left, right], color or current_theme().accent).named("underline")


def is_pinned(part: Mobject) -> bool:
    return bool(vars(part).get("is_pinned"))


def anchor_at(part: Mobject, point: Floats) -> None:
    """Under a moving camera the part keeps its size, and this point its place in the scene."""
    vars(part)["to_anchor"] = point - part.points[0]


def anchors_of(part: Mobject) -> Floats | None:
    """The anchor of a text, or for each point of some dots, the centre of its dot."""
    if "to_anchor" in vars(part):
        return np.asarray(part.points[0] + part.to_anchor)
    count = vars(part).get("marker_points")
    if count and len(part.points) % count == 0:
        return np.asarray(part.points.reshape(-1, count, 3).mean(axis=1).repeat(count, axis=0))
    return None


def presence(mobject: Mobject) -> float:
    """The share of its own opacity that dimming or fading has left it."""
    return float(vars(mobject).get("presence", 1.0))


def scale_opacity(mobject: Mobject, ratio: float) -> None:
    for part in mobject.get_family():
        vars(part)["presence"] = presence(part) * ratio
        if isinstance(part, VMobject):
            for rgbas in (part.fill_rgbas, part.stroke_rgbas, part.background_stroke_rgbas):
                for row in range(len(rgbas)):
                    rgbas[row, 3] = min(rgbas[row, 3] * ratio, 1)


def round_opacity(mobject: Mobject) -> None:
    """Removes the error of repeated scaling, which depends on how many frames were played."""
    for part in mobject.get_family():
        vars(part)["presence"] = round(presence(part), 9)
        if isinstance(part, VMobject):
            for rgbas in (part.fill_rgbas, part.stroke_rgbas, part.background_stroke_rgbas):
                for row in range(len(rgbas)):
                    rgbas[row, 3] = round(float(rgbas[row, 3]), 9)


def _rgb(color: str | None) -> tuple[float, float, float]:
    try:
        return rgb(str(color or current_theme().ink))
    except ValueError:
        raise ValueError(f'{color!r} is no colour; give "#RRGGBB", or self.theme.accent') from None
