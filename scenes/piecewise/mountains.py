"""The target: a mountain range, which is lit where the network has drawn it."""

import numpy as np

from netlecture.stage import Box, Depth, Figure, Knob, Live, Plot, PointKnob, current_theme
from netlecture.stage.geometry import clipped_polygon
from netmath import Floats

from .facts import DOMAIN, FIRST, JOINTS, ROOFS, SKYLINE, SLOPES, VALLEY, network

_RIDGE = np.column_stack([SKYLINE.knots, SKYLINE.values])
_PEAKS = [knot for knot in range(1, len(SLOPES)) if SLOPES[knot - 1] > 0 > SLOPES[knot]]
_SNOWY = 1.8
_RAGGED = np.array([0, -0.13, 0.05, -0.2, 0.02, -0.11, 0])


def graph_paper() -> Plot:
    slot, heights = Box(-6.9, 6.95, -2.35, 3.8), (-0.5, 2.65)
    plot = Plot(
        slot,
        DOMAIN,
        heights,
        x_ticks=[*range(DOMAIN[0], DOMAIN[1] + 1), JOINTS[VALLEY]],
        y_ticks=range(3),
        equal=True,
        grid=False,
        through_zero=True,
    )
    for tick in plot.x_tick_labels:
        # Low enough to fit between the two arms of the first joint.
        tick.shift((-0.02, -0.18, 0)).backed(0.03)
    return plot


def roofs(plot: Plot) -> Figure:
    """Another target."""
    outline, accent = network(ROOFS), current_theme().accent
    walls = plot.between(np.zeros_like, outline, accent, 0.25)
    return Figure(walls, plot.graph(outline, accent, 5).at_depth(-0.8))


class Mountains:
    """`sunk` lowers everything to the left of the first peak."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self.lit, self.sunk = PointKnob(DOMAIN), Knob(0)
        self.ridge = Live(self._ridge)
        self.rock = Live(lambda: Figure(self._rock(DOMAIN, 0.3), self._rock(self.lit.value, 1)))

    def ring(self, joint: int) -> Figure:
        x = JOINTS[joint]
        return self._plot.dots(x, SKYLINE(x), current_theme().accent, 0.2, "ring").at_depth(-0.7)

    def _ridge(self) -> Figure:
        sides = (_RIDGE[:2] - (0, self.sunk.value), _RIDGE[1:])
        ridge = Figure(*(self._plot.path(side, current_theme().accent, 5) for side in sides))
        return ridge.at_depth(-0.8)

    def _rock(self, span: Floats | tuple[int, int], light: float) -> Figure:
        theme = current_theme()
        snow = theme.tint(theme.ink, 0.62 * light**1.5) if theme.is_dark else theme.background
        layers = (
            ([_RIDGE], theme.tint(theme.accent, 0.36 * light), 1),
            (_SNOW_CAPS, snow, 1),
            (_SHADOWS, *self._shade(light)),
        )
        return Figure(
            *(
                self._plot.area(self._within(polygons, *span), color, opacity).at_depth(
                    Depth.FILL - 2 + light + order / 10
                )
                for order, (polygons, color, opacity) in enumerate(layers)
            )
        )

    def _shade(self, light: float) -> tuple[str, float]:
        theme = current_theme()
        return (theme.background, 0.38) if theme.is_dark else (theme.accent, 0.18 * light)

    def _within(self, polygons: list[Floats], left: float, right: float) -> list[Floats]:
        fault = JOINTS[FIRST]
        sides = ((left, min(right, fault), self.sunk.value), (max(left, fault), right, 0))
        return [
            clipped_polygon(polygon - (0, fall), (low, 0), (high, SKYLINE.values.max()))
            for low, high, fall in sides
            for polygon in polygons
            if max(low, polygon[:, 0].min()) < min(high, polygon[:, 0].max())
        ]


def _snow_cap(peak: int) -> Floats:
    (x, y), depth = _RIDGE[peak], 0.25 * _RIDGE[peak, 1] - 0.1
    xs = np.linspace(x - depth / SLOPES[peak - 1], x - depth / SLOPES[peak], len(_RAGGED))
    return np.vstack([(x, y), np.column_stack([xs, y - depth + _RAGGED])])


def _shadow(peak: int) -> Floats:
    """The right-hand face, from a crooked spur down to the next valley."""
    valley = next((k for k in range(peak, len(SLOPES)) if SLOPES[k] >= 0), len(SLOPES))
    (x, y), end = _RIDGE[peak], _RIDGE[valley]
    spur = [(x + y * aside, y * up) for aside, up in ((0.1, 0), (-0.06, 0.3), (0.05, 0.55))]
    return np.vstack([_RIDGE[peak : valley + 1], (end[0] + 0.3 * end[1], 0), *spur])


_SNOW_CAPS = [_snow_cap(peak) for peak in _PEAKS if _RIDGE[peak, 1] > _SNOWY]
_SHADOWS = [_shadow(peak) for peak in _PEAKS]
