"""A round sheet with two spirals, which the trained layers carry from shadow to shadow."""

from collections.abc import Callable
from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Floats, Network, partition
from netmath.polygons import cut

from .facts import ARMS, DEEP, DISC, IS_DISC, NEIGHBOURS, RING, SPIRALS, depth, shadows
from .marks import CENTRE, RADIUS, RIM, classes, ringed


def _on_sheet(segments: Floats) -> Floats:
    """The segments in short lengths, which can bend, without those that are off the sheet."""
    nodes = [np.linspace(a, b, 2 + int(40 * np.linalg.norm(b - a))) for a, b in segments]
    lengths = np.concatenate([np.stack([one[:-1], one[1:]], axis=1) for one in nodes])
    return np.asarray(lengths[np.linalg.norm(lengths.mean(axis=1), axis=1) < 1])


def _pieces(network: Network) -> Floats:
    """The parts of the sheet that stay flat and have one class. Last corners are repeated."""
    cells, outwards = partition(network).decision().polygons, RIM[:-1:5]
    tangents = np.tile(np.column_stack([outwards, [(-1, 1e-12)] * len(outwards)]), (len(cells), 1))
    pieces = cut(cells, tangents, np.full(len(cells), len(outwards))).pieces
    padded = np.array([one.take(range(pieces.counts.max()), 0, mode="clip") for one in pieces])
    return np.asarray(padded[(pieces.centres @ outwards.T < 1).all(axis=1)])


MIDDLE, _HALF_WIDTHS = (*CENTRE, RADIUS), (1, 1.3, 1.45, 1.95)
_EXTENTS = [(view.min(axis=(0, 1)), np.ptp(view, axis=(0, 1))) for view in shadows(_pieces(DEEP))]


def stops(points: Floats) -> list[Floats]:
    """Where these inputs are at the start and after each layer, in radii of the flat sheet."""
    views = zip(shadows(points), _EXTENTS, _HALF_WIDTHS, strict=True)
    return [(2 * (at - low) / span - 1) * (x, 1) for at, (low, span), x in views]


class Spirals:
    """`layer` runs from 0, where the sheet is flat, to `depth`. `spot` holds x, y and radius."""

    def __init__(self, network: Network, spot: tuple[float, ...]) -> None:
        theme, pieces, cells = current_theme(), _pieces(network), partition(network)
        self.wound, self.layer, self.spot = Knob(0), Knob(0), PointKnob(spot)
        is_disc = network(pieces.mean(axis=1))[:, 0] > 0
        rim = self._carrying(RIM, lambda at: path(at, theme.muted, 2).faded(0.35))
        self.paper = Figure(self._facets(pieces, theme.muted, 0), rim)
        sides = (pieces[is_disc], theme.accent), (pieces[~is_disc], theme.second)
        self.sides = Figure(*(self._facets(side, color, 0.3) for side, color in sides))
        self.winding, self.points = Live(self._winding), self._carrying(SPIRALS.inputs, classes)
        colors = theme.accent, theme.second
        self.arms = self._carrying(ARMS, lambda at: Figure(*map(path, at, colors, (3, 3))))
        self.creases = [self._creases(cells.creases.of(n), n) for n in range(len(network.widths))]
        self.cut = self._carrying(_on_sheet(cells.decision().boundary), partial(lines, width=7))
        self.disc = self._carrying(DISC, lambda at: Figure(dots(at, colors[0], 0.13), ringed(at)))
        self.neighbours = self._carrying(NEIGHBOURS, lambda at: ringed(at, theme.second))

    def mistakes(self, network: Network) -> Figure:
        """A cross on each point of the flat sheet that this network gets wrong."""
        wrong = SPIRALS.inputs[(network(SPIRALS.inputs)[:, 0] > 0) != IS_DISC]
        places = self.spot.value[:2] + self.spot.value[2] * wrong
        return Figure(*(cross(at, size=0.09) for at in places)).at_depth(Depth.BACKING)

    def _strength(self, least: float) -> float:
        """The sheet fades as the last layer moves, and leaves the points to be seen."""
        return float(np.interp(self.layer.value, (depth - 0.95, depth - 0.55), (1, least)))

    def _carrying(self, points: Floats, draw: Callable[[Floats], Figure]) -> Live[Figure]:
        places = np.array(stops(points))

        def drawn() -> Figure:
            leg = min(int(self.layer.value), depth - 1)
            start, end = self.spot.value[:2] + self.spot.value[2] * places[leg : leg + 2]
            return draw(start + (self.layer.value - leg) * (end - start))

        return Live(drawn)

    def _creases(self, segments: Floats, layer: int) -> Live[Figure]:
        """They are bold until their layer has moved, and faint after."""

        def drawn(at: Floats) -> Figure:
            theme, age = current_theme(), np.clip(4 * (self.layer.value - layer) - 3, 0, 1)
            color = gradient([theme.unit(0), theme.tint(theme.muted, 0.6)], age)
            return lines(at, color, 3 - 1.8 * age).at_depth(Depth.GUIDE).faded(self._strength(0))

        return self._carrying(_on_sheet(segments), drawn)

    def _facets(self, pieces: Floats, color: str, least: float) -> Live[Figure]:
        """Those that have turned over are a shape of their own, or they would cancel the rest."""

        def drawn(corners: Floats) -> Figure:
            x, y = corners.T
            is_over = (x * np.roll(y, 1, axis=0) - y * np.roll(x, 1, axis=0)).sum(axis=0) > 0
            faces = (area(corners[is_over == side], color, 0.24) for side in (False, True))
            return Figure(*faces).faded(self._strength(least))

        return self._carrying(pieces, drawn)

    def _winding(self) -> Figure:
        ends = (np.array([RING.inputs, SPIRALS.inputs]) @ (1, 1j)).reshape(2, 2, -1)
        shares, angles = (1 - self.wound.value, self.wound.value), np.unwrap(np.angle(ends * 1j))
        distance, angle = (np.tensordot(shares, one, 1).ravel() for one in (abs(ends), angles))
        return classes(CENTRE + RADIUS * (distance * [np.sin(angle), -np.cos(angle)]).T)
