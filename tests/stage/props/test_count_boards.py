from netlecture.stage import Box
from netlecture.stage.props.count_boards import GrowthChart, RegionSum
from netmath import partition
from netmath.experiments.shallow_limits import STAR, crossings

LEFT, RIGHT = Box(-6, 6, -3, 3).columns(1, 1)


def test_the_terms_add_up_to_the_regions_that_are_there():
    board = RegionSum(RIGHT, partition(STAR), crossings())
    assert [term[0].name for term in board.terms] == ["1", "5", "10"]
    assert board.total.name == "= 16"


def test_the_chart_reads_out_both_counts():
    *_, regions, parameters = GrowthChart(LEFT, RIGHT, 10, 50).up_to(50)
    assert (regions.name, parameters.name) == ("13,432,735,556", "601")
