"""The last picture of each step, without the heading: a figure for print or for a slide."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import Any, Generic, TypeVar

import cairo
import numpy as np
from manim import Camera
from PIL import Image

from netlecture.core.quality import Quality
from netlecture.core.timeline import Timeline
from netlecture.render.canvas import Pixels, Sheet, View, view_of
from netlecture.render.marks import Color, Mark, MarkMaker, drawn_mobjects
from netlecture.render.playback import ENDS_ONLY
from netlecture.render.svg import svg_of
from netlecture.stage.playing.director import director_of
from netlecture.stage.playing.lesson import Lesson

FIGURE = Quality(1920, 1080, 30)
_POINTS_A_PIXEL = 0.5
_MARGIN = 20

Kept = TypeVar("Kept")
Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""


@dataclass(frozen=True)
class Snapshot:
    """Marks; or, for a frame with images, gradients or one of Manim's own cameras, pixels."""

    view: View
    marks: Sequence[Mark] = ()
    raster: bytes | None = None
    """Compressed, since a frame takes 8 MB."""

    def save(self, path: Path) -> None:
        """Cropped to what can be seen, as SVG, PDF or PNG."""
        path.write_bytes({".svg": self.svg, ".pdf": self.pdf, ".png": self.png}[path.suffix]())

    def svg(self) -> bytes:
        if self.raster is not None:
            return self._by_cairo(cairo.SVGSurface)
        left, top, right, bottom = _crop(self._pixels(), self.view)
        to_pixels = self._to_pixels * cairo.Matrix(x0=-left, y0=-top)
        size = right - left, bottom - top
        return svg_of(self.marks, to_pixels, size, _POINTS_A_PIXEL, self._background).encode()

    def pdf(self) -> bytes:
        return self._by_cairo(cairo.PDFSurface)

    def png(self) -> bytes:
        pixels, file = self._pixels(), BytesIO()
        Image.fromarray(pixels).crop(_crop(pixels, self.view)).convert("RGB").save(file, "PNG")
        return file.getvalue()

    def _pixels(self) -> Pixels:
        if self.raster is None:
            return Sheet(FIGURE.width, FIGURE.height).show(self.marks, self.view)
        flat = np.frombuffer(zlib.decompress(self.raster), np.uint8)
        return flat.reshape(FIGURE.height, FIGURE.width, 4)

    @property
    def _background(self) -> Color:
        red, green, blue, _ = self.view[2].tobytes()
        return red / 255, green / 255, blue / 255, 1

    @property
    def _to_pixels(self) -> cairo.Matrix:
        width, height, _ = self.view
        scales = FIGURE.width / width, -FIGURE.height / height
        return cairo.Matrix(scales[0], 0, 0, scales[1], FIGURE.width / 2, FIGURE.height / 2)

    def _by_cairo(self, kind: type[cairo.SVGSurface | cairo.PDFSurface]) -> bytes:
        pixels, file = self._pixels(), BytesIO()
        left, top, right, bottom = _crop(pixels, self.view)
        size = (right - left) * _POINTS_A_PIXEL, (bottom - top) * _POINTS_A_PIXEL
        with kind(file, *size) as surface:
            if isinstance(surface, cairo.SVGSurface):
                # Cairo 1.16 takes the size in points, and 1.18 in pixels.
                surface.set_document_unit(cairo.SVGUnit.PT)
            context = cairo.Context(surface)
            context.scale(_POINTS_A_PIXEL, _POINTS_A_PIXEL)
            context.translate(-left, -top)
            if self.raster is None:
                self._paint_marks(context)
            else:
                _paint_raster(context, pixels)
        return file.getvalue()

    def _paint_marks(self, context: "cairo.Context[Any]") -> None:
        context.set_source_rgba(*self._background)
        context.paint()
        context.transform(self._to_pixels)
        for mark in self.marks:
            fill, stroke, behind = map(_swapped, (mark.fill, mark.stroke, mark.behind))
            replace(mark, fill=fill, stroke=stroke, behind=behind).paint(context)


class LastPictures(Generic[Kept]):
    """The viewer that keeps what `keep` makes of a snapshot of each step, as soon as that step is
    over. Play it at the size `FIGURE`."""

    stride = ENDS_ONLY

    def __init__(self, keep: Callable[[Snapshot], Kept]) -> None:
        self._maker, self._keep = MarkMaker(), keep
        self._kept: list[Kept] = []
        self._step = 0
        self._latest: Snapshot | None = None

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        if not is_moving:
            step = director_of(lesson).steps_done
            if self._latest and step != self._step:
                self._kept.append(self._keep(self._latest))
            self._step, self._latest = step, self._snapshot(lesson)

    def of(self, timeline: Timeline) -> list[Kept]:
        # The closing hold extends the last step, so it supplies that step's picture.
        assert self._latest
        return [*self._kept[: len(timeline.steps) - 1], self._keep(self._latest)]

    def _snapshot(self, lesson: Lesson) -> Snapshot:
        camera, heading = lesson.renderer.camera, director_of(lesson).heading
        assert isinstance(camera, Camera)
        hidden = set(heading.get_family())
        drawn = [mobject for mobject in drawn_mobjects(lesson) if mobject not in hidden]
        if (marks := self._maker.seen_by(camera, drawn)) is not None:
            return Snapshot(view_of(camera), marks)
        camera.reset()
        shown = [*lesson.mobjects, *lesson.foreground_mobjects]
        camera.capture_mobjects([mobject for mobject in shown if mobject not in hidden])
        return Snapshot(view_of(camera), raster=zlib.compress(camera.pixel_array.tobytes(), 1))


def _crop(pixels: Pixels, view: View) -> Box:
    """Found in pixels, since covers in the background's colour are marks too."""
    is_ink = pixels.view(np.uint32)[..., 0] != view[2]
    columns, rows = (np.flatnonzero(is_ink.any(axis=axis)) for axis in (0, 1))
    height, width = is_ink.shape
    if not rows.size:
        return 0, 0, width, height
    low = np.maximum(np.array([columns[0], rows[0]]) - _MARGIN, 0)
    high = np.minimum(np.array([columns[-1], rows[-1]]) + 1 + _MARGIN, (width, height))
    return int(low[0]), int(low[1]), int(high[0]), int(high[1])


def _swapped(color: Color) -> Color:
    """A mark swaps red and blue as it paints, for the sake of pixels in memory."""
    return color[2], color[1], color[0], color[3]


def _paint_raster(context: "cairo.Context[Any]", pixels: Pixels) -> None:
    height, width, _ = pixels.shape
    blue_first = np.ascontiguousarray(pixels[..., [2, 1, 0, 3]])
    context.set_source_surface(
        cairo.ImageSurface.create_for_data(blue_first.data, cairo.FORMAT_RGB24, width, height)
    )
    context.paint()
