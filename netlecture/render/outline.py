"""A mobject's points, frozen, as the Cairo path that Manim's camera would make of them."""

import hashlib
import math
from functools import cached_property
from typing import Any, Protocol

import cairo
import numpy as np
from manim import VMobject

from netmath import Floats

Bounds = tuple[float, float, float, float]
"""Left, bottom, right, top."""


class Pen(Protocol):
    def move_to(self, x: float, y: float) -> None: ...
    def curve_to(
        self, x1: float, y1: float, x2: float, y2: float, x3: float, y3: float
    ) -> None: ...
    def close_path(self) -> None: ...


class Outline:
    def __init__(self, mobject: VMobject) -> None:
        columns = np.array(mobject.points.T, np.float64, order="C")
        low, high = np.minimum.reduce(columns, 1).tolist(), np.maximum.reduce(columns, 1).tolist()
        if not all(map(math.isfinite, low + high)):
            columns, low, high = np.zeros((3, 1)), [0, 0], [0, 0]
        self.points: Floats = columns.T
        self.bounds: Bounds = low[0], low[1], high[0], high[1]
        self._coincide = mobject.consider_points_equals_2d
        self._paths: dict[int, cairo.Path | None] = {}

    @cached_property
    def digest(self) -> bytes:
        return hashlib.sha256(self.points.T[:2].data).digest()

    def trace(self, context: "cairo.Context[Any]") -> None:
        context.new_path()
        # Cairo rounds a path to the pixels of the context that it was made on.
        scale = round(context.get_matrix().xx * 1000)
        if path := self._paths.get(scale):
            context.append_path(path)
            return
        self.draw_with(context)
        # Whatever moves is traced only once, so a path is kept from its second use.
        self._paths[scale] = context.copy_path() if scale in self._paths else None

    def draw_with(self, pen: Pen) -> None:
        """A subpath ends where a curve does not start at the end of the one before."""
        xs, ys = map(iter, self.points.T[:2].tolist())
        coincide, curve_to = self._coincide, pen.curve_to
        start, x, y = None, 0.0, 0.0
        for x0, y0, x1, y1, x2, y2, x3, y3 in zip(xs, ys, xs, ys, xs, ys, xs, ys, strict=False):
            if not start or ((x != x0 or y != y0) and not coincide((x, y), (x0, y0))):
                if start and (start == (x, y) or coincide(start, (x, y))):
                    pen.close_path()
                pen.move_to(x0, y0)
                start = x0, y0
            curve_to(x1, y1, x2, y2, x3, y3)
            x, y = x3, y3
        # Points too few to make a curve draw nothing, but Manim takes the last for the path's end.
        if (spare := len(self.points) % 4) and coincide((x, y), self.points[-spare]):
            x, y = self.points[-1, :2]
        if start and (start == (x, y) or coincide(start, (x, y))):
            pen.close_path()
