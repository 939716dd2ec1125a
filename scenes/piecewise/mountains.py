"""The target: a mountain range, which is lit where the network has drawn it."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from .facts import KNOTS, ROOFS, SHOULDER, SKYLINE, SLOPES

_RIDGE = np.column_stack([KNOTS, SKYLINE.values])
_PEAKS = [knot for knot in range(1, len(SLOPES)) if SLOPES[knot - 1] > 0 > SLOPES[knot]]
_SNOWY = 3.6
_RAGGED = np.array([0, -0.26, 0.1, -0.4, 0.04, -0.22, 0])
_UNDER_LINES = -0.8


def roofs(plot: Plot) -> Figure:
    """Another target."""
    accent, span = current_theme().accent, (KNOTS[0], KNOTS[-1])
    walls = plot.between(np.zeros_like, ROOFS, accent, 0.25, over=span)
    return Figure(walls, plot.graph(ROOFS, accent, 5, over=span).at_depth(_UNDER_LINES))


class Mountains:
    """They are lit as far as x = `lit`. `haze` fades the ridge beyond the first valley."""

    def __init__(self, plot: Plot) -> None:
        self._plot, self.lit, self.haze = plot, Knob(KNOTS[-1]), Knob(0)
        self.ridge = Live(self._ridge)
        self.rock = Live(
            lambda: Figure(
                self._rock(KNOTS[-1], 0.3 - 0.14 * self.haze.value), self._rock(self.lit.value, 1)
            )
        )

    def ring(self, knot: int) -> Figure:
        x, y = _RIDGE[knot]
        return self._plot.dots(x, y, current_theme().accent, 0.22, "ring").at_depth(-0.7)

    def _ridge(self) -> Figure:
        theme = current_theme()
        near = self._plot.path(_RIDGE[: SHOULDER + 1], theme.accent, 5)
        far = self._plot.path(
            _RIDGE[SHOULDER:], theme.tint(theme.accent, 1 - 0.85 * self.haze.value), 5
        )
        return Figure(near, far).at_depth(_UNDER_LINES)

    def _rock(self, right: float, light: float) -> Figure:
        theme = current_theme()
        snow = theme.tint(theme.ink, 0.62 * light**1.5) if theme.is_dark else theme.background
        shade = (theme.background, 0.38) if theme.is_dark else (theme.accent, 0.18 * light)
        layers = (
            ([_RIDGE], theme.tint(theme.accent, 0.36 * light), 1),
            (_SNOW_CAPS, snow, 1),
            (_SHADOWS, *shade),
        )
        rock = Figure()
        for order, (polygons, color, opacity) in enumerate(layers):
            layer = self._plot.area(polygons, color, opacity, over=(KNOTS[0], right))
            rock.add(layer.at_depth(Depth.FILL - 2 + light + order / 10))
        return rock


def _snow_cap(peak: int) -> Floats:
    (x, y), depth = _RIDGE[peak], 0.25 * _RIDGE[peak, 1] - 0.2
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
