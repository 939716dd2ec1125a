"""The network's graph over the mountains, with its hinges and its row of units."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Floats

from . import facts
from .facts import FOOT, JOINTS, KNOTS, PEAK, VALLEY
from .mountains import Mountains
from .views import WIDE, View, framing

_ROW_BELOW_AXIS, _RADIUS = 0.6, 0.375


def color_of(unit: int) -> str:
    theme = current_theme()
    return theme.unit(unit) if unit <= VALLEY else theme.muted


def opening_diagram() -> NetworkDiagram:
    """The network in the sky, before its units take their places under the mountains."""
    ink, units = [current_theme().ink], range(facts.units)
    names, colors = [["x"], [""] * facts.units, ["y"]], [ink, list(map(color_of, units)), ink]
    slot = Box(-5.875, 5.875, 0.3, 3.1)
    return NetworkDiagram(
        facts.LEVEL, slot, names=names, colors=colors, radius=_RADIUS, downward=True
    )


class Drawing:
    """Each unit stands below its joint, and holds its output weight.

    `asking` hides the second weight. If `tuning` names a unit, no other is lit.
    """

    def __init__(self, view: View = WIDE) -> None:
        self.plot = plot = Plot(
            *framing(view),
            y_name="",
            x_ticks=[],
            y_ticks=range(-1, 7),
            grid=False,
            through_zero=True,
        )
        self.mountains, self.network = Mountains(plot), NetworkKnob(facts.LEVEL)
        self.asking, self.tuning = Knob(0), Knob(-1)
        self.output = Live(lambda: plot.graph(self.network.value, width=7).at_depth(0.5))
        self.squares = Live(self._squares)
        units = range(facts.units)
        self.first_hinge = Live(
            lambda: plot.graph(facts.up_to(FOOT, self.weight(FOOT)), color_of(FOOT), 6)
        )
        self.joints = [Live(partial(self._joint, unit)) for unit in units]
        self.units = [Live(partial(self._unit, unit)) for unit in units]

    def view(self, view: View) -> Paced:
        return self.plot.to(*framing(view))

    def weight(self, unit: int) -> float:
        return float(facts.weights_of(self.network.value)[unit])

    def swing(self, unit: int, weight: float | None = None) -> Paced:
        """An animation to this weight, or else to the one that fits the skyline."""
        return self.network.to(facts.up_to(unit, weight))

    def light(self, unit: int) -> Paced:
        """An animation that lights the mountains as far as this unit draws them."""
        return self.mountains.lit.to(KNOTS[unit + 1])

    def in_row(self, unit: int) -> Floats:
        return self.plot.point(JOINTS[unit], 0) - (0, _ROW_BELOW_AXIS, 0)

    def caption(self) -> Label:
        text = label("weights", facts.units, size=40)
        return text.place(self.in_row(FOOT) + (-_RADIUS, -0.82, 0), "left")

    def difference(self, unit: int) -> Formula:
        """The new slope minus the old one, below the weight that it gives."""
        old, new = map(number, facts.SLOPES[unit - 1 : unit + 1])
        source = f"@new({new}) - @old({old}) = {number(facts.WEIGHTS[unit])}"
        text = Formula(source, 52, colors=dict.fromkeys(("new", "old"), current_theme().accent))
        return text.place(self.in_row(unit) - (0, 0.82, 0))

    def slope(self, piece: int, x: float, y: float, *, named: bool = False) -> Figure:
        """The slope of a piece of the skyline."""
        slope, accent = facts.SLOPES[piece], current_theme().accent
        if named:
            return self.plot.note(label("slope", slope, size=44, color=accent), x, y)
        return self.plot.note(Formula(number(slope), LARGE, accent), x, y)

    def behind(self, x: float, color: str | None = None) -> Figure:
        """All that lies to the left of x."""
        (left, _), (_, top) = self.plot.x_range, self.plot.y_range
        return self.plot.band((left, x), color, 0.11, heights=(0, top))

    def region(self, left: float, right: float) -> Figure:
        name = label("region", size=44).place(self.plot.point((left + right) / 2, 5.6))
        return Figure(self.plot.band((left, right), opacity=0.2, heights=(0, 5.1)), name)

    def miss(self, peak: int) -> Figure:
        """An arrow from a peak to where the graph has gone."""
        x = JOINTS[peak]
        aim, y = facts.SKYLINE(x), self.network.value(x)
        clear = np.copysign(0.25, y - aim)
        return self.plot.arrows(x, aim + clear, y - clear, current_theme().second, 9)

    def _squares(self) -> Figure:
        """A grid of single steps, behind the mountains."""
        theme, (left, right), (bottom, top) = current_theme(), self.plot.x_range, self.plot.y_range
        columns = [[(x, bottom), (x, top)] for x in np.arange(np.ceil(left), right)]
        rows = [[(left, y), (right, y)] for y in np.arange(np.ceil(bottom), top)]
        grid = self.plot.lines(columns + rows, theme.tint(theme.muted, 0.2), 1.5)
        return grid.at_depth(Depth.FILL - 3)

    def _joint(self, unit: int) -> Figure:
        """A bead on the output, joined to the place where the hinge leaves the axis."""
        x, color = JOINTS[unit], color_of(unit)
        y = float(self.network.value(x))
        if not (self.plot.x_range[0] < x and -0.01 < y < self.plot.y_range[1]):
            return Figure()
        return Figure(self.plot.drop(x, y, color, to=0), self.plot.bead(x, y, color, 0.12))

    def _unit(self, unit: int) -> Figure:
        """It is lit once it has a weight, and fades as it leaves the axes."""
        theme, centre, color = current_theme(), self.in_row(unit), color_of(unit)
        weight, box = round(self.weight(unit), 1), self.plot.box
        within = 5 * (min(centre[0] - box.left, box.right - centre[0]) - _RADIUS)
        if within <= 0:
            return Figure()
        source = "?" if unit == PEAK and self.asking.value else number(weight)
        lit = unit == self.tuning.value if self.tuning.value >= 0 else bool(weight)
        text = Formula(source, 28 if weight % 1 else 38, theme.background if lit else color)
        stalk = self.plot.point(JOINTS[unit], 0), centre + (0, _RADIUS, 0)
        circle = dots(centre, color, _RADIUS, "disc" if lit else "ring")
        shapes = Figure(circle.at_depth(Depth.BACKING), path(stalk, color, 3))
        return shapes.faded(within) if within < 1 else Figure(*shapes, text.place(centre))
