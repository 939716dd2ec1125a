"""Maps of the world: the true one, and those that the networks draw."""

import numpy as np

from netlecture.stage import *
from netmath import Floats, Network

from .experiment import LAND
from .facts import FILMS, FINISH, TEST_WRONG
from .fields import WORLD, Window, loops_above, positive_loops, scores, shores, zero_legs
from .units import straight_creases

NAMES = "shallow", "deep"
FULL, WHOLE_FRAME = Box(-6.9, 6.6, -2.94, 3.1), Box(-7.3, 7.2, -3.0, 4.0)
LANES = Box(-7.1, 3.3, 0.47, 3.97), Box(-7.1, 3.3, -3.0, 0.5)
TRUTH: Floats = np.where(LAND[::-1], 1.0, -1.0)
TRUE_COAST = zero_legs(TRUTH)
DEGREES: list[dict[float, str]] = [
    {gap * n: f'"{abs(gap * n)}° {sides[n > 0]}"' if n else '"0°"' for n in range(-2, 3)}
    for gap, sides in ((60, "WE"), (30, "SN"))
]
CONTOURS = 0.025, 0.08, 0.17, 0.3, 0.45, 0.62, 0.8
"""As shares of the way from the coast to the deepest sea, or to the highest land."""


def color_of(side: int) -> str:
    return current_theme().unit(2 - side)


def water(strength: float = 0.12) -> str:
    return current_theme().tint(current_theme().unit(0), strength)


def title(name: str, *numbers: float, color: str | None = None) -> Label:
    return label(name, *numbers, size=HEADLINE, color=color).place((-6.6, TOP[1]), "left")


class Map(Plot):
    """Longitude across and latitude up. Without `has_ticks`, it is bare."""

    def __init__(self, slot: Box, window: Window = WORLD, has_ticks: bool = False) -> None:
        x, y = DEGREES if has_ticks else ((), ())
        super().__init__(slot, *window, x_name="", y_name="", x_ticks=x, y_ticks=y, grid=False)
        self.set_stroke(width=0)
        self.sea = Live(lambda: self.band(WORLD[0], water(0.09), 1).at_depth(Depth.FILL - 3))

    def fill(self, field: Floats, color: str, strength: float) -> Figure:
        return self.area(positive_loops(field), current_theme().tint(color, strength), 1)

    def spots(self, places: Floats, color: str, size: float = 0.85) -> Figure:
        """Squares, `size` degrees wide."""
        corners = places[:, None] + size * Box(-0.5, 0.5, -0.5, 0.5).corners[:, :2]
        return area(self.to_frame(corners), color, 1).at_depth(Depth.DOT)


class Lane(Map):
    """One network's map, at the key frame that its `clock` holds."""

    def __init__(self, side: int, slot: Box, clock: Knob, window: Window = WORLD) -> None:
        super().__init__(slot, window)
        self.side, self.hue, self.film = side, color_of(side), FILMS[side]
        self.clock, self.final = clock, self.film[FINISH]
        name, gap = label(NAMES[side], size=HEADLINE, color=self.hue), (0.2, 0.35, 0)
        self.tag = Live(lambda: name.copy().place(self.box.at(0, 0) + gap, "left").backed())
        self.land = Live(self.landscape)
        self.ruled = Live(lambda: self.lines(straight_creases(self.final), width=0.9).faded(0.6))
        self.overhead = Perspective(self.box.center, tilt=90, distance=FAR)
        self.picture = self.sea, self.land, self.tag

    def aside(self, text: Label, up: float) -> Label:
        """Places a text in the column beside the two lanes."""
        return text.place((5.15, LANES[self.side].at(0, up)[1]))

    def wrong(self, up: float, size: float = LARGE) -> Label:
        share = round(np.median(TEST_WRONG[self.side]), 1)
        return self.aside(label("wrong", share, size=size, color=current_theme().second), up)

    def tally(self, count: int, name: str) -> Figure:
        texts = Label(number(count), 84, self.hue), label(name, color=self.hue)
        return Figure(*map(self.aside, texts, (0.7, 0.46)))

    def reach(self, fed: Network, color: str, opacity: float) -> tuple[Figure, Figure]:
        """Where the unit that is fed this is on, and its crease."""
        loops, crease = shores(fed)
        on = Live(lambda: self.area(loops, color, opacity).at_depth(Depth.GRID))
        return on, Live(lambda: self.lines(crease, width=6))

    def neighbours(self) -> tuple[Network, Network, float]:
        """The key frames before and after, and how far the clock is from one to the other."""
        key, share = divmod(self.clock.value, 1)
        return self.film[int(key)], self.film[int(key) + (share > 0)], share

    def field(self) -> Floats:
        before, after, share = self.neighbours()
        return (1 - share) * scores(before) + share * scores(after)

    def landscape(self) -> Figure:
        theme, field, (network, _, share) = current_theme(), self.field(), self.neighbours()
        is_at_rest = share == 0 and self.clock.value >= FINISH
        loops, coast = shores(network) if is_at_rest else (positive_loops(field), zero_legs(field))
        low, high = field.min(), field.max()
        shore, parts = np.clip(0, low, high), np.array(CONTOURS)
        levels = np.r_[shore + parts[::-1] * (low - shore), shore + parts * (high - shore)]
        colors = [theme.tint(theme.unit(0), 0.11 + 0.025 * n) for n in range(len(parts))]
        colors += [theme.tint(self.hue, 0.5 + 0.055 * n) for n in range(len(parts))]
        terraces = list(map(self.area, loops_above(field, levels), colors, [1] * len(levels)))
        sea, hills = Figure(*terraces[: len(parts)]), Figure(*terraces[len(parts) :])
        land = self.area(loops, theme.tint(self.hue, 0.46), 1), hills if high > 0 else Figure()
        return Figure(sea.at_depth(Depth.FILL - 2), *land, self.lines(coast, self.hue, 2))
