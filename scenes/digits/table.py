"""The addition table, and the units that are looked at through it."""

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from netlecture.stage import *
from netmath import Floats

from .facts import ANSWERS, FAVOURITES, FIRST, NEAT, ORDER, READER, SECOND, SIDES, TO_NINE, reading
from .pixels import cells, digit, frames, grid, ink, shaded, tiles


class AdditionTable:
    """The left digit picks the row, and the right digit the column. The headings are outside."""

    def __init__(self, centre: ArrayLike, size: ArrayLike) -> None:
        self.centre, self.size, self.cell = centre, size, np.divide(size, 10)
        self.places, self.side = cells(centre, size, 10).reshape(10, 10, 2), 0.8 * self.cell[1]
        lefts = self.places[:, 0] - (self.cell[0] / 2 + 0.32, 0)
        self.heads = np.array([lefts, self.places[0] + (0, self.cell[1])])
        rules = frames(self.places, self.cell, width=1).at_depth(Depth.GRID)
        self.blank = Figure(rules, ink([NEAT, NEAT], self.heads, self.side))

    def answers(self, where: NDArray[np.bool_], color: str | None = None) -> Figure:
        chosen = zip(ANSWERS[where], self.places[where], strict=True)
        return Figure(*(Formula(str(answer), BODY, color).place(at) for answer, at in chosen))

    def lit(self, values: Floats, color: str) -> Figure:
        return tiles(values, self.centre, self.size, color)

    def worked(self, values: Floats, color: str) -> Figure:
        """Shades and numbers, for whole values up to 2."""
        inks = {-1: current_theme().second, 0: current_theme().muted}
        pairs = zip(map(round, values.flat), self.places.reshape(-1, 2), strict=True)
        texts = (Formula(number(n), BODY, inks.get(n)).place(at) for n, at in pairs)
        return Figure(shaded(self.places, self.cell, 0.2 * values, color), *texts)

    def ringed(self, index: Any, color: str = "") -> Figure:
        return frames(self.places[index], self.cell, color or current_theme().ink, 5)


def weighted(added: float, color: str) -> Figure:
    """The table of the next unit to be added, and its weight in nine's score."""
    unit = ORDER[min(int(added), len(ORDER) - 1)]
    weight = Formula(f"times {number(TO_NINE[unit], 1)}", LARGE).place((-0.7, -0.25))
    return Figure(tiles(SECOND[unit], (-4.2, -0.25), 4.7, color), weight)


class Probe:
    """A first-layer unit, wired to two pictures, which `show` changes."""

    def __init__(self, table: AdditionTable, first: tuple[int, int], color: str) -> None:
        self._turn, self._sums = Knob(0), [(READER, first, NEAT[[*first]])]
        self._color, places = color, [(-5.15, 1.3), (-2.15, 1.3)]
        self.wires = lines([(at, (-3.65, -1.15)) for at in cells(places, 2.8)], color, 1).faded()
        self.unit = unit_icons((-3.65, -1.9), 0.75, color)
        self.pictures = Live(lambda: digit(self._now()[2], places, 2.8))
        self.readings = Live(self._value), Live(lambda: table.ringed(self._now()[1]))

    def show(self, *sums: tuple[int, int, Floats, Floats], unit: int = READER) -> Paced:
        """An animation through these sums, each as its two digits and their pictures."""
        self._sums += [(unit, (a, b), np.array(pictures)) for a, b, *pictures in sums]
        return self._turn.to(len(self._sums) - 1, rate_func=linear)

    def _now(self) -> tuple[int, tuple[int, int], Floats]:
        return self._sums[int(np.ceil(self._turn.value - 1e-6))]

    def _value(self) -> Figure:
        value = round(reading(self._now()[0], *self._now()[2])[0], 1)
        lamp = area([arc((-3.65, -1.9), 0.75)], self._color, min(value / 20, 0.45))
        state = label("on" if value else "off", size=HUGE).place((-5.3, -1.9))
        amount = Formula(number(value, 1), HUGE, self._color).place((-2.55, -1.9), "left")
        return Figure(lamp.at_depth(Depth.BACKING), state, amount)


class Layer:
    """The first layer's tables, which `sorting` takes to the side that each watches."""

    def __init__(self, color: str) -> None:
        self.sorting, self.order = Knob(0), np.lexsort((FAVOURITES, SIDES))
        self._mixed, self.sorted = grid(UNDER_HEADLINE, 3, 8), np.zeros((len(FIRST), 2))
        rows = 3 if max((SIDES < 0).sum(), (SIDES > 0).sum()) <= 12 else 4
        self.side = min(1.3, UNDER_HEADLINE.height / rows - 0.6)
        slots = UNDER_HEADLINE.inset(top=-0.2, bottom=0.25).columns(4, 1, 4, gap=0.15)
        for side, slot in zip((-1, 0, 1), slots, strict=True):
            units = self.order[SIDES[self.order] == side]
            self.sorted[units] = grid(slot, *((rows, 4) if side else (len(units), 1)))[: len(units)]
        self.tiles = [Live(partial(self._tile, unit, color)) for unit in range(len(FIRST))]

    def favourites(self, side: int) -> Figure:
        """Under each reader, the digit for which it is brightest."""
        places = self.sorted[side == SIDES] - (0, self.side / 2 + 0.28)
        return ink(NEAT[FAVOURITES[side == SIDES]], places, 0.42)

    def _tile(self, unit: int, color: str) -> Figure:
        # The tiles shrink for their journeys, and set off in turn, so that few of them meet.
        done, turn = self.sorting.value, self.order.argsort()[unit] / len(FIRST)
        share, small = smoothstep(4 * done - 0.4 - 2.2 * turn), smoothstep(8 * min(done, 1 - done))
        place = self._mixed[unit] + share * (self.sorted[unit] - self._mixed[unit])
        side = (1.5 + share * (self.side - 1.5)) * (1 - 0.4 * small)
        return tiles(FIRST[unit], place, side, color)
