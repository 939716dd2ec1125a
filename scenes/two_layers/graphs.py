"""The second layer's zigzags, on a plot directly above that of the output."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Network, relu

from .facts import COMPOSED, CROSSINGS, DOMAIN, FOLD, MIDDLE, TARGET, UNITS, crossings, zigzag

Span = Sequence[float]
WHOLE = Box(-5.95, 6.55, -2.94, 3)
TALL, UPPER, LOWER = WHOLE.inset(top=-0.6), WHOLE.inset(bottom=3.42), WHOLE.inset(top=2.7)
RIGHT, BESIDE, LAST = WHOLE.inset(left=5.3), WHOLE.inset(left=3.3), FOLD.regions[-1]
NEAR_X, NEAR_Y = (LAST[0], 11.5), (2, 9.8)
ONE_ZIGZAG, HIGH_OUTPUT, KNOTS = (-3.8, 3.8), (-0.5, 11.5), FOLD.knots.tolist()


def color_of(unit: int) -> str:
    return current_theme().unit(unit, layer=1)


def _heights(span: Span) -> list[int]:
    apart = 3 if span[1] - span[0] < 13 else 6
    return [tick for tick in range(-6, 25, apart) if span[0] <= tick <= span[1]]


def _with_margin(slot: Box, y: Span) -> Box:
    """Adds room for the ticks, so that stacked plots start at one place whatever those are."""
    return slot.inset(left=-max(Formula(number(tick), SMALL).width for tick in _heights(y)))


class Panel(Plot):
    """A plot whose x ticks can change as it moves."""

    def __init__(self, slot: Box, y: Span, ticks: bool = True, x: Span = DOMAIN) -> None:
        self._ticked = ticks
        axes = partial(super().__init__, y_name="", y_ticks=_heights, grid=False, zero_line=True)
        axes(_with_margin(slot, y), x, y, x_ticks=self._inputs)

    def _inputs(self, x: Span) -> Span:
        ticks = KNOTS if x[0] < LAST[0] / 2 else range(DOMAIN[1])
        return [tick for tick in ticks if self._ticked and x[0] <= tick <= x[1]]

    def into(self, slot: Box, y: Span, x: Span = DOMAIN, ticks: bool = True) -> Paced:
        self._ticked = ticks
        return self.to(_with_margin(slot, y), x, y)


class Graphs:
    """Pictures that follow `network`. The lists have one for each second-layer unit."""

    def __init__(self, upper: Panel, lower: Panel) -> None:
        self.upper, self.lower, theme = upper, lower, current_theme()
        self.network, self.target_end = NetworkKnob(COMPOSED), Knob(DOMAIN[1])
        self.clipping = [Knob(0) for _ in UNITS]
        self.zigzags, self.hills, self.crossings, self.drops = (
            [Live(partial(draw, unit)) for unit in UNITS]
            for draw in (self._zigzag, self._hills, self._crossings, self._drops)
        )
        self.graph = Live(lambda: lower.graph(self.now, width=6))
        broad, end = partial(lower.graph, TARGET, theme.accent, 15), self.target_end
        self.target = Live(lambda: broad(over=(0, end.value)).faded(0.75).at_depth(-0.2))
        self.error = Live(lambda: lower.between(self.now, TARGET, theme.second, 0.3))
        before = partial(lower.graph, COMPOSED, theme.muted, 4, dashed=True)
        self.before = Live(lambda: before().at_depth(Depth.GUIDE))
        self.peak, bead = Live(self._peak), partial(lower.bead, color=color_of(MIDDLE))
        self.peaks = Live(lambda: Figure(*(bead(x, self.now(x)) for x in crossings(self.now))))
        self.last_drop = Live(lambda: Figure(*self._drops(MIDDLE)[-1:]))
        self.repair = self.graph, self.target, self.error
        self.middle = self.zigzags[MIDDLE], self.hills[MIDDLE], self.crossings[MIDDLE]

    @property
    def now(self) -> Network:
        return self.network.value

    def stack(
        self, upper: Span, lower: Span, split: float = 0.4, within: Box = WHOLE, x: Span = DOMAIN
    ) -> list[Paced]:
        """Animations that give the plots these ranges, above and below the height `split`."""
        above = Box(within.left, within.right, split + 0.1, within.top)
        below = Box(within.left, within.right, within.bottom, split - 0.1)
        return [self.upper.into(above, upper, x, False), self.lower.into(below, lower, x)]

    def hinge(self, unit: int) -> tuple[Live[Figure], Live[Formula]]:
        """A hinge of the first layer on the upper plot, and its name."""
        plot, end, hinge = self.upper, DOMAIN[1], COMPOSED.unit(0, unit)
        color = current_theme().unit(unit)
        name = plot.note(Formula(f"h_{unit + 1}", BODY, color), end, hinge(end), "right")
        return Live(partial(plot.graph, hinge, color, 5)), name

    def climb(self, copy: int) -> Figure:
        """The climb of the middle or last copy, in the colour of the unit that supplies it."""
        xs = np.array([LAST[0], crossings(self.now)[copy]])
        line = self.lower.path(np.column_stack([xs, self.now(xs)]), color_of(0), 11)
        return line.at_depth(Depth.LINE + 0.5)

    def slide(self, copy: int) -> Figure:
        """A ring where a copy's crossing was, and an arrow along zero to its bead."""
        tail, tip = self.upper.point([CROSSINGS[copy], crossings(self.now)[copy]], 0)
        inwards = np.clip((tip - tail) / 2, -0.2, 0.2)
        ring = dots(tail, radius=0.11, marker="ring")
        return Figure(ring, arrow(tail + 0.55 * inwards, tip - inwards, width=7, head=0.2))

    def tilt(self) -> Figure:
        """Where the middle unit's last hillside was, and the wedge that it has swept since."""
        was, color = zigzag(COMPOSED), color_of(MIDDLE)
        wedge = self.upper.between(was, zigzag(self.now), color, 0.3, over=LAST)
        return Figure(wedge, self.upper.graph(was, color, 3, over=LAST, dashed=True))

    def verdicts(self) -> list[Figure]:
        """Over each copy, a tick if it now lies on the target, or else a cross."""
        theme, places = current_theme(), self.lower.point([1.2, 6, 10.1], 10.2)
        copies = (np.linspace(*region) for region in FOLD.regions)
        fits = [np.allclose(self.now(xs), TARGET(xs)) for xs in copies]
        right, wrong = partial(tick, color=theme.accent), partial(cross, color=theme.second)
        return [(right if fits[n] else wrong)(at, size=0.27) for n, at in enumerate(places)]

    def drop(self, x: float, height: float, color: str) -> Figure:
        """A dashed line from this point of the upper plot down to the output."""
        ends = self.upper.point(x, height), self.lower.point(x, self.now(x))
        return path(ends, color, 3, dashed=True).at_depth(Depth.GUIDE)

    def _zigzag(self, unit: int) -> Figure:
        xs = np.union1d(KNOTS, crossings(self.now, unit))
        heights = zigzag(self.now, unit)(xs)
        heights = heights + self.clipping[unit].value * relu(-heights)
        return self.upper.path(np.column_stack([xs, heights]), color_of(unit), 6.5)

    def _peak(self) -> Figure:
        """A bead on the last peak, and a level line that gives its height."""
        plot, x, color = self.lower, crossings(self.now)[-1], color_of(MIDDLE)
        height = float(self.now(x))
        level = plot.path([(7, height), (x, height)], color, 3, dashed=True)
        text = label("height", round(height, 1))
        text.place(plot.point(10.1, height) + (0, 0.33, 0), "right")
        return Figure(level, plot.bead(x, height, color), text)

    def _hills(self, unit: int) -> Figure:
        return self.upper.under(self.now.unit(1, unit), color_of(unit), 0.22)

    def _crossings(self, unit: int) -> Figure:
        return Figure(*(self.upper.bead(x, 0, color_of(unit)) for x in crossings(self.now, unit)))

    def _drops(self, unit: int) -> Figure:
        return Figure(*(self.drop(x, 0, color_of(unit)) for x in crossings(self.now, unit)))


def panels(plot: Plot) -> list[Live[Figure]]:
    """The first layer's regions, a little apart."""
    return [Live(partial(plot.band, (a + 0.06, b - 0.06), opacity=0.09)) for a, b in FOLD.regions]
