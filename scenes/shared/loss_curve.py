"""A ball on the graph of the loss against one knob."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats


class LossCurve:
    """The ball stands at the `setting` of the knob.

    The curve is drawn over the range `traced`. A subclass says what the loss and its slope are.
    """

    def __init__(self, plot: Plot, setting: Callable[[], float], traced: Sequence[float]) -> None:
        self.plot, self._setting, self.traced = plot, setting, PointKnob(traced)
        self.curve, self.ball = Live(self._curve), Live(self._ball)

    def loss_at(self, setting: ArrayLike) -> Floats:
        raise NotImplementedError

    def slope_at(self, setting: float) -> float:
        raise NotImplementedError

    def point(self, setting: float) -> Floats:
        return self.plot.point(setting, self.loss_at(setting))

    def footprint(self, setting: float) -> Figure:
        return dots(self.point(setting), current_theme().second, 0.08).at_depth(0.7)

    def tangent_at(self, setting: float) -> Figure:
        touch = self.point(setting)
        along = self.plot.point(setting + 1, self.loss_at(setting) + self.slope_at(setting)) - touch
        along *= 1.1 / np.linalg.norm(along)
        return path([touch - along, touch + along], width=5).at_depth(0.5)

    def in_view(self) -> tuple[float, float]:
        """The part of `traced` that the axes cover."""
        start, end = np.clip(self.traced.value, *self.plot.x_range).tolist()
        return start, end

    def _curve(self) -> Figure:
        return self.plot.graph(self.loss_at, current_theme().second, 7, over=self.in_view())

    def _ball(self) -> Figure:
        setting = self._setting()
        guide = self.plot.drop(setting, self.loss_at(setting))
        return Figure(guide, bead(self.point(setting), radius=0.15))


def captioned(x: float, y: float, source: str, name: str) -> Figure:
    """A number of a step's arithmetic, over the label that says what it is."""
    caption = label(name, size=32, color=current_theme().muted).place((x, y - 0.55))
    return Figure(Formula(source, LARGE).place((x, y)), caption)
