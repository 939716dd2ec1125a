"""A round sheet with two spirals, which the trained layers carry from shadow to shadow."""

from collections.abc import Callable

import numpy as np

from netlecture.stage import *
from netmath import Floats, Network, partition, relu
from netmath.polygons import cut

from .facts import ARMS, DEEP, DISC, IS_DISC, NEIGHBOURS, RING, SPIRALS, depth, shadows
from .marks import CENTRE, RADIUS, RIM, classes, ringed


def _on_sheet(segments: Floats) -> Floats:
    """The segments in short lengths, which can bend, without those that are off the sheet."""
    nodes = [np.linspace(a, b, 2 + int(40 * np.linalg.norm(b - a))) for a, b in segments]
    lengths = np.concatenate([np.stack([one[:-1], one[1:]], axis=1) for one in nodes])
    return np.asarray(lengths[np.linalg.norm(lengths.mean(axis=1), axis=1) < 1])


def _pieces() -> Floats:
    """The parts of the sheet that stay flat and have one class. Last corners are repeated."""
    cells, outwards = partition(DEEP).decision().polygons, RIM[:-1:5]
    tangents = np.tile(np.column_stack([outwards, [(-1, 1e-12)] * len(outwards)]), (len(cells), 1))
    pieces = cut(cells, tangents, np.full(len(cells), len(outwards))).pieces
    padded = np.array([one.take(range(pieces.counts.max()), 0, mode="clip") for one in pieces])
    return np.asarray(padded[(pieces.centres @ outwards.T < 1).all(axis=1)])


def _joined(segments: Floats) -> Floats:
    """One line through these short segments, from the top of the sheet."""
    line, rest = [(0.0, 1.0)], segments.mean(axis=1).tolist()
    while rest:
        line.append(rest.pop(np.linalg.norm(np.subtract(rest, line[-1]), axis=1).argmin()))
    return np.array(line[1:])


_HALF_WIDTHS, _PIECES = (1, 1.3, 1.45, 1.45, 1.45), _pieces()
_EXTENTS = [(view.min(axis=(0, 1)), np.ptp(view, axis=(0, 1))) for view in shadows(_PIECES)]


def stops(points: Floats) -> list[Floats]:
    """The `shadows` of these inputs, in radii of the flat sheet."""
    views = zip(shadows(points), _EXTENTS, _HALF_WIDTHS, strict=True)
    return [(2 * (at - low) / span - 1) * (x, 1) for at, (low, span), x in views]


def _areas(polygons: Floats) -> Floats:
    """Negative for those that have turned over."""
    return np.asarray(np.linalg.det(np.stack([polygons, np.roll(polygons, -1, 1)], 2)).sum(1) / 2)


class Spirals:
    """`stop` counts the layers that have moved, and then the turn of the last shadow."""

    def __init__(self) -> None:
        theme, cells = current_theme(), partition(DEEP)
        self.wound, self.stop = Knob(0), Knob(0)
        is_disc, colors = DEEP(_PIECES.mean(axis=1))[:, 0] > 0, (theme.accent, theme.second)
        self.paper = self._facets(_PIECES, theme.muted)
        self.sides = list(map(self._facets, (_PIECES[is_disc], _PIECES[~is_disc]), colors))
        self.winding, self.points = Live(self._winding), self._carrying(SPIRALS.inputs, classes)
        self.arms = self._carrying(ARMS, lambda at: Figure(*map(path, at, colors, (3, 3))))
        self.creases = [self._creases(cells.creases.of(n), n, theme.unit(n)) for n in range(depth)]
        self.boundary = _joined(_on_sheet(cells.decision().boundary))
        self.cut = self._carrying(self.boundary, lambda at: path(at, width=7))
        self.disc = self._carrying(DISC, lambda at: Figure(dots(at, colors[0], 0.13), ringed(at)))
        self.neighbours = self._carrying(NEIGHBOURS, lambda at: ringed(at, theme.second))

    def piece(self, side: int) -> Figure:
        """One side of the cut as it is now, with all that lies on it. The discs' side is 0."""
        marks = self.arms.snapshot()[side], self.points.snapshot()[1 - side], self.cut.snapshot()
        return Figure(self.sides[side].snapshot(), *marks).at_depth(Depth.BACKING - side / 4)

    def mistakes(self, network: Network) -> Figure:
        """A cross on each point of the flat sheet that this network gets wrong."""
        wrong = CENTRE + RADIUS * SPIRALS.inputs[(network(SPIRALS.inputs)[:, 0] > 0) != IS_DISC]
        return Figure(*(cross(at, size=0.09) for at in wrong)).at_depth(Depth.BACKING)

    def _carrying(self, points: Floats, draw: Callable[[Floats], Figure]) -> Live[Figure]:
        """Draws these inputs where they are now, on their way from one stop to the next."""
        places, knots = CENTRE + RADIUS * np.array(stops(points)), np.arange(depth + 2)
        return Live(lambda: draw(np.tensordot(relu(1 - abs(self.stop.value - knots)), places, 1)))

    def _creases(self, segments: Floats, layer: int, color: str) -> Live[Figure]:
        """They are bold until their layer has moved, and faint after."""

        def drawn(at: Floats) -> Figure:
            age = np.clip(4 * (self.stop.value - layer) - 3, 0, 1)
            return lines(at, color, 3.5 - 2 * age).at_depth(Depth.GUIDE).faded(1 - 0.6 * age)

        return self._carrying(_on_sheet(segments), drawn)

    def _facets(self, pieces: Floats, color: str) -> Live[Figure]:
        """Each is the fainter the more nearly it is seen edge on, and folds show through."""

        def drawn(corners: Floats) -> Figure:
            facing = _areas(corners) / abs(_areas(RADIUS * pieces))
            # Polygons that run opposite ways would cancel each other.
            faces = np.where(facing[:, None, None] < 0, corners[:, ::-1], corners)
            light = np.round(12 * np.tanh(abs(facing) / 1.5))
            shades = (area(faces[light == n], color, 0.02 * n) for n in range(13))
            return Figure(area(faces, current_theme().tint(color, 0.13), 1), *shades)

        return self._carrying(pieces, drawn)

    def _winding(self) -> Figure:
        ends = (np.array([RING.inputs, SPIRALS.inputs]) @ (1, 1j)).reshape(2, 2, -1)
        shares, angles = (1 - self.wound.value, self.wound.value), np.unwrap(np.angle(ends * 1j))
        distance, angle = (np.tensordot(shares, one, 1).ravel() for one in (abs(ends), angles))
        return classes(CENTRE + RADIUS * (distance * [np.sin(angle), -np.cos(angle)]).T)
