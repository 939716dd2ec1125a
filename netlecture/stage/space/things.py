"""What a `Space` can paint, in its own coordinates."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from netmath import Floats


@dataclass(frozen=True)
class Facets:
    """A lit sheet of flat, convex `polygons` in space. `colors` has one colour, or one for each.

    `edges` is the colour of their outlines. `glow` scales the brightness of all, or of each, and
    with `lit=0` they keep their plain colours. They brighten at each of the heights in `bands`.
    A `solid` sheet is seen only from the side on which its corners run anticlockwise.
    """

    polygons: Sequence[ArrayLike] | Floats
    colors: str | Sequence[str]
    _: KW_ONLY
    edges: str | None = None
    glow: ArrayLike = 1
    lit: float = 1
    bands: ArrayLike = ()
    solid: bool = False
    opacity: float = 1


@dataclass(frozen=True)
class Plane3D:
    """The translucent plane on which `weights` · point = `level`, as far as it is in the box.

    A bold line shows where it cuts a sheet.
    """

    weights: ArrayLike
    level: float
    color: str | None = None
    opacity: float = 0.35


@dataclass(frozen=True)
class Lines3D:
    """Segments in space, each a (start, end) pair of points. They may lie on a sheet.

    `Lines3D.through(corners, color, width)` makes them from a path, or from several.
    """

    segments: ArrayLike
    color: str | None = None
    width: float = 4

    @classmethod
    def through(cls, corners: ArrayLike, color: str | None = None, width: float = 4) -> Self:
        """A path through these corners, or one through each row of a grid of them."""
        points = np.asarray(corners, dtype=np.float64)
        return cls(np.stack([points[..., :-1, :], points[..., 1:, :]], axis=-2), color, width)


def quads(grid: ArrayLike) -> Floats:
    """The polygons between neighbours in a grid of points, whose shape is (rows, columns, 3)."""
    points = np.asarray(grid, dtype=np.float64)
    corners = points[:-1, :-1], points[1:, :-1], points[1:, 1:], points[:-1, 1:]
    return np.stack(corners, axis=2).reshape(-1, 4, 3)
