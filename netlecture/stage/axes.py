"""A pair of axes, with ticks and names, fitted into a slot."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import compact, number, scientific
from netlecture.stage import geometry
from netlecture.stage.knobs import Knob
from netlecture.stage.layout import Box
from netlecture.stage.motion import InPlace
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Figure, Shape, presence
from netlecture.stage.tempo import GENTLE, Paced
from netlecture.stage.text import SMALL, Formula, Label
from netmath import Floats, Interval, interval

_Given: TypeAlias = Sequence[float] | Mapping[float, str]
Ticks: TypeAlias = _Given | Callable[[Interval], _Given] | None
"""Values, or values with their labels in Typst mathematics, or a function that gives either for a
range, or None to have them chosen."""

_NAME_SIZE = 34
_TINY = 1e-300


@dataclass(frozen=True)
class _Framing:
    """Where the axes stand, what they cover, and the labels of their ticks."""

    slot: Box
    box: Box
    x_range: Interval
    y_range: Interval
    across: Mapping[float, Formula]
    up: Mapping[float, Formula]


class Axes(Figure):
    """A pair of axes inside `slot`. `Plot` draws on them, and describes their options."""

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
        zero_line: bool = False,
    ) -> None:
        theme, nothing = current_theme(), np.empty((0, 3))
        self._logs, self._ticks = (log_x, log_y), (x_ticks, y_ticks)
        self._is_equal, self._has_grid, self._is_through_zero = equal, grid, through_zero
        self._moves = Knob()
        """Counts the times that the axes were laid out, so that `Live` pictures follow them."""
        self.x_label, self.y_label = Formula(x_name, _NAME_SIZE), Formula(y_name, _NAME_SIZE)
        self.title = Label(title, 32, theme.muted)
        self.x_tick_labels, self.y_tick_labels = Figure(), Figure()
        faint = theme.tint(theme.muted, 0.2)
        self._grid = Shape(nothing, stroke=faint, width=1.5, depth=Depth.GRID).named("grid")
        self._corner, self._spines = (
            Shape(nothing, stroke=theme.muted, width=2.5, depth=Depth.GUIDE).named("axes")
            for _ in range(2)
        )
        if through_zero or zero_line:
            self._corner.stroke_width = 0
        super().__init__(
            self._grid,
            self._corner,
            self.x_tick_labels,
            self.y_tick_labels,
            self.x_label,
            self.y_label,
            self.title,
            *([self._spines] if through_zero or zero_line else []),
        )
        self._lay_out(self._framed(slot, x, y))

    def to(
        self,
        slot: Box | None = None,
        x: Sequence[float] | None = None,
        y: Sequence[float] | None = None,
        *,
        equal: bool | None = None,
    ) -> Paced:
        """An animation to another slot, or other ranges. `Live` pictures on the axes follow."""
        was_equal, self._is_equal = self._is_equal, self._is_equal if equal is None else equal
        now = self._framing
        end = self._framed(slot or now.slot, x or now.x_range, y or now.y_range)
        across, up = (
            {at: text for at, text in ticks.items() if _is_within(at, span)}
            for ticks, span in ((end.across, end.x_range), (end.up, end.y_range))
        )
        return _Reframe(self, replace(end, across=across, up=up), was_equal and self._is_equal)

    @property
    def box(self) -> Box:
        """The rectangle that the two ranges cover, wherever the axes are now."""
        _ = self._moves.value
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

    @property
    def _is_name_below(self) -> bool:
        return bool(self.x_label.width > 0.9)

    def _framed(self, slot: Box, x: Sequence[float], y: Sequence[float]) -> _Framing:
        x_range, y_range = interval(x, bounded=True), interval(y, bounded=True)
        across = _tick_labels(self._ticks[0], x_range, self._logs[0], slot.width / 1.3)
        up = _tick_labels(self._ticks[1], y_range, self._logs[1], slot.height / 0.9)
        overhang = max((label.width / 2 for label in across.values()), default=0)
        for_ticks = 0.45 if across and not self._is_through_zero else 0
        box = slot.inset(
            left=max(0.3, *(label.width + 0.17 for label in up.values()), overhang),
            right=overhang if self._is_name_below else max(overhang, self.x_label.width + 0.2),
            bottom=for_ticks + (0.48 if self._is_name_below else 0),
            top=(0.58 if self.y_label.name else 0.12) + (0.45 if self.title.name else 0),
        )
        if self._is_equal:
            box = box.with_aspect(float(np.ptp(x_range) / np.ptp(y_range)))
        return _Framing(slot, box, x_range, y_range, across, up)

    def _lay_out(self, framing: _Framing) -> None:
        self._framing, self.x_range, self.y_range = framing, framing.x_range, framing.y_range
        box, across, up = framing.box, framing.across, framing.up
        corner = geometry.segments_of([box.at(0, 1), box.at(0, 0), box.at(1, 0)])
        self._corner.points = geometry.straight_curves(corner)
        self._moves.value += 1
        columns = self.point(np.reshape(list(across), (-1, 1)), self.y_range)
        rows = self.point(self.x_range, np.reshape(list(up), (-1, 1)))
        self._grid.points = geometry.straight_curves([*columns, *rows] if self._has_grid else [])
        zero = float(self.point(self.x_range[0], np.clip(0, *self.y_range))[1])
        spines = [corner[0], [(box.left, zero, 0), (box.right, zero, 0)]]
        self._spines.points = geometry.straight_curves(spines)
        level = zero if self._is_through_zero else box.bottom
        self.x_tick_labels.submobjects = [
            label.place((x, level - 0.3))
            for label, x in zip(across.values(), columns[:, 0, 0], strict=True)
        ]
        self.y_tick_labels.submobjects = [
            label.place((box.left - 0.15, y), "right")
            for label, y in zip(up.values(), rows[:, 0, 1], strict=True)
        ]
        if self._is_name_below:
            self.x_label.place(box.at(0.5, 0) - (0, 0.75 if across else 0.3, 0))
        else:
            self.x_label.place((box.right + 0.17, level), "left")
        start = max(box.left - min(self.y_label.width / 2, 0.5), framing.slot.left)
        self.y_label.place((start, box.top + 0.38), "left")
        self.title.place(box.at(0.5, 1) + (0, 0.82 if self.y_label.name else 0.35, 0))


class _Reframe(InPlace):
    tempo = GENTLE

    def __init__(self, axes: Axes, end: _Framing, stays_equal: bool) -> None:
        super().__init__(axes, run_time=self.tempo)
        self._axes, self._end, self._stays_equal = axes, end, stays_equal

    def prepare(self) -> None:
        self._start = replace(self._axes._framing, box=self._axes.box)
        names = Figure(self._axes.x_label, self._axes.y_label, self._axes.title)
        self._names = {part: part.points for part in names.family_members_with_points()}

    def show(self, index: int, progress: float) -> None:
        # Moving them on from the last frame would add up errors that depend on the frames played.
        for part, points in self._names.items():
            part.points = points
        start, end = self._start, self._end
        x, y = (
            interval(np.add(old, progress * np.subtract(new, old)).tolist())
            for old, new in ((start.x_range, end.x_range), (start.y_range, end.y_range))
        )
        box = start.box.towards(end.box, progress)
        if self._stays_equal:
            box = box.with_aspect(float(np.ptp(x) / np.ptp(y)))
        across = self._ticks_between(
            start.across, end.across, x, _strengths(start.x_range, end.x_range, x, progress)
        )
        up = self._ticks_between(
            start.up, end.up, y, _strengths(start.y_range, end.y_range, y, progress)
        )
        slot = start.slot.towards(end.slot, progress)
        between = _Framing(slot, box, x, y, across, up)
        self._axes._lay_out(replace(end, across=across, up=up) if progress == 1 else between)

    def _ticks_between(
        self,
        old: Mapping[float, Formula],
        new: Mapping[float, Formula],
        span: Interval,
        old_and_new: tuple[float, float],
    ) -> dict[float, Formula]:
        """Ticks that only the old axes have fade out, and then those of the new fade in."""
        strengths = dict.fromkeys(old, old_and_new[0]) | dict.fromkeys(new, old_and_new[1])
        strengths |= dict.fromkeys(old.keys() & new.keys(), 1)
        muted, whole = current_theme().muted, presence(self._axes)
        return {
            at: Formula(text.name, SMALL, muted).faded(whole * strengths[at])
            for at, text in sorted({**old, **new}.items())
            if strengths[at] > 0 and _is_within(at, span)
        }


def _strengths(old: Interval, new: Interval, now: Interval, progress: float) -> tuple[float, float]:
    """How strongly old and new ticks show. Neither do while a zoom would crowd them together."""
    old_room, new_room = (2 * (high - low) / (now[1] - now[0]) - 1 for low, high in (old, new))
    return min(1 - 2 * progress, old_room), min(2 * progress - 1, new_room)


def _is_within(value: float, span: Interval) -> bool:
    slack = 1e-9 * (span[1] - span[0])
    return span[0] - slack <= value <= span[1] + slack


def round_ticks(span: Interval, most: float) -> list[float]:
    """At most about `most` round values inside `span`."""
    low, high = span
    rough = (high - low) / max(most, 2)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * m for m in (1, 2, 5, 10) if power * m >= rough * (1 - 1e-9))
    return [
        k * step for k in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    ]


def tick_texts(ticks: Ticks, span: Interval, is_log: bool, room: float) -> Mapping[float, str]:
    if callable(ticks):
        ticks = ticks(span)
    elif ticks is None and is_log:
        low, high = np.log10(span)
        ticks = [10.0**power for power in round_ticks((low, high), min(room, high - low))]
    elif ticks is None:
        ticks = round_ticks(span, room)
    if not isinstance(ticks, Mapping):
        is_wide = is_log and (span[0] < 1e-3 or span[1] > 1e4)
        ticks = {
            v: number(v) if v == 1 else scientific(v) if is_wide else compact(v, 6) for v in ticks
        }
    return ticks


def _tick_labels(ticks: Ticks, span: Interval, is_log: bool, room: float) -> dict[float, Formula]:
    texts = tick_texts(ticks, span, is_log, room)
    return {value: Formula(text, SMALL, current_theme().muted) for value, text in texts.items()}
