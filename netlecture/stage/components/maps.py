"""The input plane of a network, seen from above."""

import numpy as np

from netlecture.stage.components.plot import Plot
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure
from netmath import Bools, Ints, Partition
from netmath.polygons import Polygons
from netmath.regions import Decision

_SHADES = 10


def region_map(
    plot: Plot, cells: Partition, opacity: float = 0.3, *, merged: bool = False
) -> Figure:
    """The cells of the input plane, each tinted by which units are on there.

    With `merged`, the cells of one linear region share a tint.
    """
    shades = shades_of(cells.patterns)
    if merged:
        shades = shades[np.unique(cells.linear_regions, return_index=True)[1]][cells.linear_regions]
    return shaded_areas(plot, cells.polygons, shades, opacity)


def shades_of(patterns: Bools) -> Ints:
    """One unit's switching always changes the shade, so neighbours differ."""
    steps = np.resize([1, 2, 4, 8, 3, 6, 9, 7], patterns.shape[1])
    return np.asarray(patterns @ steps % _SHADES)


def shaded_areas(plot: Plot, polygons: Polygons, shades: Ints, opacity: float) -> Figure:
    return Figure(
        *(
            plot.area(
                (polygons[index] for index in np.flatnonzero(shades == shade).tolist()),
                current_theme().unit(shade),
                opacity * (1 if shade < _SHADES // 2 else 0.5),
            )
            for shade in range(_SHADES)
        )
    )


def decision_map(plot: Plot, decision: Decision, opacity: float = 0.18, width: float = 5) -> Figure:
    """An area for each class, in the colours of `Plot.classes`, and last the boundary."""
    colors = current_theme().class_colors
    areas = [
        plot.area(
            (decision.polygons[i] for i in np.flatnonzero(decision.classes == label).tolist()),
            colors[label % len(colors)],
            opacity * (1 + label // len(colors) % 3),
        )
        for label in range(max(2, int(decision.classes.max()) + 1))
    ]
    return Figure(*areas, plot.lines(decision.boundary, width=width).named("boundary"))
