"""A sheet that is folded in half each way in turn, and keeps its creases."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from manim import Animation, linear, smoothstep

from netlecture.stage import (
    Depth,
    Figure,
    Formula,
    Knob,
    Live,
    area,
    arrow,
    current_theme,
    derived,
    label,
    lines,
)
from netlecture.stage.geometry import clipped_segments
from netmath import Floats

from .facts import crease_places, creases_from, packet, pressed_by
from .table import CAPTION, SQUARE, Table, raised, rim, rules

_FACES = ([0, 4, 5, 1], [1, 5, 6, 2], [2, 6, 7, 3], [3, 7, 4, 0], [0, 1, 2, 3], [7, 6, 5, 4])
"""Of a slab whose top corners come first. Each runs anticlockwise, seen from outside."""
LEDGER = 0.95
_WINDOW = np.array([(-6.8, -2.8), (0.4, 3.4)])
_LIGHT = np.array([-0.45, -0.3, 0.84])


def _thickness(folds: int) -> float:
    return float(0.022 * folds * packet(folds).mean() ** 0.6)


def creases_within(index: int, low: Floats, high: Floats) -> Floats:
    """Those that this fold leaves strictly inside a part of the sheet."""
    axis, places = index % 2, pressed_by(index)
    inside = places[(low[axis] < places) & (places < high[axis])]
    return rules(axis, inside, low[1 - axis], high[1 - axis])


class Sheet:
    def __init__(self, table: Table, pressed: int = 0, folds: int = 0, stress: float = 0) -> None:
        self._table = table
        self.folds = Knob(folds)
        self.pressed = Knob(pressed)
        """How many folds have left their creases."""
        self.stress = Knob(stress)
        """How far the last fold's creases stand out."""
        self.faded = Knob(0)
        """How far the creases have faded, to be counted one fold at a time."""
        self.picture = Live(self._picture)

    def fold_to(self, folds: float) -> Animation:
        return self.folds.to(folds, rate_func=linear)

    def result(self) -> Figure:
        folds = int(self.pressed.value)
        return label("creases", creases_from(folds), folds, size=44).place(CAPTION)

    def last_count(self) -> Figure:
        last, size = int(self.pressed.value) - 1, packet(int(self.folds.value + 0.3))
        count = max(len(creases_within(last, SQUARE[0], size - 1)), 1)
        return label("last_fold", count, size=40).place((LEDGER, -1.5), "left")

    def price(self) -> Figure:
        folds = int(max(self.folds.value + 0.3, self.pressed.value))
        return label("one_fold" if folds == 1 else "fold_total", folds, size=48).place(
            (LEDGER, 0), "left"
        )

    @derived
    def _state(self) -> tuple[int, float]:
        done, share = divmod(self.folds.value, 1)
        return int(done), float(smoothstep(share))

    def _seen(self, points: Floats) -> Floats:
        centre, zoom = self._camera()
        return self._table.project(zoom * (points - centre))

    @derived
    def _camera(self) -> tuple[Floats, float]:
        """It follows the packet, and moves in as it shrinks."""
        done, share = self._state()
        size = (1 - share) * packet(done) + share * packet(done + 1)
        beyond = max(done + share - 2, 0)
        zoom = 2 ** (0.38 * beyond + 0.35 * min(beyond, 1))
        return min(beyond, 1) * raised(size / 2 - 1), zoom

    def _turned(self, points: Floats, angle: float) -> Floats:
        done, _ = self._state()
        axis, turned = done % 2, points.copy()
        hinge = packet(done + 1)[axis] - 1
        arms = (points[..., axis] - hinge + 1j * points[..., 2]) * np.exp(1j * angle)
        turned[..., axis], turned[..., 2] = hinge + arms.real, arms.imag
        return turned

    def _picture(self) -> Figure:
        done, share = self._state()
        half, whole = packet(done + 1), packet(done)
        if share == 0:
            return self._slab(SQUARE[0], whole - 1, 0).at_depth(0.2)
        base = self._slab(SQUARE[0], half - 1, 0)
        flap = self._slab(whole - half - 1, whole - 1, np.pi * share)
        return Figure(base.at_depth(0.2), flap.at_depth(0.3))

    @derived
    def _foot(self) -> float:
        done, share = self._state()
        return -(1 - share) * _thickness(done) - share * _thickness(done + 1) / 2 - 1e-4

    def _slab(self, low: Floats, high: Floats, angle: float) -> Figure:
        theme, outline = current_theme(), np.where(SQUARE < 0, low, high)
        corners = np.concatenate([raised(outline), raised(outline, self._foot())])
        parts: list[Figure] = []
        flats = corners[list(_FACES)]
        faces = self._turned(flats, angle)
        normals = np.cross(faces[:, 1] - faces[:, 0], faces[:, 3] - faces[:, 0])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        for flat, seen, normal in zip(flats, self._seen(faces), normals, strict=True):
            if normal @ self._table.directions()[2] > 1e-9:
                light = max(normal @ _LIGHT, 0)
                strength = 0.1 + 0.25 * light if theme.is_dark else 0.36 - 0.28 * light
                parts += [
                    area([seen], theme.tint(theme.muted, strength), 1),
                    lines(rim(seen), theme.muted, 2.5),
                    *(
                        lines(self._seen(self._turned(segments, angle)), color, width)
                        for segments, color, width in self._marks(flat)
                        if len(segments)
                    ),
                ]
        return Figure(*parts)

    def _marks(self, face: Floats) -> Iterator[tuple[Floats, str, float]]:
        """The leaves of the stack on its sides, and the creases on every face."""
        theme, pressed, stress = current_theme(), int(self.pressed.value), self.stress.value
        low, high = face.min(axis=0), face.max(axis=0)
        is_side = high[2] > low[2]
        if is_side:
            levels = np.linspace(low[2], high[2], min(self._state()[0], 6) + 1)[1:-1]
            yield np.array([raised([low[:2], high[:2]], z) for z in levels]), theme.muted, 1.2
        for index in range(pressed):
            is_last = index == pressed - 1
            if is_side and not is_last:
                continue
            creases = creases_within(index, low, high)
            ends = [raised(creases[:, 0], low[2]), raised(creases[:, 1], high[2])]
            strength = 1 if is_last else 1 - 0.45 * stress
            color = theme.tint(theme.ink, strength * (1 - 0.65 * self.faded.value))
            yield np.stack(ends, axis=1), color, 24 / pressed + stress * (6 if is_last else -1)

    def grid(self, peaks: int) -> Figure:
        """The target's creases, on the table beneath the sheet."""
        places = [-1, *crease_places(peaks), 1]
        segments = np.concatenate([rules(axis, places) for axis in (0, 1)])

        def draw() -> Figure:
            seen = self._seen(raised(segments, self._foot()))[..., :2]
            color = current_theme().tint(current_theme().accent, 0.6)
            return lines(clipped_segments(seen, *_WINDOW), color, 2.5).at_depth(Depth.GUIDE)

        return Live(draw)

    def tally(self) -> list[Figure]:
        """For each pair of folds, its creases, and its term of their sum."""
        terms = []
        for pair, first in enumerate(range(0, int(self.pressed.value), 2)):
            both = np.concatenate([rules(n % 2, pressed_by(n)) for n in (first, first + 1)])
            term = Formula(f"{'+ med ' * bool(pair)}{len(pressed_by(first))}", 48)
            creases = Live(partial(self._ruled, both, 12 / (pair + 1)))
            terms.append(Figure(creases, term.place((4.1 + 0.9 * pair, -1.3), "right")))
        return [Figure(label("tally", size=48).place((LEDGER, -1.3), "left"), terms[0]), *terms[1:]]

    def doubled(self) -> Figure:
        total = creases_from(int(self.pressed.value))
        return Figure(
            label("both", size=48).place((LEDGER, -2.2), "left"),
            Formula(f"{total // 2} + {total // 2} = {total}", 48).place((3.85, -2.2), "left"),
        )

    def _ruled(self, segments: Floats, width: float) -> Figure:
        return lines(self._table.flat(segments), width=width).at_depth(0.4)

    def through(self) -> Figure:
        """Points at the last crease, where it runs down the side of the stack."""
        place = pressed_by(int(self.pressed.value) - 1)[0]
        tip = self._seen(np.array([-1, place, self._foot() / 2])) - (0.15, 0.05, 0)
        return arrow(tip - (1.2, 0.5, 0), tip, width=7)

    def square(self) -> Figure:
        """The outline of the folded packet, wherever it lies now."""
        corners = np.where(SQUARE < 0, -1, packet(int(self.pressed.value)) - 1)
        return lines(rim(self._seen(raised(corners))), width=8).at_depth(0.5)
