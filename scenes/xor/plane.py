"""The plane: a view of it, its axes, and how far the hidden units have squashed and bent it."""

from dataclasses import astuple
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, relu

from .facts import DIFFERENCES, NETWORK

Text = TypeVar("Text", Formula, Label)
INPUTS = ("x_1", "x_2")
_SHADING = Depth.LINE + 0.5
_EVERYWHERE = Box(-7, 7, -2.98, 3.9)


def _view(origin: tuple[float, float], unit: float, window: Box = _EVERYWHERE) -> Floats:
    return np.array([*origin, unit, *astuple(window)])


SQUARE = _view((-2, -1.8), 4, Box(-2, 3.1, -1.8, 3.3))
BESIDE_A_RULE = _view((-3, -1.7), 3.8, Box(-3, 2.2, -1.7, 3.4))
OVER_A_LINE = _view((-1.5, -0.1), 2.9, Box(-1.5, 2.4, -0.1, 3.8))
LEFT_PANEL = _view((-5.4, -1.5), 3, Box(-6.8, -0.9, -2.7, 2.7))
RIGHT_PANEL = _view((2.7, 0), 2, Box(-0.1, 6.9, -2.7, 2.7))
WHOLE_SQUARE, WIDE, CORNER = _view((-2, -1.8), 4), _view((0, 0.05), 2.4), _view((-2.6, -1.7), 4.1)
UNDER_A_QUESTION = _view((0, 0.05), 2.4, _EVERYWHERE.inset(top=0.8))

_UPRIGHT = np.array([[(x, -6), (x, 6)] for x in range(-6, 6)])
_RULES = np.concatenate([_UPRIGHT, _UPRIGHT[..., ::-1]])


def written(text: Text, at: ArrayLike, align: Align = "center") -> Text:
    """Placed so that it hides lines, but not points."""
    text.place(at, align).backed(0.06)
    # On a light ground, shading would take the units' colours below the contrast that they need.
    text.submobjects[-1].z_index = _SHADING + (-0.1 if current_theme().is_dark else 0.1)
    return text


def difference(unit: int) -> str:
    return f"@d{unit + 1}({unit_sum(NETWORK, 0, unit, INPUTS)})"


def rectified(unit: int) -> str:
    return sign("relu", difference(unit))


class Plane:
    def __init__(self, view: ArrayLike = SQUARE) -> None:
        self.view, self.squashed, self.clipped = PointKnob(view), Knob(0), [Knob(0), Knob(0)]
        self.axes = [Live(lambda: self._axis(0)), Live(lambda: self._axis(1))]
        self.bare_axes = Live(lambda: Figure(self._axis(0)[0], self._axis(1)[0]))
        self.paper = Live(self._paper)

    def moved(self, points: ArrayLike) -> Floats:
        """Where the squashing and the clipping have taken these inputs so far."""
        start = np.asarray(points, dtype=np.float64)
        now = start + self.squashed.value * (DIFFERENCES(start) - start)
        return np.asarray(now + [knob.value for knob in self.clipped] * (relu(now) - now))

    def to_frame(self, points: ArrayLike) -> Floats:
        return np.asarray(self.view.value[:2] + self.view.value[2] * np.asarray(points))

    def from_frame(self, places: ArrayLike) -> Floats:
        return np.asarray((np.asarray(places)[..., :2] - self.view.value[:2]) / self.view.value[2])

    @property
    def window(self) -> Box:
        """The coordinates that are seen."""
        return self.under(Box(*self.view.value[3:]))

    def under(self, slot: Box) -> Box:
        """The coordinates that this part of the frame covers."""
        return Box(*self.from_frame(slot.corners[::2]).T.ravel())

    def lines(self, segments: ArrayLike, color: str, width: float) -> Figure:
        return lines(self.to_frame(self.window.crop_lines(segments)), color, width)

    def area(self, corners: ArrayLike, color: str, window: Box | None = None) -> Figure:
        inside = self.to_frame((window or self.window).crop_polygon(corners))
        return area([inside], color, 0.17 if current_theme().is_dark else 0.09).at_depth(_SHADING)

    def names(self, stage: str) -> list[Live[Formula]]:
        """What the two axes measure at this stage."""
        return [Live(lambda: self._name(0, stage)), Live(lambda: self._name(1, stage))]

    def negative_side(self, axis: int) -> Figure:
        """Where this coordinate is negative, and the way from the line there to the axis."""
        color, order = current_theme().unit(axis), slice(None, None, -1 if axis else 1)
        half = np.array([(0, -9), (0, 9), (-9, 9), (-9, -9)])[:, order]
        ways = np.array([[(0.12 - far, far), (-0.05, far)] for far in (0.4, 0.6)])[..., order]
        arrows = (arrow(start, end, color, 6) for start, end in self.to_frame(ways))
        return Figure(self.area(half, color), *arrows)

    def _name(self, axis: int, stage: str) -> Formula:
        source = {
            "inputs": INPUTS[axis],
            "differences": difference(axis),
            "units": unit_name(axis),
        }[stage]
        x, y, _, _, right, _, top = self.view.value
        if axis:
            return written(Formula(source, LARGE), (x + 0.3, top - 0.35), "left")
        return written(Formula(source, LARGE), (right - 0.1, y - 0.48), "right")

    def _axis(self, axis: int) -> Figure:
        muted, along = current_theme().muted, np.eye(2)[axis]
        ends = self.window.corners[::2, :2]
        values = np.array((1, -1) if axis else (0, 1, -1))
        places = self.to_frame(np.outer(values, along)) - (0.36, 0.52)
        ticks = [
            written(Formula(number(value), BODY, muted), (x, max(y, -2.65)), "right")
            for value, (x, y) in zip(values, places, strict=True)
            if value >= 0 or (value > ends[0, axis] + 0.08 and x > -6.3)
        ]
        line = lines(self.to_frame([ends * along]), muted, 3)
        return Figure(line.at_depth(Depth.GUIDE), *ticks)

    def _paper(self) -> Figure:
        theme = current_theme()
        return self.lines(_RULES, theme.tint(theme.muted, 0.2), 2).at_depth(Depth.FILL)
