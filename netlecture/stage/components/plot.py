"""Things drawn in a plot's coordinates. Lines and areas are cut off at the axes."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import geometry, shapes
from netlecture.stage.axes import Axes
from netlecture.stage.components.joints import JOINT_RADIUS, bead, colored_joints
from netlecture.stage.live import Live
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Figure, Marker, Shape
from netlecture.stage.text import LARGE, Formula, Label, Side
from netmath import Activation, Dataset, Floats, Network, PiecewiseLinear, as_piecewise

Graphable: TypeAlias = Network | PiecewiseLinear | Activation | Callable[[Floats], ArrayLike]
Function: TypeAlias = Callable[[Floats], ArrayLike]
Text = TypeVar("Text", Formula, Label)

_SAMPLES = 241
_CURVE_WIDTH = 5.5
_MOST_CORNERS = 2000
"""More corners or dots than this are thinned to those that can be told apart."""


class Plot(Axes):
    """A pair of axes which, with their labels, stay inside `slot`. Names are Typst mathematics.

    The methods that draw return shapes, cut off at the axes, for you to play. A long `x_name` goes
    below the axis. `equal` gives both axes one scale. `through_zero` draws the level axis, and its
    ticks, at y = 0; `zero_line` draws a line there, and leaves the ticks. `x_ticks` and `y_ticks`
    are values, a dictionary of values and labels, or a function of the range that gives either.
    """

    def graph(
        self,
        function: Graphable,
        color: str | None = None,
        width: float = _CURVE_WIDTH,
        *,
        over: Sequence[float] | None = None,
        dashed: bool = False,
    ) -> Shape:
        """The graph of a function of x. ReLU networks get exact corners."""
        return self.path(self._vertices(function, over), color, width, dashed=dashed).named("graph")

    def path(
        self,
        corners: ArrayLike,
        color: str | None = None,
        width: float = _CURVE_WIDTH,
        *,
        dashed: bool = False,
    ) -> Shape:
        """A line through these (x, y) corners."""
        points = np.asarray(corners, dtype=np.float64)
        if len(points) > _MOST_CORNERS and (np.diff(points[:, 0]) >= 0).all():
            points = points[geometry.telling_corners(self.to_frame(points), max(width, 1) / 200)]
        return self.lines(geometry.segments_of(points), color, width, dashed=dashed)

    def lines(
        self,
        segments: ArrayLike,
        color: str | None = None,
        width: float = 4,
        *,
        dashed: bool = False,
    ) -> Shape:
        """Separate segments, each a pair of (x, y) points."""
        pairs = self.to_frame(np.reshape(segments, (-1, 2, 2)))[..., :2]
        inside = geometry.clipped_segments(pairs, *self._limits)
        return shapes.lines(inside, color, width, dashed=dashed)

    def vertical(self, x: float, color: str | None = None) -> Shape:
        """A dashed guide line at this x."""
        return self._guide([(x, self.y_range[0]), (x, self.y_range[1])], color)

    def horizontal(self, y: float, color: str | None = None) -> Shape:
        """A dashed guide line at this y."""
        return self._guide([(self.x_range[0], y), (self.x_range[1], y)], color)

    def dots(
        self,
        x: ArrayLike,
        y: ArrayLike,
        color: str | None = None,
        radius: float = 0.09,
        marker: Marker = "disc",
    ) -> Shape:
        """A marker at one point or at many. Those outside the axes are left out."""
        centres = self.point(x, y).reshape(-1, 3)[:, :2]
        low, high = self._limits
        inside = ((centres >= low) & (centres <= high)).all(axis=1)
        centres = centres[inside]
        if len(centres) > _MOST_CORNERS and radius > 0:
            centres = centres[np.unique(centres // (radius / 2), axis=0, return_index=True)[1]]
        return shapes.dots(centres, color, radius, marker)

    def joints(
        self, network: Network, colors: Sequence[str] = (), radius: float = JOINT_RADIUS
    ) -> Figure:
        """A bead on each joint, from left to right, in the colour of the unit that makes it."""
        low, high = self.y_range + 1e-9 * np.ptp(self.y_range) * np.array([-1, 1])
        return Figure(
            *(
                bead(self.point(x, network(x)), color, radius)
                for x, color in colored_joints(network, self.x_range, colors)
                if low <= network(x) <= high
            )
        )

    def bead(
        self, x: float, y: ArrayLike, color: str | None = None, radius: float = 0.14
    ) -> Figure:
        """A `bead` at this point, over any dots; or nothing, if that is outside the axes."""
        centre, (low, high) = self.point(x, y), self._limits
        if ((centre[:2] < low) | (centre[:2] > high)).any():
            return Figure()
        return bead(centre, color, radius).at_depth(Depth.DOT + 0.5)

    def drop(
        self, x: float, y: ArrayLike, color: str | None = None, to: float | None = None
    ) -> Shape:
        """A dashed guide from this point to the height `to`, or else to the foot of the plot."""
        return self._guide(np.array([(x, self.y_range[0] if to is None else to), (x, y)]), color)

    def note(
        self, text: Text, x: float, y: ArrayLike, side: Side | None = None, gap: float = 0.2
    ) -> Live[Text]:
        """A text at this point, or on one `side` of it, which follows when the plot moves."""

        def placed() -> Text:
            point = self.point(x, y)
            return text.copy().beside(point, side, gap) if side else text.copy().place(point)

        return Live(placed)

    def at_end(self, function: Graphable, text: Text) -> Text:
        """Places a text just past the right-hand end of a graph."""
        x, y = self._vertices(function, None)[-1]
        return text.beside(self.point(x, np.clip(y, *self.y_range)), "right")

    def arrows(
        self,
        x: ArrayLike,
        starts: ArrayLike,
        ends: ArrayLike,
        color: str | None = None,
        width: float = 4,
    ) -> Figure:
        """Upright arrows at these inputs, from one height to another."""
        tails, tips = np.broadcast_arrays(self.point(x, starts), self.point(x, ends))
        pairs = zip(tails.reshape(-1, 3), tips.reshape(-1, 3), strict=True)
        return Figure(*(shapes.arrow(tail, tip, color, width) for tail, tip in pairs))

    def stairs(
        self, function: Function, xs: ArrayLike, color: str | None = None, width: float = 5
    ) -> list[Figure]:
        """Along a graph, from each of these inputs to the next: a level run, and then an arrow."""
        inputs = np.asarray(xs, dtype=np.float64)
        corners = self.point(inputs, function(inputs))
        return [
            Figure(shapes.path([start, knee], width=3), shapes.arrow(knee, end, color, width))
            for start, end in pairwise(corners)
            for knee in [(end[0], start[1], 0)]
        ]

    def slope(
        self,
        function: Function,
        x: float,
        color: str | None = None,
        *,
        run: Formula | Label | None = None,
        rise: Formula | Label | None = None,
    ) -> Figure:
        """One step along a graph from x, with texts by its `run` and `rise`, or the rise's size."""
        low, high = np.asarray(function(np.array([x, x + 1.0])))
        level, arrow = self.stairs(function, (x, x + 1), color, 6)[0]
        rise = rise or Formula(number(high - low), LARGE, color)
        texts = [rise.beside(arrow, "right", 0.12)]
        if run:
            texts.append(run.beside(level, "below" if high >= low else "above"))
        return Figure(level, arrow, *texts)

    def change(
        self,
        x: float,
        start: ArrayLike,
        amount: float,
        color: str | None = None,
        side: Side = "right",
        *,
        aside: float = 0,
        size: float = LARGE,
    ) -> tuple[Shape, Formula]:
        """A bold arrow from the height `start`, and `amount`, with its sign, on one `side` of it.

        The arrow stands `aside` to the right of x on the frame, so that several fit side by side.
        """
        tail, tip = self.point(x, np.add(start, (0, amount))) + (aside, 0, 0)
        arrow = shapes.arrow(tail, tip, color, 11, 0.24).at_depth(Depth.DOT)
        shown = round(amount, 1)
        text = Formula(f"+{number(shown)}" if shown > 0 else number(shown), size, color)
        return arrow, text.beside(arrow, side, 0.12)

    def gap(
        self, x: float, one: ArrayLike, other: ArrayLike, color: str | None = None, width: float = 5
    ) -> Figure:
        """An arrow with two heads, between two heights. Put its size `beside` it."""
        ends = np.array([one, other], dtype=np.float64)
        return self.arrows(x, ends.mean(), ends, color, width).at_depth(Depth.LINE + 0.7)

    def errors(self, function: Function, data: Dataset, width: float = 7) -> Shape:
        """A stroke from each example to the graph."""
        xs, targets = data.inputs[:, 0], data.targets[:, 0]
        ends = np.column_stack([xs, targets, xs, function(xs)])
        return self.lines(ends, current_theme().second, width).at_depth(-0.5).named("errors")

    def classes(self, data: Dataset, radius: float = 0.07) -> Figure:
        """Points of the plane: squares for class 0, then discs for class 1."""
        theme, is_one = current_theme(), data.targets[:, 0] == 1
        zeros, ones = data.inputs[~is_one], data.inputs[is_one]
        return Figure(
            self.dots(zeros[:, 0], zeros[:, 1], theme.second, radius, "square"),
            self.dots(ones[:, 0], ones[:, 1], theme.accent, radius),
        )

    def area(
        self,
        polygons: Iterable[ArrayLike],
        color: str,
        opacity: float = 0.15,
        *,
        over: Sequence[float] | None = None,
    ) -> Shape:
        """Filled polygons, each a list of (x, y) corners. `over` cuts them to a range of x."""
        parts = [np.reshape(polygon, (-1, 2)) for polygon in polygons]
        corners = self.to_frame(np.concatenate([np.empty((0, 2)), *parts]))[:, :2]
        ends = list(accumulate(map(len, parts), initial=0))
        placed = [corners[start:end] for start, end in pairwise(ends)]
        low, high = self._limits
        if over is not None:
            low[0], high[0] = self.point(over, self.y_range[0])[:, 0].clip(low[0], high[0])
        if ((corners < low) | (corners > high)).any():
            placed = [geometry.clipped_polygon(polygon, low, high) for polygon in placed]
        return shapes.area(placed, color, opacity)

    def band(
        self,
        span: Sequence[float],
        color: str | None = None,
        opacity: float = 0.12,
        *,
        heights: Sequence[float] | None = None,
    ) -> Shape:
        """The strip above a range of x, from the foot to the top or between two `heights`."""
        (left, right), (bottom, top) = span, heights or self.y_range
        corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
        return self.area([corners], color or current_theme().ink, opacity)

    def between(
        self,
        one: Graphable,
        other: Graphable,
        color: str,
        opacity: float = 0.3,
        *,
        over: Sequence[float] | None = None,
    ) -> Shape:
        """The area between two graphs."""
        corners = np.concatenate([self._vertices(one, over), self._vertices(other, over)[::-1]])
        return self.area([corners], color, opacity)

    def under(self, function: Graphable, color: str, opacity: float = 0.15) -> Shape:
        """The area between a graph and zero."""
        corners = self._vertices(function, None)
        return self.area([[*corners, (corners[-1, 0], 0), (corners[0, 0], 0)]], color, opacity)

    def bars(
        self,
        x: ArrayLike,
        heights: ArrayLike,
        color: str,
        width: float = 0.7,
        opacity: float = 0.85,
    ) -> Shape:
        """Bars from the foot of the plot, `width` wide in the units of x."""
        foot, half = self.y_range[0], width / 2
        rectangles = [
            [(at - half, foot), (at + half, foot), (at + half, top), (at - half, top)]
            for at, top in zip(np.ravel(x), np.ravel(heights), strict=True)
        ]
        return self.area(rectangles, color, opacity).at_depth(Depth.LINE).named("bars")

    @property
    def _limits(self) -> tuple[Floats, Floats]:
        box, slack = self.box, 1e-6
        low, high = (box.left - slack, box.bottom - slack), (box.right + slack, box.top + slack)
        return np.array(low), np.array(high)

    def _guide(self, ends: ArrayLike, color: str | None) -> Shape:
        guide = self.path(ends, color or current_theme().muted, 2.5, dashed=True)
        return guide.at_depth(Depth.GUIDE).named("guide line")

    def _vertices(self, function: Graphable, over: Sequence[float] | None) -> Floats:
        low, high = self.x_range if over is None else over
        if isinstance(function, Activation):
            function = Network([([[1]], [0])] * 2, function)
        if isinstance(function, Network) and function.activation.is_piecewise_linear and low < high:
            function = as_piecewise(function, (low, high))
        if isinstance(function, PiecewiseLinear):
            low, high = max(low, function.domain[0]), min(high, function.domain[1])
        if low >= high:
            return np.empty((0, 2))
        xs = (np.geomspace if self._logs[0] else np.linspace)(low, high, _SAMPLES)
        if isinstance(function, PiecewiseLinear):
            joints = function.joints[(function.joints > low) & (function.joints < high)]
            xs = np.union1d(xs if any(self._logs) else [low, high], joints)
        return np.column_stack([xs, np.broadcast_to(function(xs), xs.shape)])
