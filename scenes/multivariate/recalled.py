"""Pictures from earlier lessons: the forecast, now in the rain, and the cut in XOR."""

import numpy as np

from netlecture.stage import *
from netmath import datasets

_DROPS = np.random.default_rng(0).uniform(size=(70, 2))
_STREAK = np.array([-0.05, -0.28, 0])


def rainfall(box: Box, fallen: float) -> Figure:
    """Streaks that have fallen so many times through the box."""
    room, theme = box.inset(left=0.1, bottom=0.3), current_theme()
    tops = np.array([room.at(across, (up - fallen) % 1) for across, up in _DROPS])
    streaks = np.stack([tops, tops + _STREAK], axis=1)
    return lines(streaks, theme.tint(theme.muted, 0.55), 2.5).at_depth(Depth.GUIDE)


def xor_cut(slot: Box) -> Figure:
    ends, span = (0, 1), (-0.35, 1.35)
    plot = Plot(
        slot, span, span, x_name="x_1", y_name="x_2", x_ticks=ends, y_ticks=ends, equal=True
    )
    line = [(-1, 1.5), (1.5, -1)]
    cut, side = plot.path(line, width=6), plot.area([[*line, (4, 4)]], current_theme().ink, 0.1)
    name = label("cut").beside(plot, "below", 0.25)
    return Figure(plot, plot.classes(datasets.xor(), 0.13), side, cut, name)
