"""A square of side a + b, cut into the four tiles of a² + 2ab + b²."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *

_HATCH_SPACING = 0.2


class Tile(Figure):
    """A rectangle from `corner`, with a `body`, and a `text` if its name fits.

    Where `width` times `height` is negative, it is hatched, and its name has a minus sign.
    The name is Typst mathematics, and goes in the middle of `room`, or else of the tile.
    """

    def __init__(
        self,
        corner: ArrayLike,
        width: float,
        height: float,
        color: str,
        name: str = "",
        size: float = LARGE,
        room: Box | None = None,
    ) -> None:
        self.box = box = _box(corner, width, height)
        edge = path([*box.corners, box.corners[0]], color, 3)
        if width * height < 0:
            self.body = Figure(_hatching(box, color), edge)
            texts = [f"- {name}", "-"]
        else:
            fill = area([box.corners], current_theme().tint(color, 0.3), 1)
            self.body, texts = Figure(fill, edge), [name] if name else []
        room, self.text = room or box, Figure()
        for source in texts:
            text = Formula(source, size).place(room.center)
            if text.width + 0.12 < room.width and max(text.height, 0.3) + 0.12 < room.height:
                self.text = Figure(text.backed(0.05) if min(width, height) < 0 else text)
                break
        else:
            if width * height < 0:  # Too thin to hold even its sign.
                side: Side = "right" if width < 0 else "above"
                self.text = Figure(Formula("-", size).beside(edge, side, 0.1))
        super().__init__(self.body, self.text)


class Tiles(Figure):
    """The square of side `a` + `b`, in the frame's units, with its bottom left at `corner`.

    Its parts can be played apart: `first` (a²), `second` (b²), the two `rectangles`, the `frame`
    round the whole square, and the names of the `sides`. `colors` and `names` are for a², b² and
    a rectangle. Draw it in a `Live` to let b change.

    `a` is positive. With a negative `b`, the rectangles are hatched strips that come off a², and
    b² is the corner that both took, given back. The names stand for sizes, so the strips read −ab.
    Below b = −a, the b² tile hides a².
    """

    def __init__(
        self,
        corner: ArrayLike,
        a: float,
        b: float,
        colors: Sequence[str],
        names: Sequence[str] = ("a^2", "b^2", "a b"),
        sides: Sequence[str] = ("a", "b"),
        size: float = LARGE,
    ) -> None:
        x, y = np.asarray(corner, dtype=np.float64)[:2]
        clear = max(a + min(b, 0), 0)  # How much of a's side no strip covers.
        self.first = Tile((x, y), a, a, colors[0], names[0], size, _box((x, y), clear, clear))
        self.second = Tile((x + a, y + a), b, b, colors[1], names[1], size)
        self.rectangles = Figure(
            Tile((x + a, y), b, a, colors[2], names[2], size, _box((x + a, y), b, clear)),
            Tile((x, y + a), a, b, colors[2], names[2], size, _box((x, y + a), clear, b)),
        )
        self.second.body[0].at_depth(Depth.FILL + 0.5)
        whole = _box((x, y), a + b, a + b).corners
        self.frame = path([*whole, whole[0]], width=5).at_depth(Depth.LINE + 0.5)
        a_name, b_name = Formula(sides[0], size, colors[0]), Formula(sides[1], size, colors[1])
        self.sides = Figure(
            a_name.copy().beside((x + a / 2, y), "below"), a_name.beside((x, y + a / 2), "left")
        )
        if b < 0:  # It runs back along a, so its name goes on the far sides.
            self.sides.add(b_name.copy().beside((x + a + b / 2, y + a), "above"))
            self.sides.add(b_name.beside((x + a, y + a + b / 2), "right"))
        else:
            self.sides.add(b_name.copy().beside((x + a + b / 2, y), "below"))
            self.sides.add(b_name.beside((x, y + a + b / 2), "left"))
        super().__init__(self.first, self.rectangles, self.second, self.frame, self.sides)


def _box(corner: ArrayLike, width: float, height: float) -> Box:
    x, y = np.asarray(corner, dtype=np.float64)[:2]
    return Box(min(x, x + width), max(x, x + width), min(y, y + height), max(y, y + height))


def _hatching(box: Box, color: str) -> Figure:
    starts = np.arange(box.left - box.height, box.right, _HATCH_SPACING)
    strokes = [[(x, box.bottom), (x + box.height, box.top)] for x in starts]
    return lines(box.crop_lines(strokes), color, 2).at_depth(Depth.GRID)
