"""The graph of a network with two inputs, as lit, ruled and creased paper."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import Figure, area, current_theme, geometry, lines
from netmath import Floats, Network, partition

from .facts import CELLS
from .view import SQUARE, View, ramp

_LIGHT = np.array([-0.62, -0.25, 0.74])
_RULES = np.linspace(-1, 1, 9)


def lifted(view: View, network: Network, inputs: ArrayLike) -> Floats:
    points = np.asarray(inputs, dtype=np.float64)
    return view.point(points, network(points.reshape(-1, 2)).reshape(points.shape[:-1]))


def laid_on(view: View, network: Network, segments: ArrayLike) -> Floats:
    """Lines of the floor, lifted to the sheet, with a corner at every crease."""
    starts, ends = np.moveaxis(np.reshape(segments, (-1, 2, 2)), 1, 0)
    first, last = network.trace([starts, ends]).pre_activations[0]
    zeros = np.divide(first, first - last, out=np.zeros_like(first), where=first * last < 0)
    shares = np.sort(np.column_stack([np.zeros(len(zeros)), zeros, np.ones(len(zeros))]))
    corners = lifted(view, network, starts[:, None] + shares[..., None] * (ends - starts)[:, None])
    return np.stack([corners[:, :-1], corners[:, 1:]], axis=2).reshape(-1, 2, corners.shape[-1])


def sheet(
    view: View, network: Network, color: str, creases: Sequence[str], back: float = 1
) -> Figure:
    """The part in front of x₂ = `back`. `creases` has a colour for each unit."""
    back = max(back, -0.999)
    cells = partition(network, [(-1, 1), (-1, back)])
    pieces = (
        area([lifted(view, network, polygon)], _fill(color, slopes[0], len(creases)), 1)
        for polygon, slopes in zip(cells.polygons, cells.gradients, strict=True)
    )
    rules = [[(-1, depth), (1, depth)] for depth in np.minimum(_RULES[1:-1], back)]
    rules += [[(across, -1), (across, back)] for across in _RULES[1:-1]]
    rim = geometry.segments_of(np.minimum(SQUARE, (1, back)), closed=True)
    ruling = 0.22 - 0.2 * ramp(view.tilt, 55, 90)
    width = min(8, 2 + 2.2 * view.size)
    folds = ((cells.creases.of(0, d), shade) for d, shade in enumerate(creases))
    return Figure(
        Figure(*pieces).at_depth(-1.5),
        lines(laid_on(view, network, rules), color, 1.2).faded(ruling).at_depth(-1.4),
        lines(laid_on(view, network, rim), color, width / 3).at_depth(-1.3),
        *(lines(laid_on(view, network, fold), shade, width) for fold, shade in folds if len(fold)),
    )


def wing(view: View, network: Network, unit: int) -> Figure:
    """The part of a sheet in which this unit is on."""
    color, is_on = current_theme().unit(unit), CELLS.patterns[:, unit]
    polygons = [lifted(view, network, CELLS.polygons[i]) for i in np.flatnonzero(is_on).tolist()]
    crease = laid_on(view, network, CELLS.creases.of(0, unit))
    return Figure(area(polygons, color, 0.25).at_depth(-1), lines(crease, color, 6))


def _fill(color: str, slopes: Floats, units: int) -> str:
    """A lone unit is strong where it is on. A sum of units is lit from the left."""
    if units == 1:
        return current_theme().tint(color, 0.45 if slopes.any() else 0.13)
    theme, normal = current_theme(), np.append(-0.7 * slopes, 1)
    light = max(float(normal @ _LIGHT / np.linalg.norm(normal)), 0) ** 2
    return theme.tint(color, 0.08 + 0.3 * light if theme.is_dark else 0.4 - 0.36 * light)
