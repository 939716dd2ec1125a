"""The exact pieces of a network with one input, found by propagating zero crossings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from netmath import _exact
from netmath._arrays import TOLERANCE, WHOLE_LINE, Bools, Floats, interval, read_only
from netmath.network import Network
from netmath.piecewise import PiecewiseLinear


def as_piecewise(
    network: Network,
    domain: Sequence[float] = WHOLE_LINE,
    *,
    max_regions: int = _exact.MAX_REGIONS,
) -> PiecewiseLinear:
    """The function that a one-input ReLU or leaky-ReLU network computes on `domain`."""
    knots, maps, sizes = [], [], []
    for run in _finished_runs(network, domain, max_regions):
        output, size = _exact.through_layer_exactly(run.maps, network.layers[-1])
        knots.append(run.knots[:-1])
        maps.append(output)
        sizes.append(size)
    ends = np.append(np.concatenate(knots), interval(domain)[1])
    return PiecewiseLinear._from_maps(ends + 0.0, np.concatenate(maps), np.concatenate(sizes))


@dataclass(frozen=True, eq=False)
class ActivationIntervals:
    """The activation regions of a line: `patterns[i]` holds from `knots[i]` to `knots[i + 1]`.

    A pattern lists every hidden unit, layer after layer; True is on.
    """

    knots: Floats
    patterns: Bools

    def __len__(self) -> int:
        return len(self.patterns)

    @property
    def never_on(self) -> Bools:
        """Which units of a pattern are off throughout the domain."""
        return np.asarray(~self.patterns.any(axis=0))

    def switching_unit(self, x: float) -> int:
        """The first unit, as an index into a pattern, that switches at the knot nearest `x`."""
        knot = int(np.argmin(abs(self.knots[1:-1] - x)))
        return int(np.argmax(self.patterns[knot] != self.patterns[knot + 1]))


def activation_intervals(
    network: Network,
    domain: Sequence[float] = WHOLE_LINE,
    *,
    max_regions: int = _exact.MAX_REGIONS,
) -> ActivationIntervals:
    knots, patterns = [], []
    for run in _finished_runs(network, domain, max_regions):
        knots.append(run.knots[:-1])
        patterns.append(run.patterns)
    ends = np.append(np.concatenate(knots), interval(domain)[1])
    return ActivationIntervals(read_only(ends + 0.0), read_only(np.concatenate(patterns)))


@dataclass(frozen=True)
class _Run:
    """Neighbouring intervals, with the maps of the last hidden layer that they have passed."""

    depth: int
    knots: Floats
    maps: Floats
    patterns: Bools


def _finished_runs(network: Network, domain: Sequence[float], limit: int) -> Iterator[_Run]:
    """Depth first, so that few maps exist at once, and from left to right."""
    _exact.check_exact(network, 1, "partition for two inputs")
    pending = [
        _Run(0, np.array(interval(domain)), _exact.identity_maps(1, 1), np.empty((1, 0), bool))
    ]
    count = 1
    while pending:
        run = pending.pop()
        if run.depth == len(network.widths):
            yield run
            continue
        maps, sizes = _exact.through_layer_exactly(run.maps, network.layers[run.depth])
        knots = np.union1d(run.knots, _zero_crossings(run.knots, maps, sizes))
        count += len(knots) - len(run.knots)
        _exact.check_limit(count, limit)
        for part in reversed(_exact.chunks(len(knots) - 1, network)):
            ends = knots[part.start : part.stop + 1]
            parent = np.searchsorted(run.knots, ends[:-1], side="right") - 1
            on = maps[parent, 0] * _inner_points(ends)[:, None] + maps[parent, 1] > 0
            clipped = maps[parent] * _exact.gains(on, network)[:, None]
            pending.append(
                _Run(run.depth + 1, ends, clipped, np.hstack([run.patterns[parent], on]))
            )


def _zero_crossings(knots: Floats, maps: Floats, sizes: Floats) -> Floats:
    piece, unit = np.nonzero(maps[:, 0])
    slopes, offsets = maps[piece, :, unit].T
    slope_sizes, offset_sizes = sizes[piece, :, unit].T
    with np.errstate(over="ignore", invalid="ignore"):
        roots = -offsets / slopes
        doubt = TOLERANCE * (slope_sizes * abs(roots) + offset_sizes) / abs(slopes)
        inside = (roots - doubt > knots[piece]) & (roots + doubt < knots[piece + 1])
    order = np.argsort(roots[inside])
    roots, doubt = roots[inside][order], doubt[inside][order]
    distinct = np.ones(len(roots), bool)
    distinct[1:] = np.diff(roots) > np.maximum(doubt[1:], doubt[:-1])
    return np.asarray(roots[distinct])


def _inner_points(knots: Floats) -> Floats:
    finite = knots[np.isfinite(knots)]
    reach = 2 * abs(finite).max(initial=0.0) + 1
    ends = np.clip(knots, -reach, reach)
    return (ends[:-1] + ends[1:]) / 2
