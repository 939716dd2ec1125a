from itertools import pairwise

import pytest

from netlecture.stage.components.legend import Key, legend

KEYS = [Key("one", "#FFFFFF"), Key("two", "#FFFFFF", "dashed"), Key("three", "#FFFFFF", "ring")]


def test_a_row_is_centred_level_and_in_order():
    row = legend(KEYS, (2, -1))
    parts = [part for entry in row for part in entry]
    assert row.get_center()[0] == pytest.approx(2)
    assert [sample.get_center()[1] for sample, _ in row] == pytest.approx([-1] * 3)
    assert all(a.get_right()[0] < b.get_left()[0] for a, b in pairwise(parts))


@pytest.mark.parametrize("size", [28, 46])
def test_a_stack_lines_up_its_texts_without_overlap(size):
    first, second, third = legend(KEYS, (0, 0), stacked=True, size=size)
    assert second[1].get_left()[0] == pytest.approx(third[1].get_left()[0])
    assert first.get_bottom()[1] > second.get_top()[1]
    assert second[0].get_center()[1] == pytest.approx(0)


def test_no_keys_is_an_error():
    with pytest.raises(ValueError, match="at least one key"):
        legend([], (0, 0))
