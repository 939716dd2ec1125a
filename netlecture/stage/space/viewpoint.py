"""A box seen from above and to one side, without perspective: its floor and its three axes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import compact, number
from netlecture.stage import geometry
from netlecture.stage.axes import round_ticks
from netlecture.stage.layout import Box
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Figure, area, lines
from netlecture.stage.text import SMALL, Formula
from netmath import Floats, Interval

_NAME_SIZE = 34
_GAP = 0.14
_CLEARANCE = 0.06
_SHORTEST_POST = 0.3
_UP = np.array([0, 0, 1])
_FLOOR = np.array([(-1.0, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
_LOWEST, _TALLEST = 0.8, 1.3
"""Limits on the box's height, as a share of half the floor's diagonal."""


@dataclass(frozen=True)
class _Tag:
    """A label's measurements, which are enough to lay it out before it is made."""

    source: str
    size: float
    color: str
    width: float
    height: float
    middle: Floats

    def at(self, x: float, y: float) -> Formula:
        return Formula(self.source, self.size, self.color).shift((x, y, 0) - self.middle)


_Placed: TypeAlias = tuple[_Tag, float, float]


class Viewpoint:
    """Maps the three `ranges` into `slot`, at one scale for every azimuth. The floor is square.

    Angles are in degrees. At azimuth 0 the first axis runs to the right, and the floor turns
    anticlockwise as the azimuth grows. Names are Typst mathematics.
    """

    def __init__(
        self,
        slot: Box,
        ranges: Sequence[Interval],
        azimuth: float,
        elevation: float,
        names: Sequence[str],
        has_ticks: bool,
    ) -> None:
        if not 0 < elevation <= 90:
            raise ValueError(f"the elevation must be above 0 and at most 90, not {elevation}")
        self._slot = slot
        lows, highs = np.transpose(ranges)
        self._origin = np.append((lows + highs)[:2] / 2, lows[2])
        self._unit = (highs - lows) / (2, 2, 1)
        self._names = [_tag(name, _NAME_SIZE, current_theme().ink) for name in names]
        self._ticks = [
            _tick_labels(span, with_zero=axis == 2) if has_ticks else {}
            for axis, span in enumerate(ranges)
        ]
        # Room for a usual name, so that the box stays put when names come and go.
        least = 0.45 if any(names) else 0
        across, along, up = (
            max(least, *(label.width for label in (name, *ticks.values()))) + _GAP + 0.05
            for name, ticks in zip(self._names, self._ticks, strict=True)
        )
        room = slot.inset(max(across, along, up), max(across, along), 0.4, 0.05)
        if min(room.width, room.height) <= 0:
            raise ValueError("the slot is too small for a view with these labels")

        turn, tilt = math.radians(azimuth), math.radians(elevation)
        radius = min(room.width / 2, room.height / (2 * math.sin(tilt) + _LOWEST * math.cos(tilt)))
        rise = min(room.height - 2 * radius * math.sin(tilt), _TALLEST * radius * math.cos(tilt))
        self._away = np.array([math.sin(turn), math.cos(turn)])
        floor = radius / math.sqrt(2) * np.array([self._away[::-1] * (1, -1), self._away])
        self._matrix = np.column_stack([floor * [[1], [math.sin(tilt)]], (0, rise)])
        self._centre = room.center[:2] - (0, rise / 2)

    def to_box(self, points: ArrayLike) -> Floats:
        """Coordinates in which the floor is [−1, 1]² and heights run from 0 to 1."""
        return np.asarray((np.asarray(points) - self._origin) / self._unit)

    def project(self, in_box: ArrayLike) -> Floats:
        """Where on the frame these points of the box are."""
        return geometry.in_space(np.asarray(in_box) @ self._matrix.T + self._centre)

    def sight(self, in_box: Floats) -> Floats:
        return self._away

    def axes(self) -> Figure:
        """The floor, a post at its leftmost corner, and their labels, outside the box's outline."""
        theme, corners = current_theme(), self.project(_FLOOR)
        foot = _FLOOR[corners[:, 0].argmin()]
        rules = [*geometry.segments_of(corners, closed=True), self.project([foot, foot + _UP])]
        sides = np.where(self._away > 0, -1, 1)
        names, ticks = [], []
        bases = [(0, sides[1], 0), (sides[0], 0, 0), foot]
        is_post_seen = self._matrix[1, 2] > _SHORTEST_POST
        for axis, base in enumerate(bases if is_post_seen else bases[:2]):
            outward = np.array([-1.0, 0]) if axis == 2 else self._outward(axis, sides[1 - axis])
            step = np.eye(3)[axis]
            shares = self.to_box(np.reshape(list(self._ticks[axis]), (-1, 1)))[:, axis].tolist()
            middle = _widest_gap(shares) if shares else 0.5 * step[2]
            names.append(_beside(self._names[axis], self.project(base + middle * step), outward))
            for share, label in zip(shares, self._ticks[axis].values(), strict=True):
                mark = self.project(base + share * step)
                rules.append(np.array([mark, mark + (*0.07 * outward, 0)]))
                # Two edges meet at a corner, so their labels keep a little away from it.
                inner = min(max(share, -0.88), 1 if axis == 2 else 0.88)
                place = mark if inner == share else self.project(base + inner * step)
                ticks.append(_beside(label, place, outward))
        return Figure(
            area([corners], theme.muted, 0.1).named("floor"),
            lines(rules, theme.muted, 2).at_depth(Depth.GRID).named("axes"),
            *_uncrowded([*names, *reversed(ticks)], self._slot),
        )

    def _outward(self, axis: int, side: int) -> Floats:
        """The direction on the frame that leads straight away from an edge of the floor."""
        edge = self._matrix[:, axis]
        normal = np.array([edge[1], -edge[0]]) / np.linalg.norm(edge)
        return np.asarray(normal * np.sign(side * normal @ self._matrix[:, 1 - axis]))


@lru_cache(maxsize=256)
def _tag(source: str, size: float, color: str) -> _Tag:
    label = Formula(source, size, color)
    return _Tag(source, size, color, label.width, label.height, label.get_center())


def _tick_labels(span: Interval, with_zero: bool) -> dict[float, _Tag]:
    """The outermost round values, which leaves the middle of an edge for its name."""
    values = round_ticks(span, 5)
    ends = sorted({values[0], values[-1]} | ({0.0} & set(values) if with_zero else set()))
    texts = [compact(value, 4) for value in ends]
    step = values[1] - values[0]
    if max(map(abs, ends)) >= 1000 * step:
        texts = [number(value, max(0, -math.floor(math.log10(step) + 1e-3))) for value in ends]
    muted = current_theme().muted
    return {value: _tag(text, SMALL, muted) for value, text in zip(ends, texts, strict=True)}


def _widest_gap(shares: list[float]) -> float:
    low, high = max(pairwise(shares), key=lambda gap: round(gap[1] - gap[0], 6))
    return (low + high) / 2


def _beside(tag: _Tag, point: Floats, outward: Floats) -> _Placed:
    (x, y, _), (across, up) = point.tolist(), outward.tolist()
    distance = _GAP + (abs(across) * tag.width + abs(up) * tag.height) / 2
    return tag, x + distance * across, y + distance * up


def _uncrowded(placed: list[_Placed], slot: Box) -> Iterator[Formula]:
    """The labels that fit in the slot without touching an earlier one."""
    taken: list[_Placed] = []
    for tag, x, y in placed:
        room = slot.inset(tag.width / 2, tag.width / 2, tag.height / 2, tag.height / 2)
        fits = room.left <= x <= room.right and room.bottom <= y <= room.top
        touches = any(
            abs(x - its_x) < (tag.width + other.width) / 2 + _CLEARANCE
            and abs(y - its_y) < (tag.height + other.height) / 2 + _CLEARANCE
            for other, its_x, its_y in taken
        )
        if tag.width and fits and not touches:
            taken.append((tag, x, y))
            yield tag.at(x, y)
