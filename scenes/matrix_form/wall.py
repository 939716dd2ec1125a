"""The wide network's equations, and the symbols that replace them."""

import numpy as np

from netlecture.stage import *

from .facts import WIDE

LETTERS = "xpqr"  # For each layer's units, since h is kept for whole layers.
HIGHEST, PITCH, ROWS = 2.35, 0.62, 8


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


def unit_line(layer: int, unit: int) -> Formula:
    inputs = [f"{LETTERS[layer]}_{index + 1}" for index in range(WIDE.sizes[layer])]
    total = unit_sum(WIDE, layer, unit, inputs, bias_first=True)
    if layer == len(WIDE.widths):
        return Formula(f"y = {total}", 42)
    return Formula(f"{LETTERS[layer + 1]}_{unit + 1} = {sign('relu', total)}", 42)


class Wall:
    """It scrolls upwards. `risen` counts the lines that have come in at the bottom."""

    def __init__(self) -> None:
        self.risen = Knob(0)
        layers = enumerate(WIDE.sizes[1:])
        self._lines = [unit_line(layer, unit) for layer, size in layers for unit in range(size)]
        self.picture = Live(self._visible)

    def _visible(self) -> Figure:
        shown = []
        for index, line in enumerate(self._lines):
            row = index + ROWS - self.risen.value
            if strength := np.clip(1 + 2.5 * min(row, ROWS - 1 - row), 0, 1):
                y = HIGHEST - PITCH * row
                count = Formula(f"({index + 1})", SMALL, current_theme().muted)
                parts = line.copy().place((-6.5, y), "left"), count.place((6.5, y), "right")
                shown.append(Figure(*parts).faded(strength))
        return Figure(*shown)
