"""What is drawn on the lesson's flat plots."""

import numpy as np

from netlecture.stage import *
from netmath import PiecewiseLinear

from .facts import BOTH, DOMAIN, FOLD, PRINT, SPAN, top

LARGE_BEAD = 0.17
HEIGHTS = (-0.5, top + 0.5)


def axes(slot: Box, y_name: str) -> Plot:
    return Plot(slot, DOMAIN, HEIGHTS, y_name=y_name, x_ticks=range(0, 13, 3), y_ticks=(0, 2, 4, 6))


def bare_axes(slot: Box) -> Plot:
    return Plot(slot, (0, 1), (0, 1), x_name="", y_name="", x_ticks=(), y_ticks=())


def pattern(plot: Plot) -> Figure:
    return plot.graph(BOTH, current_theme().accent, 15).faded(0.75).at_depth(-0.2)


def bands(plot: Plot) -> list[Live[Figure]]:
    """The first network's regions, each in the colour of the unit that starts it."""

    def band(unit: int) -> Live[Figure]:
        return Live(lambda: plot.band(FOLD.regions[unit], current_theme().unit(unit), 0.2))

    return [band(unit) for unit in range(FOLD.n_regions)]


def region_start(plot: Plot, unit: int) -> Live[Figure]:
    x = FOLD.knots[unit]
    return Live(lambda: bead(plot.point(x, FOLD(x)), current_theme().unit(unit)))


def numbered(plot: Plot, graph: PiecewiseLinear, color: str | None = None) -> list[Figure]:
    """Each region's number, above the plot, with a line at its right-hand joint."""
    return [
        Figure(
            Formula(number(n), SMALL, color).beside(plot.point(np.mean(ends), HEIGHTS[1]), "above"),
            *([plot.vertical(ends[1])] if n < graph.n_regions else []),
        )
        for n, ends in enumerate(graph.regions, 1)
    ]


def level(plot: Plot, y: float) -> Figure:
    """A level line, with a bead wherever it crosses the first network's graph."""
    line = plot.path([(DOMAIN[0], y), (DOMAIN[1], y)], width=3.5, dashed=True)
    return Figure(line, *(bead(plot.point(x, y), radius=0.15) for x in FOLD.preimages(y)))


def drop_line(plot: Plot, x: float) -> Live[Figure]:
    """From the first network's graph down to the input."""
    return Live(lambda: plot.path([(x, float(FOLD(x))), (x, HEIGHTS[0])], width=3.5, dashed=True))


def slope_name(plot: Plot, unit: int) -> Live[Label]:
    """Beside a region of the first network."""
    x = float(np.interp((0.25, 0.3, 0.75)[unit], (0, 1), FOLD.regions[unit]))
    side: Side = "left" if unit == FOLD.n_regions - 1 else "right"
    return plot.note(label("slope", FOLD.slopes[unit], size=SMALL), x, FOLD(x), side, 0.3)


def stretch_of(plot: Plot, region: int) -> Figure:
    """The pattern over one region of the first network."""
    return plot.graph(BOTH, width=9, over=FOLD.regions[region])


def shape_icon(slot: Box) -> Figure:
    """The second network's graph, small."""
    plot = Plot(slot, SPAN, SPAN, x_name="y", y_name="", x_ticks=SPAN, y_ticks=(), grid=False)
    return Figure(plot, plot.graph(PRINT, current_theme().accent, 8))


def reminder(slot: Box) -> Figure:
    """The first network's graph, small."""
    plot = Plot(slot, DOMAIN, HEIGHTS, x_ticks=FOLD.knots.tolist(), y_ticks=SPAN)
    return Figure(plot, *(band.snapshot() for band in bands(plot)), plot.graph(FOLD))


def jump(plot: Plot) -> Figure:
    """From the top of the first sweep straight back to zero, crossed out."""
    x = FOLD.joints[0]
    drop = plot.path([(x, top), (x, 0)], current_theme().second, 5, dashed=True)
    return Figure(drop, cross(drop.get_center(), current_theme().second, 0.28))


class Switching:
    """One unit of the second network, seen on the first network's graph and on that of both."""

    def __init__(self, upper: Plot, lower: Plot, unit: int) -> None:
        self._upper = upper
        self._y, self._color = PRINT.knots[unit], current_theme().unit(unit, layer=1)
        self.places = xs = FOLD.preimages(self._y)
        self.line = upper.path([(DOMAIN[0], self._y), (DOMAIN[1], self._y)], self._color, 4)
        ends = zip(upper.point(xs, self._y), lower.point(xs, BOTH(xs)), strict=True)
        self.drops = [
            Figure(
                path([start, end], self._color, 3, dashed=True),
                bead(start, self._color),
                bead(end, self._color, LARGE_BEAD),
            )
            for start, end in ends
        ]

    def lamp(self, x: float) -> Figure:
        """The unit, lit if it is on at this input, and where the input is on the graph."""
        theme, is_on = current_theme(), FOLD(x) > self._y
        centre = self.line.get_right() + (0.85, 0, 0)
        ring = dots(centre, self._color, 0.48, "disc" if is_on else "ring")
        name = label("on" if is_on else "off", color=theme.background if is_on else self._color)
        return Figure(ring, name.place(centre), bead(self._upper.point(x, FOLD(x)), radius=0.15))
