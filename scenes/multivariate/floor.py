"""The floor of hours and rain, the cameras that look at it, and what is marked on it."""

from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, Network, Partition

from ..shared.bikes import DAY
from .facts import (
    FLOOR,
    RAIN,
    ROWS,
    STARTS,
    UNITS,
    UNWEIGHTED_ROWS,
    at_rain,
    delay,
    output,
    peak_at,
    switch_hour,
)

FRONT = Perspective((0.3, -1.75), distance=FAR, zoom=1.17)
OBLIQUE = Perspective((0.85, -0.5), turn=-17, tilt=32, distance=40, zoom=0.95)
HIGHER = replace(OBLIQUE, turn=-6, tilt=40, centre=(0.85, -0.45), zoom=0.95)
ABOVE = Perspective((0.95, 0.55), tilt=90, distance=FAR, zoom=0.88)
ABOVE_TO_THE_LEFT = replace(ABOVE, centre=(-1.1, 0.35), zoom=0.68)
LANDSCAPE = Perspective((0, -0.3), turn=-16, tilt=33, distance=30, zoom=1.08)
SIDE_BY_SIDE = [
    replace(HIGHER, centre=(x, -1.2), turn=-8, tilt=38, zoom=0.58) for x in (-3.45, 3.45)
]
TWO_MAPS = [replace(ABOVE, centre=(x, 0.2), zoom=0.62) for x in (-3.45, 3.45)]
LOWER_RIGHT = replace(HIGHER, centre=(1.15, -0.6), zoom=0.88)

_SIZE = (10.4, 4.6, 2.8)
MOST_ACTIVATION, MOST_BIKES = 16, 400


class Landscape:
    """An output of the three units, as a surface with its axes. Heights run up to `top`."""

    def __init__(
        self, camera: Orbit, name: str, top: float, numbers: ArrayLike, rows: Floats = ROWS
    ) -> None:
        self._camera, self._name, self._usual_top = camera, name, top
        self.top, self.back = Knob(top), Knob(RAIN[1])
        self.rows, self.numbers = PointKnob(rows), PointKnob(numbers)
        self.creased, self.tinted = (PointKnob(np.ones(len(rows))) for _ in range(2))
        self.axes, self.surface = Live(lambda: self.space().axes()), Live(self._surface)

    @derived
    def network(self) -> Network:
        return output(self.numbers.value, self.rows.value)

    @derived
    def space(self) -> Space:
        rain = f"mat(delim: #none, {phrase('rain')}; x_2)"
        return Space(
            self._camera,
            (*FLOOR, (0, self.top.value)),
            _SIZE,
            names=(f"{phrase('time')} med med x_1", rain, phrase(self._name)),
            ticks=(
                {hour: phrase("hour", hour) for hour in (6, 12, 18)},
                {0: phrase("dry"), 1: phrase("millimetres", 1), 2: phrase("millimetres", 2)},
                [n * self._usual_top for n in (1, 2, 3)],
            ),
            mesh=(DAY[1], 4),
        )

    def point(self, hour: ArrayLike, rain: ArrayLike, height: ArrayLike = 0) -> Floats:
        return self.space().point(hour, rain, height)

    def graph_at(self, rain: Knob, units: int = len(UNITS)) -> Live[Figure]:
        """The graph against the hour at this rain, with the joints of so many units."""

        def draw() -> Figure:
            hours = [switch_hour(row, rain.value) for row in self.rows.value[:units]]
            heights = at_rain(self.network(), rain.value)(hours)
            places = enumerate(self.point(hours, rain.value, heights))
            joints = (bead(place, current_theme().unit(d), 0.14) for d, place in places)
            return Figure(self.space().section(self.network(), rain.value, width=8), *joints)

        return Live(draw)

    def upright(self, hour: float, rain: float) -> Figure:
        """A point of the floor, with guides to its two inputs, and its height."""
        foot, head = self.point(hour, rain, [0, self.network()((hour, rain))[0]])
        guides = path(self.point([hour, hour, DAY[0]], [RAIN[0], rain, rain]), width=3, dashed=True)
        return Figure(guides, bead(foot), arrow(foot, head, current_theme().unit(0), 7))

    def crease(self, row: Floats, width: float, later: float = 0) -> Figure:
        """A dashed line where the unit with this row of `ROWS` switches, or hours `later`."""
        ends = [(switch_hour(row, rain) + later, rain) for rain in RAIN]
        return path(self.space().along(self.network(), *ends), width=width, dashed=True)

    def unturned(self, unit: int) -> Live[Figure]:
        """Where a crease would lie, if rain changed nothing."""
        return Live(lambda: self.crease(UNWEIGHTED_ROWS[unit], 3))

    def named_side(self, name: str, hour: float) -> Live[Label]:
        return Live(lambda: label(name, size=HUGE).place(self.point(hour, 1.5)).backed(0.15))

    def _surface(self) -> Figure:
        return self.space().surface(
            self.network(),
            creased=self.creased.value,
            tinted=self.tinted.value,
            back=self.back.value,
        )


def start_mark(land: Landscape, rain: int) -> Live[Figure]:
    """The morning unit's joint at this rain, with its hour."""

    def draw() -> Figure:
        joint = bead(land.point(STARTS[rain], rain), current_theme().unit(0), 0.14)
        return Figure(joint, label("hour", STARTS[rain]).beside(joint, "above left", 0.08).backed())

    return Live(draw)


def stair(land: Landscape, rain: int) -> Figure:
    """From the joint at this rain, one millimetre wetter, and then on to the next joint."""
    start, corner, end = land.point(
        [STARTS[rain], STARTS[rain], STARTS[rain + 1]], [rain, rain + 1, rain + 1]
    )
    up, across = arrow(start, corner, width=5), arrow(corner, end, width=5)
    wetter = label("wetter", 1).beside((start + corner) / 2, "left").backed()
    later = label("delay", delay).beside(end + (0.1, -0.3, 0), "right").backed()
    return Figure(up, across, wetter, later)


def lamps(land: Landscape, cells: Partition) -> list[Live[Figure]]:
    """For each region, from morning to night, a lamp for each unit."""
    theme = current_theme()

    def draw(cell: int) -> Figure:
        hour, rain = cells.polygons.centres[cell]
        middle = land.point(hour, rain, land.network()((hour, rain))[0])
        tray = lines([(middle - (0.33, 0, 0), middle + (0.33, 0, 0))], theme.background, 46)
        lights = (
            dots(
                middle + (0.33 * (d - 1), 0, 0),
                theme.unit(d) if on else theme.tint(theme.muted, 0.25),
                0.125,
            )
            for d, on in enumerate(cells.patterns[cell])
        )
        return Figure(tray.at_depth(0.5), *lights)

    return [Live(partial(draw, cell)) for cell in cells.polygons.centres[:, 0].argsort()]


def thumbnail(unit: int) -> Figure:
    """One unit's sheet, small, over the night."""
    alone = np.equal(UNITS, unit)
    camera = Orbit(replace(OBLIQUE, centre=(-2.6, 1.75), zoom=0.27))
    land = Landscape(camera, "activation", MOST_ACTIVATION, [0, *alone])
    land.creased.value = land.tinted.value = alone
    return Figure(land.surface.snapshot(), Formula(unit_name(unit)).place((-3.2, 2.5)))


def peak_mark(land: Landscape, rain: float, side: Side) -> Figure:
    hour, height = peak_at(land.numbers.value, rain)
    return Formula(number(height)).beside(land.point(hour, rain, height), side, 0.25)
