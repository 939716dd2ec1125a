"""The two networks that make the egg box, and their bills."""

import numpy as np

from netlecture.stage import *
from netlecture.stage.diagram.drawing import usual_names
from netmath import Network

from .facts import UNITS
from .table import shallow_color

_BLOCK_COLUMNS = 62
_COLUMN, _BLOCK = Box(-4.2, -4.2, -1.55, 3.6), Box(-5.6, 1.9, -1.15, 3.2)


def shaped(*sizes: int) -> Network:
    """A network for a diagram that shows no numbers."""
    shapes = zip(sizes[1:], sizes, strict=False)
    return Network((np.ones(shape), np.zeros(shape[0])) for shape in shapes)


def painted(network: Network, color: str) -> list[list[str]]:
    ink = current_theme().ink
    return [[ink] * network.n_inputs, *([color] * width for width in network.widths), [ink]]


def regrown(diagram: NetworkDiagram, network: Network, color: str) -> Paced:
    return diagram.grow(network, names=usual_names(network.sizes), colors=painted(network, color))


class WideLayer:
    """One hidden layer with every unit drawn, where a `NetworkDiagram` would leave most out.

    As `packed` goes to 1, the column fills a block. Its wires are two fans, which cannot shimmer.
    """

    def __init__(self) -> None:
        self.units, self.packed = Knob(UNITS[0]), Knob(0)
        self.figure = Live(self._figure)

    def _figure(self) -> Figure:
        theme, color, packed = current_theme(), shallow_color(), self.packed.value
        box, count = _COLUMN.towards(_BLOCK, packed), self.units.value
        rows = count + packed * (UNITS[-1] / _BLOCK_COLUMNS - count)
        pitch, columns = box.height / rows, round(1 + packed * (_BLOCK_COLUMNS - 1))
        xs = np.linspace(box.left, box.right, columns)
        ys = box.top - pitch * (np.arange(round(rows)) + 0.5)
        units = dots([(x, y) for x in xs for y in ys], color, (0.4 - 0.06 * packed) * pitch)
        reach, middle = 1.65 - 0.95 * packed, box.center[1]
        ends = [(box.left - reach, middle + 0.6), (box.left - reach, middle - 0.6)]
        ends.append((box.right + reach, middle))
        sides = box.left, box.left, box.right
        fans = (
            area([[end, (side, ys[0]), (side, ys[-1])]], color, 0.13)
            for end, side in zip(ends, sides, strict=True)
        )
        return Figure(*fans, units, dots(ends, theme.ink, 0.2, "ring"))
