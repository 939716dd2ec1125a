"""The first layer in numbers: two sums, their matrix, and one multiplication."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *

from .facts import BIASES, INPUT, PAIRS, PRODUCT, WEIGHTS

SIZE, LEVEL, OVERHEAD = 84, 0.1, 2.1
INPUTS, UNITS = ["x_1", "x_2"], ["first", "second"]


def by_unit(entries: ArrayLike, x: float, y: float = LEVEL, size: float = SIZE) -> Matrix:
    """A matrix or a vector, each of whose rows is in its unit's colour."""
    return Matrix(entries, size, [[current_theme().unit(row)] for row in range(2)]).place((x, y))


def of_inputs(entries: ArrayLike, x: float, y: float = LEVEL, size: float = SIZE) -> Matrix:
    return Matrix(entries, size, current_theme().accent).place((x, y))


def written_sum(unit: int, y: float) -> Figure:
    """A weight, an input, a weight, an input and a bias, in line with the other unit's."""
    (one, other), theme = WEIGHTS[unit], current_theme()
    added, bias = (f"{'-' if n < 0 else '+'} med {abs(n):g}" for n in (other, BIASES[unit]))
    texts = number(one), INPUTS[0], added, INPUTS[1], bias
    colors = [theme.unit(unit), theme.accent] * 3
    terms = zip(texts, colors, (0.5, 1.5, 3.3, 4.3, 6), strict=False)
    return Figure(*(Formula(text, 72, color).place((x, y), "right") for text, color, x in terms))


def product_line(x: float, y: float, size: float) -> Figure:
    places = x + np.array([-1.5, 0.4, 1.35, 2.3]) * size / HUGE
    matrix, vector = by_unit(WEIGHTS, places[0], y, size), of_inputs(INPUT, places[1], y, size)
    equals = Formula("=", size).place((places[2], y))
    return Figure(matrix, vector, equals, by_unit(PRODUCT, places[3], y, size))


class Tipping:
    """A vector's entries, which rise (to 1), tip over (to 2), and come down at `places` (to 3)."""

    def __init__(self, vector: Matrix, places: ArrayLike, progress: float) -> None:
        self.progress, self.places = Knob(progress), PointKnob(places)
        self._entries = vector.entries
        self.picture = Live(self._drawn)

    def _drawn(self) -> Figure:
        rise, tip, fall = (smoothstep(self.progress.value - stage) for stage in range(3))
        starts = np.array([entry.get_center()[:2] for entry in self._entries])
        raised = starts + (0, OVERHEAD - starts[1, 1])
        lying = self.places.value * (1, 0) + (0, OVERHEAD)
        points = starts + rise * (raised - starts) + tip * (lying - raised)
        pairs = zip(self._entries, points + fall * (self.places.value - lying), strict=True)
        return Figure(*(entry.copy().move_to((x, y, 0)) for entry, (x, y) in pairs))


class RoomyMatrix(Matrix):
    """The weights, with room beside each for the input that it multiplies."""

    def __init__(self) -> None:
        colors = [[current_theme().unit(row)] for row in range(2)]
        super().__init__(WEIGHTS, SIZE, colors, widest="-1 times 3 thick")
        Figure(*self.place((-3, LEVEL)).entries).shift((-1.6, 0, 0))

    def gaps(self, row: int, gap: float = 1.2) -> list[tuple[float, float]]:
        return [(entry.get_right()[0] + gap, entry.get_y()) for entry in self.row(row)]

    def times(self, row: int) -> Figure:
        return Figure(*(Formula("times", 66).place(point) for point in self.gaps(row, 0.5)))

    def working(self, row: int) -> list[Formula]:
        """Outside the matrix: the row's two products, then a plus, an equals and the total."""
        (one, _), (other, _) = self.gaps(row, 0.4)
        products = [number(n) if n > 0 else f"({number(n)})" for n in PAIRS[row]]
        texts = [*products, "+", "=", number(PRODUCT[row])]
        places = zip(texts, (one, other, (one + other) / 2 - 0.2, 2, 4.9), strict=True)
        y, color = LEVEL + 2.15 * (1 - 2 * row), current_theme().unit(row)
        return [Formula(text, SIZE, color).place((x, y)) for text, x in places]
