"""The target, the network that chases it, and the tube that it must stay in."""

import numpy as np
from manim import Animation

from netlecture.stage import (
    Depth,
    Figure,
    Knob,
    Live,
    current_theme,
    derived,
    dots,
    geometry,
    label,
)
from netmath import Floats, PiecewiseLinear, approximate, worst_input

from ..shared.bikes import DAY
from . import facts
from .facts import HIRES, HOURS, Fit
from .view import View

_SAMPLES = 700
_EITHER_SIDE = (facts.CORNER, facts.CORNER + 1e-9)


class Chase:
    """`sharpness`, `jump` and `ripple` change the target; `trim` keeps only the arch."""

    def __init__(self, view: View) -> None:
        self._view, theme = view, current_theme()
        self._old = self._new = facts.FEW
        self._changes, self._started = Knob(0), -1.0
        self.sharpness, self.ripple, self.tolerance = Knob(0), Knob(0), Knob(facts.loose)
        self.jump, self.trim = Knob(0), Knob(0)
        self.data = Live(lambda: view.plot.dots(HOURS, HIRES, theme.accent, 0.09))
        self.curve = Live(self._curve)
        self.network = Live(self._network)
        self.joints, self.errors = Live(self._joints), Live(self._errors)
        self.gaps = Live(self._gaps)
        self.tube, self.outside = Live(self._tube), Live(self._outside)
        self.units = Live(lambda: self._reading(0, "units", self._units, theme.ink))
        self.error = Live(lambda: self._reading(1, "error", self._typical_error, theme.second))
        self.limit = Live(lambda: self._reading(1, "tolerance", self.tolerance.value, theme.accent))

    def target(self, x: Floats) -> Floats:
        plain = facts.smooth(x)
        return (
            plain
            + self.sharpness.value * (facts.cornered(x) - plain)
            + self.jump.value * (facts.jumping(x) - plain)
            + self.ripple.value * (facts.rippled(x) - plain)
        )

    @property
    def output(self) -> PiecewiseLinear:
        knots, old, new = self._refitting(self._old, self._new)
        return PiecewiseLinear(knots, old + self._share * (new - old))

    def refit(self, fit: Fit) -> Animation:
        """Nothing moves until this is played, and it must be played before the next."""
        self._old, self._new, self._started = self._new, fit, self._changes.value
        return self._changes.to(self._started + 1)

    def ring(self, piece: tuple[float, float]) -> Live[Figure]:
        """Round the place where this piece is furthest from the target."""
        x = worst_input(approximate(facts.smooth, 1, piece), facts.smooth, piece)
        y = approximate(facts.smooth, 1, piece)(x)
        return Live(
            lambda: dots(self._view.plot.point(x, y), current_theme().second, 0.6, "ring").set_fill(
                opacity=0
            )
        )

    def target_name(self) -> Figure:
        place = self._view.plot.point(18.9, 500)
        return label("target", size=44, color=current_theme().accent).place(place, "left")

    def earlier(self, name: str, value: int) -> Figure:
        """What a reading was, below the readings."""
        words = label(name, value, size=36, color=current_theme().muted)
        return words.place(self._view.row(2), "left")

    @derived
    def _refitting(self, before: Fit, after: Fit) -> Floats:
        """The knots of both fits, and each one's heights there."""
        old, new = (fit.graph(self.target) for fit in (before, after))
        knots = np.union1d(old.knots, new.knots)
        return np.array([knots, old(knots), new(knots)])

    @property
    @derived
    def _wanted(self) -> Floats:
        return self.target(self._xs)

    @property
    def _share(self) -> float:
        return self._changes.value - self._started

    @property
    def _units(self) -> float:
        return len(self._old.joints) + self._share * (len(self._new.joints) - len(self._old.joints))

    @property
    def _typical_error(self) -> float:
        return float(np.sqrt(np.mean((self.output(HOURS) - HIRES) ** 2)))

    @property
    @derived
    def _xs(self) -> Floats:
        low, high = np.clip(self._view.window.value[0], *DAY)
        return np.union1d(np.linspace(low, high, _SAMPLES), np.clip(_EITHER_SIDE, low, high))

    def _along(self, heights: Floats) -> Floats:
        return np.column_stack([self._xs, heights])

    def _between(self, one: Floats, other: Floats, color: str = "", opacity: float = 0.5) -> Figure:
        heights = np.clip(np.sort([one, other], axis=0), *self._view.window.value[1])
        corners = np.vstack([self._along(heights[0]), self._along(heights[1])[::-1]])
        return self._view.plot.area([corners], color or current_theme().second, opacity)

    @property
    def _shown(self) -> tuple[float, float]:
        ends = self._xs[[0, -1]]
        low, high = ends + self.trim.value * (facts.ARCH - ends)
        return low, high

    def _curve(self) -> Figure:
        """In two parts, so that no line is drawn across a jump."""
        points, is_left = self._along(self._wanted), self._xs <= facts.CORNER
        parts = (geometry.segments_of(points[side]) for side in (is_left, ~is_left))
        return self._view.plot.lines(np.concatenate([*parts]), current_theme().accent, 7)

    def _network(self) -> Figure:
        return self._view.plot.graph(self.output, width=5, over=self._shown).at_depth(0.5)

    def _gaps(self) -> Figure:
        xs, (low, high) = self._xs, self._shown
        wanted = self._wanted
        return self._between(np.where((low <= xs) & (xs <= high), self.output(xs), wanted), wanted)

    def _joints(self) -> Figure:
        old, new = set(self._old.joints), set(self._new.joints)
        plot, output = self._view.plot, self.output
        radius = float(np.interp(self._units, (12, 30, 90), (0.12, 0.08, 0.05)))
        groups = (
            (old & new, 1),
            (old - new, 1 - self._share),
            (new - old, min(4 * self._share, 1)),
        )
        return Figure(
            *(plot.dots([*xs], output([*xs]), radius=radius * size) for xs, size in groups)
        ).at_depth(Depth.DOT + 0.5)

    def _errors(self) -> Figure:
        ends = np.transpose([[HOURS, HIRES], [HOURS, self.output(HOURS)]], (2, 0, 1))
        return self._view.plot.lines(ends, current_theme().second, 7).at_depth(-0.5)

    def _walls(self) -> Floats:
        return np.add.outer([-self.tolerance.value, self.tolerance.value], self._wanted)

    def _tube(self) -> Figure:
        plot, accent, (floor, roof) = self._view.plot, current_theme().accent, self._walls()
        edges = (plot.path(self._along(wall), accent, 1.5) for wall in (floor, roof))
        return Figure(self._between(floor, roof, accent, 0.25), *edges)

    def _outside(self) -> Figure:
        """The stretches of the network that have left the tube."""
        heights, (floor, roof) = self.output(self._xs), self._walls()
        is_out, points = (heights < floor) | (heights > roof), self._along(heights)
        strokes = np.stack([points[:-1], points[1:]], axis=1)[is_out[:-1] & is_out[1:]]
        return self._view.plot.lines(strokes, current_theme().second, 12).at_depth(0.7)

    def _reading(self, row: int, name: str, value: float, color: str) -> Figure:
        words = label(name, round(value), size=42, color=color)
        return words.place(self._view.row(row), "left").backed()
