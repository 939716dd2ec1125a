import numpy as np
from pytest import approx

from netlecture.stage.layout import STAGE
from netlecture.stage.props.score_chart import ScoreChart


def test_the_curve_and_the_tally_stop_at_the_same_score():
    chart = ScoreChart(STAGE, np.array([3, 5, 8, 10]), 10, "t")
    curve, tally = chart.up_to(2.2)
    assert curve.get_end() == approx(chart.point(2, 8))
    assert tally.name == "8 of 10"
