"""Triangle waves: as bands on a graph, as a stack, and as the terms of a formula."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *

from .facts import LAYERS, gap, wave


def wave_color() -> str:
    return current_theme().unit(1)


def fraction(value: float, bar: str = r"\/") -> str:
    return number(value) if value in (0, 1) else f"1{bar}{round(1 / value)}"


def band(plot: Plot, layer: int, foot: ArrayLike, height: float) -> Figure:
    """This layer's wave, `height` tall, standing on `foot`, which has a value for each joint."""
    xs, tops = wave(layer).knots, np.add(foot, height * wave(layer).values)
    return _filled(plot.point(xs, foot), plot.point(xs, tops))


def wave_in(box: Box, layer: int) -> Figure:
    xs, ys = wave(layer).knots, wave(layer).values
    return _filled([box.at(x, 0) for x in xs], list(map(box.at, xs, ys)))


def _filled(feet: ArrayLike, tops: ArrayLike) -> Figure:
    fill = current_theme().tint(wave_color(), 0.55)
    inside = area([np.concatenate([tops, np.flipud(feet)])], fill, 1).at_depth(Depth.GRID)
    return Figure(inside, path(tops, wave_color(), 3).at_depth(Depth.GUIDE))


def stack(left: float, top: float, spacing: float) -> list[Figure]:
    """The waves in rows, all to one scale, each with its height."""
    rows = []
    for layer in LAYERS:
        row = Box(left, STAGE.right, top - 10.5 * gap(layer - 1), top)
        height = Formula(fraction(gap(layer - 1)), BODY, wave_color()).beside(row.at(0, 0), "left")
        rows.append(Figure(wave_in(row, layer), height))
        top = row.bottom - spacing
    return rows


def recipe() -> list[Figure]:
    """x² ≈ x, then a term for each wave, which is drawn as its own small picture, then dots."""
    terms = [Figure(Formula("x^2 approx x", LARGE).place((-4.5, 3)))]
    for layer, x in enumerate((-2.6, 0.3, 3.2)):
        weight = Formula(f"- thin {fraction(gap(layer), '/')}", LARGE).place((x, 3), "right")
        terms.append(Figure(weight, wave_in(Box(x + 0.15, x + 1.55, 2.65, 3.35), layer + 1)))
    return [*terms, Figure(Formula("- thin dots.c", LARGE).place((5.5, 3)))]
