"""A round sheet with two spirals, which the trained layers carry from shadow to shadow."""

from collections.abc import Callable

import numpy as np

from netlecture.stage import *
from netmath import Floats, Network, partition
from netmath.polygons import cut

from .facts import ARMS, DEEP, DISC, NEIGHBOURS, RING, SPIRALS, depth, shadows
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


_HALF_WIDTHS = 1, 1.3, 1.45, 1.7
_EXTENTS = [(view.min(axis=(0, 1)), np.ptp(view, axis=(0, 1))) for view in shadows(_pieces(DEEP))]


def stops(points: Floats) -> list[Floats]:
    """Where these inputs are at the start and after each layer, in radii of the flat sheet."""
    views = zip(shadows(points), _EXTENTS, _HALF_WIDTHS, strict=True)
    return [(2 * (at - low) / span - 1) * (x, 1) for at, (low, span), x in views]


def _areas(corners: Floats) -> Floats:
    """Negative for a piece that has turned over."""
    x, y = corners.T
    return np.asarray((x * np.roll(y, -1, axis=0) - y * np.roll(x, -1, axis=0)).sum(axis=0) / 2)


class Spirals:
    """`layer` runs from 0, where the sheet is flat, to `depth`. `spot` holds x, y and radius."""

    def __init__(self, network: Network = DEEP) -> None:
        theme, pieces, cells = current_theme(), _pieces(network), partition(network)
        self.wound, self.layer, self.spot = Knob(0), Knob(0), PointKnob((*CENTRE, RADIUS))
        is_disc = network(pieces.mean(axis=1))[:, 0] > 0
        self.paper = self._facets(pieces, theme.muted, theme.unit(1))
        sides = (pieces[is_disc], theme.accent), (pieces[~is_disc], theme.second)
        self.sides = Figure(*(self._facets(side, color, color) for side, color in sides))
        self.winding, self.points = Live(self._winding), self._carrying(SPIRALS.inputs, classes)
        self.arms = self._carrying(
            ARMS, lambda at: Figure(path(at[0], theme.accent, 3), path(at[1], theme.second, 3))
        )
        self.creases = [self._creases(cells.creases.of(n), n) for n in range(len(network.widths))]
        boundary = _on_sheet(cells.decision().boundary)
        self.cut = self._carrying(boundary, lambda at: lines(at, width=7))
        self.disc = self._carrying(DISC, ringed)
        self.neighbours = self._carrying(NEIGHBOURS, lambda at: ringed(at, theme.second))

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
            return lines(at, color, 3 - 1.8 * age).at_depth(Depth.GUIDE)

        return self._carrying(_on_sheet(segments), drawn)

    def _facets(self, pieces: Floats, front: str, back: str) -> Live[Figure]:
        """The more a piece is squashed, the deeper its colour."""
        shares = np.maximum(_areas(pieces), 1e-12) / _areas(pieces).sum()

        def drawn(corners: Floats) -> Figure:
            areas = _areas(corners)
            stretch = abs(areas) / abs(areas).sum() / shares
            shades = np.ceil(15 / (1 + 3.5 * stretch**2)) * np.sign(areas)
            tints = [(n, front if n > 0 else back, 0.1 + abs(n) / 30) for n in np.unique(shades)]
            return Figure(*(area(corners[shades == n], color, fill) for n, color, fill in tints))

        return self._carrying(pieces, drawn)

    def _winding(self) -> Figure:
        ends = (np.array([RING.inputs, SPIRALS.inputs]) @ (1, 1j)).reshape(2, 2, -1)
        shares, angles = (1 - self.wound.value, self.wound.value), np.unwrap(np.angle(ends * 1j))
        distance, angle = (np.tensordot(shares, one, 1).ravel() for one in (abs(ends), angles))
        return classes(CENTRE + RADIUS * (distance * [np.sin(angle), -np.cos(angle)]).T)
