"""The task, why a weighted sum fails at it, and how the two rivals do."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, Network

from .facts import ANSWERS, DEEP, HUNDRED, LEADS, MEAN, NEAT, SLIPS, TEST, TRAINING, WRONG, joined
from .pixels import cells, corners, digit, frames, grid, ink


def colors(network: Network, color: str) -> list[list[str]]:
    columns = current_theme().accent, *(color for _ in network.widths), current_theme().ink
    return [[one] * size for one, size in zip(columns, network.sizes, strict=True)]


def diagram(network: Network, slot: Box, color: str) -> NetworkDiagram:
    return NetworkDiagram(network, slot, colors=colors(network, color))


def numbers(picture: Floats, centre: ArrayLike) -> Figure:
    counts = zip(16 * picture, cells(centre, 5.7), strict=True)
    return Figure(*(Formula(number(count), 34).place(at) for count, at in counts))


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


def slot_of(cell: tuple[int, int], part: int) -> Floats:
    """Where a cell has its left picture, its right picture or its answer. Nines are on the left."""
    across = (-4.05, -1.65, -5.9) if ANSWERS[cell] == 9 else (1.2, 3.6, 5.9)
    return np.array([across[part], 2.05 if cell[0] == 2 else -0.55])


def token(cell: tuple[int, int], part: int) -> Figure:
    """A picture, with a bar for how far it puts nine ahead of four."""
    at, lead = slot_of(cell, part), LEADS[part][cell[part]]
    bar = area(corners(at + (1.05, 0.13 * lead), (0.26, 0.26 * lead)), current_theme().ink, 1)
    zero, amount = path([at + (0.83, 0), at + (1.27, 0)], width=2), Formula(f"{lead:+}", LARGE)
    return Figure(digit(NEAT[cell[part]], at, 1.55), bar, zero, amount.place(at - (0, 1.2)))


def totals(*pair: tuple[int, int]) -> list[Figure]:
    """The lead in each of two cells, and then in both together."""
    leads, are_nines = {(a, b): LEADS[0][a] + LEADS[1][b] for a, b in pair}, ANSWERS[pair[0]] == 9
    texts = [Formula(f"{leads[at]:+}", LARGE).place(slot_of(at, 2) - (0, 1.2)) for at in pair]
    both = label("together", sum(leads.values()), size=LARGE).place((-3 if are_nines else 3, -2.65))
    signs = [Formula("=", LARGE).beside(t, "right" if are_nines else "left", 0.4) for t in texts]
    return [*map(Figure, texts, signs), both]


def hundred() -> tuple[Figure, list[Figure]]:
    """New sums, and marks on those that each rival gets wrong."""
    places, color = grid(UNDER_HEADLINE, 10, 10), current_theme().second
    pictures = TEST.inputs[HUNDRED].reshape(200, -1) + MEAN
    wall = ink(pictures, places[:, None] - [(0.41, 0), (-0.13, 0)], 0.44)
    plus = 0.055 * np.array([[(-1, 0), (1, 0)], [(0, -1), (0, 1)]]) - (0.14, 0)
    wall.add(lines((places[:, None, None] + plus).reshape(-1, 2, 2), width=2))
    wrong = [places[slips[HUNDRED]] for slips in SLIPS]
    crosses = [Figure(*(cross(at + (0.47, 0), color, 0.09) for at in one)) for one in wrong]
    return wall, [Figure(frames(wrong[n], (1.25, 0.56), color, 5), crosses[n]) for n in (0, 1)]


def every_start(*sides: str) -> tuple[Figure, Figure]:
    """A bar for each start's mistakes, and a line at half of the shallow network's mean."""
    slot, half = UNDER_HEADLINE.inset(bottom=0.2), WRONG[0].mean() / 2
    plot = Plot(slot, (0, 12), (0, 24), x_name="", y_name=phrase("wrong"), x_ticks=[], grid=False)
    bars = [plot.bars(1 + 6 * n + np.arange(len(WRONG[n])), WRONG[n], sides[n]) for n in (0, 1)]
    name = label("half", size=LARGE).beside(plot.point(9, half), "above")
    return Figure(plot, *bars), Figure(plot.horizontal(half, current_theme().ink), name)
