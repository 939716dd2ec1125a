"""A diagram for a network of any size: a lamp for each unit, lit while the unit is on."""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import SMALL, Box, Figure, Label, dots, geometry, lines, outline
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Shape
from netmath import Network
from netmath._arrays import Floats

_MOST_COLUMNS, _MOST_LAMPS, _MOST_IN_SINGLE_FILE = 8, 1024, 10


def unit_color(network: Network, layer: int, unit: int) -> str:
    """A colour for each unit of a small shallow network; otherwise one for each layer."""
    is_small = len(network.widths) == 1 and network.widths[0] <= 5
    return current_theme().unit(unit if is_small else layer)


class Overview(Figure):
    """Column 0 holds the inputs. A very deep network shows its first layers and its last."""

    def __init__(self, network: Network, slot: Box) -> None:
        theme, sizes = current_theme(), network.sizes
        self._network = network
        shown = list(range(len(sizes)))
        if len(shown) > _MOST_COLUMNS:
            shown[_MOST_COLUMNS - 3 : -2] = [-1]
        shares = [1 if k < 0 or sizes[k] <= _MOST_IN_SINGLE_FILE else 1.6 for k in shown]
        boxes = slot.inset(bottom=0.6).columns(*shares, gap=0.9 / len(shown))
        self._places: dict[int, tuple[Floats, float]] = {}
        parts: list[Figure] = []
        for k, box in zip(shown, boxes, strict=True):
            if k < 0:
                parts.append(
                    dots([box.center + (dx, 0, 0) for dx in (-0.18, 0, 0.18)], theme.muted, 0.04)
                )
                continue
            self._places[k] = _lamp_places(min(sizes[k], _MOST_LAMPS), box)
            size = Label(number(sizes[k]), SMALL, theme.muted)
            if size.width < box.width + 0.1:
                parts.append(size.place((box.center[0], slot.bottom + 0.2)))
        self.columns = {k: self._lamps(k, np.zeros(sizes[k], bool)) for k in self._places}
        self.edges = {
            k: self._edges(k) for k, after in pairwise(shown) if after == k + 1 and k >= 0
        }
        super().__init__(*self.columns.values(), *self.edges.values(), *parts)

    def lit(self, x: ArrayLike) -> Figure:
        """The lamps of the units that are on at this input, to lay over the diagram."""
        layers = self._network.trace(np.reshape(x, (1, -1))).pre_activations
        return Figure(
            *(
                self._lamps(k, z[0] > 0, lit=True)
                for k, z in enumerate(layers, 1)
                if k in self._places
            )
        )

    def frame_around(self, column: int) -> Figure:
        return outline(self.columns[column], current_theme().ink, 0.08)

    def _lamps(self, column: int, is_on: np.ndarray, lit: bool = False) -> Figure:
        centres, radius = self._places[column]
        is_hidden = 0 < column <= len(self._network.widths)
        colors = np.array(
            [
                unit_color(self._network, column - 1, d) if is_hidden else current_theme().ink
                for d in range(len(centres))
            ]
        )
        shapes = []
        for color in dict.fromkeys(colors.tolist()):
            chosen = centres[(colors == color) & (is_on[: len(centres)] == lit)]
            points = (chosen[:, None] + radius * geometry.unit_circle()).reshape(-1, 3)
            fill = color if lit else current_theme().background
            lamp = Shape(
                points,
                stroke=color,
                width=min(4, 22 * radius),
                fill=fill,
                depth=Depth.DOT + lit / 2,
            )
            shapes.append(lamp.named("node"))
        return Figure(*shapes)

    def _edges(self, column: int) -> Figure:
        """Between blocks of lamps, a few edges stand for all."""
        starts, ends = (
            _rim(self._places[k][0], side) for k, side in ((column, 1), (column + 1, -1))
        )
        pairs = [(start, end) for start in starts for end in ends]
        theme = current_theme()
        color = theme.tint(theme.muted, 0.7 if len(pairs) <= 25 else 0.4)
        return lines(pairs, color, 2.5 if len(pairs) <= 25 else 1.2).named("edge")


def _lamp_places(count: int, box: Box) -> tuple[Floats, float]:
    across = (
        1
        if count <= _MOST_IN_SINGLE_FILE
        else max(1, round(math.sqrt(count * 0.7 * box.width / box.height)))
    )
    down = math.ceil(count / across)
    pitch = min(box.height / down, 1.3 if across == 1 else 0.8 * box.width / across)
    rows, columns = np.divmod(np.arange(count), across)
    offsets = np.column_stack([columns - (across - 1) / 2, (down - 1) / 2 - rows])
    return box.center + pitch * geometry.in_space(offsets), min(0.37 * pitch, 0.3 * box.width, 0.36)


def _rim(centres: Floats, side: int) -> Floats:
    edge = centres[np.isclose(side * centres[:, 0], (side * centres[:, 0]).max())]
    count = len(edge) if len(edge) == len(centres) <= _MOST_IN_SINGLE_FILE else min(len(edge), 6)
    return np.asarray(edge[np.linspace(0, len(edge) - 1, count).round().astype(int)])
