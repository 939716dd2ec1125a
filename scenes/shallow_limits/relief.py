"""A lit surface that is a function of one input plus a function of the other.

It is cut into level bands, which get brighter towards the peaks. A line of sight only ever
descends, so painting them from the lowest to the highest hides what should be hidden. A surface
that is in the air is painted from the back right to the front left instead.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *
from netlecture.stage.geometry import outlines, segments_of
from netlecture.stage.shapes import Shape
from netmath import Bools, Floats

from .table import Tabletop, lighting, shaded

_DEPTH = Depth.LINE - 0.5


@dataclass(frozen=True)
class Profile:
    knots: Floats
    heights: Floats


@dataclass(frozen=True)
class Crease:
    """It lies where the input `axis` equals `place`, and this `share` of it is drawn."""

    axis: int
    place: float
    color: str
    width: float = 5
    share: float = 1


@dataclass(frozen=True)
class Relief:
    """`top` is the height that is brightest, and `moved` carries points to their places."""

    table: Tabletop
    across: Profile
    along: Profile
    color: str
    top: float = 2
    moved: Callable[[Floats], Floats] = lambda points: points

    def figure(
        self, creases: Sequence[Crease] = (), glow: Floats | float = 1, walls: ArrayLike = (1, 1)
    ) -> Figure:
        """`glow` scales each facet's brightness. Without both `walls`, it is in the air."""
        facets = len(self.across.knots) * len(self.along.knots)
        bands = 20 if facets < 100 else 10 if facets < 330 else 6
        parts = [*self._facets(bands, glow, np.min(walls) == 1), *self._creases(creases, bands)]
        parts.sort(key=lambda part: part[0])
        return Figure(*(shape for _, shape in parts), self._walls(walls)).at_depth(_DEPTH)

    def over(self, x1: Floats | float, x2: Floats | float) -> Floats:
        """The points of the surface above these inputs."""
        one, other = self.across, self.along
        heights = np.interp(x1, one.knots, one.heights) + np.interp(x2, other.knots, other.heights)
        return np.stack(np.broadcast_arrays(x1, x2, heights), axis=-1)

    def seen(self, points: Floats) -> Floats:
        return self.table.point(self.moved(points))

    def _facets(
        self, bands: int, glow: Floats | float, is_solid: bool
    ) -> Iterator[tuple[float, Shape]]:
        grid = self.over(self.across.knots[:, None], self.along.knots)
        corners = grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]
        faces = np.stack(corners, axis=2).reshape(-1, 4, 3)
        placed = self.moved(faces)
        if is_solid:
            is_seen = _winding(self.table.point(placed)) * _winding(placed) > 0
            distances = np.zeros(len(faces))
        else:
            is_seen, middles = np.full(len(faces), True), placed.mean(axis=1).round(9)
            distances = np.add(*(np.unique(row, return_inverse=True)[1] for row in middles.T[:2]))
        glows = np.broadcast_to(glow, corners[0].shape[:2]).ravel()
        shades = np.round((0.36 + 0.8 * lighting(placed)) * glows * 50) / 50
        step = self.top / bands
        for band in range(int(grid[..., 2].min() // step) - 1, int(grid[..., 2].max() // step) + 2):
            strips, is_cut = _between(faces, (band - 1e-3) * step, (band + 1 - 1e-3) * step)
            strips = self.seen(strips)
            rise = 0.5 + 0.72 * float(np.clip((band + 0.5) / bands, 0, 1))
            for distance in np.unique(distances).tolist():
                shown = is_cut & is_seen & (distances == distance)
                for shade in np.unique(shades[shown]).tolist():
                    color, batch = shaded(self.color, shade * rise), shown & (shades == shade)
                    shape = Shape(outlines(strips[batch]), fill=color, stroke=color, width=1)
                    yield band - 2 * bands * distance, shape.named("surface")

    def _creases(self, creases: Sequence[Crease], bands: int) -> Iterator[tuple[float, Shape]]:
        styles: dict[tuple[str, float], list[Floats]] = {}
        for crease in creases:
            knots = (self.along, self.across)[crease.axis].knots
            run = np.linspace(0, knots[-1], (len(knots) - 1) * bands // 2 + 1)
            run = np.unique(np.minimum(run, crease.share * knots[-1]))
            points = self.over(run, crease.place) if crease.axis else self.over(crease.place, run)
            styles.setdefault((crease.color, crease.width), []).append(segments_of(points))
        for (color, width), pieces in styles.items():
            segments = np.concatenate(pieces)
            heights = segments[..., 2] / self.top * bands
            # The band above would cover half of a level crease.
            levels = np.floor(heights.mean(axis=1) + 1e-3) + (np.ptp(heights, axis=1) < 0.3)
            for level in np.unique(levels).tolist():
                line = lines(self.seen(segments[levels == level]), color, width)
                yield level + 0.5, line.named("crease")

    def _walls(self, opacities: ArrayLike) -> Figure:
        """Under the left edge and the front edge, which face the camera."""
        theme, walls = current_theme(), []
        edges = self.over(0, self.along.knots), self.over(self.across.knots, 0)
        for edge, opacity, strength in zip(edges, np.ravel(opacities), (0.28, 0.17), strict=True):
            wall = self.seen(np.concatenate([edge, edge[[-1, 0]] * (1, 1, 0)]))
            face = area([wall], theme.tint(theme.muted, strength), 1).named("wall")
            rim = path(self.seen(edge), shaded(self.color, 0.9), 2).named("rim")
            walls += [Figure(face, rim).faded(opacity)] if opacity else []
        return Figure(*walls)


def _winding(faces: Floats) -> Floats:
    one, other = faces[:, 1] - faces[:, 0], faces[:, 3] - faces[:, 0]
    return np.asarray(one[:, 0] * other[:, 1] - one[:, 1] * other[:, 0])


def _between(faces: Floats, low: float, high: float) -> tuple[Floats, Bools]:
    """The part of each parallelogram between two heights, as six corners, and if it has one."""
    # A slight tilt gives even a level face one lowest corner.
    heights = faces @ (1e-8, 2e-8, 1)
    order = (heights.argmin(axis=1)[:, None] + np.arange(4)) % 4
    rows = np.arange(len(faces))[:, None]
    corners, heights = faces[rows, order], heights[rows, order]
    sides = []
    for middle in (1, 3):
        route, levels = corners[:, [0, middle, 2]], heights[:, [0, middle, 2]]
        stops = np.clip(levels[:, 1:2] + (-np.inf, 0, np.inf), low, high)
        climbs = np.maximum(np.diff(levels), 1e-15)
        shares = np.clip((stops[..., None] - levels[:, None, :2]) / climbs[:, None], 0, 1)
        sides.append(route[:, :1] + shares @ np.diff(route, axis=1))
    is_cut = (heights[:, 0] < high) & (heights[:, 2] > low)
    return np.concatenate([sides[0], sides[1][:, ::-1]], axis=1), is_cut
