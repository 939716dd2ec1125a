"""Plots of one size that share their axes."""

from collections.abc import Sequence

from netlecture.stage.axes import Ticks
from netlecture.stage.components.plot import Plot
from netlecture.stage.layout import Box
from netlecture.stage.shapes import Figure


class PlotGrid(Figure):
    """Plots of one size that share their axes. Only the outer ones carry ticks and names.

    The list `plots` runs along the rows.
    """

    def __init__(
        self,
        slot: Box,
        rows: int,
        columns: int,
        x: Sequence[float],
        y: Sequence[float],
        *,
        x_name: str = "x",
        y_name: str = "",
        x_ticks: Ticks = None,
        y_ticks: Ticks = None,
        gap: float = 0.25,
    ) -> None:
        def plot_in(box: Box) -> Plot:
            return Plot(box, x, y, x_name=x_name, y_name=y_name, x_ticks=x_ticks, y_ticks=y_ticks)

        whole = plot_in(slot).box
        across, down = (whole.width + gap) / columns, (whole.height + gap) / rows
        self.plots = []
        for row in range(rows):
            for column in range(columns):
                right, below = columns - 1 - column, rows - 1 - row
                plot = plot_in(
                    slot.inset(column * across, right * across, below * down, row * down)
                )
                if below:
                    plot.remove(plot.x_tick_labels)
                if column:
                    plot.remove(plot.y_tick_labels)
                if below or right:
                    plot.remove(plot.x_label)
                if row or column:
                    plot.remove(plot.y_label)
                self.plots.append(plot)
        super().__init__(*self.plots)
