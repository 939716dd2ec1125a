"""Several outputs on one plot, each named."""

from collections.abc import Sequence

from netlecture.stage import Box, Figure, Formula, path
from netlecture.stage.palette import current_theme


def output_style(index: int, count: int) -> tuple[str, bool]:
    """A colour, and whether the curve is dashed."""
    theme = current_theme()
    colors = (
        (theme.ink, theme.accent, theme.second)
        if count <= 3
        else (theme.ink, theme.accent, theme.second, theme.muted, theme.unit2)
    )
    return colors[index], bool(index % 2)


def output_key(plot: Box, count: int) -> Figure:
    """A key to the right of the plot's box; empty for a single output."""
    entries: list[Sequence[Figure]] = []
    for index in range(count if count > 1 else 0):
        color, dashed = output_style(index, count)
        start = plot.at(1, 1) + (0.2, -0.2 - 0.55 * index, 0)
        name = Formula(f"y_{index + 1}", 32, color).place(start + (0.52, 0, 0), "left")
        entries.append((path([start, start + (0.42, 0, 0)], color, dashed=dashed), name))
    return Figure(*(part for entry in entries for part in entry))


KEY_WIDTH = 0.8
