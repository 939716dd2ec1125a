"""A lecturer's rows as marks on a plot."""

from collections.abc import Sequence

import numpy as np

from netlecture.stage import Box, Depth, Figure, Key, Label, Plot, current_theme, legend
from netlecture.stage.shapes import Marker
from netlecture.text.typst_source import quoted
from netmath import Floats

_MOST_KEYS = 12
_MARKERS: tuple[Marker, ...] = ("square", "disc", "diamond")


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"


def cut_to(text: str, width: float, size: float) -> str:
    """As much of it as fits in this width."""
    texts = (shortened(text, length) for length in range(60, 1, -2))
    return next((one for one in texts if Label(one, size).width <= width), "…")


def fitted(text: str, width: float, size: float, color: str | None = None) -> Label:
    return Label(cut_to(text, width, size), size, color)


def typeset(name: str) -> str:
    """As an axis's name. The usual x₁ and y stay mathematics."""
    is_usual = name in ("x", "y") or (name[0] == "x" and set(name[1:]) <= set("₀₁₂₃₄₅₆₇₈₉"))
    if not is_usual:
        return quoted(shortened(name, 30))
    index = "".join(str(ord(digit) - ord("₀")) for digit in name[1:])
    return f"x_({index})" if index else name


def class_style(label: int) -> tuple[str, Marker]:
    colors = current_theme().class_colors
    return colors[label % len(colors)], _MARKERS[(label + label // len(colors)) % len(_MARKERS)]


def class_points(plot: Plot, places: Floats, labels: Floats, radius: float) -> Figure:
    """A part for each class."""
    parts = []
    for label in np.unique(labels):
        (color, marker), (x, y) = class_style(int(label)), places[labels == label].T
        parts.append(plot.dots(x, y, color, radius, marker))
    return Figure(*parts)


def rings(plot: Plot, places: Floats, radius: float) -> Figure:
    """They lie under the dots, which they would otherwise hide."""
    marks = plot.dots(places[:, 0], places[:, 1], None, 1.4 * radius + 0.06, "ring")
    return marks.at_depth(Depth.DOT - 0.5)


def class_key(names: Sequence[str], slot: Box) -> Figure:
    size = 34 if len(names) < 8 else 28
    keys = (
        legend(
            [Key(shortened(name, n), *class_style(k)) for k, name in enumerate(names[:_MOST_KEYS])],
            slot.center,
            stacked=True,
            size=size,
            variables=False,
        )
        for n in (18, 13, 9, 5)
    )
    return next(key for key in keys if key.width <= slot.width)
