"""Maps of the world: the true one, and those that the networks draw."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Floats, Network

from .experiment import LAND, in_degrees
from .facts import FILMS
from .fields import WORLD, Window, positive_loops, scores, zero_lines

NAMES = "shallow", "deep"
FULL = Box(-6.9, 6.6, -2.94, 3.1)
TRUTH: Floats = np.where(LAND[::-1], 1.0, -1.0)


def color_of(side: int) -> str:
    return current_theme().unit(2 - side)


def water(strength: float = 0.12) -> str:
    return current_theme().tint(current_theme().unit(0), strength)


def degrees(span: tuple[float, float], sides: str) -> dict[float, str]:
    gap = {360: 60, 140: 30}.get(round(span[1] - span[0]), 10)
    marks = [at for at in range(-180, 181, gap) if span[0] <= at <= span[1]]
    return {at: f'"{abs(at)}° {sides[at > 0]}"' if at % 180 else f'"{abs(at)}°"' for at in marks}


class Map(Plot):
    """Longitude across and latitude up. Without `has_ticks`, no axes show."""

    def __init__(self, slot: Box, window: Window = WORLD, has_ticks: bool = False) -> None:
        x, y = (partial(degrees, sides=sides) if has_ticks else () for sides in ("WE", "SN"))
        super().__init__(slot, *window, x_name="", y_name="", x_ticks=x, y_ticks=y, grid=False)
        if not has_ticks:
            self.set_stroke(width=0)
        self.sea = Live(lambda: self.band(WORLD[0], water(), 1).at_depth(Depth.FILL - 1))

    def fill(self, field: Floats, color: str, strength: float, window: Window = WORLD) -> Figure:
        return self.area(positive_loops(field, window), current_theme().tint(color, strength), 1)

    def coast(self, field: Floats, color: str, width: float, window: Window = WORLD) -> Figure:
        legs = [np.stack([line[:-1], line[1:]], axis=1) for line in zero_lines(field, window)]
        return self.lines(np.concatenate([np.empty((0, 2, 2)), *legs]), color, width)

    def landscape(self, field: Floats, color: str) -> Figure:
        """Shallow water, low land, high land and the coast."""
        heights = (-2, current_theme().unit(0), 0.22), (0, color, 0.62), (2, color, 0.74)
        fills = [self.fill(field - height, hue, strength) for height, hue, strength in heights]
        return Figure(*fills, self.coast(field, color, 2))

    def cells(self, inputs: Floats, color: str, size: float = 0.85) -> Figure:
        corners = in_degrees(inputs)[:, None] + size * Box(-0.5, 0.5, -0.5, 0.5).corners[:, :2]
        return area(self.to_frame(corners), color, 1).at_depth(Depth.GRID)


class Lane(Map):
    """One network's map, at the key frame that `clock` holds."""

    def __init__(self, side: int, clock: Knob, slot: Box) -> None:
        super().__init__(slot)
        self.side, self.clock, self.hue, self.final = side, clock, color_of(side), FILMS[side][-1]
        self.tag = label(NAMES[side], size=LARGE, color=self.hue).beside(self.sea, "left", 0.3)
        self.land = Live(self._land)
        self.picture = self.sea, self.land

    def neighbours(self) -> tuple[Network, Network, float]:
        """The key frames before and after, and how far the clock is from one to the other."""
        key = min(int(self.clock.value), len(FILMS[self.side]) - 2)
        return FILMS[self.side][key], FILMS[self.side][key + 1], self.clock.value - key

    def _land(self) -> Figure:
        before, after, share = self.neighbours()
        return self.landscape((1 - share) * scores(before) + share * scores(after), self.hue)
