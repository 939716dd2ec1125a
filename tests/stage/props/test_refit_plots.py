from pytest import approx

from netlecture.stage.layout import STAGE
from netlecture.stage.props.refit_plots import ErrorChart, meter, side_by_side


def test_the_parts_of_a_stack_stand_on_each_other():
    chart = ErrorChart(STAGE, (0, 5), (0, 1))
    bars = chart.stack(2, {"noise": 0.1, "variance": 0.2, "bias": 0.4}).values()
    levels = chart.point(2, [0, 0.1, 0.3, 0.7])[:, 1]
    assert [bar.get_bottom()[1] for bar in bars] == approx(levels[:-1])
    assert [bar.get_top()[1] for bar in bars] == approx(levels[1:])


def test_meters_share_one_scale():
    assert meter("bias", 0.3, STAGE)[0].width == approx(3 * meter("variance", 0.1, STAGE)[0].width)


def test_plots_side_by_side_are_one_size_and_fill_most_of_the_slot():
    widths = [plot.box.width for plot in side_by_side(STAGE, 3)]
    assert widths == approx([widths[0]] * 3)
    assert sum(widths) > 0.85 * STAGE.width
