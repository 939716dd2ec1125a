"""The graph of x², the chords that close in on it, their gaps, and the waves that mend them."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, Interval, PiecewiseLinear

from .facts import DOMAIN, estimate, wave

MIDDLE, LEFT, RIGHT = STAGE.inset(3, 3), STAGE.inset(right=6.8), STAGE.inset(left=7)


def tile_colors() -> tuple[str, str, str]:
    return current_theme().accent, current_theme().second, current_theme().unit(0)


def colored(source: str, size: float = HUGE) -> Formula:
    """A formula whose parts a, b and r have the colours of the two squares and the rectangles."""
    return Formula(source, size, colors=dict(zip("abr", tile_colors(), strict=True)))


def fraction(value: float, bar: str = r"\/") -> str:
    return number(value) if value in (0, 1) else f"1{bar}{round(1 / value)}"


def band(plot: Plot, layer: int, foot: ArrayLike, height: float) -> Figure:
    """This layer's wave, `height` tall, standing on `foot`, which has a value for each joint."""
    xs, tops = wave(layer).knots, np.add(foot, height * wave(layer).values)
    return _filled(plot.point(xs, foot), plot.point(xs, tops))


def wave_in(box: Box, layer: int) -> Figure:
    xs, ys = wave(layer).knots, wave(layer).values
    return _filled([box.at(x, 0) for x in xs], list(map(box.at, xs, ys)))


def _filled(feet: ArrayLike, tops: ArrayLike) -> Figure:
    fill = current_theme().tint(gold := current_theme().unit(1), 0.55)
    inside = area([np.concatenate([tops, np.flipud(feet)])], fill, 1).at_depth(Depth.GRID)
    return Figure(inside, path(tops, gold, 3).at_depth(Depth.GUIDE))


def _ticks(span: Interval) -> dict[float, str]:
    """The ends, or on a magnified axis, the two largest quarterings that it holds."""
    marks = [1] if span[1] > 0.5 else [4.0**-k for k in range(7) if 4.0**-k <= span[1]][:2]
    return {at: fraction(at) for at in (0, *marks)}


class Parabola(Plot):
    """Axes, with pictures that follow the number of `waves` taken off, and one sliding chord."""

    def __init__(self, slot: Box, waves: Knob, *, ruled: bool = True, equal: bool = True) -> None:
        ticks = _ticks if ruled else [0]
        super().__init__(
            slot, DOMAIN, DOMAIN, y_name="", x_ticks=ticks, y_ticks=ticks, equal=equal, grid=False
        )
        accent, xs = current_theme().accent, np.linspace(0, 1, 513)
        self.waves, self.dropped, self.zoom = waves, Knob(0), Knob(0)
        self.target = Live(lambda: self.graph(np.square, accent, 7))
        self.square = self.note(Formula("x^2", LARGE, accent), 1, 0.95, "right", 0.1)
        self.output = Live(lambda: self.graph(self._chords(), width=4).at_depth(0.5))
        self.gaps = Live(lambda: self._gap(xs, self._chords()(xs)))
        self.levels = Live(lambda: Figure(*map(self.horizontal, [*_ticks(self.y_range)][1:])))

    def _chords(self) -> PiecewiseLinear:
        """Each step of `zoom` doubles widths and quadruples heights, which leaves x² as it is."""
        chords, scale = estimate(self.waves.value), 2**self.zoom.value
        return PiecewiseLinear(scale * chords.knots, scale**2 * chords.values)

    def rulers(self) -> Figure:
        """Ticks and guides that follow `zoom`."""
        marks, muted = Figure(), current_theme().muted
        for k in range(6):
            if 0.3 < (x := 2 ** (self.zoom.value - k)) <= 1:
                across, up = (Formula(fraction(n**-k), 30, muted) for n in (2.0, 4.0))
                marks.add(across.place(self.point(x, 0) - (0, 0.33, 0)))
                marks.add(up.beside(self.point(0, x**2), "left", 0.15))
                marks.add(self.path([(x, 0), (x, x**2), (0, x**2)], muted, 1.5, dashed=True))
        return marks

    def _gap(self, xs: Floats, tops: Floats) -> Figure:
        """The area from the curve up to `tops`, which is made of arches once it has dropped."""
        top, foot = (np.column_stack([xs, ys - self.dropped.value * xs**2]) for ys in (tops, xs**2))
        return self.area([np.concatenate([top, foot[::-1]])], current_theme().second, 0.7)

    def chord(self, middle: float, reach: float = 1 / 4) -> Figure:
        xs = middle + reach * np.linspace(-1, 1)
        tops = np.linspace(xs[0] ** 2, xs[-1] ** 2)
        line = np.column_stack([xs, tops - self.dropped.value * xs**2])
        return Figure(self._gap(xs, tops), self.path(line, width=4), self.dots(*line[[0, -1]].T))

    def feet(self, m: float, d: float) -> Figure:
        marks = Figure(*(self.drop(x, x**2) for x in (m - d, m, m + d)))
        for x, name in ((m, "@a(m)"), (m - 0.7 * d, "@b(d)"), (m + 0.7 * d, "@b(d)")):
            marks.add(colored(name, 40).beside(self.point(x, 0), "below", 0.15))
        return marks.add(self.lines([(m - d, 0), (m + d, 0)], current_theme().second, 8))

    def callout(self, x: float, y: float, text: Formula, side: Side) -> Figure:
        """A large text in the margin, with a line to its point."""
        end = self.point(-0.25 if side == "left" else 1.12, y)
        leader = path([self.point(x, y), end], current_theme().muted, 2)
        return Figure(leader, self.dots(x, y, radius=0.06), text.beside(end, side))
