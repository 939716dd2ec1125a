"""Each hour's error as a square, set out in rows, and the square of their average area."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from . import facts
from .facts import ERRORS, NOON

_CORNERS = Box(0, 1, 0, 1).corners[:, :2]
_PER_ROW, _CELL, _LARGE_SIDE = 8, (1.66, 2.03), 4.8


class Squares:
    """`boxes` holds the left, foot, width and height of each, at every stage of the argument."""

    def __init__(self, gaps: Floats) -> None:
        hours = np.arange(len(gaps))
        heights = gaps[:, 1, 1] - gaps[:, 0, 1]
        bars = np.column_stack([gaps[:, 0, :2], 0 * heights, heights])
        self.boxes, sides = PointKnob(bars), 1.5 * abs(ERRORS) / abs(ERRORS).max()
        self.opened = bars.copy()
        self.opened[NOON, 2] = heights[NOON]
        lefts, feet = -6.55 + _CELL[0] * (hours % _PER_ROW), 1.55 - _CELL[1] * (hours // _PER_ROW)
        widths = np.where(hours == NOON, sides, 0)
        self.shelved = np.column_stack([bars[:, 0], feet, widths, sides])
        self.spread = np.column_stack([lefts, feet, widths, sides])
        self.squared = np.column_stack([lefts, feet, sides, sides])
        self.averaged = self.squared.copy()
        self.averaged[:, 2:] = np.sqrt(np.mean(sides**2))
        self.enlarged = self.averaged.copy()
        self.enlarged[NOON] = (-1.4, -2.2, _LARGE_SIDE, _LARGE_SIDE)

        self.noon = Live(lambda: _drawn(self.boxes.value[[NOON]]))
        self.others = Live(lambda: _drawn(np.delete(self.boxes.value, NOON, axis=0)))
        muted, second = current_theme().muted, current_theme().second
        self.hours = Figure(
            *(
                label("hour", hour, size=SMALL, color=muted).place((left, foot - 0.24), "left")
                for hour, left, foot in zip(hours.tolist(), lefts, feet, strict=True)
            )
        )
        middle = gaps[NOON].mean(axis=0)
        self.short = label("short", facts.shortfall, size=LARGE, color=second)
        self.short.beside(middle, "right")
        self.noon_area = Formula(f"{facts.shortfall}^2 = {number(facts.shortfall**2)}", 42)
        self.noon_area.place(middle + (heights[NOON] / 2, 0, 0))
        self.side = Figure(
            path([(-1.4, -2.2), (-1.4, _LARGE_SIDE - 2.2)], width=10),
            label("error", facts.start_error, size=HUGE).place((-1.7, 0.2), "right"),
        )
        self.area = label("loss", facts.start_loss, size=HUGE, color=second).place((1, 0.2))


def _drawn(boxes: Floats) -> Figure:
    corners, color = boxes[:, None, :2] + _CORNERS * boxes[:, None, 2:], current_theme().second
    edges = np.stack([corners, np.roll(corners, 1, axis=1)], axis=2).reshape(-1, 2, 2)
    return Figure(area(corners, color, 0.22), lines(edges, color, 5).at_depth(-0.5))
