"""A fit's squared miss, cut into tiles, and the strips that cancel."""

import numpy as np

from netlecture.stage import *

from ..shared.tiles import Tile
from .facts import AVERAGE, FORECASTS, HIGH, LOW, NEW_COUNTS, TRUE
from .pile import row_at
from .slice import boxes


class Square:
    """One fit's miss, as two arrows and four tiles. A fit above the average loses its strips."""

    def __init__(self, forecast: float, left: float, level: float, top: float) -> None:
        theme, a, bias, stray = current_theme(), top - level, phrase("bias"), phrase("stray")
        orange, blue, violet = theme.unit5, theme.unit1, theme.second
        b = a * (AVERAGE - forecast) / (TRUE - AVERAGE)
        x, y, side, sign = left + a + min(b, 0), level - max(b, 0), abs(b), "+" if b > 0 else "-"
        self.whole = Tile((left, level), a, a, orange, f"{bias}^2", HUGE)
        upright = f"vec(delim: #none, {sign} {bias}, times, {stray})"
        self.upright = Tile((x, level), side, a, violet, upright, 32)
        self.level = Tile((left, y), a, side, violet, f"{sign} {bias} times {stray}", 32)
        self.corner = Tile((x, y), side, side, blue, f"+ {stray}^2", 29)
        frame = outline(Tile((left, level - b), a + b, a + b, violet), theme.ink, 0).at_depth(1)
        name = Formula(f"({bias} {sign} {stray})^2", LARGE).place((left + 2.2, -2.5))
        self.frame, self.fit = Figure(frame, name), bead((left - 0.25, level - b))
        self.legs, self.levels, names_at = Figure(), Figure(), left + 1.63 * a
        legs = ("bias", 0.45, top, level, orange), ("stray", 0.25, level, level - 0.92 * b, blue)
        for kind, aside, start, end, color in legs:
            leg = arrow((left - aside, start), (left - aside, end), color, 8)
            self.legs.add(Figure(leg, label(kind, size=32, color=color).beside(leg, "left", 0.22)))
        for kind, y, color in (("truth", top, theme.accent), ("average", level, theme.muted)):
            line = path([(left - 0.6, y), (6.6, y)], color, 2.5, dashed=True).at_depth(-99)
            self.levels.add(line, label(kind, size=SMALL, color=color).place((names_at, y + 0.25)))


class Towers:
    """Strays take the bias as their `width`, and pile up, squeezed to fit. Then they cancel."""

    def __init__(self, width: float) -> None:
        self._width, self.laid, self.met, self.cancelled = width, Knob(), Knob(), Knob()
        # The two fits that we have seen are there already. The rest follow, ever faster.
        fits = np.array(sorted(FORECASTS, key=lambda fit: fit not in (LOW, HIGH)))
        self._rises = (fits - AVERAGE) * width / (TRUE - AVERAGE)
        self._starts = np.r_[-1, -1, 0.87 * np.linspace(0, 1, len(fits) - 2) ** 0.4]
        self.sides = [Live(lambda: self._tower("gained", -1)), Live(lambda: self._tower("lost", 1))]

    def _tower(self, name: str, side: int) -> Figure:
        """Its strips, the strays that are yet to come, and its names."""
        theme, own, width = current_theme(), side * self._rises > 0, self._width
        shares, rises = np.clip((self.laid.value - self._starts) / 0.12, 0, 1), self._rises
        tallest = max(rises.clip(0) @ shares, (-rises).clip(0) @ shares, 4.9)
        shares, rises, x = shares[own], rises[own], side * (4.7 - 2.95 * self.met.value)
        sizes = abs(rises) * 4.9 / tallest * (1 - self.cancelled.value)
        xs, left = side * np.linspace(2.7, 0.05, len(rises)), x - width / 2
        start = np.c_[xs, rises.clip(None, 0) + 0.3, 0 * xs, abs(rises)]
        end = np.c_[left + 0 * xs, np.cumsum(sizes) - sizes - 2.1, width + 0 * xs, sizes]
        now, foot = start + shares[:, None] * (end - start), [(left, -2.25), (left + width, -2.25)]
        strips, strays = boxes(now[shares > 0], theme.second), boxes(now[shares == 0], theme.unit1)
        bias = path(foot, theme.unit5, 8), label("bias", color=theme.unit5).place((x, -2.65))
        return Figure(*strips, strays, *bias, label(name, color=theme.second).place((x, 3.2)))


def new_count(day: float, truth: float, scale: float, kept: float) -> tuple[Figure, Figure]:
    """A day's count and noise, and the strips so far: the fit's miss by each day's noise."""
    theme, counts = current_theme(), np.r_[NEW_COUNTS[: int(day) + 1], row_at(NEW_COUNTS, day)]
    gaps = scale * (counts - TRUE)
    strips = [(2.95, truth, scale * (TRUE - LOW), kept * gap) for gap in gaps]
    noise = arrow((2.7, truth), (2.7, truth + 0.93 * gaps[-1]), theme.muted, 8)
    name = label("noise", size=32, color=theme.muted).place((2, truth + 0.6))
    count = Figure(bead((2.7, truth + gaps[-1]), theme.accent), noise, name)
    return count, Figure(*(boxes([strip], theme.second, 0.1) for strip in strips))
