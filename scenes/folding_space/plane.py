"""The input plane: cut by a plain line, and then folded like paper."""

import numpy as np

from netlecture.notation import number
from netlecture.stage import (
    SMALL,
    Box,
    Depth,
    Figure,
    Formula,
    Knob,
    Live,
    Paper,
    Plot,
    PointKnob,
    area,
    current_theme,
    decision_map,
    derived,
    dots,
    label,
    lines,
)
from netmath import Dataset, Floats, Network, line_through, partition

from .facts import DIAMOND, DISC, NEW_POINT, RING, SPIRALS, SQUARE, level

# The left, right, bottom and top of the plot's slot.
BESIDE, ALONE, UNDER_A_QUESTION = (
    (0, 6.95, -2.95, 3.9),
    (-3.5, 3.7, -2.95, 3.9),
    (-3.5, 3.7, -2.95, 3.15),
)
_OVER_THE_PAPER = Depth.DOT + 0.5


def classes(places: Floats, data: Dataset) -> Figure:
    theme, is_disc = current_theme(), data.targets[:, 0] == 1
    return Figure(
        dots(places[~is_disc], theme.second, 0.075, "square"),
        dots(places[is_disc], theme.accent, 0.075),
    ).at_depth(_OVER_THE_PAPER)


def marked(place: Floats, score: float | None = None) -> Figure:
    """A ring that holds the class which `score` gives, or else a question mark."""
    theme, ring = current_theme(), dots(place, None, 0.25, "ring").at_depth(Depth.BACKING)
    if score is None:
        return Figure(ring, Formula("?", 36).place(place).backed(0.01))
    color = theme.accent if score > 0 else theme.second
    mark = dots(place, color, 0.13, "disc" if score > 0 else "square")
    return Figure(ring, mark.at_depth(Depth.TEXT))


def opening() -> tuple[Figure, Figure, Figure]:
    """The spirals alone in the middle of the frame, the new point, and the classes' names."""
    theme, middle, scale = current_theme(), np.array([0, 0.1]), 3.1
    names = Figure(
        label("discs", size=52, color=theme.accent).place((3, 1), "left"),
        label("squares", size=52, color=theme.second).place((-3, -0.8), "right"),
    )
    spirals = classes(middle + scale * SPIRALS.inputs, SPIRALS)
    return spirals, marked(middle + scale * NEW_POINT), names


class Plane:
    def __init__(self) -> None:
        self.slot, self.folds, self.zoom = PointKnob(BESIDE), Knob(0), Knob(0)
        self.angle, self.point = Knob(-0.35), PointKnob(DISC)
        self.axes = Live(self.plot)
        self.spirals = classes(self._at(SPIRALS.inputs), SPIRALS)
        self.probe = Live(lambda: marked(self._at(self.point.value), self.score))
        self.new_point = marked(self._at(NEW_POINT))
        self.sides = Live(lambda: Figure(*self._attempt()[:-1]))
        self.line = Live(lambda: self._attempt()[-1])
        self.paper = Live(self._paper)
        self.ring = Live(lambda: classes(self._at(RING.inputs), RING))
        self.square = Live(lambda: marked(self._at(SQUARE), -1))
        self.creases = [Live(lambda: self._crease(0)), Live(lambda: self._crease(1))]
        self.cut = Live(self._cut)
        self.inside = Live(self._inside)
        self.folded = Figure(self.axes, self.paper, self.ring, self.cut, self.inside, *self.creases)

    @property
    def model(self) -> Network:
        """A weighted sum, with no hidden layer."""
        return line_through((0, 0), self.angle.value)

    @property
    def score(self) -> float:
        return float(self.model(self.point.value)[0])

    def plot(self) -> Plot:
        span, is_folded = (self.zoom.value - 1, 1), [self.folds.value > n for n in (0.5, 1.5)]
        x_name, y_name = (f"|x_{n}|" if is_folded[n - 1] else f"x_{n}" for n in (1, 2))
        xs, ys = ([0, 1] if folded else [-1, 0, 1] for folded in is_folded)
        # Bars and minus signs come and go, which must not move the axes.
        slot = Box(*self.slot.value).inset(
            left=Formula("-1", SMALL).width - Formula(str(ys[0]), SMALL).width,
            right=Formula("|x_1|", 34).width - Formula(x_name, 34).width,
        )
        return Plot(
            slot, span, span, x_name=x_name, y_name=y_name, x_ticks=xs, y_ticks=ys, equal=True
        )

    def cut_ends(self) -> Figure:
        across, up = self._at(level * np.eye(2))
        return Figure(
            Formula(number(level), 36).place(across - (0, 0.32, 0)),
            Formula(number(level), 36).place(up + (0.15, 0.2, 0), "left").backed(),
        )

    def crease_names(self) -> Figure:
        beside, below = (label("crease", size=40, color=current_theme().unit(0)) for _ in "xy")
        return Figure(
            beside.place(self._at(np.array([0, 0.6])) - (0.15, 0, 0), "right").backed(),
            below.place(self._at(np.array([0.6, 0])) - (0, 0.35, 0)).backed(),
        )

    def boundary_name(self) -> Figure:
        side, name = self._at(DIAMOND.boundary.max(axis=(0, 1)) / 2), np.array([4.9, 2.9, 0])
        return Figure(
            lines([(name - (1.2, 0.9, 0), side)], width=2.5).at_depth(Depth.BACKING),
            label("boundary", size=40).place(name),
            label("zero", size=40).place(name - (0, 0.65, 0)),
        )

    @derived
    def _unseen_plot(self) -> Plot:
        return self.plot()

    @derived
    def _unseen_paper(self) -> Paper:
        return self._paper()

    def _paper(self) -> Paper:
        return Paper(self._unseen_plot(), self.folds.value)

    def _at(self, points: Floats) -> Floats:
        return self._unseen_paper().point(points)

    def _attempt(self) -> Figure:
        return decision_map(self._unseen_plot(), partition(self.model).decision(), 0.14)

    def _crease(self, axis: int) -> Figure:
        along = np.eye(2)[1 - axis]
        halves = self._at(np.array([(-along, 0 * along), (0 * along, along)]))
        return lines(halves, current_theme().unit(0), 5).at_depth(Depth.DOT + 0.4)

    def _cut(self) -> Figure:
        return lines(self._at(DIAMOND.boundary), width=7).at_depth(_OVER_THE_PAPER)

    def _inside(self) -> Figure:
        pieces = (DIAMOND.polygons[index] for index in np.flatnonzero(DIAMOND.classes).tolist())
        tints = (area([self._at(piece)], current_theme().accent, 0.08) for piece in pieces)
        return Figure(*tints).at_depth(Depth.DOT + 0.3)
