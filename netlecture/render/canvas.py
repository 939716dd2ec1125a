"""Paints frames as Manim's camera does, but only where they differ from the frame before."""

import hashlib
import operator
from collections import deque
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

import cairo
import numpy as np
from manim import Camera, Scene
from numpy.typing import NDArray

from netlecture.render.marks import Mark, MarkMaker, changed_marks, drawn_mobjects
from netlecture.render.stencils import Stencils
from netlecture.render.tiles import Grid

Pixels = NDArray[np.uint8]
Painter = Callable[[Mark, "cairo.Context[Any]"], None]

View = tuple[float, float, np.uint32]
"""The frame's width and height in the scene's units, and the packed background colour."""

_FRAMES_TO_SETTLE = 6


class Sketch(NamedTuple):
    """A frame that can be painted after its scene has moved on."""

    marks: list[Mark]
    view: View


class Sheet:
    """RGBA pixels to paint marks on."""

    def __init__(self, width: int, height: int, painter: Painter = Mark.paint) -> None:
        self._painter = painter
        self.pixels: Pixels = np.zeros((height, width, 4), np.uint8)
        self.packed = self.pixels.view(np.uint32)
        surface = cairo.ImageSurface.create_for_data(
            self.pixels.data, cairo.FORMAT_ARGB32, width, height
        )
        self._context = cairo.Context(surface)

    def show(self, marks: Sequence[Mark], view: View) -> Pixels:
        self.packed[:] = view[2]
        self.paint(marks, view)
        return self.pixels

    def paint(self, marks: Sequence[Mark], view: View) -> None:
        height, width, _ = self.pixels.shape
        scales = width / view[0], -(height / view[1])
        self._context.set_matrix(cairo.Matrix(scales[0], 0, 0, scales[1], width / 2, height / 2))
        for mark in marks:
            self._painter(mark, self._context)


class Canvas:
    """After `update`, `pixels` is right within the tiles that it returns.

    Marks spill over into other tiles, since clipping them would alter their edges. The bottom
    marks, while they stay as they are, are kept painted on a backdrop.
    """

    def __init__(self, width: int, height: int) -> None:
        self._stencils = Stencils(width, height)
        self._sheet, self._backdrop = (Sheet(width, height, self._stencils.paint) for _ in range(2))
        self.pixels = self._sheet.pixels
        self._grid, self._maker = Grid(width, height), MarkMaker()
        self._tiles: dict[Mark, int] = {}
        self._marks: list[Mark] = []
        self._on_backdrop = 0
        self._unchanged_lately: deque[int] = deque([0], _FRAMES_TO_SETTLE)
        self._view: View | None = None

    def sketch(self, scene: Scene) -> Sketch | Pixels:
        """What `update` needs."""
        return sketch_of(scene, self._maker)

    def update(self, sketch: Sketch | Pixels) -> int:
        if not isinstance(sketch, Sketch):
            return self._replace_with(sketch)
        (marks, view), dirty = sketch, 0
        if view != self._view:
            self._start_afresh(view)
            dirty = self._grid.everything
        known, under = self._tiles, self._grid.under
        tiles = {mark: known.get(mark) or under(mark.reach, *view[:2]) for mark in marks}
        for mark in changed_marks(self._marks, marks):
            dirty |= tiles.get(mark) or known[mark]
        if dirty:
            self._stencils.keep_only(marks)
            self._update_backdrop(marks, view)
            for rectangle in self._grid.rectangles(dirty):
                self._sheet.packed[rectangle] = self._backdrop.packed[rectangle]
            self._sheet.paint([m for m in marks[self._on_backdrop :] if tiles[m] & dirty], view)
        self._tiles, self._marks = tiles, marks
        return dirty

    def whole_picture(self) -> Pixels:
        """The frame of the last `update`."""
        return self._sheet.show(self._marks, self._view) if self._view else self.pixels

    def _start_afresh(self, view: View) -> None:
        self._view = view
        self._tiles, self._marks = {}, []
        self._stencils.keep_only([])
        self._backdrop.show([], view)
        self._on_backdrop = 0

    def _update_backdrop(self, marks: list[Mark], view: View) -> None:
        unchanged = sum(1 for _ in takewhile(bool, map(operator.is_, self._marks, marks)))
        self._unchanged_lately.append(unchanged)
        settled = min(self._unchanged_lately)
        if unchanged < self._on_backdrop:
            self._backdrop.show(marks[:settled], view)
            self._on_backdrop = settled
        elif settled > self._on_backdrop:
            self._backdrop.paint(marks[self._on_backdrop : settled], view)
            self._on_backdrop = settled

    def _replace_with(self, pixels: Pixels) -> int:
        if self._view is None and np.array_equal(pixels, self.pixels):
            return 0
        self.pixels[:] = pixels
        self._view = None
        return self._grid.everything


def sketch_of(scene: Scene, maker: MarkMaker) -> Sketch | Pixels:
    """Pixels are the camera's own, and last only until the next frame."""
    camera = scene.renderer.camera
    assert isinstance(camera, Camera)
    marks = maker.seen_by(camera, drawn_mobjects(scene))
    if marks is None:
        return camera_pixels(camera, scene)
    return Sketch([mark for mark in marks if mark.coats], view_of(camera))


def digest_of(sketch: Sketch | Pixels, is_exact: bool = True) -> bytes:
    """Equal for frames that are painted alike. Unless it is exact, colours are rounded."""
    if not isinstance(sketch, Sketch):
        return hashlib.sha256(sketch.data).digest()
    parts = [mark.as_bytes() if is_exact else mark.packed("f") for mark in sketch.marks]
    return hashlib.sha256(b"".join([repr(sketch.view).encode(), *parts])).digest()


def view_of(camera: Camera) -> View:
    assert camera.background is not None
    return camera.frame_width, camera.frame_height, camera.background[0, 0].view(np.uint32)[0]


def camera_pixels(camera: Camera, scene: Scene) -> Pixels:
    camera.reset()
    camera.capture_mobjects([*scene.mobjects, *scene.foreground_mobjects])
    return np.asarray(camera.pixel_array, np.uint8)
