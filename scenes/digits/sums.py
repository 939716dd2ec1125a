"""The task, why a weighted sum fails at it, and how the two rivals do."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Network

from .facts import ANSWERS, DEEP, MEAN, NEAT, RATES, TRAINING, joined
from .pixels import cells, corners, grid, ink, shaded

_ZERO, _DIGITS, NINES, FOURS = -0.6, "2727", [0, 3, 1, 2], [0, 2, 1, 3]


def colors(network: Network, color: str) -> list[list[str]]:
    columns = current_theme().accent, *(color for _ in network.widths), current_theme().ink
    return [[one] * size for one, size in zip(columns, network.sizes, strict=True)]


def diagram(network: Network, slot: Box, color: str) -> NetworkDiagram:
    return NetworkDiagram(network, slot, colors=colors(network, color))


def scores() -> tuple[Figure, Figure]:
    """The deep network's scores for 7 + 7, and then the highest."""
    values, theme, slot = DEEP(joined(NEAT[7], NEAT[7])), current_theme(), Box(-1.9, 6.6, -2.8, 3)
    spans, name = ((-0.6, 9.6), (1.1 * values.min(), 1.4 * values.max())), phrase("score")
    plot = Plot(slot, *spans, x_name="", y_name=name, x_ticks=range(10), zero_line=True, grid=False)
    bars = [corners((n, value / 2), (0.7, value))[0] for n, value in enumerate(values)]
    winner = Formula("4", HUGE).beside(plot.point(4, values[4]), "above")
    highest = Figure(plot.area([bars[4]], theme.ink, 1), winner)
    return Figure(plot, plot.area(bars, theme.muted, 0.6)), highest


def example(index: int) -> Figure:
    """A training pair, with its answer."""
    at, answer = grid(UNDER_HEADLINE, 4, 3)[index], TRAINING.targets[index].argmax()
    pair = ink(TRAINING.inputs[index].reshape(2, -1) + MEAN, at - [(1.45, 0), (0.1, 0)], 1.05)
    plus, result = Formula("+").place(at - (0.78, 0)), Formula(f"-> {answer}", HUGE)
    return Figure(pair, plus, result.place(at + (1.1, 0)))


def marker(cell: tuple[int, int], centre: ArrayLike, radius: float) -> Figure:
    """XOR's disc for a nine, and its square for a four."""
    theme, is_nine = current_theme(), ANSWERS[cell] == 9
    shape = dots(centre, theme.class_colors[int(is_nine)], radius, "disc" if is_nine else "square")
    text = Formula(str(ANSWERS[cell]), max(BODY, 105 * radius), theme.background)
    return Figure(shape, text.place(centre))


def hundred(side: int, color: str) -> tuple[Figure, Figure]:
    """A network's mistakes in a hundred sums, and then the rest."""
    wrong, right = np.split(cells((x := 7 * side - 3.5, 0), 5.8, 10), [RATES[side]])
    error, muted = current_theme().second, current_theme().muted
    name = label(("shallow_wrong", "deep_wrong")[side], size=LARGE, color=color).place((x, 3.4))
    mistakes = Figure(area(corners(wrong, 0.53), error, 0.3), *(cross(at, error) for at in wrong))
    return Figure(mistakes, name), Figure(*(tick(at, muted) for at in right))


class Blocks:
    """What the left 2 and 7, and the right 2 and 7, each add to nine's lead over four."""

    def __init__(self) -> None:
        self.leads = PointKnob((0.7, 1, 0.9, 0.8))
        places = (-5.8, -0.2), (-5.8, -1.95), (-2.9, 2.75), (-1.15, 2.75)
        self.own = [Live(partial(self._block, n, at)) for n, at in enumerate(places)]
        self.nines = {n: Live(partial(self._stacked, n, 1.85, NINES)) for n in NINES}
        self.fours = {n: Live(partial(self._stacked, n, 4.7, FOURS)) for n in FOURS}
        self.brackets = [Live(partial(self._bracket, cell)) for cell in range(4)]
        self.zero = path([(0.4, _ZERO), (6.6, _ZERO)]), Formula("0", LARGE).place((0.15, _ZERO))
        self.above = arrow((0.55, _ZERO), (0.55, 0.7)), marker((2, 7), (0.55, 1.2), 0.42)
        self.below = arrow((6.1, _ZERO), (6.1, -1.9)), marker((2, 2), (6.1, -2.4), 0.42)

    def _block(self, n: int, at: ArrayLike) -> Figure:
        height, theme, side = abs(self.leads.value[n]), current_theme(), 1 if n < 2 else -1
        block = area(corners(at, (1.55, 0.97 * height)), theme.unit(n) if n < 3 else theme.ink, 1)
        size, place = min(0.85 * height, 0.62), np.subtract(at, (0.44 * side, 0))
        hand = shaded(cells(place, size), size / 8, NEAT[int(_DIGITS[n])], theme.background)
        name = label("left" if n < 2 else "right", size=SMALL, color=theme.background)
        names = [name.place(np.add(at, (0.28 * side, 0)))] if height > 0.4 else []
        return Figure(block, hand.at_depth(Depth.LINE), *names)

    def _bracket(self, cell: int) -> Figure:
        (x, order), n = ((2.7, NINES), (5.55, FOURS))[cell // 2], 2 * (cell % 2)
        low, high = _ZERO + np.cumsum([0, *self.leads.value[order]])[[n, n + 2]] + (0.07, -0.07)
        name = Formula(" + ".join(_DIGITS[block] for block in order[n : n + 2]), 32)
        line = path([(x, low), (x + 0.12, low), (x + 0.12, high), (x, high)])
        return Figure(line, name.place((x + 0.6, (low + high) / 2)))

    def _stacked(self, n: int, x: float, order: list[int]) -> Figure:
        below = self.leads.value[order[: order.index(n)]].sum()
        return self._block(n, (x, _ZERO + below + self.leads.value[n] / 2))

    def level(self) -> Figure:
        y = _ZERO + self.leads.value.sum()
        fault = cross((4.7, -1.5) if y > _ZERO else (1.85, 0.3), current_theme().second, 0.4)
        return Figure(path([(1, y), (5.55, y)], dashed=True), fault)
