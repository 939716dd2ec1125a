"""A frame as a list of marks: frozen paths with their colours, which compare by identity."""

import struct
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import filterfalse
from operator import attrgetter
from typing import Any

import cairo
from manim import Camera, Mobject, PMobject, Scene, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP
from manim.mobject.types.image_mobject import AbstractImageMobject

from netlecture.render.outline import Bounds, Outline
from netlecture.stage.manim_hooks import LensCamera

Color = tuple[float, float, float, float]

MITRE_LIMIT = 10
_VISIBLE_KINDS = (VMobject, PMobject, AbstractImageMobject)


@dataclass(eq=False, slots=True)
class Mark:
    outline: Outline
    fill: Color
    stroke: Color
    width: float
    behind: Color
    behind_width: float
    join: cairo.LineJoin
    cap: cairo.LineCap
    is_faithful: bool
    """False for a path with a gradient or a picture on it, which only Manim's camera can paint."""
    coats: list[tuple[Color, float | None]] = field(init=False)
    """The colour and width of each stroke that shows, and of the fill, bottom first."""
    shape: object = field(init=False)
    """Equal for marks that differ only in colour."""
    _bytes: bytes = field(init=False, default=b"")

    def __post_init__(self) -> None:
        coats = (self.behind, self.behind_width), (self.fill, None), (self.stroke, self.width)
        self.coats = [(color, width) for color, width in coats if color[3] and width != 0]
        self.shape = self.outline, self.join, self.cap, *(width for _, width in self.coats)

    @property
    def reach(self) -> Bounds:
        """Nothing is painted outside these bounds."""
        spike = MITRE_LIMIT if self.join == cairo.LineJoin.MITER else 1.5
        extra = spike * max(self.width, self.behind_width) / 2
        left, bottom, right, top = self.outline.bounds
        return left - extra, bottom - extra, right + extra, top + extra

    def as_bytes(self) -> bytes:
        """All that decides how it is painted."""
        self._bytes = self._bytes or self.packed("d")
        return self._bytes

    def packed(self, precision: str) -> bytes:
        """`precision` is that of its colours and widths, as a format of `struct`."""
        looks = *self.fill, *self.stroke, *self.behind, self.width, self.behind_width
        return self.outline.digest + struct.pack(f"14{precision}2b", *looks, self.join, self.cap)

    def paint(self, context: "cairo.Context[Any]") -> None:
        self.outline.trace(context)
        for color, width in self.coats:
            use_color(context, color)
            self.cover(context, width)

    def cover(self, context: "cairo.Context[Any]", width: float | None) -> None:
        """Strokes the context's path, or for no width, fills it."""
        if width is None:
            context.fill_preserve()
            return
        context.set_line_width(width)
        context.set_line_join(self.join)
        context.set_line_cap(self.cap)
        context.stroke_preserve()


class MarkMaker:
    """Gives a mobject that looks as one did on the last frame the same `Mark` as then."""

    def __init__(self) -> None:
        self._points: dict[VMobject, bytes] = {}
        self._outlines: dict[bytes, Outline] = {}
        self._marks: dict[tuple[object, ...], Mark] = {}

    def marks(self, mobjects: Iterable[VMobject], line_scale: float) -> list[Mark]:
        points_of: dict[VMobject, bytes] = {}
        outlines: dict[bytes, Outline] = {}
        marks: dict[tuple[object, ...], Mark] = {}
        made = []
        for mobject in mobjects:
            points, before = mobject.points.tobytes(), self._points.get(mobject)
            if points == before:
                # The old bytes know their hash, which takes far longer than this comparison.
                points = before
            outline = self._outlines.get(points) or outlines.get(points) or Outline(mobject)
            key = (
                outline,
                mobject.get_fill_rgbas().tobytes(),
                mobject.get_stroke_rgbas().tobytes(),
                mobject.stroke_width,
                mobject.background_stroke_width and mobject.get_stroke_rgbas(True).tobytes(),
                mobject.background_stroke_width,
                # An enum is slow to hash, and `id` calls the audit hook that watches a build.
                mobject.joint_type._value_,
                mobject.cap_style._value_,
                line_scale,
                not mobject.background_image,
            )
            mark = self._marks.get(key) or marks.get(key) or _mark(mobject, outline, line_scale)
            points_of[mobject], outlines[points], marks[key] = points, outline, mark
            made.append(mark)
        self._points, self._outlines, self._marks = points_of, outlines, marks
        return made

    def seen_by(self, camera: Camera, mobjects: list[Mobject]) -> list[Mark] | None:
        """Their marks, if marks can show them all; otherwise Manim's camera must."""
        is_plain_camera = (
            isinstance(camera, LensCamera)
            and camera.background_image is None
            and camera.use_z_index
            and not any(camera.frame_center)
        )
        paths = [mobject for mobject in mobjects if isinstance(mobject, VMobject)]
        if not is_plain_camera or len(paths) < len(mobjects):
            return None
        marks = self.marks(paths, camera.cairo_line_width_multiple)
        return marks if all(map(attrgetter("is_faithful"), marks)) else None


def _mark(mobject: VMobject, outline: Outline, line_scale: float) -> Mark:
    fill, stroke = mobject.get_fill_rgbas().tolist(), mobject.get_stroke_rgbas().tolist()
    behind = mobject.get_stroke_rgbas(background=True).tolist()
    return Mark(
        outline,
        tuple(fill[0]),
        tuple(stroke[0]),
        mobject.get_stroke_width() * line_scale,
        tuple(behind[0]),
        mobject.get_stroke_width(background=True) * line_scale,
        LINE_JOIN_MAP[mobject.joint_type],
        CAP_STYLE_MAP[mobject.cap_style],
        len(fill) == len(stroke) == len(behind) == 1 and not mobject.background_image,
    )


def changed_marks(before: Sequence[Mark], after: Sequence[Mark]) -> set[Mark]:
    """The marks that came, went or changed places. Away from them, both lists look the same."""
    if before == after:
        return set()
    old, new = set(before), set(after)
    if len(old) == len(before) and len(new) == len(after):
        changed = old ^ new
    else:
        changed = {mark for mark, _ in Counter(before).items() ^ Counter(after).items()}
    was, now = (list(filterfalse(changed.__contains__, marks)) for marks in (before, after))
    if was == now:
        return changed
    return changed.union(*(pair for pair in zip(was, now, strict=True) if pair[0] is not pair[1]))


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
    drawn, camera = sorted(found, key=attrgetter("z_index")), scene.renderer.camera
    return camera.lens.seen(drawn) if isinstance(camera, LensCamera) else drawn


def use_color(context: "cairo.Context[Any]", color: Color) -> None:
    # Cairo stores blue first; swapping here leaves RGBA in memory.
    context.set_source_rgba(color[2], color[1], color[0], color[3])
