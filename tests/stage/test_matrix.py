import numpy as np
import pytest
from pytest import approx

from netlecture.stage import Formula
from netlecture.stage.components.matrix import Matrix, bracket, in_a_row
from netlecture.theme import rgb


def test_numbers_line_up_on_the_right_inside_the_brackets():
    matrix = Matrix([[1, -20], [-1, 0]]).place((2, 1))
    assert matrix.entry(0, 1).name == "−20"
    for column in (0, 1):
        top, bottom = matrix.column(column)
        assert top.get_right()[0] == approx(bottom.get_right()[0])
        assert top.get_bottom()[1] > bottom.get_top()[1]
    assert matrix.column(0).get_right()[0] < matrix.column(1).get_left()[0]
    assert (matrix.width, matrix.height) == approx((matrix.brackets.width, matrix.brackets.height))
    assert matrix.get_center() == approx([2, 1, 0])


def test_a_flat_list_is_a_column():
    matrix = Matrix(["x_1", "x_2", "x_3"])
    assert (matrix.n_rows, matrix.n_columns) == (3, 1)


def test_a_fixed_width_keeps_entries_still():
    one, other = (Matrix([[first, 1]], widest="−8") for first in (1, -8))
    assert one.entry(0, 1).get_center() == approx(other.entry(0, 1).get_center())


def test_colours_broadcast_over_columns_or_rows():
    red, blue = "#FF0000", "#0000FF"
    for colors, expected in (([red, blue], blue), ([[red], [blue]], red)):
        entry = Matrix(np.eye(2), colors=colors).entry(0, 1)
        assert entry[0].fill_rgbas[0, :3] == approx(rgb(expected))


@pytest.mark.parametrize("entries", [[], 3, np.ones((2, 2, 2))])
def test_other_shapes_are_refused(entries):
    with pytest.raises(ValueError, match="rows and columns"):
        Matrix(entries)


def test_a_row_is_centred_with_even_gaps():
    row = in_a_row([Matrix([1, 2]), Formula("+"), bracket(2)], (1, -1), gap=0.3)
    assert row.get_center() == approx([1, -1, 0])
    assert [row[i + 1].get_left()[0] - row[i].get_right()[0] for i in (0, 1)] == approx([0.3, 0.3])
