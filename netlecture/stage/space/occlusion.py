"""What hides what: the order in which to paint convex polygons, and the points among them.

Points are as the camera sees them: across the frame, up it, and towards the eye. Polygons are
rows of one array, in which the shorter ones repeat their last corner.
"""

import numpy as np

from netmath import Bools, Floats, Ints
from netmath.polygons import spans

_TOUCHING = 2e-3
"""Polygons that overlap by less than this on the frame are only neighbours."""
_ON_THE_FACE = 0.012
"""A point that is this near a polygon lies on it, so that lines can ride on a curved mesh."""
_TIER_APART = 1e3


def normals_of(faces: Floats) -> Floats:
    """Each is twice its polygon's area long, on the side from which it runs anticlockwise."""
    spokes = faces[:, 1:] - faces[:, :1]
    return np.asarray(np.cross(spokes[:, :-1], spokes[:, 1:]).sum(axis=1))


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-300))


def part_above(corners: Floats, heights: Floats) -> Floats:
    """Of each polygon, the part where the height is not negative. Each must have one."""
    after, next_corners = np.roll(heights, -1, axis=1), np.roll(corners, -1, axis=1)
    crosses = heights * after < 0
    shares = np.divide(heights, heights - after, where=crosses, out=np.zeros_like(heights))
    count, size = heights.shape
    crossings = corners + shares[..., None] * (next_corners - corners)
    points = np.stack([corners, crossings], axis=2).reshape(count, 2 * size, 3)
    is_new = (corners != np.roll(corners, 1, axis=1)).any(axis=2)
    is_kept = np.stack([(heights >= 0) & is_new, crosses], axis=2).reshape(count, 2 * size)
    counts = is_kept.sum(axis=1, keepdims=True)
    places = np.minimum(np.arange(counts.max(initial=3)), np.maximum(counts - 1, 0))
    rows = np.arange(count)[:, None]
    return np.asarray(points[rows, np.argsort(~is_kept, axis=1, kind="stable")[rows, places]])


class Occlusion:
    """Gives each of the `faces` a layer. No two in one layer overlap, so they can share a path.

    The faces must not pass through each other. None may hide a face of a later tier.
    """

    def __init__(self, faces: Floats, tiers: Ints, is_opaque: Bools) -> None:
        self._is_opaque = is_opaque
        normals = unit(normals_of(faces))
        facing = np.where(normals[:, 2:] < 0, -1, 1)
        self._faces, self._centres, self._normals = faces, faces.mean(axis=1), normals * facing
        self._x, self._y = x, y = faces[..., 0].T.copy(), faces[..., 1].T.copy()
        self._low = np.array([x.min(axis=0), y.min(axis=0)])
        self._high = np.array([x.max(axis=0), y.max(axis=0)])
        run, rise = np.roll(x, -1, axis=0) - x, np.roll(y, -1, axis=0) - y
        lengths = np.hypot(run, rise)
        scale = facing.T / np.maximum(lengths, 1e-9)
        a, b = -rise * scale, run * scale
        self._edges = np.array([a, b, np.where(lengths > 1e-9, -a * x - b * y, 1)])
        """For each edge, ax + by + c is how far inside it a point is."""
        within_tier = self._peeled(*self._far_and_near(*self._overlapping(tiers)))
        self.layers: Ints = tiers * (within_tier.max(initial=0) + 1) + within_tier

    def first_to_hide(self, points: Floats, reach: float) -> Ints:
        """The lowest layer that hides each point; or for one in the open, a layer above all.

        A mark that is out of sight also goes under the faces within `reach`, lest its rim show.
        """
        x, y, low, high = points[:, 0], points[:, 1], self._low - reach, self._high + reach
        order = x.argsort()
        starts, ends = (x[order].searchsorted(side[0]) for side in (low, high))
        face = np.arange(len(starts)).repeat(ends - starts)
        point = order[spans(starts, ends - starts)]
        kept = (low[1, face] <= y[point]) & (y[point] <= high[1, face])
        face, point = face[kept], point[kept]
        kept = self._in_front(points[point], face) < -_ON_THE_FACE
        face, point = face[kept], point[kept]
        a, b, c = self._edges[..., face]
        inside = (a * x[point] + b * y[point] + c).min(axis=0)
        is_out_of_sight = np.zeros(len(points), bool)
        is_out_of_sight[point[(inside > -1e-9) & self._is_opaque[face]]] = True
        hides = inside > np.where(is_out_of_sight[point], -reach, -1e-9)
        layers = np.full(len(points), self.layers.max(initial=0) + 1)
        np.minimum.at(layers, point[hides], self.layers[face[hides]])
        return layers

    def _overlapping(self, tiers: Ints) -> tuple[Ints, Ints]:
        """The pairs in one tier that share some of the frame."""
        lefts, rights = (side[0] + _TIER_APART * tiers for side in (self._low, self._high))
        order, starts = lefts.argsort(), np.arange(len(tiers)) + 1
        counts = np.maximum(lefts[order].searchsorted(rights[order] - _TOUCHING) - starts, 0)
        one, other = order.repeat(counts), order[spans(starts, counts)]
        bottoms, tops = self._low[1] + _TOUCHING, self._high[1]
        kept = (bottoms[one] < tops[other]) & (bottoms[other] < tops[one])
        one, other = one[kept], other[kept]
        for _ in range(2):
            # Convex polygons are apart just if one lies wholly outside an edge of the other.
            a, b, c = self._edges[..., one]
            corners = zip(self._x[:, other], self._y[:, other], strict=True)
            deepest = np.maximum.reduce([a * x + b * y for x, y in corners]) + c
            kept = deepest.min(axis=0) > _TOUCHING
            one, other = other[kept], one[kept]
        return np.minimum(one, other), np.maximum(one, other)

    def _far_and_near(self, earlier: Ints, later: Ints) -> tuple[Ints, Ints]:
        """Of two in one plane, the later is the nearer."""
        shared = self._faces[later]
        for a, b, c in self._edges[..., earlier, None].swapaxes(0, 1) if len(later) else ():
            shared = part_above(shared, a * shared[..., 0] + b * shared[..., 1] + c)
        is_in_order = self._in_front(shared.mean(axis=1), earlier) > -1e-7
        return np.where(is_in_order, earlier, later), np.where(is_in_order, later, earlier)

    def _in_front(self, points: Floats, faces: Ints) -> Floats:
        """How far each point is on the eye's side of its face's plane."""
        return np.asarray(((points - self._centres[faces]) * self._normals[faces]).sum(axis=1))

    def _peeled(self, far: Ints, near: Ints) -> Ints:
        """Each face goes one layer above the last of those that it hides."""
        layers = np.zeros(len(self._faces), np.intp)
        while len(far):
            is_waiting = np.bincount(near, minlength=len(layers)) > 0
            if is_waiting[far].all():
                # They hide each other in a ring, so the farthest gives way.
                is_waiting[far[self._centres[far, 2].argmin()]] = False
            layers += is_waiting
            kept = is_waiting[far] & is_waiting[near]
            far, near = far[kept], near[kept]
        return layers
