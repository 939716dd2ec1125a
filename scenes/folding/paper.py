"""The inputs as a sheet of paper, which lies on its graph until the first network folds it."""

import numpy as np
from manim import Animation
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import (
    Box,
    Depth,
    Figure,
    Formula,
    Knob,
    Live,
    Perspective,
    Plot,
    PointKnob,
    arrow,
    current_theme,
    derived,
    dots,
    label,
    lines,
    path,
)
from netmath import Floats

from .facts import DOMAIN, FOLD, PRINT, shared_output
from .graphs import square_plot

_PANEL = (4.25, 4.3)
_AJAR, _THICKNESS = 60, 0.3


class Paper:
    """A place on a panel is given by the y that the first network makes of it, and a height.

    `lifted` takes the sheet from its plot to panels of one size. `folds` are in degrees.
    """

    def __init__(self, slot: Box) -> None:
        self.slot = PointKnob((slot.left, slot.right, slot.bottom, slot.top))
        self.lifted, self.folds, self.lean = Knob(0), (Knob(0), Knob(0)), Knob(0)
        self.gap, self.offset = Knob(_THICKNESS), Knob(0)
        self.eye = PointKnob((0, 0))
        self.inked = Knob(0)
        self.shown, self.traced = Knob(0), Knob(0)
        self.y, self.marked = Knob(shared_output), Knob(0)
        self.sheet = Live(lambda: Figure(*map(self._panel, range(FOLD.n_regions)), self._hinges()))

    def fold(self, hinge: int) -> Animation:
        return self.folds[hinge].to(180)

    def open(self, hinge: int) -> list[Animation]:
        return [self.folds[hinge].to(_AJAR), self.lean.to(-_AJAR / 2), self.eye.to((0, 11))]

    def spread(self) -> list[Animation]:
        return [self.gap.to(3.4), self.eye.to((-36, 5)), self.offset.to(-0.3)]

    def face_on(self) -> list[Animation]:
        return [self.gap.to(0.02), self.eye.to((0, 0))]

    def close(self, offset: float = 0) -> list[Animation]:
        return [self.gap.to(_THICKNESS), self.eye.to((-14, 8)), self.offset.to(offset)]

    def flatten(self) -> list[Animation]:
        return [
            *(knob.to(0) for knob in (*self.folds, self.lean, self.lifted)),
            self.eye.to((0, 0)),
        ]

    def move_to(self, slot: Box) -> Animation:
        return self.slot.to((slot.left, slot.right, slot.bottom, slot.top))

    def axes(self) -> Plot:
        """Those of the flat sheet, once it is printed."""
        return square_plot(Box(*self.slot.value), "x", "y'")

    def place(self, panel: int, y: ArrayLike, height: ArrayLike) -> Floats:
        return self._view.project(self._in_space(panel, y, height))

    def print_on(self, panel: int) -> Figure:
        return path(self.place(panel, PRINT.knots, PRINT.values), width=8)

    def copies_of_joint(self, joint: int) -> Figure:
        y = PRINT.joints[joint]
        places = [self.place(panel, y, PRINT(y)) for panel in range(FOLD.n_regions)]
        return dots(places, radius=0.13, marker="ring")

    def ruler(self) -> Figure:
        """The values of y, under the top layer."""
        top, muted = FOLD.n_regions - 1, current_theme().muted
        ticks = (
            Formula(number(y), 34, muted).place(self.place(top, y, -1) - (0, 0.3, 0))
            for y in (-1, 0, 1)
        )
        return Figure(*ticks, Formula("y", 40).place(self.place(top, 1, -1) + (0.45, 0.1, 0)))

    def height_name(self) -> Formula:
        return Formula("y'", 40).place(self.place(FOLD.n_regions - 1, -1, 1) + (-0.1, 0.45, 0))

    def directions(self) -> Figure:
        """Along the foot of each panel, the way that y grows."""
        parts = []
        for panel in range(FOLD.n_regions):
            start, middle, end = self.place(panel, [-0.6, 0, 0.6], -0.88)
            color = current_theme().unit(panel)
            parts += [arrow(start, end, color, 6), Formula("y", 40).place(middle - (0, 0.62, 0))]
        return Figure(*parts)

    def stacked_inputs(self) -> list[Formula]:
        """Beside the folded sheet, the x of the mark on each panel."""
        theme, inputs = current_theme(), FOLD.preimages(shared_output)
        return [
            Formula(f"x = {number(x)}", 42, theme.unit(panel)).place(
                (-4.7, 1.6 - 0.7 * panel), "left"
            )
            for panel, x in enumerate(inputs)
        ]

    def landing(self) -> Figure:
        """From the mark on top, down to its y on the ruler."""
        accent, y = current_theme().accent, self.y.value
        mark, foot = self.place(FOLD.n_regions - 1, y, [y, -1])
        reading = Formula(f"y = {number(y)}", 42, accent).place((2.7, 0.9), "left")
        return Figure(path([mark, foot], accent, 4, dashed=True), reading)

    def note_on_the_middle(self) -> Figure:
        words = label("mirrored", size=42, color=current_theme().unit(1))
        return words.place(self.place(1, 0, 1) + (-0.2, 0.5, 0))

    @property
    @derived
    def _box(self) -> Box:
        return square_plot(Box(*self.slot.value), "x", "y").box

    @property
    @derived
    def _view(self) -> Perspective:
        lifted = self.lifted.value
        centre = (1 - lifted) * self._box.center + lifted * np.array([self.offset.value, 0.45, 0])
        turn, tilt = self.eye.value
        return Perspective(centre, turn, tilt, distance=30)

    @derived
    def _footings(self) -> Floats:
        """The two ends of each panel's middle line, around the sheet's centre."""
        own = np.diff(FOLD.knots) / np.ptp(DOMAIN) * self._box.width
        widths = own + self.lifted.value * (_PANEL[0] - own)
        heading, point, ends = self.lean.value, np.zeros(3), []
        for width, turn in zip(widths, (self.folds[0].value, -self.folds[1].value, 0), strict=True):
            ends.append((point, point + width * _towards(heading)))
            parting = self.gap.value * np.clip((abs(turn) - _AJAR) / (180 - _AJAR), 0, 1)
            point, heading = ends[-1][1] + parting * _towards(heading + turn / 2), heading + turn
        return np.asarray(ends - np.average(np.mean(ends, axis=1), axis=0, weights=widths))

    def _in_space(self, panel: int, y: ArrayLike, height: ArrayLike) -> Floats:
        start, end = self._footings()[panel]
        first, last = FOLD.values[panel : panel + 2]
        along, flat = (np.asarray(y) - first) / (last - first), self._box.height
        tall = flat + self.lifted.value * (_PANEL[1] - flat)
        up = np.multiply.outer(height, (0, tall / 2, 0))
        return np.asarray(start + np.multiply.outer(along, end - start) + up)

    def _panel(self, panel: int) -> Figure:
        theme, y = current_theme(), self.y.value
        ink = np.clip(self.inked.value - (FOLD.n_regions - 1 - panel), 0, 1)
        height = PRINT(y) if self.inked.value else y
        mark = dots(self.place(panel, y, height), theme.accent, 0.15)
        corners = self._in_space(panel, [-1, 1, 1, -1], [-1, -1, 1, 1])
        zero = path(self.place(panel, [-1, 1], 0), theme.muted, 1.5).faded(
            0.5 - self.lifted.value / 2
        )
        marks = (
            zero,
            path(self.place(panel, [-1, 1], [-1, 1]), width=8).faded(self.traced.value),
            self.print_on(panel).faded(ink),
            mark.faded(self.marked.value),
        )
        opacity = 0.95 - 0.45 * self.traced.value * self.lifted.value
        sheet = self._view.sheet(corners, theme.unit(panel), *marks, opacity=opacity)
        return sheet.faded(np.clip(self.shown.value - panel, 0, 1))

    def _hinges(self) -> Figure:
        """Where layers lie apart, threads show which edges belong together."""
        threads = [
            np.stack(
                [self.place(panel + side, FOLD.values[panel + 1], (-1, 1)) for side in (0, 1)], 1
            )
            for panel in range(FOLD.n_regions - 1)
        ]
        return lines(np.concatenate(threads), current_theme().muted, 2).at_depth(Depth.GRID)


def _towards(degrees: float) -> Floats:
    """Along the floor: 0 is to the right, and 90 towards the viewer."""
    return np.array([np.cos(np.radians(degrees)), 0, np.sin(np.radians(degrees))])
