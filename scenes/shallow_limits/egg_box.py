"""The egg box: whole, counted, or opening from one ramp; and the sheet that units build."""

from dataclasses import replace

import numpy as np
from manim import smoothstep

from netlecture.stage import *
from netlecture.theme import blend
from netmath import Floats, as_piecewise

from .facts import RIDGE, SIDE, crease_places, first_units, peaks, zigzag
from .relief import Crease, Profile, Relief
from .table import Tabletop, folding_color, shaded, shallow_color, target_color

_FLAP_LIFT = 0.8
_BUILT_HEIGHTS = (-0.3, 2.05)
"""While it is built, the sheet is cut off where it leaves these, as a graph is by its axes."""


def profile(peaks: float, length: float = SIDE) -> Profile:
    knots = np.unique(np.minimum([0, *crease_places(peaks), SIDE], length))
    return Profile(knots, zigzag(knots, peaks))


class EggBox:
    """`counted` creases are drawn. `picked` cells each way stay bright while the rest `dims`."""

    def __init__(self, table: Tabletop) -> None:
        self.table, self.peaks, self.rise = table, Knob(peaks), Knob(1)
        self.counted, self.inked = Knob(0), Knob(1)
        self.picked, self.dims = PointKnob((2, 2)), Knob(0)
        self.surface, self.tally = Live(self._surface), Live(self._tally)

    def relief(self, width: float = SIDE, depth: float = SIDE) -> Relief:
        top = SIDE / self.peaks.value
        return Relief(self.table, self._side(width), self._side(depth), target_color(), top)

    def _side(self, length: float) -> Profile:
        plain = profile(self.peaks.value, length)
        return Profile(plain.knots, plain.heights * self.rise.value)

    def ramps(self) -> int:
        return int(2 ** int(self.table.opened.value + 0.4))

    def _surface(self) -> Figure:
        done, share = divmod(self.table.opened.value, 1)
        size = 2 ** ((done + 1) // 2), 2 ** (done // 2)
        relief = self.relief(*size)
        if not share:
            return relief.figure([*self._creases(), *self._seams()], self._glow(relief))
        axis, share = int(done % 2), smoothstep(share) if done > 1 else share
        hinge, angle = size[axis], np.pi * share

        def turned(points: Floats) -> Floats:
            """The copy turns like a page about its hinge, and its heights stay upright."""
            moved, reach = points.copy(), hinge - points[..., axis]
            moved[..., axis] = hinge - reach * np.cos(angle)
            moved[..., 2] += _FLAP_LIFT * reach * np.sin(angle)
            return moved

        lift = float(np.sin(angle))
        color = blend(relief.color, folding_color(), round(0.6 * lift, 2))
        walls = np.clip(5 * share - 4, 0, 1) * (np.arange(2) != axis)
        flap = replace(relief, moved=turned, color=color).figure(self._seams(), walls=walls)
        base = relief.figure([Crease(axis, hinge, folding_color(), 9 * lift), *self._seams()])
        return Figure(base, flap) if share < 0.5 else Figure(flap, base)

    def _seams(self) -> list[Crease]:
        """The first two folds stay marked, until the pyramid is copied."""
        opened = self.table.opened.value
        widths = [7 * min(5 * (opened - axis), 1, 5 * (2.2 - opened)) for axis in (0, 1)]
        return [Crease(axis, 1, folding_color(), one) for axis, one in enumerate(widths) if one > 0]

    def _glow(self, relief: Relief) -> Floats | float:
        if not self.dims.value:
            return 1
        across, along = (
            np.clip((reach - side.knots[:-1] // 2 * 2) / 2, 0, 1) * (side.knots[:-1] < reach)
            for reach, side in zip(self.picked.value, (relief.across, relief.along), strict=True)
        )
        picked = np.outer(across, along)
        return np.asarray(1 + self.dims.value * (0.65 * picked / picked.max() - 0.55))

    def _creases(self) -> list[Crease]:
        """A fine pattern shows only the newest, since all of them would shimmer."""
        places, counted = crease_places(self.peaks.value), self.counted.value
        width = self.inked.value * 20 / self.peaks.value
        if not width:
            return []
        every = [Crease(axis, x, shallow_color(), width) for axis in (0, 1) for x in places]
        drawn = [replace(one, share=min(counted - n, 1)) for n, one in enumerate(every)]
        drawn = [one for one in drawn if one.share > 0]
        if self.peaks.value <= 2 * peaks:
            return drawn
        return [replace(one, share=1, width=4) for one in drawn[-1:] if counted < len(every)]

    def _tally(self) -> Figure:
        """A stroke on the table at the end of each crease that is counted."""
        places = crease_places(self.peaks.value)
        strokes = np.array([[(x, -0.08, 0), (x, -0.3, 0)] for x in places])
        shown = np.concatenate([strokes, strokes[..., [1, 0, 2]]])[: round(self.counted.value)]
        return lines(self.table.point(shown), shallow_color(), 3.5).faded(self.inked.value)


class Building:
    """The output of the units bought so far, on as much of the square as the camera takes in."""

    def __init__(self, table: Tabletop) -> None:
        self.table, self.network = table, NetworkKnob(first_units(0))
        self.shown = PointKnob(np.zeros(SIDE))
        """How much of each unit's crease is drawn."""
        self.second, self.finished, self.bold_ridge = Knob(0), Knob(0), Knob(0)
        self.surface, self.target = Live(self._surface), Live(self._target)

    def buy(self, count: int) -> list[Paced]:
        return [self.network.to(first_units(count)), self.shown.to(np.arange(SIDE) < count)]

    def edge(self, x1: float) -> Floats:
        """Where on the frame the target's front edge is."""
        return self.table.point((x1, 0, float(zigzag(np.array(x1), peaks))))

    def _relief(self) -> Relief:
        width, depth, _ = self.table.extent.value
        graph = as_piecewise(self.network.value, (0, width))
        xs = np.linspace(0, width, 2000)
        is_out = graph(xs) != np.clip(graph(xs), *_BUILT_HEIGHTS)
        knots = np.unique(np.minimum(graph.knots, xs[is_out].min(initial=width)))
        along, theme = profile(peaks, depth), current_theme()
        along = Profile(along.knots, along.heights * self.second.value)
        plain = theme.ink if theme.is_dark else shaded(theme.muted, 1.7)
        color = blend(plain, target_color(), self.finished.value)
        return Relief(
            self.table, Profile(knots, graph(knots)), along, color, 1.2 + 0.8 * self.second.value
        )

    def _surface(self) -> Figure:
        relief, color = self._relief(), shallow_color()
        width = 8 - 3 * self.second.value
        places = -self.network.value.layers[0].biases
        widths = width + self.bold_ridge.value * np.where(np.arange(SIDE) == RIDGE, 6, -5)
        creases = [
            Crease(0, places[unit], color if unit else current_theme().muted, widths[unit], share)
            for unit, share in enumerate(self.shown.value)
            if share and places[unit] <= relief.across.knots[-1]
        ]
        if share := self.second.value:
            shares = enumerate(share * self.shown.value)
            creases += [Crease(1, x, color, width, part) for x, part in shares if part]
        return relief.figure(creases)

    def _target(self) -> Figure:
        knots = profile(peaks, self.table.extent.value[0]).knots
        return path([self.edge(x) for x in knots], current_theme().accent, 5.5, dashed=True)


def ramp_marks(box: EggBox) -> Figure:
    """The folded square on the table, and the ramp's height at each of its corners."""
    table, theme = box.table, current_theme()
    tops = box.relief().over(np.array([0.0, 1, 1, 0]), np.array([0.0, 0, 1, 1]))
    feet, heads = table.point(tops * (1, 1, 0)), table.point(tops)
    sides: list[Side] = ["left", "right", "right", "left"]
    heights = (
        Formula(f"{top[2]:g}", HUGE).beside(head, side, 0.4)
        for top, head, side in zip(tops, heads, sides, strict=True)
    )
    posts = lines(np.stack([feet, heads], axis=1)[1:], theme.muted, 3, dashed=True)
    floor = path([*feet, feet[0]], theme.muted, 3)
    return Figure(Figure(floor, posts).at_depth(Depth.GUIDE), *heights)


def numbered(table: Tabletop, axis: int, places: Floats, first: int, color: str) -> list[Figure]:
    """Numbers on the table, in front of the square or on its left."""

    def number(index: int) -> Figure:
        place = np.where(np.arange(3) == axis, places[index], (-0.45, -0.5, 0))
        return Live(lambda: Formula(str(first + index), LARGE, color).place(table.point(place)))

    return [number(index) for index in range(len(places))]
