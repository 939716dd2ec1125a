"""The network's graph over the mountains, with its hinges and its row of weights."""

from collections.abc import Callable
from functools import partial

import numpy as np

from netlecture.notation import number
from netlecture.stage import (
    UNDER_HEADLINE,
    Box,
    Depth,
    Figure,
    Formula,
    Knob,
    Label,
    Live,
    NetworkKnob,
    Paced,
    Plot,
    bead,
    current_theme,
    label,
)
from netmath import Floats

from . import facts
from .facts import JOINTS, KNOTS, PEAK, VALLEY
from .mountains import Mountains

View = tuple[float, float, float]
"""The least x, and the least and greatest y."""
WIDE, ONE_HINGE = (-1.8, -1.7, 6.25), (0.5, -2.1, 2.9)
FIRST_PEAK, QUESTION = (-3.7, -0.8, 4.7), (-4.5, -0.8, 4.9)
PEAK_STEP, VALLEY_STEP = (-6.2, -0.95, 6.3), (-5, -1.5, 4.7)
_SLOT = Box(-6.75, 6.75, -2.94, 3.8)
_ROW_BELOW_AXIS = 0.45


def color_of(unit: int) -> str:
    theme = current_theme()
    return theme.unit(unit) if unit <= VALLEY else theme.muted


def _ranges(view: View, slot: Box) -> tuple[tuple[float, float], tuple[float, float]]:
    """The ranges of x and y that fill the slot at equal scales."""
    left, bottom, top = view
    aspect = (slot.width - 0.95) / (slot.height - 0.12)
    return (left, left + aspect * (top - bottom)), (bottom, top)


class Drawing:
    """`aside` moves the second weight clear of its hinge, and `lift` puts the row mid-frame."""

    def __init__(self) -> None:
        self.plot = plot = Plot(
            _SLOT,
            *_ranges(WIDE, _SLOT),
            y_name="",
            x_ticks=[],
            y_ticks=range(-1, 7),
            equal=True,
            grid=False,
            through_zero=True,
        )
        self.mountains, self.network = Mountains(plot), NetworkKnob(facts.LEVEL)
        self.aside, self.lift = Knob(0), Knob(0)
        self.output = Live(lambda: plot.graph(self.network.value, width=7).at_depth(0.5))
        self.squares = Live(self._squares)
        units = range(facts.units)
        self.hinges = [Live(partial(self._hinge, unit)) for unit in units]
        self.joints = [Live(partial(self._joint, unit)) for unit in units]
        self.weights = [Live(partial(self._weight, unit)) for unit in units]
        self.heading = Live(
            lambda: label("weight", size=40).place(self.in_row(facts.FOOT) - (0.6, 0, 0), "right")
        )

    def view(self, view: View) -> Paced:
        slot = UNDER_HEADLINE if view == QUESTION else _SLOT
        return self.plot.to(slot, *_ranges(view, slot))

    def weight(self, unit: int) -> float:
        return float(facts.weights_of(self.network.value)[unit])

    def swing(self, unit: int, weight: float | None = None) -> Paced:
        """An animation to this weight, or else to the one that fits the skyline."""
        return self.network.to(facts.up_to(unit, weight))

    def light(self, unit: int) -> Paced:
        """An animation that lights the mountains as far as this unit draws them."""
        return self.mountains.lit.to(KNOTS[unit + 1])

    def in_row(self, unit: int) -> Floats:
        aside = self.aside.value if unit == PEAK else 0
        below = self.plot.point(JOINTS[unit], 0) - (aside, _ROW_BELOW_AXIS, 0)
        alone = np.array([1.2 * (unit - (facts.units - 1) / 2), 0.4, 0])
        return np.asarray(below + self.lift.value * (alone - below))

    def caption(self) -> Label:
        text = label("weights", facts.units, size=40)
        return text.place(self.in_row(facts.FOOT) + (-0.15, -0.6, 0), "left")

    def difference(self, unit: int) -> Formula:
        """The new slope minus the old one, below the weight that it gives."""
        old, new = map(number, facts.SLOPES[unit - 1 : unit + 1])
        source = f"@new({new}) - @old({old}) = {number(facts.WEIGHTS[unit])}"
        text = Formula(source, 52, colors=dict.fromkeys(("new", "old"), current_theme().accent))
        return text.place(self.in_row(unit) - (0, 0.68, 0))

    def note(self, write: Callable[[], Formula | Label], x: float, y: float) -> Live[Figure]:
        """A text that keeps its place on the graph."""
        return Live(lambda: write().place(self.plot.point(x, y)))

    def slope(self, piece: int, x: float, y: float, *, named: bool = False) -> Live[Figure]:
        """The slope of a piece of the skyline."""
        slope, accent = facts.SLOPES[piece], current_theme().accent
        if named:
            return self.note(lambda: label("slope", slope, size=44, color=accent), x, y)
        return self.note(lambda: Formula(number(slope), 46, accent), x, y)

    def strip(self, left: float, right: float, color: str) -> Figure:
        top = self.plot.y_range[1]
        return self.plot.area([[(left, 0), (right, 0), (right, top), (left, top)]], color, 0.11)

    def region(self, left: float, right: float) -> Figure:
        name = label("region", size=44).place(self.plot.point((left + right) / 2, 5.6))
        strip = [(left, 0), (right, 0), (right, 5.1), (left, 5.1)]
        return Figure(self.plot.area([strip], current_theme().ink, 0.2), name)

    def _squares(self) -> Figure:
        """A grid of single steps, behind the mountains."""
        theme, (left, right), (bottom, top) = current_theme(), self.plot.x_range, self.plot.y_range
        columns = [[(x, bottom), (x, top)] for x in np.arange(np.ceil(left), right)]
        rows = [[(left, y), (right, y)] for y in np.arange(np.ceil(bottom), top)]
        grid = self.plot.lines(columns + rows, theme.tint(theme.muted, 0.2), 1.5)
        return grid.at_depth(Depth.FILL - 3)

    def _hinge(self, unit: int) -> Figure:
        (left, right), joint = self.plot.x_range, JOINTS[unit]
        corners = [(min(left, joint), 0), (joint, 0), (right, self.weight(unit) * (right - joint))]
        # The shorter a level part, the higher it lies, so that all of them show.
        return self.plot.path(corners, color_of(unit), 6).at_depth(-unit / 100)

    def _joint(self, unit: int) -> Figure:
        """A bead on the output, joined to the place where the hinge leaves the axis."""
        x, color = JOINTS[unit], color_of(unit)
        y = float(self.network.value(x))
        link = self.plot.path([(x, 0), (x, y)], color, 2.5, dashed=True).at_depth(Depth.GUIDE)
        return Figure(link, bead(self.plot.point(x, y), color, 0.12))

    def _weight(self, unit: int) -> Formula:
        size = 42 + 22 * self.lift.value
        text = Formula(number(round(self.weight(unit), 1)), size, color_of(unit))
        return text.place(self.in_row(unit))
