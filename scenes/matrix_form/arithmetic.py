"""The first layer in numbers: two sums, their matrix, and one multiplication."""

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage import *

from .facts import BIASES, INPUT, PAIRS, PRODUCT, WEIGHTS

SIZE, LEVEL = 84, 0.1
INPUTS, UNITS = ["x_1", "x_2"], ["first", "second"]


def by_unit(entries: ArrayLike, x: float, y: float = LEVEL, size: float = SIZE) -> Matrix:
    """A matrix or a vector, each of whose rows is in its unit's colour."""
    return Matrix(entries, size, [[current_theme().unit(row)] for row in range(2)]).place((x, y))


def of_inputs(entries: ArrayLike, x: float, y: float = LEVEL, size: float = SIZE) -> Matrix:
    return Matrix(entries, size, current_theme().accent).place((x, y))


def written_sum(unit: int, y: float) -> Figure:
    """A bias, a weight, an input, a weight and an input, in line with the other unit's."""
    one, other = (f"{'-' if n < 0 else '+'} med {abs(n):g}" for n in WEIGHTS[unit])
    texts = number(BIASES[unit]), one, INPUTS[0], other, INPUTS[1]
    own, accent = current_theme().unit(unit), current_theme().accent
    terms = zip(texts, (own, own, accent, own, accent), (0.8, 2.5, 3.5, 5.3, 6.3), strict=True)
    return Figure(*(Formula(text, 72, color).place((x, y), "right") for text, color, x in terms))


def product_line(x: float, y: float, size: float) -> tuple[Matrix, Matrix, Formula, Matrix]:
    places = x + np.array([-1.6, 1.4, 3, 4.6]) * size / SIZE
    matrix, vector = by_unit(WEIGHTS, places[0], y, size), of_inputs(INPUT, places[1], y, size)
    equals = Formula("=", size).place((places[2], y))
    return matrix, vector, equals, by_unit(PRODUCT, places[3], y, size)


def opened(matrix: Matrix) -> Matrix:
    """The matrix, with room between its rows for a tipped vector."""
    matrix.row(0).shift((0, 0.4, 0))
    matrix.row(1).shift((0, -0.4, 0))
    matrix.brackets.stretch(1.26, 1)
    return matrix


def working(row: int) -> Formula:
    one, other = (number(n) if n > 0 else f"({number(n)})" for n in PAIRS[row])
    source = f"@left({one}) + @right({other}) = @total({number(PRODUCT[row])})"
    return Formula(source, SIZE, current_theme().unit(row)).place((-4.4, -2.5), "left")


def lying(vector: Matrix, row: Figure, y: float) -> Figure:
    """Copies of the vector's entries, in line with the row's."""
    pairs = zip(vector.entries, row, strict=True)
    return Figure(*(one.copy().move_to((under.get_x(), y, 0)) for one, under in pairs))
