"""Paints frames as Manim's camera does, but only where they differ from the frame before."""

from collections.abc import Sequence
from typing import Any

import cairo
import numpy as np
from manim import Camera, Scene
from numpy.typing import NDArray

from netlecture.render.marks import Mark, MarkMaker, drawn_mobjects, plain_paths
from netlecture.render.tiles import ALL_TILES, changed_marks, strips, tiles_under

Pixels = NDArray[np.uint8]


class Canvas:
    """`pixels` is RGBA. After `update`, it is right within the tiles that `update` returns."""

    def __init__(self, width: int, height: int) -> None:
        self.pixels: Pixels = np.zeros((height, width, 4), np.uint8)
        surface = cairo.ImageSurface.create_for_data(
            self.pixels.data, cairo.FORMAT_ARGB32, width, height
        )
        self._context = cairo.Context(surface)
        self._maker = MarkMaker()
        self._tiles: dict[Mark, int] = {}
        self._marks: list[Mark] = []
        self._view: tuple[Any, ...] | None = None

    def update(self, scene: Scene) -> int:
        camera = scene.renderer.camera
        assert isinstance(camera, Camera) and camera.background is not None
        paths = plain_paths(camera, drawn_mobjects(scene))
        if paths is None:
            return self._redraw_with(camera, scene)
        marks = self._maker.marks(paths, camera.cairo_line_width_multiple)
        size = camera.frame_width, camera.frame_height
        view = (*size, camera.background[0, 0].view(np.uint32)[0])
        known = self._tiles if view == self._view else {}
        tiles = {mark: known.get(mark) or tiles_under(mark.reach, *size) for mark in marks}
        dirty = 0 if view == self._view else ALL_TILES
        for mark in changed_marks(self._marks, marks):
            dirty |= tiles.get(mark) or known.get(mark, 0)
        self._tiles, self._marks, self._view = tiles, marks, view
        self.paint([mark for mark in marks if tiles[mark] & dirty], *view, dirty)
        return dirty

    def paint(
        self,
        marks: Sequence[Mark],
        frame_width: float,
        frame_height: float,
        background: np.uint32,
        tiles: int = ALL_TILES,
    ) -> None:
        """Marks spill over into other tiles, since clipping them would alter their edges."""
        height, width, _ = self.pixels.shape
        packed = self.pixels.view(np.uint32)
        for strip in strips(tiles, width, height):
            packed[strip] = background
        scales = width / frame_width, -(height / frame_height)
        self._context.set_matrix(cairo.Matrix(scales[0], 0, 0, scales[1], width / 2, height / 2))
        for mark in marks:
            mark.paint(self._context)

    def whole_picture(self) -> Pixels:
        """The frame of the last `update`."""
        if self._view:
            self.paint(self._marks, *self._view)
        return self.pixels

    def _redraw_with(self, camera: Camera, scene: Scene) -> int:
        pixels = camera_pixels(camera, scene)
        if self._view == () and np.array_equal(pixels, self.pixels):
            return 0
        self.pixels[:] = pixels
        self._view = ()
        return ALL_TILES


def camera_pixels(camera: Camera, scene: Scene) -> Pixels:
    camera.reset()
    camera.capture_mobjects([*scene.mobjects, *scene.foreground_mobjects])
    return np.asarray(camera.pixel_array, np.uint8)
