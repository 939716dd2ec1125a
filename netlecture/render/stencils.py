"""Paints a mark that keeps its shape through a stencil, since most of Cairo's work is to find the
pixels that a path covers. Cairo then rounds another way, so an edge can be a few levels off."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import cairo

from netlecture.render.marks import Mark, use_color

_PAINTINGS_WITHOUT = 2
"""Most shapes have changed by then."""

_MOST_PIXELS_A_POINT = 4000
"""A simple path around much empty space is quicker to paint afresh."""

_MOST_PIXELS = 2**27


@dataclass(slots=True)
class _Record:
    paintings: int = 0
    stencils: tuple[cairo.ImageSurface, ...] = ()
    pixels: int = 0


class Stencils:
    """For contexts of this size that share one matrix."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._records: defaultdict[object, _Record] = defaultdict(_Record)
        self._pixels = 0

    def keep_only(self, marks: Iterable[Mark]) -> None:
        for shape in self._records.keys() - {mark.shape for mark in marks}:
            self._pixels -= self._records.pop(shape).pixels

    def paint(self, mark: Mark, context: "cairo.Context[Any]") -> None:
        record = self._records[mark.shape]
        if record.paintings == _PAINTINGS_WITHOUT:
            self._cut(record, mark, context.get_matrix())
        record.paintings += 1
        if not record.stencils:
            mark.paint(context)
            return
        matrix = context.get_matrix()
        context.identity_matrix()
        for (color, _), stencil in zip(mark.coats, record.stencils, strict=True):
            use_color(context, color)
            context.mask_surface(stencil)
        context.set_matrix(matrix)

    def _cut(self, record: _Record, mark: Mark, matrix: cairo.Matrix) -> None:
        left, bottom, right, top = mark.reach
        x0, y0 = self._within(*matrix.transform_point(left, top), -1)
        x1, y1 = self._within(*matrix.transform_point(right, bottom), 2)
        area = (x1 - x0) * (y1 - y0)
        pixels = area * len(mark.coats)
        is_worthwhile = area <= _MOST_PIXELS_A_POINT * len(mark.outline.points)
        if not is_worthwhile or self._pixels + pixels > _MOST_PIXELS:
            return
        for _, width in mark.coats:
            stencil = cairo.ImageSurface(cairo.FORMAT_A8, x1 - x0, y1 - y0)
            stencil.set_device_offset(-x0, -y0)
            context = cairo.Context(stencil)
            context.set_matrix(matrix)
            mark.outline.trace(context)
            mark.cover(context, width)
            record.stencils += (stencil,)
        record.pixels = pixels
        self._pixels += pixels

    def _within(self, x: float, y: float, margin: int) -> tuple[int, int]:
        return int(min(max(x + margin, 0), self._width)), int(min(max(y + margin, 0), self._height))
