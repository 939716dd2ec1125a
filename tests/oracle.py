"""Slow region counts in exact fractions. It shares no code or method with netmath."""

from fractions import Fraction
from functools import lru_cache
from itertools import combinations, pairwise


@lru_cache(maxsize=4096, typed=True)
def exact(number):
    return Fraction(str(number))


def _apply(layer, maps):
    weights, biases = layer
    result = []
    for row, bias in zip(weights, biases, strict=True):
        terms = list(zip(map(exact, row), maps, strict=True))
        total = [sum(w * m[i] for w, m in terms if m[i]) for i in range(3)]
        result.append((total[0], total[1], total[2] + exact(bias)))
    return result


def _height(line, point):
    return line[0] * point[0] + line[1] * point[1] + line[2]


def _clip(polygon, heights):
    kept = []
    for (p, q), (a, b) in zip(_edges(polygon), _edges(heights), strict=True):
        if a >= 0:
            kept.append(p)
        if a < 0 < b or b < 0 < a:
            kept.append(tuple(u + a / (a - b) * (v - u) for u, v in zip(p, q, strict=True)))
    return kept


def cells(layers, box, slope=0):
    """(polygon, pattern, output maps) for each activation region."""
    (x0, x1), (y0, y1) = [map(exact, side) for side in box]
    identity = [(1, 0, 0), (0, 1, 0)][: len(layers[0][0][0])]
    found = [([(x0, y0), (x1, y0), (x1, y1), (x0, y1)], (), identity)]
    for layer in layers[:-1]:
        parents, found = found, []
        for polygon, pattern, maps in parents:
            pieces = [(polygon, pattern, [])]
            for line in _apply(layer, maps):
                whole, pieces = pieces, []
                leaked = tuple(exact(slope) * c for c in line)
                for piece, bits, values in whole:
                    heights = [_height(line, p) for p in piece]
                    if max(heights) > 0:
                        pieces.append((_clip(piece, heights), (*bits, True), [*values, line]))
                    if min(heights) < 0 or max(heights) <= 0:
                        below = _clip(piece, [-height for height in heights])
                        pieces.append((below, (*bits, False), [*values, leaked]))
            found += pieces
    return [(polygon, pattern, _apply(layers[-1], maps)) for polygon, pattern, maps in found]


def _share_an_edge(one, other):
    for (p, q), (r, s) in ((e, f) for e in _edges(one) for f in _edges(other)):
        line = (q[1] - p[1], p[0] - q[0], q[0] * p[1] - p[0] * q[1])
        if _height(line, r) == _height(line, s) == 0:
            overlap = max(min(p, q), min(r, s)), min(max(p, q), max(r, s))
            if overlap[0] < overlap[1]:
                return True
    return False


def _edges(polygon):
    return list(pairwise([*polygon, polygon[0]]))


def linear_region_count(found):
    groups = list(range(len(found)))
    for i, j in combinations(range(len(found)), 2):
        if found[i][2] == found[j][2] and _share_an_edge(found[i][0], found[j][0]):
            groups = [groups[i] if group == groups[j] else group for group in groups]
    return len(set(groups))


def joints(layers, domain, slope=0):
    strips = sorted(cells(layers, [domain, (0, 1)], slope), key=lambda cell: min(cell[0]))
    return [float(min(b[0])[0]) for a, b in pairwise(strips) if a[2] != b[2]]
