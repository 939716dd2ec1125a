"""What each hinge adds over one step to the right, as arrows laid tip to tail."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

import numpy as np

from netlecture.stage import *
from netmath import shallow

from . import facts
from .drawing import Drawing, color_of

_APART = 0.45
"""On the frame."""


class OneStep:
    """The step starts on the output at `x`. `places` has one for each arrow's number.

    The last arrow is the total of the others.
    """

    def __init__(self, drawing: Drawing, x: float, places: Sequence[tuple[float, float]]) -> None:
        self._drawing, self._x, self._places = drawing, x, places
        *self.arrows, self.total = (Live(partial(self._arrow, n)) for n in range(len(places)))
        self.tread = Live(self._tread)
        self.jobs = Live(self._jobs)

    def _heights(self) -> list[float]:
        """Where the first arrow starts, and where each hinge's arrow ends."""
        rises = map(self._drawing.weight, range(len(self._places) - 1))
        return list(accumulate(rises, initial=float(self._drawing.network.value(self._x))))

    def _tread(self) -> Figure:
        plot, start = self._drawing.plot, self._heights()[0]
        side = 0.33 if self._x == facts.JOINTS[facts.PEAK] else -0.35
        name = label("step", size=36).place(plot.point(self._x + 0.62, start + side))
        return Figure(plot.path([(self._x, start), (self._x + 1, start)], width=4), name)

    def _jobs(self) -> Figure:
        """The second arrow in two parts: one cancels the first arrow, and the other descends."""
        start, top, end = self._heights()[:3]
        color, parts = color_of(facts.PEAK), Figure()
        for name, high, low in (("cancel", top, max(start, end)), ("descend", start, end)):
            if high - low > 0.05:
                tail, tip = self._drawing.plot.point(self._x + 1, [high, low]) + (_APART, 0, 0)
                text = label(name, round(low - high, 1), size=42, color=color)
                text.place(tail + (0.3, -0.95, 0), "left")
                parts.add(arrow(tail, tip, color, 11, 0.22).at_depth(Depth.DOT), text.backed(0.03))
        return parts

    def _arrow(self, index: int) -> Figure:
        plot, theme, heights = self._drawing.plot, current_theme(), self._heights()
        x, is_total = self._x + 1, index == len(heights) - 1
        tail, tip = (heights[0], heights[-1]) if is_total else heights[index : index + 2]
        color = theme.ink if is_total else color_of(index)
        shaft, size = plot.change(x, tail, tip - tail, color, aside=_APART * index, size=HUGE)
        ends = shaft.points[[0, 3] if is_total else [0]]
        back = _APART * (index if is_total else min(index, 1))
        levels = lines(np.stack([ends - (back, 0, 0), ends], 1), theme.muted, 2.5, dashed=True)
        return Figure(shaft, levels, size.place(plot.point(*self._places[index])).backed(0.03))


def hinge_alone(drawing: Drawing) -> Figure:
    """The tempting second hinge by itself: zero as far as its joint."""
    hinge = shallow([(-facts.JOINTS[facts.PEAK], 1)], [0, facts.descent])
    return drawing.plot.graph(hinge, color_of(facts.PEAK), 11).at_depth(0.6)


def bend(drawing: Drawing, unit: int) -> tuple[Figure, Figure, Figure]:
    """The old slope carried on for a step, an arrow to the new one, and that arrow in its unit."""
    plot, x, weight = drawing.plot, facts.JOINTS[unit], facts.WEIGHTS[unit]
    color = color_of(unit)
    start, new = facts.SKYLINE([x, x + 1])
    old, centre, half = new - weight, drawing.in_row(unit), (0, np.copysign(0.25, weight), 0)
    return (
        plot.path([(x, start), (x + 1, old)], color, 3, dashed=True).at_depth(Depth.GUIDE),
        arrow(plot.point(x + 1, old), plot.point(x + 1, new), color, 9, 0.22).at_depth(Depth.DOT),
        arrow(centre - half, centre + half, color, 9, 0.22).at_depth(Depth.DOT),
    )


def change_of_slope(unit: int, at: tuple[float, float]) -> Figure:
    """A hinge's weight as the new slope minus the old one, with each number named."""
    accent, (old, new) = current_theme().accent, facts.SLOPES[unit - 1 : unit + 1]
    subtracted = f"({number(old)})" if old < 0 else number(old)
    columns = (
        (-1.75, number(facts.WEIGHTS[unit]), "weight", color_of(unit)),
        (0, number(new), "new", accent),
        (1.75, subtracted, "old", accent),
    )
    (x, y), parts = at, Figure()
    for across, source, name, color in columns:
        parts.add(Formula(source, HUGE, color).place((x + across, y)))
        parts.add(label(name, size=36, color=color).place((x + across, y - 0.65)))
    signs = (
        Formula(sign, HUGE).place((x + across, y)) for sign, across in (("=", -0.9), ("-", 0.8))
    )
    return Figure(*parts, *signs)
