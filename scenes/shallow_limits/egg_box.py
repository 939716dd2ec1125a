"""The egg box: whole, counted, or opening from one ramp; and the sheet that units build."""

import numpy as np

from netlecture.stage import *
from netmath import Floats, PiecewiseLinear, as_piecewise

from .facts import RIDGE, SIDE, crease_places, first_units, peaks, zigzag
from .table import Tabletop, folding_color, paper_color, shallow_color, target_color

_FLAP_LIFT = 0.8
_BUILT_HEIGHTS = (-0.3, 2.05)
"""While it is built, the sheet is cut off where it leaves these, as a graph is by its axes."""


def profile(peaks: float, length: float = SIDE, rise: float = 1) -> PiecewiseLinear:
    knots = np.unique(np.minimum([0, *crease_places(peaks), SIDE], length))
    return PiecewiseLinear(knots, rise * zigzag(knots, peaks))


class Relief:
    """A function of the first input plus a function of the second. `grid` holds its corners."""

    def __init__(self, across: PiecewiseLinear, along: PiecewiseLinear) -> None:
        self.across, self.along = across, along
        self.grid = self.over(across.knots[:, None], along.knots)

    def over(self, x1: Floats | float, x2: Floats | float) -> Floats:
        return np.stack(np.broadcast_arrays(x1, x2, self.across(x1) + self.along(x2)), axis=-1)

    def crease(self, axis: int, place: float, share: float = 1) -> Floats:
        """This share of the line on which the input `axis` equals `place`."""
        knots = (self.along, self.across)[axis].knots
        run = np.minimum(knots, share * knots[-1])
        return self.over(run, place) if axis else self.over(place, run)


def lit(
    grid: Floats, color: str, top: float, glow: Floats | float = 1, solid: bool = True
) -> Facets:
    """It brightens up to the height `top`, in fewer steps if it is fine."""
    facets = quads(grid)
    steps = 20 if len(facets) <= 64 else 10 if len(facets) <= 289 else 6
    return Facets(facets, color, glow=glow, bands=np.arange(1, steps) / steps * top, solid=solid)


def wall(grid: Floats, axis: int, color: str, opacity: float = 1) -> tuple[Facets, Lines3D]:
    """Under the edge where the input `axis` is zero, which faces the camera."""
    theme, edge = current_theme(), grid[:, 0] if axis else grid[0]
    grey, panels = theme.tint(theme.muted, (0.28, 0.17)[axis]), quads([edge, edge * (1, 1, 0)])
    rim = Lines3D.through(edge, theme.shade(color, 0.9), 2 * opacity)
    return Facets(panels, grey, lit=0, opacity=opacity), rim


def block(grid: Floats, color: str, top: float, glow: Floats | float = 1) -> list[Facets | Lines3D]:
    return [lit(grid, color, top, glow), *wall(grid, 0, color), *wall(grid, 1, color)]


class EggBox:
    """`counted` creases are drawn. `picked` cells each way stay bright while the rest `dims`."""

    def __init__(self, table: Tabletop) -> None:
        self.table, self.peaks, self.rise = table, Knob(peaks), Knob(1)
        self.counted, self.inked = Knob(0), Knob(1)
        self.picked, self.dims = PointKnob((2, 2)), Knob(0)
        self.surface, self.tally = Live(self._surface), Live(self._tally)

    def relief(self, width: float = SIDE, depth: float = SIDE) -> Relief:
        return Relief(
            *(profile(self.peaks.value, side, self.rise.value) for side in (width, depth))
        )

    def ramps(self) -> int:
        return int(2 ** int(self.table.opened.value + 0.4))

    def _surface(self) -> Figure:
        done, share = divmod(self.table.opened.value, 1)
        size = 2 ** ((done + 1) // 2), 2 ** (done // 2)
        relief, color, top = self.relief(*size), target_color(), SIDE / self.peaks.value
        things = block(relief.grid, color, top, self._glow(relief))
        things += [Lines3D.through(seam, folding_color(), one) for seam, one in self._seams(relief)]
        if not share:
            return self.table.space().paint(*things, self._creases(relief))
        axis, share = int(done % 2), smoothstep(share) if done > 1 else share
        hinge, lift = size[axis], float(np.sin(np.pi * share))

        def turned(points: Floats) -> Floats:
            """The copy turns like a page about its hinge, and its heights stay upright."""
            moved, reach = points.copy(), hinge - points[..., axis]
            moved[..., axis] = hinge - reach * np.cos(np.pi * share)
            moved[..., 2] += _FLAP_LIFT * reach * lift
            return moved

        flap, color = turned(relief.grid), gradient([color, folding_color()], 0.6 * lift)
        return self.table.space().paint(
            *things,
            lit(flap, color, top, solid=False),
            *wall(flap, 1 - axis, color, opacity=max(5 * share - 4, 0)),
            Lines3D.through(relief.crease(axis, hinge), folding_color(), 9 * lift),
            *(
                Lines3D.through(turned(seam), folding_color(), one)
                for seam, one in self._seams(relief)
            ),
        )

    def _seams(self, relief: Relief) -> list[tuple[Floats, float]]:
        """The first two folds stay marked, with these widths, until the pyramid is copied."""
        opened = self.table.opened.value
        widths = [7 * min(5 * (opened - axis), 1, 5 * (2.2 - opened)) for axis in (0, 1)]
        return [(relief.crease(axis, 1), width) for axis, width in enumerate(widths) if width > 0]

    def _glow(self, relief: Relief) -> Floats | float:
        if not self.dims.value:
            return 1
        across, along = (
            np.clip((reach - side.knots[:-1] // 2 * 2) / 2, 0, 1) * (side.knots[:-1] < reach)
            for reach, side in zip(self.picked.value, (relief.across, relief.along), strict=True)
        )
        picked = np.outer(across, along).ravel()
        return np.asarray(1 + self.dims.value * (0.65 * picked / picked.max() - 0.55))

    def _creases(self, relief: Relief) -> Lines3D:
        """A fine pattern shows only the newest, since all of them would shimmer."""
        counted, width = self.counted.value, self.inked.value * 20 / self.peaks.value
        if not (counted and width):
            return Lines3D([])
        every = [(axis, x) for axis in (0, 1) for x in crease_places(self.peaks.value)]
        shares = np.clip(counted - np.arange(len(every)), 0, 1)
        if self.peaks.value > 2 * peaks:
            shares, width = np.ceil(shares) - np.floor(shares), 4
        drawn = [relief.crease(*one, share) for one, share in zip(every, shares, strict=True)]
        return Lines3D.through(drawn, shallow_color(), width)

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
        return Relief(
            PiecewiseLinear(knots, graph(knots)), profile(peaks, depth, self.second.value)
        )

    def _surface(self) -> Figure:
        relief, second, orange = self._relief(), self.second.value, shallow_color()
        color, width = (
            gradient([paper_color(), target_color()], self.finished.value),
            8 - 3 * second,
        )
        things = block(relief.grid, color, 1.2 + 0.8 * second)
        places = -self.network.value.layers[0].biases
        for unit, (x, share) in enumerate(zip(places, self.shown.value, strict=True)):
            if x <= relief.across.knots[-1]:
                stress = self.bold_ridge.value * (6 if unit == RIDGE else -5)
                ink = orange if unit else current_theme().muted
                things.append(Lines3D.through(relief.crease(0, x, share), ink, width + stress))
            if second:
                things.append(
                    Lines3D.through(relief.crease(1, unit, second * share), orange, width)
                )
        return self.table.space().paint(*things)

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

    def tag(index: int) -> Figure:
        place = np.where(np.arange(3) == axis, places[index], (-0.45, -0.5, 0))
        return Live(lambda: Formula(str(first + index), LARGE, color).place(table.point(place)))

    return [tag(index) for index in range(len(places))]
