"""The joints of a one-input network, each in the colour of the unit that makes it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure, dots
from netmath import Network, as_piecewise

JOINT_RADIUS = 0.12


def colored_joints(
    network: Network, domain: Sequence[float], colors: Sequence[str] = ()
) -> list[tuple[float, str]]:
    """Each joint's x and its unit's colour, from left to right.

    `colors` has one for each unit, layer after layer.
    """
    theme, xs = current_theme(), as_piecewise(network, domain).joints
    colors = colors or [
        theme.unit(unit, layer)
        for layer, width in enumerate(network.widths)
        for unit in range(width)
    ]
    if not len(xs):
        return []
    units = abs(np.hstack(network.trace(xs).pre_activations)).argmin(axis=1)
    return [(x, colors[unit]) for x, unit in zip(xs.tolist(), units.tolist(), strict=True)]


def bead(centre: ArrayLike, color: str | None = None, radius: float = JOINT_RADIUS) -> Figure:
    """A dot with a rim of the background's colour, which stands out on any line."""
    rim = dots(centre, current_theme().background, radius + 0.035)
    return Figure(rim, dots(centre, color, radius)).named("bead")
