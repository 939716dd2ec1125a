"""A fit's squared miss as four tiles, and the tally in which the rectangles cancel."""

import numpy as np

from netlecture.stage import *

from ..shared.tiles import Tile, Tiles
from .facts import BIAS, NOISE, SLICE_HOUR, STRAY, STRAYS
from .pile import Pile, row_at

ASIDE = np.array([-5.0, -2.25])
LARGEST, WITH_NOISE, _IN_A_ROW, _TALLIED = 0.04, 0.0285, 0.042, 0.0098
"""Lengths on the frame, for each bike."""


class Square:
    """`turn` runs through the fits, and `left` is the share of the tally yet to cancel."""

    def __init__(self, pile: Pile) -> None:
        self.colors = pile.bias_color, pile.variance_color, current_theme().muted
        self.turn, self.left, self.noise = Knob(0), Knob(1), Knob(0)
        self.corner = PointKnob(ASIDE + (2.2, 0))
        self.tiles = Live(lambda: self.of(float(row_at(STRAYS, self.turn.value))))
        self.tally, self.noise_tiles = Live(self._tally), Live(self._noise_tiles)

    def of(self, stray: float) -> Tiles:
        return self._tiles(LARGEST * BIAS, LARGEST * stray, self.colors[:2], "bias", "stray")

    def base(self) -> list[Figure]:
        """The first fit's miss, laid along the foot of its square."""
        ends = [self.corner.value + (LARGEST * x, 0) for x in (0, BIAS, BIAS + STRAYS[0])]
        return [arrow(ends[n], ends[n + 1], self.colors[n], 8).at_depth(2) for n in range(2)]

    def diagonal(self, scale: float) -> list[Figure]:
        """The squares for bias, variance and noise, corner to corner."""
        sides = scale * np.array([BIAS, STRAY, NOISE])
        squares = zip(sides.cumsum() - sides, sides, self.colors, strict=True)
        return [Tile(ASIDE + start, side, side, color).body for start, side, color in squares]

    def row(self) -> tuple[list[Figure], Figure]:
        """The three squares side by side, and the sum that they make."""
        bodies, texts = self.diagonal(_IN_A_ROW), Figure(headline("sum", SLICE_HOUR))
        terms = ("bias_squared", BIAS, -3.8), ("variance", STRAY, 0.35), ("noise", NOISE, 4.15)
        for body, color, (name, bikes, x) in zip(bodies, self.colors, terms, strict=True):
            body.move_to((x, body.height / 2 - 1.3, 0))
            texts.add(label(name, size=HUGE, color=color).place((x, -1.85)))
            texts.add(Formula(f"{bikes:.0f}^2", LARGE, color).place((x, -2.6)))
        return bodies, texts.add(*(Formula("+", HUGE).place((x, -1.85)) for x in (-1.8, 2.4)))

    def _tiles(self, a: float, b: float, colors: tuple[str, str], *sides: str) -> Tiles:
        one, other = words = [phrase(side) for side in sides]
        names = f"{one}^2", f"{other}^2", f"vec(delim: #none, {one} times, {other})"
        return Tiles(self.corner.value, a, b, (*colors, current_theme().second), names, words, BODY)

    def _noise_tiles(self) -> Figure:
        a, b = WITH_NOISE * (BIAS + STRAY), WITH_NOISE * self.noise.value
        tiles = self._tiles(a, b, (current_theme().ink, self.colors[2]), "miss", "noise")
        return Figure(tiles.rectangles, tiles.second, tiles.frame, tiles.sides)

    def _tally(self) -> Figure:
        """Each fit's two rectangles, shrunk, go on one heap or the other by their sign."""
        strays, color = STRAYS[: int(self.turn.value + 0.01) + 1], current_theme().second
        width = 2 * _TALLIED * BIAS
        parts = Figure(label("tally", len(strays), len(STRAYS), color=color).place((4.2, 3.3)))
        for way, mark, x in ((1, "+", 2.0), (-1, "−", 4.4 + width)):
            edges = np.cumsum([0, *abs(strays[way * strays > 0])])
            total, end = self.left.value * edges[-1], x + way * width
            rungs = [[(x, y), (end, y)] for y in _TALLIED * edges[edges <= total] - 2]
            reading = Label(mark + number(round(2 * BIAS * total)) if total else "0", BODY, color)
            heap = Tile((x, -2), way * width, _TALLIED * total, color).body
            parts.add(heap, lines(rungs, color, 1.5), reading.place(((x + end) / 2, -2.4)))
        return parts
