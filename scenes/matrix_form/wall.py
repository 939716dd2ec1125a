"""The wide network's equations, and the symbols that replace them."""

from collections.abc import Iterable
from typing import Any

from netlecture.stage import *
from netmath import Network

from .facts import WIDE

LETTERS = "xpqry"  # For each layer's units, since h is kept for whole layers.
CORNERS = [(-6.55, 2.8), (-1.75, 2.8), (-1.75, 0.05), (-1.75, -2.7)]
BESIDE = Box(-6.6, -2.3, -2.45, 0.1)


def bold(letter: str, index: object = "") -> str:
    return f"bold(upright({letter}))_({index})".removesuffix("_()")


def term(name: str, index: object = "") -> str:
    """The matrix, "omega", or the biases, "beta", as a part of a formula."""
    symbol = sign({"omega": "layer_weights", "beta": "layer_biases"}[name], index)
    return f"@{name}({symbol.removesuffix('_()')})"


def layer_sum(index: object, source: str) -> str:
    return f"{term('beta', index)} @plus(+) {term('omega', index)} @source({source})"


def layer_line(result: object, index: object, source: str = "") -> str:
    inside = layer_sum(index, source or bold("h", index))
    return f"@result({bold('h', result)}) @equals(=) {sign('activation', inside)}"


def output_line() -> str:
    return f"{bold('y')} = {layer_sum(len(WIDE.widths), bold('h', len(WIDE.widths)))}"


def layer_color(column: int) -> str:
    return current_theme().unit(column - 1) if 0 < column < 4 else current_theme().ink


def unit_line(layer: int, unit: int) -> Formula:
    inputs = [f"{LETTERS[layer]}_{index + 1}" for index in range(WIDE.sizes[layer])]
    total = unit_sum(WIDE, layer, unit, inputs, bias_first=True)
    named = f"{LETTERS[layer + 1]}_{unit + 1} = {sign('relu', total)}"
    source, (x, y) = named if layer < len(WIDE.widths) else f"y = {total}", CORNERS[layer]
    return Formula(source, SMALL, layer_color(layer + 1)).place((x, y - 0.33 * unit), "left")


def blocks() -> list[Figure]:
    """An equation for each unit, in a block for each layer."""
    layers = enumerate(WIDE.sizes[1:])
    return [Figure(*(unit_line(layer, unit) for unit in range(size))) for layer, size in layers]


def plain_nodes(network: Network) -> dict[str, Any]:
    """A diagram's options for nodes with no names, and a colour for each layer."""
    colors = [[layer_color(column)] * size for column, size in enumerate(network.sizes)]
    return {"names": [[""] * size for size in network.sizes], "colors": colors}


def under(
    diagram: NetworkDiagram, names: Iterable[str], y: float, size: float, first: int = 0
) -> Figure:
    """A name for each of the diagram's columns, from the `first`."""
    texts = {n: Formula(name, size, layer_color(n)) for n, name in enumerate(names, first)}
    return Figure(*(text.place((diagram.centre(n)[0], y)) for n, text in texts.items()))
