"""Lights sheets, cuts them at planes, and paints them and their marks from back to front."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import geometry
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure, Shape, lines
from netlecture.stage.space.occlusion import Occlusion, normals_of, part_above, unit
from netlecture.stage.space.relief import DEPTH, grouped
from netlecture.stage.space.things import Facets, Lines3D, Plane3D
from netmath import Bools, Floats, Interval, Ints
from netmath.polygons import spans

_LIGHT = np.array([-0.72, -0.2, 0.66])
"""It turns with the box, so that a facet keeps its shade."""
_SHADES = 50
_PIECE = 0.1
"""A line is hidden or shown in pieces of this length on the frame."""
_OVERLAP = 0.005
"""By this much an opaque face reaches under its neighbours, or a hairline would show between."""

_Layered = Iterator[tuple[float, Shape]]
_Palette = list[tuple[str, Facets]]
"""Colours, each with the sheet that it is from."""


class View(Protocol):
    ranges: list[Interval]

    def to_box(self, points: ArrayLike) -> Floats: ...

    def seen(self, points: ArrayLike) -> Floats: ...

    def eye(self) -> Floats: ...


@dataclass(frozen=True)
class _Faces:
    """Polygons, each with the index of its colour in a palette, and its brightness."""

    corners: Floats
    paints: Ints
    brightness: Floats

    def __getitem__(self, chosen: Ints | Bools) -> "_Faces":
        return _Faces(self.corners[chosen], self.paints[chosen], self.brightness[chosen])

    def where(self, weights: ArrayLike, at_least: ArrayLike) -> "_Faces":
        heights = self.corners @ np.asarray(weights) - np.reshape(at_least, (-1, 1))
        return replace(self, corners=part_above(self.corners, heights))


def painted(space: View, things: Sequence[Facets | Plane3D | Lines3D], cropped: bool) -> Figure:
    planes = [one for one in things if isinstance(one, Plane3D)]
    sheets = [
        one for one in things if isinstance(one, Facets) and len(one.polygons) and one.opacity
    ]
    sheets += [sheet for plane in planes for sheet in _inside_box(plane, space.ranges)]
    palette: _Palette = []
    faces = _joined([_lit(sheet, space, palette) for sheet in sheets])
    if cropped:
        faces = _cropped(faces, space.ranges[:2])
    marks = [
        Lines3D(_each_once(_edges(_padded(sheet.polygons))), sheet.edges, 2.5)
        for sheet in sheets
        if sheet.edges
    ]
    for plane in planes:
        faces, seam = _split(faces, plane)
        marks.append(seam)
    levels = np.unique([level for sheet in sheets for level in np.ravel(sheet.bands)])
    is_banded = np.array([np.size(sheet.bands) > 0 for _, sheet in palette], bool)
    faces, tiers = _in_bands(faces, levels, is_banded, space.eye()[2])
    seen = space.seen(faces.corners)
    has_area = abs(normals_of(seen)[:, 2]) > 1e-9
    is_opaque = np.array([sheet.opacity == 1 for _, sheet in palette], bool)[faces.paints]
    faces, seen, is_opaque = faces[has_area], seen[has_area], is_opaque[has_area]
    occlusion = Occlusion(seen, tiers[has_area], is_opaque)
    parts = list(_fills(faces, _widened(seen, _OVERLAP * is_opaque), occlusion.layers, palette))
    for mark in (*marks, *things):
        if isinstance(mark, Lines3D) and mark.width > 0:
            parts += _strokes(mark, space, occlusion, cropped)
    parts.sort(key=lambda part: part[0])
    return Figure(*(shape for _, shape in parts)).at_depth(DEPTH)


def _padded(polygons: Sequence[ArrayLike] | Floats) -> Floats:
    if isinstance(polygons, np.ndarray):
        return polygons.astype(np.float64)
    arrays = [np.asarray(polygon, dtype=np.float64) for polygon in polygons]
    places = np.arange(max(map(len, arrays)))
    return np.array([array.take(places, axis=0, mode="clip") for array in arrays])


def _joined(parts: Sequence[_Faces]) -> _Faces:
    if not parts:
        return _Faces(np.empty((0, 3, 3)), np.empty(0, np.intp), np.empty(0))
    places = np.arange(max(part.corners.shape[1] for part in parts))
    return _Faces(
        np.concatenate([part.corners.take(places, axis=1, mode="clip") for part in parts]),
        np.concatenate([part.paints for part in parts]),
        np.concatenate([part.brightness for part in parts]),
    )


def _lit(sheet: Facets, space: View, palette: _Palette) -> _Faces:
    """Adds the sheet's colours to the palette."""
    corners = _padded(sheet.polygons)
    if corners.ndim != 3 or corners.shape[2] != 3:
        raise ValueError("each polygon of Facets must be a list of points with three coordinates")
    if not isinstance(sheet.colors, str) and len(sheet.colors) != len(corners):
        raise ValueError(f"Facets has {len(corners)} polygons, but {len(sheet.colors)} colours")
    colors, hues = np.unique(sheet.colors, return_inverse=True)
    paints = np.broadcast_to(hues.ravel() + len(palette), len(corners))
    palette += [(str(color), sheet) for color in colors]
    in_box = space.to_box(corners)
    normals = unit(normals_of(in_box))
    is_face_up = ((space.to_box(space.eye()) - in_box[:, 0]) * normals).sum(axis=1) > 0
    light = np.where(is_face_up, 1, -1) * (normals @ _LIGHT)
    # The dark side goes on darkening a little, so that folds show there too.
    shade = 0.36 + 0.8 * np.maximum(light, 0.15 * light)
    faces = _Faces(corners, paints, (1 + sheet.lit * (shade - 1)) * np.asarray(sheet.glow))
    return faces[is_face_up] if sheet.solid else faces


def _inside_box(plane: Plane3D, ranges: Sequence[Interval]) -> Iterator[Facets]:
    weights, (low, high) = np.asarray(plane.weights, dtype=np.float64), np.transpose(ranges)
    if weights.shape != (3,):
        raise ValueError(f"a Plane3D needs three weights, not {weights.size}")
    if not weights.any():
        return
    steepest = int(abs(weights * (high - low)).argmax())
    square = np.insert([(0, 0), (1, 0), (1, 1), (0, 1)], steepest, 0, axis=1)
    corners = (low + square * (high - low))[None]
    corners[..., steepest] += (plane.level - corners @ weights) / weights[steepest]
    for sign, limit in ((1, low[steepest]), (-1, high[steepest])):
        heights = sign * (corners[..., steepest] - limit)
        if heights.max() < 0:
            return
        corners = part_above(corners, heights)
    color = plane.color or current_theme().ink
    yield Facets(corners, color, edges=color, lit=0, opacity=plane.opacity)


def _cropped(faces: _Faces, floor: Sequence[Interval]) -> _Faces:
    for along, (low, high) in zip(np.eye(3), floor, strict=False):
        for weights, limit in ((along, low), (-along, -high)):
            heights = faces.corners @ weights - limit
            if (heights < 0).any():
                faces = faces[heights.max(axis=1) > 0].where(weights, limit)
    return faces


def _split(faces: _Faces, plane: Plane3D) -> tuple[_Faces, Lines3D]:
    """Faces that are each on one side of the plane, and the seam along which it cut them."""
    weights = np.asarray(plane.weights, dtype=np.float64)
    heights = faces.corners @ weights - plane.level
    rounding = 1e-9 * abs(heights).max(initial=0)
    is_cut = (heights.min(axis=1) < -rounding) & (heights.max(axis=1) > rounding)
    above, below = (faces[is_cut].where(sign * weights, sign * plane.level) for sign in (1, -1))
    edges = _edges(above.corners)
    seam = edges[(edges @ weights - plane.level < rounding).all(axis=2)]
    origins = np.concatenate([np.flatnonzero(one) for one in (is_cut, is_cut, ~is_cut)])
    return _joined([above, below, faces[~is_cut]])[origins.argsort()], Lines3D(seam, plane.color, 5)


def _in_bands(faces: _Faces, levels: Floats, is_banded: Bools, eye: float) -> tuple[_Faces, Ints]:
    """Cuts the faces at the levels. No band hides one that is nearer the height of the eye."""
    if not len(levels):
        return faces, np.zeros(len(faces.corners), np.intp)
    heights = faces.corners[..., 2]
    first = levels.searchsorted(heights.min(axis=1) + 1e-9)
    counts = np.maximum(levels.searchsorted(heights.max(axis=1) - 1e-9) - first, 0) + 1
    bands, strips = spans(first, counts), faces[np.arange(len(first)).repeat(counts)]
    limits = np.concatenate([[heights.min(initial=0) - 1], levels, [heights.max(initial=0) + 1]])
    strips = strips.where((0, 0, 1), limits[bands] - 2e-9).where((0, 0, -1), -limits[bands + 1])
    rise = np.where(is_banded[strips.paints], 0.5 + 0.72 * (bands + 0.5) / (len(levels) + 1), 1)
    tiers = len(levels) - abs(bands - levels.searchsorted(eye))
    return replace(strips, brightness=strips.brightness * rise), tiers


def _widened(polygons: Floats, margins: Floats) -> tuple[Floats, Ints]:
    """Their outlines on the frame, as edges, and how many each has. A stroke around each would do
    as well, but takes three times as long to paint. All run one way, so no overlap cancels out."""
    is_clockwise = normals_of(polygons)[:, 2, None, None] < 0
    edges = _edges(np.where(is_clockwise, polygons[:, ::-1], polygons)[..., :2])
    along = unit(edges[:, :, 1] - edges[:, :, 0])
    outwards = margins[:, None, None] * along[..., ::-1] * (1, -1)
    is_edge = along.any(axis=2)
    corners, counts = (edges + outwards[:, :, None])[is_edge], 2 * is_edge.sum(axis=1)
    return geometry.polygon_edges(corners.reshape(-1, 2), counts), counts


def _fills(
    faces: _Faces, outlines: tuple[Floats, Ints], layers: Ints, palette: _Palette
) -> _Layered:
    shades = np.rint(np.clip(faces.brightness, 0, 2) * _SHADES).astype(np.intp)
    sizes = (layers.max(initial=0) + 1, max(len(palette), 1), 2 * _SHADES + 1)
    keys = np.ravel_multi_index((layers, faces.paints, shades), sizes)
    edges, counts = outlines
    for key, batch in grouped(keys.repeat(counts), edges):
        (layer, paint), shade = divmod(key // sizes[2], sizes[1]), key % sizes[2]
        color, opacity = palette[paint][0], palette[paint][1].opacity
        fill = current_theme().shade(color, shade / _SHADES)
        points = geometry.straight_curves(batch)
        yield layer, Shape(points, fill=fill, opacity=opacity).named("sheet")


def _edges(corners: Floats) -> Floats:
    return np.stack([corners, np.roll(corners, -1, axis=1)], axis=2)


def _each_once(edges: Floats) -> Floats:
    """Neighbouring polygons both have the edge between them."""
    segments = edges.reshape(-1, 2, 3)
    starts, ends = segments[:, :1], segments[:, 1:]
    first_difference = np.take_along_axis(ends - starts, (ends != starts).argmax(2)[..., None], 2)
    one_way = np.where(first_difference < 0, segments[:, ::-1], segments)
    return segments[np.sort(np.unique(one_way, axis=0, return_index=True)[1])]


def _strokes(mark: Lines3D, space: View, occlusion: Occlusion, cropped: bool) -> _Layered:
    segments = np.reshape(mark.segments, (-1, 2, 3))
    if cropped:
        limits = np.transpose([*space.ranges[:2], (-np.inf, np.inf)])
        segments = geometry.clipped_segments(segments, *limits)
    starts, ends = space.seen(segments).transpose(1, 0, 2)
    counts = np.ceil(np.linalg.norm((ends - starts)[:, :2], axis=1) / _PIECE).astype(np.intp) + 1
    owners = np.arange(len(counts)).repeat(counts)
    shares = (spans(0 * counts, counts) / np.maximum(counts - 1, 1)[owners])[:, None]
    nodes = (1 - shares) * starts[owners] + shares * ends[owners]
    hidden = occlusion.first_to_hide(nodes, reach=(_PIECE + mark.width / 100) / 2)
    # A piece runs from a node to the next. Neighbours in one layer are drawn as one.
    layers = np.where(owners[:-1] == owners[1:], np.minimum(hidden[:-1], hidden[1:]), -1)
    breaks = np.flatnonzero(np.diff(layers, prepend=-1, append=-1))
    runs = np.stack([nodes[breaks[:-1], :2], nodes[breaks[1:], :2]], axis=1)
    for layer, batch in grouped(layers[breaks[:-1]], runs):
        if layer >= 0:
            yield layer - 0.5, lines(batch, mark.color, mark.width)
