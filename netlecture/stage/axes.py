"""A pair of axes, with ticks and names, fitted into a slot."""

import math
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import compact, number, scientific
from netlecture.stage import geometry
from netlecture.stage.layout import Box
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Figure, Shape, lines
from netlecture.stage.text import SMALL, Formula, Label
from netmath import Floats, Interval, interval

Ticks: TypeAlias = Sequence[float] | Mapping[float, str] | None
"""Values, or values with their labels in Typst mathematics, or None to have them chosen."""

_NAME_SIZE = 34
_TINY = 1e-300


class Axes(Figure):
    """Everything, labels included, stays inside `slot`. Names are Typst mathematics.

    A long `x_name` goes below the axis. `equal` gives both axes one scale.
    `through_zero` draws the level axis, and its ticks, at y = 0.
    """

    def __init__(
        self,
        slot: Box,
        x: Sequence[float],
        y: Sequence[float],
        *,
        x_name: str = "x",
        y_name: str = "y",
        x_ticks: Ticks = None,
        y_ticks: Ticks = None,
        title: str = "",
        equal: bool = False,
        log_x: bool = False,
        log_y: bool = False,
        grid: bool = True,
        through_zero: bool = False,
    ) -> None:
        theme = current_theme()
        self.x_range, self.y_range = interval(x, bounded=True), interval(y, bounded=True)
        self._logs = (log_x, log_y)
        across = _tick_labels(x_ticks, self.x_range, log_x, slot.width / 1.3)
        up = _tick_labels(y_ticks, self.y_range, log_y, slot.height / 0.9)
        self.x_label, self.y_label = Formula(x_name, _NAME_SIZE), Formula(y_name, _NAME_SIZE)
        is_name_below = self.x_label.width > 0.9
        overhang = max((label.width / 2 for label in across.values()), default=0)
        box = slot.inset(
            left=max(0.3, *(label.width + 0.17 for label in up.values()), overhang),
            right=overhang if is_name_below else max(overhang, self.x_label.width + 0.2),
            bottom=0.45 * bool(across and not through_zero) + 0.48 * is_name_below,
            top=(0.58 if y_name else 0.12) + 0.45 * bool(title),
        )
        if equal:
            box = box.with_aspect(float(np.ptp(self.x_range) / np.ptp(self.y_range)))
        corner = geometry.segments_of([box.at(0, 1), box.at(0, 0), box.at(1, 0)])
        self._corner = Shape(
            geometry.straight_curves(corner), stroke=theme.muted, width=2.5, depth=Depth.GUIDE
        ).named("axes")

        columns = self.point(np.reshape(list(across), (-1, 1)), self.y_range)
        rows = self.point(self.x_range, np.reshape(list(up), (-1, 1)))
        level = float(self.point(self.x_range[0], 0)[1]) if through_zero else box.bottom
        spines = []
        if through_zero:
            self._corner.stroke_width = 0
            ends = [corner[0], [(box.left, level, 0), (box.right, level, 0)]]
            spines = [lines(ends, theme.muted, 2.5).at_depth(Depth.GUIDE).named("axes")]
        for label, x in zip(across.values(), columns[:, 0, 0], strict=True):
            label.place((x, level - 0.3))
        for label, y in zip(up.values(), rows[:, 0, 1], strict=True):
            label.place((box.left - 0.15, y), "right")
        self._place_names(box, level, slot, is_name_below, bool(across))
        self.title = Label(title, 32, theme.muted)
        self.title.place(box.at(0.5, 1) + (0, 0.82 if y_name else 0.35, 0))
        self.x_tick_labels, self.y_tick_labels = Figure(*across.values()), Figure(*up.values())
        super().__init__(
            _grid([*columns, *rows] * grid),
            self._corner,
            self.x_tick_labels,
            self.y_tick_labels,
            self.x_label,
            self.y_label,
            self.title,
            *spines,
        )

    @property
    def box(self) -> Box:
        """The rectangle that the two ranges cover, wherever the axes are now."""
        corner = self._corner.points
        (left, top, _), (right, bottom, _) = corner[0].tolist(), corner[-1].tolist()
        return Box(left, right, bottom, top)

    def point(self, x: ArrayLike, y: ArrayLike) -> Floats:
        """Where on the frame these coordinates are."""
        box, across, up = self.box, self._share(x, axis=0), self._share(y, axis=1)
        points = np.zeros((*np.broadcast(across, up).shape, 3))
        points[..., 0] = across * box.width + box.left
        points[..., 1] = up * box.height + box.bottom
        return points

    def to_frame(self, points: ArrayLike) -> Floats:
        """Like `point`, for an array whose last axis holds (x, y)."""
        pairs = np.asarray(points)
        if pairs.shape[-1:] != (2,):
            raise ValueError(f"points must be (x, y) pairs, not an array of shape {pairs.shape}")
        return self.point(pairs[..., 0], pairs[..., 1])

    def _share(self, values: ArrayLike, axis: int) -> Floats:
        """How far along the axis these values are."""
        scaled = np.asarray(values, dtype=np.float64)
        low, high = self.y_range if axis else self.x_range
        if self._logs[axis]:
            scaled = np.log10(np.maximum(scaled, _TINY))
            low, high = np.log10(np.maximum((low, high), _TINY))
        return (scaled - low) / (high - low)

    def _place_names(
        self, box: Box, level: float, slot: Box, is_name_below: bool, has_ticks: bool
    ) -> None:
        if is_name_below:
            self.x_label.place(box.at(0.5, 0) - (0, 0.3 + 0.45 * has_ticks, 0))
        else:
            self.x_label.place((box.right + 0.17, level), "left")
        start = max(box.left - min(self.y_label.width / 2, 0.5), slot.left)
        self.y_label.place((start, box.top + 0.38), "left")


def _grid(rules: list[Floats]) -> Shape:
    theme = current_theme()
    return lines(rules, theme.tint(theme.muted, 0.2), 1.5).at_depth(Depth.GRID).named("grid")


def round_ticks(span: Interval, most: float) -> list[float]:
    """At most about `most` round values inside `span`."""
    low, high = span
    rough = (high - low) / max(most, 2)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * m for m in (1, 2, 5, 10) if power * m >= rough * (1 - 1e-9))
    return [
        k * step for k in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    ]


def _tick_labels(ticks: Ticks, span: Interval, is_log: bool, room: float) -> dict[float, Formula]:
    if ticks is None and is_log:
        low, high = np.log10(span)
        ticks = [10.0**power for power in round_ticks((low, high), min(room, high - low))]
    elif ticks is None:
        ticks = round_ticks(span, room)
    if not isinstance(ticks, Mapping):
        is_wide = is_log and (span[0] < 1e-3 or span[1] > 1e4)
        ticks = {
            v: number(v) if v == 1 else scientific(v) if is_wide else compact(v, 6) for v in ticks
        }
    return {value: Formula(text, SMALL, current_theme().muted) for value, text in ticks.items()}
