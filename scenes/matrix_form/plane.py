"""The plane that the layers move, and what is marked on it."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *

from .facts import INPUT, NETWORK, SQUARE, WEIGHTS
from .sheet import SHADES, moved, ringed

FRAME, TITLED = (Box(-7.4, 7.1, STAGE.bottom, top) for top in (3.95, 3.15))
View = tuple[Box, list[float], list[float]]


def view(origin: float, low: float, high: float, slot: Box = FRAME) -> View:
    """These heights, and the frame's whole width, with the upright axis at `origin` on it."""
    scale = (slot.height - 0.12) / (high - low)
    across = (np.array([slot.left + 0.3, slot.right - 0.2]) - origin) / scale
    return slot, across.tolist(), [low, high]


class Plane(Plot):
    """A grid with axes in the units' colours, and a sheet that has made so many `moves`."""

    def __init__(self, start: View) -> None:
        super().__init__(*start, x_name="", y_name="", x_ticks=(), y_ticks=(), equal=True)
        self.set_stroke(width=0)
        self.step_colors = current_theme().unit5, current_theme().unit6
        self.moves, self.grid = Knob(0), Live(self._grid_and_axes)
        self.sheet = Live(lambda: ringed(self, self.moves.value))
        self.dot = Live(lambda: self.bead(*moved(NETWORK, INPUT, self.moves.value)))

    def _grid_and_axes(self) -> Figure:
        theme, level = current_theme(), np.array([[(-40, y), (40, y)] for y in range(-40, 41)])
        grid = self.lines([level, level[..., ::-1]], theme.tint(theme.muted, 0.22), 1.5)
        axes = (self.path(np.outer((-40, 40), np.eye(2)[n]), theme.unit(n), 3) for n in range(2))
        return Figure(grid, *axes).at_depth(Depth.GRID).named("grid")

    def arrow(self, ends: ArrayLike, color: str | None = None) -> Figure:
        start, end = self.to_frame(ends)
        return arrow(start, end, color, 7, 0.2).at_depth(0.5)

    def coordinates(self, point: np.ndarray, side: Side, color: str | None = None) -> Formula:
        source = "({}, {})" if color else "(@u1({}), @u2({}))"
        text = Formula(source.format(*map(number, point)), LARGE, color)
        return text.beside(self.to_frame(point), side, 0.3)

    def legs(self, start: ArrayLike, move: ArrayLike, *sides: Side) -> Figure:
        """The part of a move that is across, and the part that is then up, with their sizes."""
        corners, legs = np.add(start, SQUARE[:3] * move), Figure()
        for axis, (size, side) in enumerate(zip(np.asarray(move), sides, strict=True)):
            color = current_theme().unit(axis)
            line = self.path(corners[axis : axis + 2], color, 6).at_depth(0.4)
            legs.add(Figure(line, Formula(number(size), HUGE, color).beside(line, side, 0.2)))
        return legs

    def step(self, start: ArrayLike, column: int) -> Figure:
        """A step along one input, and what the matrix makes of it."""
        ends = np.add(start, np.outer((0, 1), np.eye(2)[column]))
        return Figure(*map(self.arrow, (ends, ends @ WEIGHTS.T), [self.step_colors[column]] * 2))

    def trip(self, start: ArrayLike) -> Figure:
        """An input, its landing point, and a faint line from one to the other."""
        (x, y), end = np.asarray(start), np.dot(WEIGHTS, start)
        ends = self.bead(x, y, current_theme().accent, 0.1), self.bead(end[0], end[1], radius=0.1)
        return Figure(*ends, self.path([(x, y), end], current_theme().muted, 2.5, dashed=True))

    def tile(self, corner: ArrayLike, moves: float) -> Figure:
        """The little square of inputs that starts at `corner`, after so many moves."""
        corners = moved(NETWORK, np.add(corner, SQUARE), moves)
        edges = map(self.lines, (corners[:4], corners[1:]), self.step_colors)
        inside = self.area([corners], current_theme().accent, SHADES[np.sum(corner) % 2])
        return Figure(inside, *edges)
