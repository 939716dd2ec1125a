"""The wide network's equations, and the symbols that replace them."""

from typing import Any

from netlecture.stage import *
from netmath import Network

from .facts import WIDE

LETTERS = "xpqry"  # For each layer's units, since h is kept for whole layers.
CORNERS = [(-6.55, 2.8), (-1.75, 2.8), (-1.75, 0.05), (-1.75, -2.7)]
INPUT_LINE = "bold(upright(h))_0 = bold(upright(x))"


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
    return f"{bold('y')} = {layer_sum(3, bold('h', 3))}"


def two_lines(left: float) -> list[Formula]:
    places = (layer_line("k", "k - 1"), 1), (output_line(), -0.6)
    return [Formula(source, 76).place((left, y), "left") for source, y in places]


def layer_color(column: int) -> str:
    """Never blue or yellow, which belong to the two units."""
    theme = current_theme()
    return (theme.ink, theme.unit5, theme.second, theme.unit6, theme.ink)[column]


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


def ghost() -> Figure:
    """The wall from afar: a faint dashed line for each equation."""
    layers = [layer for layer, size in enumerate(WIDE.sizes[1:]) for _ in range(size)]
    ends = [(-3 if layer else -4.8, 3 - 0.18 * (row + layer)) for row, layer in enumerate(layers)]
    rows = zip(ends, (layer_color(layer + 1) for layer in layers), strict=True)
    return Figure(*(path([(-6.4, y), (x, y)], c, 7, dashed=True) for (x, y), c in rows)).faded(0.5)


def plain_nodes(network: Network) -> dict[str, Any]:
    """A diagram's options for nodes with no names, and a colour for each layer."""
    colors = [[layer_color(column)] * size for column, size in enumerate(network.sizes)]
    return {"names": [[""] * size for size in network.sizes], "colors": colors}


def under(diagram: NetworkDiagram, names: str | list[str], y: float) -> Figure:
    """A name for each of the diagram's columns."""
    texts = (Formula(name, HUGE, layer_color(n)) for n, name in enumerate(names))
    return Figure(*(text.place((diagram.centre(n)[0], y)) for n, text in enumerate(texts)))
