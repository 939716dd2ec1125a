"""The exact facets of a two-input network's graph, lit, and painted from the back to the front."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import geometry
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Figure, Shape, lines
from netlecture.theme import is_dark
from netmath import Bools, Floats, Ints, Partition
from netmath.polygons import shared_edges

DEPTH = Depth.LINE - 0.5
_LIGHT = np.array([-0.42, -0.38, 0.82])
"""It turns with the surface, so that a facet keeps its shade."""

_Layered = Iterator[tuple[int, Shape]]


class Projection(Protocol):
    """Its box has the first input to the right, the second away from the front, and heights up."""

    def to_box(self, points: ArrayLike) -> Floats: ...

    def project(self, in_box: ArrayLike) -> Floats: ...

    def sight(self, in_box: Floats) -> Floats:
        """The direction along the floor in which the eye looks, to see these points."""


def lifted(cells: Partition, output: int, points: Floats, owners: Ints) -> Floats:
    """Points of the floor, each in the cell `owners` names, with their heights."""
    heights = (points * cells.gradients[owners, output]).sum(axis=-1)
    return np.concatenate([points, (heights + cells.offsets[owners, output])[..., None]], axis=-1)


class Relief(Figure):
    """`colors` has one colour, or one for each cell, and `creases` one for some first units.

    The segments of `mesh` are draped over the surface.
    """

    def __init__(
        self,
        cells: Partition,
        output: int,
        view: Projection,
        colors: Sequence[str],
        creases: Sequence[str | None] = (),
        mesh: Floats | None = None,
    ) -> None:
        self._cells, self._output, self._view = cells, output, view
        self._owners = np.arange(len(cells)).repeat(cells.polygons.counts)
        corners = view.to_box(lifted(cells, output, cells.polygons.corners, self._owners))
        outlines = geometry.polygon_edges(corners, cells.polygons.counts)
        projected = view.project(outlines)
        self._layers = self._painting_order(is_face_up=self._normals(projected)[:, 2] > 0)
        self._colors = np.broadcast_to(colors, len(cells))
        self._shades = 48 if len(cells) < 100 else 12
        self._levels = self._light_levels(self._normals(outlines))
        draped = [] if mesh is None else list(self._draped(mesh))
        parts = [*self._facets(projected, bool(draped)), *draped, *self._creases(creases)]
        parts.sort(key=lambda part: part[0])
        super().__init__(*(shape for _, shape in parts))
        self.at_depth(DEPTH)

    def _normals(self, edges: Floats) -> Floats:
        normals = np.zeros((len(self._cells), 3))
        np.add.at(normals, self._owners, np.cross(edges[:, 0], edges[:, 1]))
        return normals

    def _light_levels(self, normals: Floats) -> Ints:
        normals = normals * (1, 1, 0.6)
        light = normals @ _LIGHT / np.maximum(np.linalg.norm(normals, axis=1), 1e-300)
        return np.asarray(np.rint(np.clip(light, 0, 1) * self._shades), np.intp)

    def _strength(self, level: int) -> float:
        lit = float((level / self._shades) ** 1.3)
        return 0.2 + 0.55 * lit if is_dark(current_theme().background) else 0.7 - 0.55 * lit

    def _painting_order(self, is_face_up: Bools) -> Ints:
        """When to paint each facet. No two in one layer overlap, so they can share a path.

        Along a line of sight, the surface covers itself only where it turns its other side to the
        viewer. So a facet follows its farther neighbours, by a whole layer at such a turn.
        """
        pairs, edges = _neighbours(self._cells)
        ends = self._view.to_box(geometry.in_space(edges))
        run, sight = ends[:, 1, :2] - ends[:, 0, :2], self._view.sight(ends.mean(axis=1))
        depth = (np.column_stack([-run[:, 1], run[:, 0]]) * sight).sum(axis=1)
        # The first of a pair lies on the left of their edge. An edge seen end on hides nothing.
        is_crossed = abs(depth) > 1e-9 * np.linalg.norm(run, axis=1)
        far, near = np.where(depth[:, None] > 0, pairs, pairs[:, ::-1])[is_crossed].T
        turns = is_face_up[far] != is_face_up[near]
        layers = np.zeros(len(self._cells), np.intp)
        for _ in range(len(layers)):
            needed = layers[far] + turns
            if (layers[near] >= needed).all():
                break
            np.maximum.at(layers, near, needed)
        return layers

    def _facets(self, edges: Floats, has_mesh: bool) -> _Layered:
        palette, hues = np.unique(self._colors, return_inverse=True)
        sizes = (self._layers.max() + 1, len(palette), self._shades + 1)
        keys = np.ravel_multi_index((self._layers, hues, self._levels), sizes)[self._owners]
        width = float(np.clip(12 / np.sqrt(len(self._cells)), 0.6, 2.5))
        for key, batch in grouped(keys, edges):
            layer, hue, level = map(int, np.unravel_index(key, sizes))
            color = str(palette[hue])
            fill = current_theme().tint(color, self._strength(level))
            # Under a mesh, only creases part the facets.
            edge = fill if has_mesh else color
            facets = Shape(geometry.straight_curves(batch), fill=fill, stroke=edge, width=width)
            yield layer, facets.named("surface")

    def _draped(self, mesh: Floats) -> _Layered:
        for cell, polygon in enumerate(self._cells.polygons):
            inside = geometry.segments_inside(mesh, polygon)
            strength = self._strength(self._levels[cell]) + 0.13
            color = current_theme().tint(str(self._colors[cell]), strength)
            threads = lines(self._seen(inside, np.array([cell])), color, 1.6)
            yield self._layers[cell], threads.named("mesh")

    def _creases(self, colors: Sequence[str | None]) -> _Layered:
        pairs, edges = _neighbours(self._cells)
        if not (colors and len(pairs)):
            return
        one, other = self._cells.patterns[pairs.T]
        units, segments = (one != other).argmax(axis=1), self._seen(edges, pairs[:, :1])
        keys = self._layers[pairs].max(axis=1) * len(colors) + units
        for key, batch in grouped(keys[units < len(colors)], segments[units < len(colors)]):
            layer, unit = divmod(key, len(colors))
            if colors[unit]:
                width = 8 if len(self._cells) < 20 else 5
                yield layer, lines(batch, colors[unit], width).named("crease")

    def _seen(self, points: Floats, owners: Ints) -> Floats:
        in_box = self._view.to_box(lifted(self._cells, self._output, points, owners))
        return self._view.project(in_box)


@lru_cache(maxsize=8)
def _neighbours(cells: Partition) -> tuple[Ints, Floats]:
    return shared_edges(cells.polygons)


def grouped(keys: Ints, items: Floats) -> Iterator[tuple[int, Floats]]:
    order = np.argsort(keys, kind="stable")
    distinct, starts = np.unique(keys[order], return_index=True)
    return zip(distinct.tolist(), np.split(items[order], starts[1:]), strict=False)
