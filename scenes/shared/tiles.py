"""A square of side a + b, cut into the four tiles of a² + 2ab + b²."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *


class Tile(Figure):
    """A rectangle from its bottom left `corner`: a `body`, and a `text` if its name fits."""

    def __init__(
        self,
        corner: ArrayLike,
        width: float,
        height: float,
        color: str,
        name: str = "",
        size: float = LARGE,
    ) -> None:
        x, y = np.asarray(corner, dtype=np.float64)[:2]
        box = Box(x, x + width, y, y + height)
        fill = area([box.corners], current_theme().tint(color, 0.3), 1)
        edge = path([*box.corners, box.corners[0]], color, 3)
        self.body, self.text = Figure(fill, edge), Figure()
        if name:
            text = Formula(name, size).place(box.center)
            if text.width + 0.12 < width and max(text.height, 0.3) + 0.12 < height:
                self.text = Figure(text)
        super().__init__(self.body, self.text)


class Tiles(Figure):
    """The square of side `a` + `b`, in the frame's units, with its bottom left at `corner`.

    Its parts can be played apart: `first` (a²), `second` (b²), the two `rectangles`, the `frame`
    round the whole square, and the names of the `sides`, which are the two `letters`.
    `colors` are for a², b² and a rectangle.
    """

    def __init__(
        self, corner: Sequence[float], a: float, b: float, colors: Sequence[str], letters: str
    ) -> None:
        (x, y), (one, other), size = corner, tuple(letters), HUGE if b > 1 else SMALL
        self.first = Tile((x, y), a, a, colors[0], f"{one}^2", size)
        self.second = Tile((x + a, y + a), b, b, colors[1], f"{other}^2", size)
        self.rectangles = Figure(
            Tile((x, y + a), a, b, colors[2], f"{one} {other}", size),
            Tile((x + a, y), b, a, colors[2], f"{one} {other}", size),
        )
        whole = Box(x, x + a + b, y, y + a + b).corners
        self.frame = path([*whole, whole[0]], width=5).at_depth(Depth.LINE + 0.5)
        self.sides = Figure()
        for letter, color, along in ((one, colors[0], a / 2), (other, colors[1], a + b / 2)):
            self.sides.add(Formula(letter, size, color).beside((x + along, y), "below"))
            self.sides.add(Formula(letter, size, color).beside((x, y + along), "left"))
        super().__init__(self.first, self.rectangles, self.second, self.frame, self.sides)
