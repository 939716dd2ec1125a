"""The colours of units and outputs, and several outputs on one plot."""

import numpy as np

from netlecture.explain.case import MOST_CURVES
from netlecture.stage import Box, Figure, Formula, Plot, path
from netlecture.stage.palette import current_theme
from netmath import Floats, Network

_MOST_COLORED = 8
_KEY_WIDTH = 0.8


def unit_color(network: Network, layer: int, unit: int) -> str:
    """The units of a wide layer share a colour."""
    is_few = network.widths[layer] <= _MOST_COLORED
    return current_theme().unit(unit, layer) if is_few else current_theme().unit(layer)


def unit_colors(network: Network) -> list[str]:
    """Layer after layer."""
    return [
        unit_color(network, k, d) for k, width in enumerate(network.widths) for d in range(width)
    ]


def output_color(index: int, outputs: int) -> str:
    """Several outputs may be the scores of classes, and so take their colours."""
    theme = current_theme()
    return theme.ink if outputs == 1 else theme.class_colors[index]


def output_curves(plot: Plot, xs: Floats, ys: Floats, width: float = 4.5) -> Figure:
    """`ys` has a column for each output. Every other curve is dashed."""
    curves = (np.column_stack([xs, column]) for column in ys.T[:MOST_CURVES])
    return Figure(
        *(
            plot.path(c, output_color(i, ys.shape[1]), width, dashed=i % 2 == 1)
            for i, c in enumerate(curves)
        )
    )


def leaving_room_for_key(slot: Box, outputs: int) -> Box:
    return slot.inset(right=_KEY_WIDTH * (outputs > 1))


def output_key(plot: Plot, outputs: int) -> Figure:
    """To the right of the plot; empty for a single output."""
    parts: list[Figure] = []
    for index in range(min(outputs, MOST_CURVES) if outputs > 1 else 0):
        color, start = (
            output_color(index, outputs),
            plot.box.at(1, 1) + (0.2, -0.2 - 0.55 * index, 0),
        )
        parts.append(path([start, start + (0.42, 0, 0)], color, dashed=index % 2 == 1))
        parts.append(Formula(f"y_{index + 1}", 32, color).place(start + (0.52, 0, 0), "left"))
    return Figure(*parts)
