"""A plot in three dimensions: a floor of two inputs, with heights above it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import compact
from netlecture.stage import geometry
from netlecture.stage.axes import Ticks, tick_texts
from netlecture.stage.knobs import current
from netlecture.stage.layout import Box
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Figure, Shape, area, lines, path
from netlecture.stage.space.painter import painted
from netlecture.stage.space.perspective import FAR, Orbit, Perspective
from netlecture.stage.space.relief import DEPTH, Relief
from netlecture.stage.space.things import Facets, Lines3D, Plane3D
from netlecture.stage.text import BODY, SMALL, Formula
from netlecture.theme import blend, gradient
from netmath import Floats, Interval, Network, Partition, as_piecewise, interval, partition

_TINT = 0.94
"""How far a unit that is on turns a region's colour towards its own."""
_HEIGHT_BANDS = 12
_SIZE = (10, 4.5, 3)
_UNSEEN_SINKING = 0.01
"""The share of the heights' range by which a surface may go below the floor."""


def camera_for(
    slot: Box, turn: float = -20, tilt: float = 28, size: Sequence[float] = _SIZE
) -> Perspective:
    """The view from these angles in which a `Space` of this `size` fills `slot`, labels and all.

    It is from `FAR` away, so that the surface never leans over the ticks.
    """
    view, (width, depth, height) = Perspective(turn=turn, tilt=tilt, distance=FAR), size
    corners = product((-width / 2, width / 2), (0, height), (-depth / 2, depth / 2))
    room = slot.inset(left=1.3, right=1.3 if turn > 0 else 0.3, bottom=1, top=0.55)
    if min(room.width, room.height) <= 0:
        raise ValueError("the slot is too small for a Space and its labels")
    return view.framing(list(corners), room)


class Space:
    """A plot in three dimensions, seen by `camera`: a floor of two inputs, and heights above it.

    `ranges` holds the three ranges, and `size` the box's width, depth and height on the frame. The
    methods return shapes as the camera sees them now, so call them inside a `Live` if it moves.
    From the front or from above, the plot is flat, and the axis that points at the eye fades out.
    """

    def __init__(
        self,
        camera: Orbit | Perspective,
        ranges: Sequence[Sequence[float]],
        size: Sequence[float] = _SIZE,
        *,
        names: Sequence[str] = ("x_1", "x_2", "y"),
        ticks: Sequence[Ticks] = (None, None, None),
        mesh: Sequence[int] = (12, 4),
    ) -> None:
        self._camera, self._names, self._size = camera, names, np.array(size, dtype=np.float64)
        self.ranges = [interval(span, bounded=True) for span in ranges]
        self._low, self._high = np.transpose(self.ranges)
        self._ticks = [
            tick_texts(given, span, False, length / 1.5)
            for given, span, length in zip(ticks, self.ranges, size, strict=True)
        ]
        (left, right), (front, back), _ = self.ranges
        self._mesh = np.array(
            [[(x, front), (x, back)] for x in np.linspace(left, right, mesh[0] + 1)[1:-1]]
            + [[(left, y), (right, y)] for y in np.linspace(front, back, mesh[1] + 1)[1:-1]]
        )

    def point(self, x1: ArrayLike, x2: ArrayLike, height: ArrayLike | None = None) -> Floats:
        """Where on the frame these coordinates are; without a height, on the floor."""
        heights = self._low[2] if height is None else height
        return self.to_frame(np.stack(np.broadcast_arrays(x1, x2, heights), axis=-1))

    def to_frame(self, points: ArrayLike) -> Floats:
        """Like `point`, for an array whose last axis holds the three coordinates."""
        return self.project(self.to_box(points))

    def axes(self) -> Figure:
        """The floor, a post for the heights, and their ticks and names."""
        theme = current_theme()
        (left, right), (front, back), (bottom, top) = self.ranges
        floor = self.point([left, right, right, left], [front, front, back, back])
        is_from_the_left = current(self._camera).turn <= 0
        side, post = (left, back) if is_from_the_left else (right, front)
        edges = [
            [(left, front, bottom), (right, front, bottom)],
            [(side, front, bottom), (side, back, bottom)],
            [(left, post, bottom), (left, post, top)],
        ]
        grid = self.point(self._mesh[..., 0], self._mesh[..., 1])
        taken: list[Formula] = []
        return Figure(
            area([floor], theme.muted, 0.07).named("floor"),
            lines(grid, theme.tint(theme.muted, 0.2), 1.5).at_depth(Depth.GRID).named("grid"),
            *(
                self._axis(axis, np.array(ends), 1 if axis == 1 and is_from_the_left else -1, taken)
                for axis, ends in enumerate(edges)
            ),
        )

    def paint(
        self,
        *things: Facets | Plane3D | Lines3D,
        axes: bool = False,
        cropped: bool = False,
    ) -> Figure:
        """These things, the nearer hiding the farther. Only a `Plane3D` may cut through a sheet.

        With `axes`, three named axes through the origin are among them. With `cropped`, sheets and
        lines end above the edges of the floor.
        """
        if not axes:
            return painted(self, things, cropped)
        origin = np.clip(0, self._low, self._high)
        rules = np.where(np.eye(3, dtype=bool)[:, None], [self._low, self._high], origin)
        names = []
        for name, (tail, tip) in zip(self._names, self.to_frame(rules), strict=True):
            length = float(np.linalg.norm(tip - tail))
            if strength := _strength_of_axis(length):
                text = _clear_of(Formula(name, BODY), tip, (tip - tail) / length, 0.2)
                names.append(Figure(text.backed()).faded(strength))
        picture = painted(self, [Lines3D(rules, current_theme().muted, 3), *things], cropped)
        return Figure(picture, *names)

    def surface(
        self,
        network: Network,
        colors: Sequence[str] = (),
        *,
        creased: ArrayLike = 1,
        tinted: ArrayLike = 1,
        back: float | None = None,
    ) -> Figure:
        """The graph of a two-input network, on walls. A region is tinted by the units that are on.

        `colors` has one for each unit, and `creased` and `tinted` say how strongly each shows.
        The surface stops where the second input is `back`.
        """
        theme, (front, end) = current_theme(), self.ranges[1]
        depth = (front, end if back is None else back)
        if depth[1] <= front:
            return Figure()
        cells = self._cells(network, depth)
        colors = colors or [theme.unit(unit) for unit in range(network.widths[0])]
        shares = np.broadcast_to(tinted, len(colors)).tolist()
        tints = [_tint(pattern, colors, shares) for pattern in cells.patterns.tolist()]
        strengths = np.broadcast_to(creased, len(colors)).tolist()
        creases = [
            blend(theme.muted, color, strength) if strength else None
            for color, strength in zip(colors, strengths, strict=True)
        ]
        relief = Relief(cells, 0, self, tints, creases, self._mesh)
        return Figure(relief, *self._walls(network, depth))

    def terrain(self, network: Network) -> Figure:
        """The graph of a network with many units. Its facets are tinted by their heights."""
        theme, (_, depth, (bottom, top)) = current_theme(), self.ranges
        cells = self._cells(network, depth)
        shares = (network(cells.polygons.centres)[:, 0] - bottom) / (top - bottom)
        bands = np.rint(np.clip(shares, 0, 1) * _HEIGHT_BANDS).astype(np.intp)
        stops = theme.unit(0), theme.unit(1), theme.unit(2)
        palette = np.array(
            [gradient(stops, band / _HEIGHT_BANDS) for band in range(_HEIGHT_BANDS + 1)]
        )
        return Figure(Relief(cells, 0, self, palette[bands].tolist()), *self._walls(network, depth))

    def section(
        self, network: Network, x2: float, color: str | None = None, width: float = 6
    ) -> Shape:
        """The network's graph along the first input, where the second is `x2`."""
        left, right = self.ranges[0]
        return path(self.along(network, (left, x2), (right, x2)), color, width).named("graph")

    def along(self, network: Network, start: ArrayLike, end: ArrayLike) -> Floats:
        """On the frame, the corners of the network's graph above a segment of the floor."""
        origin, step = np.asarray(start), np.subtract(end, start)
        graph = as_piecewise(network.slice(origin, [step]), (0, 1))
        x1, x2 = (origin + graph.knots[:, None] * step).T
        return self.point(x1, x2, graph.values)

    def to_box(self, points: ArrayLike) -> Floats:
        shares = (np.asarray(points) - self._low) / (self._high - self._low)
        return np.asarray((shares - (0.5, 0.5, 0)) * self._size)

    def project(self, in_box: ArrayLike) -> Floats:
        return current(self._camera).project(np.asarray(in_box)[..., [0, 2, 1]] * (1, 1, -1))

    def seen(self, points: ArrayLike) -> Floats:
        return current(self._camera).seen(self.to_box(points)[..., [0, 2, 1]] * (1, 1, -1))

    def eye(self) -> Floats:
        across, up, nearer = current(self._camera).eye
        shares = np.array([across, -nearer, up]) / self._size + (0.5, 0.5, 0)
        return np.asarray(self._low + shares * (self._high - self._low))

    def sight(self, in_box: Floats) -> Floats:
        across, _, nearer = current(self._camera).eye
        return np.asarray(in_box[..., :2] - (across, -nearer))

    def _cells(self, network: Network, depth: Interval) -> Partition:
        """Refuses a surface that sinks below the floor, where its walls would turn inside out."""
        across, _, (bottom, top) = self.ranges
        cells = _partition(network, (across, depth))
        heights = network(cells.polygons.corners)[:, 0]
        if heights.min() < bottom - _UNSEEN_SINKING * (top - bottom):
            raise ValueError(
                f"the surface runs from {compact(heights.min())} to {compact(heights.max())}, "
                f"so it sinks below the floor at {compact(bottom)}; widen the Space's third range"
            )
        return cells

    def _walls(self, network: Network, depth: Interval) -> Iterator[Shape]:
        """Under the edges that face the eye."""
        theme, (left, right), (front, back) = current_theme(), self.ranges[0], depth
        corners = np.array([(left, front), (right, front), (right, back), (left, back)])
        for start, end in geometry.segments_of(corners, closed=True):
            ends = self.to_box(geometry.in_space([start, end]))
            (run, rise, _), (across, away) = ends[1] - ends[0], self.sight(ends[0])
            if run * away > rise * across:
                feet = self.point(*np.transpose([end, start]))
                outline = np.concatenate([self.along(network, start, end), feet])
                color = theme.tint(theme.muted, 0.13 if run else 0.18)
                yield area([outline], color, 1).at_depth(DEPTH + 0.05).named("wall")
                yield path(outline[:-2], theme.muted, 2.5).at_depth(DEPTH + 0.1).named("rim")

    def _axis(self, axis: int, ends: Floats, side: int, taken: list[Formula]) -> Figure:
        """Its labels go on the left (1) or the right (−1) of someone who walks along it.

        A tick's label joins those `taken`, or is left out if it would touch one of them.
        """
        start, end = self.to_frame(ends)
        length = float(np.linalg.norm(end - start))
        strength = _strength_of_axis(length)
        if not strength:
            return Figure()
        along, muted = (end - start) / length, current_theme().muted
        outward = (1 if axis == 2 else side) * np.array([-along[1], along[0], 0])
        marks, texts = [(start, end)], []
        for value, text in self._marked(axis).items():
            mark = self.to_frame(np.where(np.arange(3) == axis, value, ends[0]))
            marks.append((mark, mark + 0.08 * outward))
            label = _clear_of(Formula(text, SMALL, muted), mark, outward, 0.17)
            if not any(_touch(label, other) for other in taken):
                texts.append(label)
                taken.append(label)
        name = Formula(self._names[axis], BODY - 2)
        if axis == 2 and current(self._camera).turn > 0:
            # The post is at the front, and the surface may rise behind it.
            name.beside(end + (0, 0.15, 0), "above left", 0.08)
        elif axis == 2:
            name.beside(end, "above")
        else:
            reach = max((_reach(text, outward) for text in texts), default=0)
            _clear_of(name, (start + end) / 2, outward, 0.33 + 2 * reach)
        rule = (
            lines(marks, muted, 2.5)
            .at_depth(DEPTH + 0.2 if axis < 2 else DEPTH - 0.2)
            .named("axes")
        )
        return Figure(rule, *texts, name).faded(strength)

    def _marked(self, axis: int) -> Mapping[float, str]:
        """Those within range. The post's foot meets the floor's own ticks, so it has none."""
        ticks = self._ticks[axis]
        low, high = self.ranges[axis]
        return {at: text for at, text in ticks.items() if at <= high and (axis < 2 or at > low)}


@lru_cache(maxsize=16)
def _partition(network: Network, domain: tuple[Interval, Interval]) -> Partition:
    return partition(network, domain)


def _strength_of_axis(length: float) -> float:
    """One that points at the eye is short on the frame, and fades out."""
    return float(np.clip(length / 0.6 - 1.6, 0, 1))


def _tint(pattern: Sequence[bool], colors: Sequence[str], strengths: Sequence[float]) -> str:
    theme = current_theme()
    tint = theme.tint(theme.muted, 0.6)
    for is_on, color, strength in zip(pattern, colors, strengths, strict=False):
        tint = blend(tint, color, _TINT * strength) if is_on else tint
    return tint


def _touch(one: Formula, other: Formula) -> bool:
    first, second = (text.get_all_points()[:, :2] for text in (one, other))
    if not (len(first) and len(second)):
        return False
    starts = np.maximum(first.min(axis=0), second.min(axis=0))
    return bool((starts < np.minimum(first.max(axis=0), second.max(axis=0)) + 0.05).all())


def _reach(text: Formula, outward: Floats) -> float:
    return float(abs(outward[0]) * text.width + abs(outward[1]) * 0.25) / 2


def _clear_of(text: Formula, point: Floats, outward: Floats, gap: float) -> Formula:
    return text.place(point + (gap + _reach(text, outward)) * outward)
