"""Plane geometry for drawing: Bézier points, dashes and clipping."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from netmath import Floats, Ints

_THIRDS = np.array([[1, 0], [2 / 3, 1 / 3], [1 / 3, 2 / 3], [0, 1]])
_ENDS_TO_CURVE = {size: np.kron(_THIRDS.T, np.eye(size, 3)) for size in (2, 3)}
"""From a row with a segment's ends, in the plane or in space, to a row with its four points."""


def in_space(points: ArrayLike) -> Floats:
    """Points with the third coordinate that Manim expects."""
    array = np.asarray(points, dtype=np.float64)
    if array.shape[-1] == 3:
        return array
    padded = np.zeros((*array.shape[:-1], array.shape[-1] + 1))
    padded[..., :-1] = array
    return padded


def segments_of(corners: ArrayLike, *, closed: bool = False) -> Floats:
    """The (start, end) pairs of the path through `corners`."""
    points = np.asarray(corners, dtype=np.float64)
    if closed:
        points = np.concatenate([points, points[:1]])
    return np.concatenate([points[:-1, None], points[1:, None]], axis=1)


def straight_curves(segments: ArrayLike) -> Floats:
    """Cubic Bézier points that draw the segments; those that meet end to end are joined."""
    ends = np.asarray(segments, dtype=np.float64)
    if not ends.size:
        return np.empty((0, 3))
    size = ends.shape[-1]
    return np.asarray(ends.reshape(-1, 2 * size) @ _ENDS_TO_CURVE[size]).reshape(-1, 3)


def outlines(polygons: Iterable[ArrayLike]) -> Floats:
    if isinstance(polygons, np.ndarray) and polygons.ndim == 3 and polygons.size:
        ends = np.arange(1, 2 * polygons.shape[1] + 1) // 2
        edges = polygons.take(ends, axis=1, mode="wrap")
        return straight_curves(edges.reshape(-1, 2, polygons.shape[2]))
    parts = [part for part in map(np.asarray, polygons) if len(part)]
    if not parts:
        return straight_curves([])
    return straight_curves(polygon_edges(np.concatenate(parts), np.array([len(p) for p in parts])))


def polygon_edges(corners: Floats, counts: Ints) -> Floats:
    """The edges of polygons whose corners follow each other, `counts` of them to a polygon."""
    after = np.arange(1, len(corners) + 1)
    after[counts.cumsum() - 1] -= counts
    return np.concatenate([corners[:, None], corners.take(after, axis=0)[:, None]], axis=1)


def unit_circle() -> Floats:
    anchors = np.exp(2j * np.pi * np.arange(9) / 8)
    anchors[-1] = anchors[0]
    handle = 4j / 3 * np.tan(np.pi / 16)
    starts, ends = anchors[:-1], anchors[1:]
    curves = np.column_stack([starts, starts * (1 + handle), ends * (1 - handle), ends]).ravel()
    return in_space(np.column_stack([curves.real, curves.imag]))


def dashes(segments: Floats, period: float = 0.17) -> Floats:
    """The inked parts of the segments, with the pattern running on from one to the next."""
    if not len(segments):
        return segments
    lengths = np.linalg.norm(segments[:, 1] - segments[:, 0], axis=1)
    ends = np.append(0, lengths.cumsum())
    starts = np.arange(0, ends[-1], period)
    cuts = np.union1d(ends, np.minimum(np.append(starts, starts + 0.55 * period), ends[-1]))
    pieces = segments_of(cuts[:, None])[..., 0]
    pieces = pieces[pieces.mean(axis=1) % period < 0.55 * period]
    owner = np.minimum(ends.searchsorted(pieces.mean(axis=1)) - 1, len(segments) - 1)
    shares = (pieces - ends[owner, None]) / lengths[owner, None]
    return _parts(segments[owner], shares)


def telling_corners(corners: Floats, column_width: float) -> Ints:
    """Which corners of a graph are the first, lowest, highest or last in a narrow column."""
    columns = np.floor(corners[:, 0] / column_width)
    firsts = np.flatnonzero(np.diff(columns, prepend=-np.inf))
    lasts = np.append(firsts[1:], len(corners)) - 1
    by_height = np.lexsort((corners[:, 1], columns))
    return np.unique(np.concatenate([firsts, by_height[firsts], by_height[lasts], lasts]))


def shares_inside(segments: Floats, low: ArrayLike, high: ArrayLike) -> tuple[Floats, Floats]:
    """How far along each segment it enters and leaves a rectangle. A miss leaves no later."""
    start, step = segments[..., 0, :], segments[..., 1, :] - segments[..., 0, :]
    with np.errstate(divide="ignore", invalid="ignore"):
        one, other = (np.asarray(low) - start) / step, (np.asarray(high) - start) / step
    enters = np.fmin(one, other).max(axis=-1, initial=0.0)
    leaves = np.fmax(one, other).min(axis=-1, initial=1.0)
    return enters, leaves


def clipped_segments(segments: Floats, low: ArrayLike, high: ArrayLike) -> Floats:
    """The parts of the segments inside the rectangle with corners `low` and `high`."""
    if np.count_nonzero(np.less(low, segments) & np.less(segments, high)) == segments.size:
        return segments
    enters, leaves = shares_inside(segments, low, high)
    kept = enters < leaves
    return _parts(segments[kept], np.column_stack([enters, leaves])[kept])


def segments_inside(segments: Floats, polygon: Floats) -> Floats:
    """The parts of the segments inside a convex polygon, whose corners run anticlockwise."""
    inward = (np.roll(polygon, -1, axis=0) - polygon)[:, ::-1] * (-1, 1)
    start, end = (((segments[:, None, n] - polygon) * inward).sum(axis=2) for n in (0, 1))
    with np.errstate(divide="ignore", invalid="ignore"):
        crossings = start / (start - end)
    enters = np.where(start < 0, np.where(end < 0, 1, crossings), 0).max(axis=1)
    leaves = np.where(end < 0, np.where(start < 0, 0, crossings), 1).min(axis=1)
    kept = enters < leaves
    return _parts(segments[kept], np.column_stack([enters, leaves])[kept])


def clipped_polygon(corners: Floats, low: ArrayLike, high: ArrayLike) -> Floats:
    for sign, limits in ((1, np.asarray(low)), (-1, np.asarray(high))):
        for axis in (0, 1):
            depth = sign * (corners[:, axis] - limits[axis])
            if (depth >= 0).all():
                continue
            after = np.roll(depth, -1)
            crosses = depth * after < 0
            share = np.divide(depth, depth - after, where=crosses, out=np.zeros_like(depth))
            crossings = corners + share[:, None] * (np.roll(corners, -1, axis=0) - corners)
            corners = np.stack([corners, crossings], axis=1)[np.column_stack([depth >= 0, crosses])]
    return corners


def _parts(segments: Floats, shares: Floats) -> Floats:
    return (1 - shares[..., None]) * segments[:, :1] + shares[..., None] * segments[:, 1:]
