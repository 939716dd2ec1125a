"""A round sheet with two spirals, which the trained layers carry from shadow to shadow."""

from collections.abc import Callable

import numpy as np

from netlecture.stage import *
from netmath import Floats, Network, partition
from netmath.polygons import cut

from .facts import ARMS, DEEP, DISC, RING, RUN, SPIRALS, depth, shadows
from .marks import CENTRE, RADIUS, RIM, classes, ringed

_ACROSS = np.array([[(-1, y), (1, y)] for y in np.linspace(-0.8, 0.8, 9)])
_HALF_WIDTHS = RADIUS, 4.2, 4.7, 4.7


def _on_sheet(segments: Floats) -> Floats:
    """The segments in short lengths, which can bend, without those that are off the sheet."""
    nodes = np.linspace(segments[:, 0], segments[:, 1], 60, axis=1)
    lengths = np.stack([nodes[:, :-1], nodes[:, 1:]], axis=2)
    return np.asarray(lengths[np.linalg.norm(lengths.mean(axis=2), axis=2) < 1])


def _pieces() -> Floats:
    """The parts of the sheet that stay flat and have one class. Last corners are repeated."""
    cells, outwards = partition(DEEP).decision().polygons, RIM[:-1:5]
    tangents = np.tile(np.column_stack([outwards, [(-1, 1e-12)] * len(outwards)]), (len(cells), 1))
    pieces = cut(cells, tangents, np.full(len(cells), len(outwards))).pieces
    padded = np.array([one.take(range(pieces.counts.max()), 0, mode="clip") for one in pieces])
    return np.asarray(padded[(pieces.centres @ outwards.T < 1).all(axis=1)])


_PIECES = _pieces()
_EXTENTS = [(view.min(axis=(0, 1)), np.ptp(view, axis=(0, 1))) for view in shadows(_PIECES)]


def stops(points: Floats) -> list[Floats]:
    """Where on the frame these inputs are at the start, and after each layer."""
    views = zip(shadows(points), _EXTENTS, _HALF_WIDTHS, strict=True)
    return [CENTRE + (2 * (at - low) / span - 1) * (x, RADIUS) for at, (low, span), x in views]


def _faces(corners: Floats, color: str) -> Figure:
    """Pieces that have turned over are a second tint, so that folds show."""
    x, y = corners.T
    is_up = (x * np.roll(y, -1, axis=0) - y * np.roll(x, -1, axis=0)).sum(axis=0) > 0
    return Figure(*(area(corners[side], color) for side in (is_up, ~is_up)))


class Spirals:
    """`layer` runs from 0, where the sheet is flat, to `depth`. `aside` moves it to the right."""

    def __init__(self) -> None:
        theme, is_disc = current_theme(), DEEP(_PIECES.mean(axis=1))[:, 0] > 0
        self.wound, self.training, self.layer, self.aside = Knob(0), Knob(0), Knob(0), Knob(0)
        self.paper = self._carrying(_PIECES, lambda at: _faces(at, theme.muted))
        rules, faint = np.vstack([_ACROSS, _ACROSS[..., ::-1]]), theme.tint(theme.muted, 0.36)
        self.grid = self._carrying(_on_sheet(rules), lambda at: lines(at, faint, 1.5))
        self.positive = self._carrying(_PIECES[is_disc], lambda at: _faces(at, theme.accent))
        self.negative = self._carrying(_PIECES[~is_disc], lambda at: _faces(at, theme.second))
        self.winding, self.points = Live(self._winding), self._carrying(SPIRALS.inputs, classes)
        self.arms = self._carrying(
            ARMS, lambda at: Figure(path(at[0], theme.accent, 3), path(at[1], theme.second, 3))
        )
        self.learning = Live(lambda: self.boundary(RUN.at(self.training.value**2 * RUN.steps[-1])))
        boundary = _on_sheet(partition(DEEP).decision().boundary)
        self.cut = self._carrying(boundary, lambda at: lines(at, width=7))
        self.disc = self._carrying(DISC, ringed)

    def flat(self, points: Floats) -> Floats:
        return np.asarray(CENTRE + (self.aside.value, 0) + RADIUS * points)

    def boundary(self, network: Network) -> Figure:
        return lines(self.flat(_on_sheet(partition(network).decision().boundary)), width=7)

    def _carrying(self, points: Floats, draw: Callable[[Floats], Figure]) -> Live[Figure]:
        places = np.array(stops(points))

        def drawn() -> Figure:
            leg = min(int(self.layer.value), depth - 1)
            start, end = places[leg : leg + 2] + (self.aside.value, 0)
            return draw(start + (self.layer.value - leg) * (end - start))

        return Live(drawn)

    def _winding(self) -> Figure:
        ends = (np.array([RING.inputs, SPIRALS.inputs]) @ (1, 1j)).reshape(2, 2, -1)
        shares, angles = (1 - self.wound.value, self.wound.value), np.unwrap(np.angle(ends * 1j))
        distance, angle = (np.tensordot(shares, one, 1).ravel() for one in (abs(ends), angles))
        return classes(self.flat((distance * [np.sin(angle), -np.cos(angle)]).T))
