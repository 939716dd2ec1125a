"""A bicycle, whose wheels turn as it moves."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

_WHEELS = np.array([(-1.6, 1), (1.6, 1)])
_CRANK, _SEAT, _STEM = (-0.25, 0.95), (-0.75, 2.5), (1.1, 2.55)
_TUBES = [
    (_WHEELS[0], _CRANK),
    (_WHEELS[0], _SEAT),
    (_CRANK, (-0.85, 2.85)),
    (_CRANK, _STEM),
    (_SEAT, _STEM),
    (_WHEELS[1], (0.95, 3.05)),
    ((0.95, 3.05), (0.5, 3.15)),
    ((-1.2, 2.9), (-0.55, 2.9)),
]


def bicycle(ground: Floats, radius: float = 0.62) -> Figure:
    theme, hubs = current_theme(), ground[:2] + radius * _WHEELS
    angles = np.linspace(0, np.pi, 4, endpoint=False) - ground[0] / radius
    spoke = radius * np.column_stack([np.cos(angles), np.sin(angles)])
    return Figure(
        lines(
            np.concatenate([np.stack([hub - spoke, hub + spoke], 1) for hub in hubs]),
            theme.muted,
            2,
        ),
        dots(hubs, radius=radius, marker="ring").set_fill(opacity=0),
        lines(ground[:2] + radius * np.array(_TUBES), theme.accent, 8),
    )
