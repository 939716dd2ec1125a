"""Figures for exercises. Return one from exercises.py, under the name "figure".

Each writes its own alternative text, from which the question can be answered without the picture.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.errors import InputError
from netlecture.notation import listed, number, numbered
from netlecture.script.sketch import BLUE, GREEN, ORANGE, Figure, Grid, Point, tick_step, ticks
from netmath import Floats, Interval, Network, PiecewiseLinear, as_piecewise, partition

__all__ = ["diagram", "graph", "plane"]

Curve = Network | PiecewiseLinear | Callable[[Floats], ArrayLike]

_STROKES = ((BLUE, "none"), (ORANGE, "8 4"), (GREEN, "2.5 3"))
_MOST_IN_A_LAYER, _LAYER_LETTERS = 4, "hgf"
_COLUMN, _ROW, _NODE = 150, 74, (58, 38)


def graph(
    curves: Curve | Mapping[str, Curve],
    x: Interval,
    y: Interval = (0, 0),
    *,
    dots: Iterable[Point] = (),
    names: tuple[str, str] = ("x", "y"),
) -> Figure:
    """One curve, or up to three by name. The range `y` grows to hold them."""
    named, dots = curves if isinstance(curves, Mapping) else {"": curves}, list(dots)
    if not 0 < len(named) <= len(_STROKES):
        raise InputError(f"a graph takes 1 to {len(_STROKES)} curves, not {len(named)}")
    traced = {name: _traced(curve, x) for name, curve in named.items()}
    heights = [height for points, _ in traced.values() for _, height in points]
    y = _holding([*y, *heights, *(height for _, height in dots)])
    grid = Grid(x, y, names, (300, 192), key=isinstance(curves, Mapping))
    figure, sentences = grid.figure, [f"A graph of {names[1]} against {names[0]}."]
    for index, (name, (points, course)) in enumerate(traced.items()):
        color, dashes = _STROKES[index]
        figure.lines([grid.path(points)], color, 2.5, dashes)
        sentences.append(f"The line for {name} {course}." if name else f"The line {course}.")
        if name:
            left, height = 34 + index * 320 / len(named), figure.height - 10
            figure.lines([[(left, height), (left + 28, height)]], color, 2.5, dashes)
            figure.label(name, (left + 34, height), "start")
    for dot in grid.path(dots):
        figure.disc(dot)
    figure.alt = " ".join([*sentences, *_marks("A dot lies", "Dots lie", dots)])
    return figure


def plane(
    x: Interval,
    y: Interval,
    *,
    creases: Network | None = None,
    shaded: Network | None = None,
    discs: Iterable[Point] = (),
    squares: Iterable[Point] = (),
    names: tuple[str, str] = ("x₁", "x₂"),
) -> Figure:
    """With the creases of one network, shaded where another's output is positive."""
    grid, discs, squares = Grid(x, y, names, (256, 256)), list(discs), list(squares)
    figure = grid.figure
    sentences = [f"A plane, with {names[0]} across, {_range(x)}, and {names[1]} up, {_range(y)}."]
    if shaded:
        decision = partition(shaded, (x, y)).decision()
        pieces = [
            one for one, kind in zip(decision.polygons, decision.classes, strict=True) if kind
        ]
        figure.shade(map(grid.path, pieces))
        figure.lines(map(grid.path, decision.boundary), BLUE, 2.5)
        if len(decision.boundary):
            sentences.append(f"The edge of the shading runs straight {_runs(decision.boundary)}.")
        if pieces:
            sentences.append(f"The point {_written(pieces[0].mean(axis=0))} is shaded.")
    if creases and (segments := _whole_creases(creases, x, y)):
        figure.lines(map(grid.path, segments), BLUE, 2)
        sentences.append(f"Creases run straight {_runs(segments)}.")
    for place in grid.path(squares):
        figure.box(place, (12, 12), ORANGE)
    for place in grid.path(discs):
        figure.disc(place)
    sentences += _marks("A disc lies", "Discs lie", discs)
    figure.alt = " ".join([*sentences, *_marks("A square lies", "Squares lie", squares)])
    return figure


def diagram(network: Network) -> Figure:
    """With a weight on each wire, and a bias in each box."""
    sizes = network.sizes
    if max(sizes) > _MOST_IN_A_LAYER or len(network.widths) > len(_LAYER_LETTERS):
        raise InputError(
            f"a diagram has room for {len(_LAYER_LETTERS)} hidden layers, and for "
            f"{_MOST_IN_A_LAYER} in a layer, but the network's sizes are {sizes}"
        )
    letters = ["x", *_LAYER_LETTERS[: len(network.widths)], "y"]
    names = [numbered(letter, size) for letter, size in zip(letters, sizes, strict=True)]
    figure = Figure(
        _COLUMN * (len(sizes) - 1) + _NODE[0] + 4, _ROW * (max(sizes) - 1) + _NODE[1] + 4
    )

    def place(layer: int, index: int) -> Point:
        down = _ROW * (index - (sizes[layer] - 1) / 2)
        return 2 + _NODE[0] / 2 + _COLUMN * layer, figure.height / 2 + down

    sentences = [f"A diagram of a network, which starts from {listed(names[0])}."]
    for index, name in enumerate(names[0]):
        figure.box(place(0, index), _NODE, BLUE, 19)
        figure.label(name, place(0, index))
    for layer, (weights, biases) in enumerate(network.layers, 1):
        for index, name in enumerate(names[layer]):
            x, y = place(layer, index)
            figure.box((x, y), _NODE, BLUE, 8)
            figure.label(name, (x, y - 9))
            figure.label(f"bias {number(biases[index])}", (x, y + 8))
            wires = zip(weights[index], names[layer - 1], strict=True)
            received = listed(f"{number(weight)} on {source}" for weight, source in wires)
            sentences.append(f"{name} has bias {number(biases[index])}, and weight {received}.")
        # Wires are furthest apart at the end where there are more boxes.
        share = 0.27 if sizes[layer - 1] > sizes[layer] else 0.73
        share = 0.5 if 1 in sizes[layer - 1 : layer + 1] else share
        for target, source in product(*map(range, weights.shape)):
            ends = place(layer - 1, source), place(layer, target)
            _wire(figure, *ends, number(weights[target, source]), share)
    figure.alt = " ".join(sentences)
    return figure


def _wire(figure: Figure, start: Point, end: Point, weight: str, share: float) -> None:
    """The weight stands in a gap of the wire, since the colour behind it is not known."""
    slant = (end[1] - start[1]) / _ROW * 7
    left, right = (
        (start[0] + _NODE[0] / 2, start[1] + slant),
        (end[0] - _NODE[0] / 2, end[1] - slant),
    )

    def along(part: float) -> Point:
        return left[0] + part * (right[0] - left[0]), left[1] + part * (right[1] - left[1])

    if start[1] == end[1]:
        # In line with a level wire, a minus sign would pass for a piece of it.
        x, y = along(share)
        figure.lines([[left, right]], opacity=0.65)
        figure.label(weight, (x, y + (10 if y > figure.height / 2 else -10)))
        return
    gap = min((4 * len(weight) + 7) / (right[0] - left[0]), 10 / abs(right[1] - left[1]))
    figure.lines([[left, along(share - gap)], [along(share + gap), right]], opacity=0.65)
    figure.label(weight, along(share))


def _traced(curve: Curve, x: Interval) -> tuple[list[Point], str]:
    """Points to join, and the words for the way that they go."""
    if isinstance(curve, Network) and curve.activation.is_piecewise_linear:
        curve = as_piecewise(curve, x)
    if isinstance(curve, PiecewiseLinear):
        corners = _points(curve, np.unique(np.clip(curve.knots, *x)))
        return corners, f"runs straight from each of these points to the next: {_all(corners)}"
    passed = _points(curve, np.array(ticks(x)))
    return _points(curve, np.linspace(*x, 73)), f"curves through {_all(passed)}"


def _points(curve: Curve, inputs: Floats) -> list[Point]:
    heights = np.ravel(curve(inputs))
    if heights.shape != inputs.shape or not np.isfinite(heights).all():
        raise InputError("a graph's curve must give one finite number for each input")
    return list(zip(inputs.tolist(), heights.tolist(), strict=True))


def _holding(heights: Sequence[float]) -> Interval:
    """From one gridline to another."""
    low, high = min(heights), max(heights)
    high += low == high
    step = tick_step((low, high))
    return math.floor(low / step + 1e-9) * step, math.ceil(high / step - 1e-9) * step


def _whole_creases(network: Network, x: Interval, y: Interval) -> list[Floats]:
    """A crease of the first layer is one segment, however many others cross it."""
    found = partition(network, (x, y)).creases
    whole = []
    for unit in np.unique(found.units[found.layers == 0]):
        ends = found.of(0, unit).reshape(-1, 2)
        along = ends[:, np.ptp(ends, axis=0).argmax()]
        whole.append(ends[[along.argmin(), along.argmax()]])
    return [*whole, *found.segments[found.layers > 0]]


def _marks(one: str, several: str, points: Sequence[Point]) -> list[str]:
    return [f"{one if len(points) == 1 else several} at {_all(points)}."] if points else []


def _runs(segments: Iterable[Floats]) -> str:
    return listed(f"from {_written(start)} to {_written(end)}" for start, end in segments)


def _range(span: Interval) -> str:
    return f"from {number(span[0])} to {number(span[1])}"


def _all(points: Iterable[Point]) -> str:
    return listed(map(_written, points))


def _written(point: Iterable[float]) -> str:
    return f"({', '.join(map(number, point))})"
