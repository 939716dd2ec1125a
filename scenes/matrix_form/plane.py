"""The plane that the layers move, and what is marked on it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Network

from .facts import INPUT, NETWORK, SPAN, SQUARE, WEIGHTS
from .sheet import Sheet, moved

FRAME = Box(-7.4, 7.1, STAGE.bottom, 3.95)
TITLED, BORDER = FRAME.inset(top=0.8), SPAN[1] * SQUARE[[0, 1, 2, 3, 0]]
View = tuple[Box, Sequence[float], Sequence[float]]


def view(origin: float, low: float, high: float, slot: Box = FRAME) -> View:
    """These heights, and the frame's whole width, with the upright axis at `origin` on it."""
    scale = (slot.height - 0.12) / (high - low)
    across = (np.array([slot.left + 0.3, slot.right - 0.2]) - origin) / scale
    return slot, across.tolist(), (low, high)


class Plane(Plot):
    """A grid with axes in the units' colours, and a sheet that has made so many `moves`."""

    def __init__(
        self, start: View, network: Network = NETWORK, span: Sequence[float] = SPAN
    ) -> None:
        super().__init__(*start, x_name="", y_name="", x_ticks=(), y_ticks=(), equal=True)
        self.set_stroke(width=0)
        self.moves, sheet, theme = Knob(0), Sheet(network, span), current_theme()
        self.grid = Live(self._grid_and_axes)
        self.sheet = Live(lambda: sheet.drawn(self, self.moves.value, theme.accent))
        self.two_tone = Live(lambda: sheet.drawn(self, self.moves.value, theme.second))
        self.dot = Live(lambda: self.bead(*moved(network, INPUT, self.moves.value)))

    def _grid_and_axes(self) -> Figure:
        theme, level = current_theme(), np.array([[(-40, y), (40, y)] for y in range(-40, 41)])
        grid = self.lines([level, level[..., ::-1]], theme.tint(theme.muted, 0.22), 1.5)
        across = self.path([(-40, 0), (40, 0)], theme.unit(0), 3)
        up = self.path([(0, -40), (0, 40)], theme.unit(1), 3)
        return Figure(grid, across, up).at_depth(Depth.GRID).named("grid")

    def dashes(self, corners: ArrayLike) -> Figure:
        return Figure(self.path(corners, current_theme().muted, 2.5, dashed=True))

    def arrow(self, ends: ArrayLike, color: str | None = None) -> Figure:
        start, end = self.to_frame(ends)
        return arrow(start, end, color, 8, 0.24).at_depth(0.5)

    def coordinates(self, point: ArrayLike, side: Side, color: str | None = None) -> Formula:
        x, y = np.asarray(point)
        source = "({}, {})" if color else "(@u1({}), @u2({}))"
        text = Formula(source.format(number(x), number(y)), LARGE, color)
        return text.beside(self.point(x, y), side, 0.3)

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
        return Figure(self.arrow(ends, current_theme().accent), self.arrow(ends @ WEIGHTS.T))

    def trip(self, start: ArrayLike) -> Figure:
        """An input, its landing point, and a faint line from one to the other."""
        (x, y), end = np.asarray(start), np.dot(WEIGHTS, start)
        ends = self.bead(x, y, current_theme().accent), self.bead(*end)
        return Figure(*ends, self.dashes([(x, y), end]))

    def tile(self, corner: ArrayLike, moves: float) -> Figure:
        """The little square of inputs that starts at `corner`, after so many moves."""
        corners = moved(NETWORK, np.add(corner, SQUARE[[0, 1, 2, 3, 0]]), moves)
        accent, opacity = current_theme().accent, 0.2 if np.sum(corner) % 2 else 0.5
        return Figure(self.area([corners], accent, opacity), self.path(corners, accent, 3))
