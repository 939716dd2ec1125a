"""The folded paper, the cameras that look at it, and what is marked and drawn on it."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netmath import Floats, Network, PiecewiseLinear, as_piecewise

from .facts import DOMAIN, FOLD, PRINT, SPAN

RAISED = Perspective((0, 0.55), tilt=42, distance=FAR)
FANNED = Perspective((0, 0.3), tilt=42, distance=FAR)
TO_DRAW_ON = Perspective((0, 0.3), tilt=9, distance=FAR)
OVER_A_RULER = Perspective((0, 1.6), tilt=9, distance=FAR)
AT_AN_ANGLE = Perspective((0, 0.25), turn=-14, tilt=13, distance=30)
AS_A_SCREEN = Perspective((0, 0.35), turn=-28, tilt=10, distance=30)

_MARGIN = 0.07
"""The share of the paper's height that a drawing leaves free, above and below."""


def face_on(centre: ArrayLike) -> Perspective:
    return Perspective(centre, distance=FAR)


class InkedPaper(PaperStrip):
    """A strip on which the network `drawing` is drawn, as far across as `inked` says."""

    def __init__(self, fold: PiecewiseLinear, drawing: Network, camera: Orbit) -> None:
        super().__init__(fold, camera)
        self.inked, self.beaded, self.pen = Knob(0), Knob(0), Knob(8)
        self._orbit = camera
        self._drawing, self._span = drawing, (fold.values.min(), fold.values.max())
        self.seen = Knob(fold.n_regions - 1)
        """The panel that shows. Those in front of it turn clear."""
        self.solidity = Knob(1)
        self.sheets = Live(self._sheets)

    def posed(
        self, view: Perspective, scale: float, height: float, splay: float = 3.5
    ) -> list[Paced]:
        turns = self.scale.to(scale), self.height.to(height), self.splay.to(splay)
        return [self._orbit.to(view), *turns]

    def filling(self, slot: Box) -> list[Paced]:
        """Until the flat, unstretched strip would just cover the slot."""
        scale = slot.width / np.ptp(self._fold.knots)
        return self.posed(face_on(slot.center), scale, slot.height, splay=1)

    def on_drawing(self, panel: int, y: float) -> Floats:
        return self.point(self.input_on(panel, y), self._share_of(self._drawing(y)))

    def height_ruler(self) -> Figure:
        """For y′, up the left edge."""
        muted, values = current_theme().muted, range(0, SPAN[1] + 1, 2)
        places = zip(values, self.point(FOLD.knots[2], self._share_of(values)), strict=True)
        ticks = [Formula(number(y), SMALL, muted).beside(at, "left", 0.3) for y, at in places]
        return Figure(*ticks, Formula("y'").beside(Figure(*ticks), "left", 0.3))

    def wanted(self) -> Figure:
        """The shape to draw, on the front panel."""
        front, color = FOLD.n_regions - 1, current_theme().accent
        shape = self.print_on(front, PRINT.knots, self._share_of(PRINT.values), color, 5)
        return shape.at_depth(-0.9)

    def pinned(self, y: float, foot: float) -> Figure:
        """From a ruler at the height `foot`, up to the drawing on the panel that shows."""
        head = self.on_drawing(round(self.seen.value), y)
        guide = path([(head[0], foot), (head[0], head[1])], width=3.5, dashed=True)
        return Figure(guide, bead((head[0], foot)), bead(head, radius=0.16))

    def skewer(self, y: float) -> Figure:
        """One pin through every panel's drawing, with the input that it meets on each."""
        places = [self.on_drawing(panel, y) for panel in range(FOLD.n_regions)]
        names = (
            label("input", float(self.input_on(panel, y))).beside(place, "left", 0.3).backed()
            for panel, place in enumerate(places)
        )
        pin = path([places[0] + (0, 0.6, 0), places[-1] - (0, 1.2, 0)], width=4, dashed=True)
        return Figure(pin, *(bead(place, radius=0.15) for place in places), *names)

    def _sheets(self) -> Figure:
        clear = np.clip(np.arange(self._fold.n_regions) - self.seen.value, 0, 1)
        panels = self.panels(self._ink)
        for panel, share in zip(panels, clear.tolist(), strict=True):
            face, _, *ink = panel
            Figure(*ink).faded(1 - share)
            face.faded((1 - share) * self.solidity.value)
        return panels

    def _share_of(self, heights: ArrayLike) -> Floats:
        return np.asarray(np.interp(np.asarray(heights), self._span, (_MARGIN, 1 - _MARGIN)))

    def _ink(self, panel: int) -> Iterator[Figure]:
        low, high = self._span
        if not self.inked.value:
            return
        graph = as_piecewise(self._drawing, (low, low + self.inked.value * (high - low)))
        yield self.print_on(panel, graph.knots, self._share_of(graph.values), width=self.pen.value)
        for unit, y in enumerate(graph.joints if self.beaded.value else (), 1):
            color = current_theme().unit(unit, layer=1)
            yield bead(self.on_drawing(panel, y), color, 0.13).faded(self.beaded.value)


def numbers_on(strip: PaperStrip, marked: float) -> Figure:
    """Each whole x on the strip. Those that give the output `marked` stand out."""
    theme, twins = current_theme(), FOLD.preimages(marked)

    def numbered(x: int) -> Figure:
        place, is_twin = strip.point(x), bool(np.isclose(x, twins).any())
        panel = int(np.searchsorted(FOLD.joints, x, side="right"))
        color = theme.ink if is_twin else theme.tint(strip.colors[panel], 0.33)
        text = Formula(number(x), BODY, theme.background if is_twin else theme.ink)
        return Figure(dots(place, color, 0.26).at_depth(Depth.BACKING), text.place(place))

    return Figure(*map(numbered, range(DOMAIN[1] + 1)))


def pin(strip: PaperStrip, y: float, foot: float) -> Figure:
    """A line through the three inputs that give y, down to the ruler at the height `foot`."""
    x, top, _ = strip.point(strip.input_on(0, y), 1.15)
    crossings = (bead(strip.point(strip.input_on(n, y))) for n in range(FOLD.n_regions))
    return Figure(path([(x, top), (x, foot)], width=5), bead((x, foot)), *crossings)


def ruler(ends: Floats, height: float, span: tuple[int, int], name: str) -> Figure:
    """Whole numbers, from under one point to under another."""
    values, muted = range(span[0], span[1] + 1), current_theme().muted
    places = np.linspace((ends[0, 0], height), (ends[1, 0], height), len(values))
    marks = np.array([places[[0, -1]], *([place, place - (0, 0.1)] for place in places)])
    ticks = (
        Formula(number(value), SMALL, muted).beside(place, "below")
        for value, place in zip(values, places, strict=True)
    )
    return Figure(lines(marks, muted, 3), *ticks, Formula(name).beside(places[-1], gap=0.3))


def y_ruler(strip: PaperStrip, height: Knob) -> Live[Figure]:
    return Live(lambda: ruler(strip.point(strip.input_on(1, SPAN)), height.value, SPAN, "y"))


def direction(strip: PaperStrip, panel: int, name: str) -> Figure:
    """An arrow above a panel, the way that y grows."""
    start, end = strip.point(strip.input_on(panel, (1, SPAN[1] - 1)), 1) + (0, 0.25, 0)
    way = arrow(start, end, strip.colors[panel], 5, head=0.2)
    return Figure(way, label(name, color=strip.colors[panel]).beside(way, "above", 0.12))
