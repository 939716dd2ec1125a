"""Small pictures of digits, placed by the shadow of one layer's values."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from netlecture.stage import (
    Box,
    Depth,
    Figure,
    Knob,
    Live,
    area,
    arrow,
    current_theme,
    label,
    lines,
    outline,
)
from netmath import Floats

from . import pixels
from .facts import FOUR, KINDS, LABELS, LEARNING_ACCURACIES, ONE, OTHER_ONE, PICTURES, SHOWN, SIDE

_SIZE = 0.5
_ROOM = np.array([0.68, 0.98]) * _SIZE
_FIELD = Box(-2.7, 6.3, -2.05, 3.35)
_TRIO = np.searchsorted(SHOWN, [ONE, OTHER_ONE, FOUR])
_MEMBERS = [LABELS[SHOWN] == kind for kind in KINDS]
_RUNGS, _LADDER = (1.6, 0.1, -1.4), -5.05
_NAMES = {"ones": (0.55, -1.75), "fours": (5.9, -1.15), "fives": (-1.5, -0.75)}
_TURNS = np.linspace(0, 2 * np.pi, 120, endpoint=False)
_COMPASS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])


def placed(shadow: Floats, field: Box = _FIELD) -> Floats:
    """Stretched to fill the field, and nudged until no picture hides another."""
    low, high = field.at(0, 0)[:2], field.at(1, 1)[:2]
    places: Floats = low + (shadow - shadow.min(axis=0)) / np.ptp(shadow, axis=0) * (high - low)
    for _ in range(150):
        gaps = np.array([np.subtract.outer(along, along) for along in (places / _ROOM).T])
        distances = np.sqrt(np.sqrt(np.square(gaps**2).sum(axis=0))) + np.eye(len(places))
        pushes = gaps * np.maximum(1 / distances - 1, 0)
        places = np.clip(places + 0.3 * _ROOM * pushes.sum(axis=2).T, low, high)
    return places


class Gathering:
    """`stage` moves the pictures from one shadow to the next. At −1 they wait in rows."""

    def __init__(self, shadows: Sequence[Floats], stage: float, field: Box = _FIELD) -> None:
        theme, (row, column) = current_theme(), np.divmod(np.arange(len(SHOWN)), 10)
        rows = np.column_stack([-2.3 + 0.92 * column, 2.9 - 0.92 * row])
        self._stops = [rows, *(placed(shadow[SHOWN], field) for shadow in shadows)]
        self._colors = (theme.accent, theme.second, theme.ink)
        self.stage = Knob(stage)
        self.kinds = [Live(partial(self._kind, index)) for index in range(len(KINDS))]
        self.grounds = [Live(partial(self._ground, index)) for index in range(len(KINDS))]
        self.trio = Live(self._trio)
        self.names = [
            label(name, size=50, color=color).place(spot)
            for (name, spot), color in zip(_NAMES.items(), self._colors, strict=True)
        ]

    def picture(self, index: int) -> Figure:
        """A copy of one picture, where it now stands."""
        places = pixels.cells(self._places[index == SHOWN], _SIZE)
        color = self._colors[KINDS.index(LABELS[index])]
        return Figure(pixels.squares(places, _SIZE / SIDE, PICTURES[index], color))

    @property
    def _places(self) -> Floats:
        stop = min(int(self.stage.value + 1), len(self._stops) - 2)
        before, after = self._stops[stop : stop + 2]
        return before + (self.stage.value + 1 - stop) * (after - before)

    def _kind(self, index: int) -> Figure:
        places = pixels.cells(self._places[_MEMBERS[index]], _SIZE)
        pictures = PICTURES[SHOWN[_MEMBERS[index]]]
        shades = pixels.squares(places, _SIZE / SIDE, pictures, self._colors[index])
        return shades.at_depth(Depth.LINE)

    def _ground(self, index: int) -> Figure:
        """What a rubber band round one kind of digit would enclose."""
        places = self._places[_MEMBERS[index]]
        band = places[(_COMPASS @ places.T).argmax(axis=1)] + 0.6 * _SIZE * _COMPASS
        return area([band], self._colors[index], 0.14)

    def _trio(self) -> Figure:
        """Frames round the opening's three pictures, with a dashed link for the four."""
        (one, *others), side = self._places[_TRIO], 1.1 * _SIZE
        color, links = current_theme().unit(1), []
        for other, is_four in zip(others, (False, True), strict=True):
            inset = (other - one) * min(side / 2 / abs(other - one).max(), 0.5)
            ends = [(one + inset, other - inset)]
            links.append(lines(ends, color, 3 if is_four else 5, dashed=is_four))
        return Figure(pixels.frames([one, *others], side, color, 4), *links).at_depth(Depth.DOT)


def progress(stage: float) -> Figure:
    """How many unseen digits the network reads, at this stage of its training."""
    share = np.interp(stage, range(len(LEARNING_ACCURACIES)), LEARNING_ACCURACIES)
    return label("learning", round(100 * share), size=46).place((_FIELD.left - 0.3, 3.4), "left")


def ladder() -> Figure:
    muted = current_theme().muted
    return Figure(
        label("placed", size=40, color=muted).place((_LADDER, 2.6)),
        *map(_rung, range(len(_RUNGS))),
        *(arrow((_LADDER, y - 0.5), (_LADDER, y - 1), muted) for y in _RUNGS[:-1]),
    )


def pointer(layer: int) -> Figure:
    return outline(_rung(layer), current_theme().ink, 0.16)


def _rung(layer: int) -> Figure:
    words = label("features", layer, size=40) if layer else label("pixels", size=40)
    return words.place((_LADDER, _RUNGS[layer]))
