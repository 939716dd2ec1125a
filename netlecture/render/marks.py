"""A frame as a list of marks: frozen paths with their colours, which compare by identity."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Any

import cairo
import numpy as np
from manim import Camera, Mobject, PMobject, Scene, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP
from manim.mobject.types.image_mobject import AbstractImageMobject

from netmath._arrays import Floats

Color = tuple[float, float, float, float]
Bounds = tuple[float, float, float, float]
"""Left, bottom, right, top."""

_MITRE_LIMIT = 10
_VISIBLE_KINDS = (VMobject, PMobject, AbstractImageMobject)


class Outline:
    """A mobject's points, as the Cairo path that Manim's camera would make of them."""

    def __init__(self, mobject: VMobject) -> None:
        is_finite = np.isfinite(mobject.points).all()
        self.points: Floats = np.array(mobject.points if is_finite else np.zeros((1, 3)))
        spans = mobject.get_subpath_split_indices_from_points(self.points, n_dims=2)
        self._subpaths: list[list[int]] = np.asarray(spans).tolist()
        self._coincide = mobject.consider_points_equals_2d
        self._paths: dict[int, cairo.Path] = {}

    @cached_property
    def bounds(self) -> Bounds:
        xs, ys = self.points[:, 0], self.points[:, 1]
        return float(xs.min()), float(ys.min()), float(xs.max()), float(ys.max())

    def trace(self, context: "cairo.Context[Any]") -> None:
        context.new_path()
        # Cairo rounds a path to the pixels of the context that it was made on.
        scale = round(context.get_matrix().xx * 1000)
        if scale in self._paths:
            context.append_path(self._paths[scale])
            return
        flat = self.points[:, :2].ravel().tolist()
        curve_to = context.curve_to
        for start, end in self._subpaths:
            context.new_sub_path()
            context.move_to(flat[2 * start], flat[2 * start + 1])
            for first in range(2 * start + 2, 2 * end - 5, 8):
                curve_to(*flat[first : first + 6])
            if self._coincide(self.points[start], self.points[end - 1]):
                context.close_path()
        self._paths[scale] = context.copy_path()


@dataclass(frozen=True, eq=False)
class Mark:
    outline: Outline
    fill: Color
    stroke: Color
    width: float
    behind: Color
    behind_width: float
    join: cairo.LineJoin
    cap: cairo.LineCap

    @cached_property
    def reach(self) -> Bounds:
        """Nothing is painted outside these bounds."""
        spike = _MITRE_LIMIT if self.join == cairo.LineJoin.MITER else 1.5
        extra = spike * max(abs(self.width), abs(self.behind_width)) / 2
        left, bottom, right, top = self.outline.bounds
        return left - extra, bottom - extra, right + extra, top + extra

    def paint(self, context: "cairo.Context[Any]") -> None:
        self.outline.trace(context)
        self._stroke(context, self.behind, self.behind_width)
        if self.fill[3]:
            _use_color(context, self.fill)
            context.fill_preserve()
        self._stroke(context, self.stroke, self.width)

    def _stroke(self, context: "cairo.Context[Any]", color: Color, width: float) -> None:
        if width and color[3]:
            _use_color(context, color)
            context.set_line_width(width)
            context.set_line_join(self.join)
            context.set_line_cap(self.cap)
            context.stroke_preserve()


class MarkMaker:
    """Gives a mobject that looks as one did on the last frame the same `Mark` as then."""

    def __init__(self) -> None:
        self._outlines: dict[bytes, Outline] = {}
        self._marks: dict[tuple[object, ...], Mark] = {}

    def marks(self, mobjects: Iterable[VMobject], line_scale: float) -> list[Mark]:
        outlines: dict[bytes, Outline] = {}
        marks: dict[tuple[object, ...], Mark] = {}
        made = []
        for mobject in mobjects:
            points = mobject.points.tobytes()
            outline = self._outlines.get(points) or outlines.get(points) or Outline(mobject)
            key = (
                outline,
                mobject.get_fill_rgbas().tobytes(),
                mobject.get_stroke_rgbas().tobytes(),
                mobject.stroke_width,
                mobject.background_stroke_width and mobject.get_stroke_rgbas(True).tobytes(),
                mobject.background_stroke_width,
                mobject.joint_type,
                mobject.cap_style,
                line_scale,
            )
            mark = self._marks.get(key) or marks.get(key) or _mark(mobject, outline, line_scale)
            outlines[points], marks[key] = outline, mark
            made.append(mark)
        self._outlines, self._marks = outlines, marks
        return made


def _mark(mobject: VMobject, outline: Outline, line_scale: float) -> Mark:
    return Mark(
        outline,
        tuple(mobject.get_fill_rgbas()[0].tolist()),
        tuple(mobject.get_stroke_rgbas()[0].tolist()),
        mobject.get_stroke_width() * line_scale,
        tuple(mobject.get_stroke_rgbas(background=True)[0].tolist()),
        mobject.get_stroke_width(background=True) * line_scale,
        LINE_JOIN_MAP[mobject.joint_type],
        CAP_STYLE_MAP[mobject.cap_style],
    )


def drawn_mobjects(scene: Scene) -> list[Mobject]:
    """What Manim's camera would draw, bottom first."""
    found: dict[Mobject, None] = {}

    def collect(mobjects: list[Mobject]) -> None:
        for mobject in mobjects:
            if len(mobject.points) and isinstance(mobject, _VISIBLE_KINDS):
                # A mobject that is listed twice is drawn at its last place.
                found.pop(mobject, None)
                found[mobject] = None
            if mobject.submobjects:
                collect(mobject.submobjects)

    collect([*scene.mobjects, *scene.foreground_mobjects])
    return sorted(found, key=attrgetter("z_index"))


def plain_paths(camera: Camera, mobjects: list[Mobject]) -> list[VMobject] | None:
    """The mobjects, if marks can show them all; otherwise Manim's camera must."""
    is_plain_camera = (
        type(camera) is Camera
        and camera.background_image is None
        and camera.use_z_index
        and not np.any(camera.frame_center)
    )
    paths = [
        mobject
        for mobject in mobjects
        if isinstance(mobject, VMobject)
        and len(mobject.get_fill_rgbas()) == len(mobject.get_stroke_rgbas()) == 1
        and len(mobject.get_stroke_rgbas(background=True)) == 1
        and not mobject.get_background_image()
    ]
    return paths if is_plain_camera and len(paths) == len(mobjects) else None


def _use_color(context: "cairo.Context[Any]", color: Color) -> None:
    # Cairo stores blue first; swapping here leaves RGBA in memory.
    context.set_source_rgba(color[2], color[1], color[0], color[3])
