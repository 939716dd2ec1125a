from netlecture.stage import Box
from netlecture.stage.props.truth_table import TruthTable
from netmath import datasets

TABLE = TruthTable(Box(0, 6.4, -2.3, 2.7), datasets.xor())


def test_verdicts_compare_each_answer_with_its_row():
    marks = TABLE.verdicts([False, True, True, True])
    assert [mark.name for mark in marks] == ["tick", "tick", "tick", "cross", "3 of 4 right"]


def test_two_more_columns_fit_between_the_markers_and_the_end_of_the_rule():
    one, two = (TABLE.column("h_1", [0, 1, 1, 0], shift=shift)[0] for shift in (-0.5, 0.5))
    edges = [TABLE.markers[0].get_right(), one.get_left(), one.get_right(), two.get_left()]
    across = [point[0] for point in (*edges, two.get_right(), TABLE.header.get_right())]
    assert across == sorted(across)
