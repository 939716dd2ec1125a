"""The four cases on two real days, and their way to the corners of a square."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from ..shared.bike_plot import BikePlot
from .facts import DAYS, HIRES, HOURS, LABELS, POINTS
from .plane import Plane, written
from .points import EVERY, RADIUS, Points, class_name, marker

_DAY_NAMES = ("day_off", "working_day")
_NAMED_AT = ((0, 160), (18.7, 500))
_COUNT_OFFSETS = ((0.9, -0.2), (-0.9, 0.2), (0, 0.62), (0, -0.62))


class Hires:
    """Each kind of day's curve, with the points on it at the two hours."""

    def __init__(self, points: Points) -> None:
        muted, self._points = current_theme().muted, points
        self.plot = plot = BikePlot(UNDER_HEADLINE, 580, hours=(0, *HOURS, 18, 23))
        self.hours = [plot.band((hour - 0.45, hour + 0.45), muted) for hour in HOURS]
        self.curves = [
            Figure(
                plot.path(np.hstack([day.inputs, day.targets]), muted, 5, dashed=name == "day_off"),
                label(name, size=42).place(plot.point(*at), "left"),
            )
            for day, name, at in zip(DAYS, _DAY_NAMES, _NAMED_AT, strict=True)
        ]
        places = plot.point(np.take(HOURS, POINTS[:, 0].astype(int)), HIRES)
        for knob, place in zip(points.knobs, points.plane.from_frame(places), strict=True):
            knob.value = place
        self.beads = [dots(place, radius=0.8 * RADIUS) for place in places]
        self.counts = [
            Label(number(count), HUGE).place(place[:2] + offset)
            for count, place, offset in zip(HIRES, places, _COUNT_OFFSETS, strict=True)
        ]

    def cases(self, is_working: int) -> list[Figure]:
        return [Figure(self.beads[k], self.counts[k]) for k in EVERY if POINTS[k, 1] == is_working]

    def classes(self) -> list[Figure]:
        """Each count's verdict, in its place."""
        pairs = zip(LABELS, self.counts, strict=True)
        return [class_name(is_busy).place(count.get_center()) for is_busy, count in pairs]

    def in_columns(self) -> Floats:
        """At the right x₁, but still as high as the counts."""
        return np.column_stack([POINTS[:, 0], self._points.coordinates[:, 1]])


def swap_rows(points: Points, progress: Knob) -> Figure:
    """The points on their way up or down. The afternoon's two must step round each other."""
    start = points.coordinates

    def draw() -> Figure:
        share = progress.value
        sidestep = np.outer((0, 0, 1, -1), (0.12 * np.sin(np.pi * share), 0))
        places = points.plane.to_frame(start + share * (POINTS - start) + sidestep)
        return Figure(*map(marker, places, EVERY))

    return Live(draw)


def meanings(plane: Plane, axis: int) -> Figure:
    """What 0 and 1 stand for on this axis."""
    names = _DAY_NAMES if axis else ("morning", "afternoon")

    def name(value: int) -> Label:
        place, words = plane.to_frame(value * np.eye(2)[axis]), label(names[value], size=40)
        if axis:
            return written(words, place - (0.95, 0), "right")
        return written(words, (place[0], -2.73))

    return Live(lambda: Figure(name(0), name(1)))
