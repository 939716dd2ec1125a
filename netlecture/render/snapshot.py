"""The last picture of each step, without the heading: a figure for print or for a slide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import cairo
import numpy as np
from manim import Camera
from PIL import Image

from netlecture.core.quality import Quality
from netlecture.core.timeline import Timeline
from netlecture.render.canvas import Pixels, Sheet, View, view_of
from netlecture.render.marks import Color, Mark, MarkMaker, drawn_mobjects
from netlecture.render.playback import ENDS_ONLY
from netlecture.stage.playing.director import director_of
from netlecture.stage.playing.lesson import Lesson

FIGURE = Quality(1920, 1080, 30)
_POINTS_A_PIXEL = 0.5
_MARGIN = 20
_SURFACES: dict[str, Callable[[str, float, float], cairo.Surface]] = {
    ".svg": cairo.SVGSurface,
    ".pdf": cairo.PDFSurface,
}


@dataclass(frozen=True)
class Snapshot:
    """Marks; or, for a frame with images, gradients or one of Manim's own cameras, pixels."""

    view: View
    marks: Sequence[Mark] = ()
    raster: Pixels | None = None

    def save(self, path: Path) -> None:
        """Cropped to what can be seen, as SVG, PDF or PNG."""
        left, top, right, bottom = self._crop
        if path.suffix == ".png":
            Image.fromarray(self._pixels[top:bottom, left:right]).convert("RGB").save(path)
            return
        size = (right - left) * _POINTS_A_PIXEL, (bottom - top) * _POINTS_A_PIXEL
        with _SURFACES[path.suffix](str(path), *size) as surface:
            context = cairo.Context(surface)
            context.scale(_POINTS_A_PIXEL, _POINTS_A_PIXEL)
            context.translate(-left, -top)
            if self.raster is None:
                self._paint_marks(context)
            else:
                _paint_raster(context, self.raster)

    @cached_property
    def _pixels(self) -> Pixels:
        if self.raster is not None:
            return self.raster
        return Sheet(FIGURE.width, FIGURE.height).show(self.marks, self.view)

    @property
    def _crop(self) -> tuple[int, int, int, int]:
        """Found in pixels, since covers in the background's colour are marks too."""
        is_ink = self._pixels.view(np.uint32)[..., 0] != self.view[2]
        columns, rows = (np.flatnonzero(is_ink.any(axis=axis)) for axis in (0, 1))
        height, width = is_ink.shape
        if not rows.size:
            return 0, 0, width, height
        low = np.maximum(np.array([columns[0], rows[0]]) - _MARGIN, 0)
        high = np.minimum(np.array([columns[-1], rows[-1]]) + 1 + _MARGIN, (width, height))
        return int(low[0]), int(low[1]), int(high[0]), int(high[1])

    def _paint_marks(self, context: "cairo.Context[Any]") -> None:
        width, height, background = self.view
        context.set_source_rgb(*(level / 255 for level in background.tobytes()[:3]))
        context.paint()
        context.translate(FIGURE.width / 2, FIGURE.height / 2)
        context.scale(FIGURE.width / width, -FIGURE.height / height)
        for mark in self.marks:
            fill, stroke, behind = map(_swapped, (mark.fill, mark.stroke, mark.behind))
            replace(mark, fill=fill, stroke=stroke, behind=behind).paint(context)


class LastPictures:
    """The viewer that keeps a snapshot of each step. Play it at the size `FIGURE`."""

    stride = ENDS_ONLY

    def __init__(self) -> None:
        self._maker = MarkMaker()
        self._kept: dict[int, Snapshot] = {}

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        if not is_moving:
            self._kept[director_of(lesson).steps_done] = self._snapshot(lesson)

    def of(self, timeline: Timeline) -> list[Snapshot]:
        # The closing hold extends the last step, so it supplies that step's picture.
        kept = list(self._kept.values())
        return [*kept[: len(timeline.steps) - 1], kept[-1]]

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
        return Snapshot(view_of(camera), raster=np.array(camera.pixel_array, np.uint8))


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
