"""A small diagram whose layer grows, with a unit for each bend of the graph beside it."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from ..shared.bikes import DAY_OFF_JOINTS
from .day import Day
from .facts import JOINTS, LATE

BESIDE = Box(-1.5, STAGE.right, STAGE.bottom, STAGE.top)
_LEFT, _MIDDLE, _RIGHT, _RIM = -6.05, -4.2, -2.35, np.array([0.6, 0])


def first(count: int) -> Floats:
    """For each hour, 1 if one of the first `count` units starts then."""
    return np.isin(range(LATE), JOINTS[:count]).astype(float)


class Layer:
    """NetworkDiagram would leave out the middle of so long a column."""

    def __init__(self, day: Day) -> None:
        self._day, theme = day, day.theme
        self._colors = {hour: theme.unit(unit) for unit, hour in enumerate(DAY_OFF_JOINTS)}
        self.present, self.lit, self.second_input = PointKnob(first(3)), PointKnob(first(0)), Knob()
        self.hour = Knob(LATE)
        self.diagram, self.bends = Live(self._diagram), Live(self._bends)
        self.rider = Live(
            lambda: bead(
                day.plot.point(self.hour.value, day.network.value(self.hour.value)), radius=0.16
            )
        )
        self.count = Readout("units", lambda: self.present.value.sum(), (-4.9, 3.4), size=BODY)

    @property
    def _on(self) -> Floats:
        return np.asarray(self.lit.value * np.clip(self.hour.value - np.arange(LATE), 0, 1))

    def _color(self, hour: int) -> str:
        return self._colors.get(hour, self._day.theme.muted)

    def _bends(self) -> Figure:
        plot, network, lit = self._day.plot, self._day.network.value, self._on
        size = np.interp(self.present.value.sum(), (3, LATE), (0.15, 0))
        beads = (
            bead(plot.point(at, network(at)), self._color(at), size * lit[at])
            for at in map(int, np.flatnonzero(lit))
        )
        return Figure(*beads).at_depth(1.5)

    def _diagram(self) -> Figure:
        theme, present, arrived = self._day.theme, self.present.value, self.second_input.value
        pitch = min(5.8 / present.sum(), 1.6)
        heights = pitch * (present.sum() / 2 - np.cumsum(present) + present / 2)
        hour, kind, out = np.array([(_LEFT, arrived), (_LEFT, -1), (_RIGHT, 0)])
        parts = Figure(self._end(hour, "time"), self._end(out, "bikes"))
        if arrived:
            parts.add(self._end(kind, "kind", "of_day").faded(max(3 * arrived - 2, 0)))
        for start in map(int, np.flatnonzero(present)):
            spot, color = (_MIDDLE, heights[start]), self._color(start)
            radius, lit = min(0.42 * pitch, 0.4) * present[start], self._on[start]
            parts.add(
                path([hour + _RIM, spot, out - _RIM], color, 2.5).faded(
                    present[start] * (0.3 + 0.4 * lit)
                ),
                path([kind + _RIM, spot], theme.accent, 2).faded(0.6 * arrived**4),
                dots(spot, color, radius, "ring").set_fill(theme.tint(color, lit), 1),
            )
        return parts

    def _end(self, centre: Floats, *names: str) -> Figure:
        x, y = centre
        rows = y + 0.36 * ((len(names) - 1) / 2 - np.arange(len(names)))
        words = (
            label(name, size=SMALL).place((x, row)) for name, row in zip(names, rows, strict=True)
        )
        return Figure(dots(centre, radius=_RIM[0], marker="ring"), *words)
