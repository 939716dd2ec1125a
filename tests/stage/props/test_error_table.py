from netlecture.stage import Box
from netlecture.stage.props.error_table import error_table


def test_each_later_row_shows_the_factor_by_which_the_error_fell():
    _, first, second = error_table(Box(0, 5, -3, 3), [2, 4], [0.333, 0.09])
    assert [cell.name for cell in first] == ["2", "approx 0.33"]
    assert [cell.name for cell in second] == ["4", "approx 0.09", "div 3.7"]
