"""Whether a straight line can separate two sets of points in the plane, decided exactly."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from netmath._arrays import Bools, Floats, finite_array
from netmath.network import Network

_Point: TypeAlias = tuple[Fraction, Fraction]
_MOST_POINTS_TO_SCORE = 16


def is_separable(points: ArrayLike, labels: ArrayLike) -> bool:
    """Whether some line has the points labelled 1 strictly on one side, and 0 on the other."""
    return common_point(points, labels) is None


def common_point(points: ArrayLike, labels: ArrayLike) -> Floats | None:
    """A point in the convex hulls of both classes, which proves that no line separates them."""
    zeros, ones = _hulls(*_labelled(points, labels))
    found = next(_common_points(zeros, ones), None) if zeros and ones else None
    return None if found is None else np.array(found, dtype=np.float64)


def separating_line(points: ArrayLike, labels: ArrayLike) -> Network:
    """The affine map, positive on class 1, whose zero line has the widest margin."""
    zeros, ones = _hulls(*_labelled(points, labels))
    if not zeros or not ones:
        raise ValueError("a separating line needs points of both classes")
    if not is_separable(points, labels):
        raise ValueError("no line separates these classes: their convex hulls meet")
    pairs = [(p, _nearest(p, *edge)) for p in zeros for edge in _edges(ones)]
    pairs += [(_nearest(q, *edge), q) for q in ones for edge in _edges(zeros)]
    p, q = min(pairs, key=lambda pair: _dot(_minus(*pair), _minus(*pair)))
    normal = _minus(q, p)
    offset = -(_dot(normal, p) + _dot(normal, q)) / 2
    return Network([([[float(normal[0]), float(normal[1])]], [float(offset)])])


def line_through(point: ArrayLike, angle: float) -> Network:
    """The affine map that is zero on a line through `point`, and grows towards `angle`."""
    normal = np.array([np.cos(angle), np.sin(angle)])
    return Network([([normal], [-normal @ finite_array(point, "point")])])


def best_linear_score(points: ArrayLike, labels: ArrayLike) -> int:
    """The most points that any line classifies correctly."""
    xs, ys = _labelled(points, labels)
    if len(xs) > _MOST_POINTS_TO_SCORE:
        raise ValueError(f"the best score is found for {_MOST_POINTS_TO_SCORE} points at most")
    for size in range(len(xs), 0, -1):
        for subset in map(list, combinations(range(len(xs)), size)):
            if is_separable(xs[subset], ys[subset]):
                return size
    return 0


def _labelled(points: ArrayLike, labels: ArrayLike) -> tuple[Floats, Bools]:
    xs, ys = finite_array(points, "points"), finite_array(labels, "labels").ravel()
    if xs.shape != (len(ys), 2) or not np.isin(ys, (0, 1)).all():
        raise ValueError("give points as rows (x₁, x₂), and a label of 0 or 1 for each")
    return xs, ys == 1


def _hulls(points: Floats, labels: Bools) -> tuple[list[_Point], list[_Point]]:
    return _hull(points[~labels]), _hull(points[labels])


def _hull(points: Floats) -> list[_Point]:
    # Going through text reads 0.1 as one tenth, as its author meant.
    ordered = sorted({(Fraction(str(x)), Fraction(str(y))) for x, y in points.tolist()})
    hull: list[_Point] = []
    for sweep in (ordered, ordered[::-1]):
        chain: list[_Point] = []
        for point in sweep:
            while len(chain) > 1 and _turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        hull += chain[:-1]
    return hull or ordered


def _common_points(zeros: list[_Point], ones: list[_Point]) -> Iterator[_Point]:
    for points, hull in ((zeros, ones), (ones, zeros)):
        for point in points:
            is_inside = all(_turn(*edge, point) > 0 for edge in _edges(hull))
            if is_inside or any(_nearest(point, *edge) == point for edge in _edges(hull)):
                yield point
    for a, b in _edges(zeros):
        for c, d in _edges(ones):
            if _turn(a, b, c) * _turn(a, b, d) < 0 and _turn(c, d, a) * _turn(c, d, b) < 0:
                yield _between(a, b, _turn(c, d, a) / (_turn(c, d, a) - _turn(c, d, b)))


def _edges(hull: list[_Point]) -> Iterator[tuple[_Point, _Point]]:
    return zip(hull, hull[1:] + hull[:1], strict=True)


def _nearest(point: _Point, a: _Point, b: _Point) -> _Point:
    if a == b:
        return a
    share = _dot(_minus(point, a), _minus(b, a)) / _dot(_minus(b, a), _minus(b, a))
    return _between(a, b, min(max(share, Fraction(0)), Fraction(1)))


def _between(a: _Point, b: _Point, share: Fraction) -> _Point:
    return a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])


def _turn(a: _Point, b: _Point, c: _Point) -> Fraction:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _minus(p: _Point, q: _Point) -> _Point:
    return p[0] - q[0], p[1] - q[1]


def _dot(p: _Point, q: _Point) -> Fraction:
    return p[0] * q[0] + p[1] * q[1]
