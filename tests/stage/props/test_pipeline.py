import numpy as np

from netlecture.stage.props.pipeline import pipeline


def test_results_follow_their_arrows_and_are_marked_when_rounded():
    start, *steps = pipeline(["negate", "invert"], [3, -3, -1 / 3], np.zeros(3), "#FFFFFF")
    assert [result.name for _, _, result in steps] == ["−3", "≈ −0.33"]
    assert start.get_right()[0] < steps[0].get_left()[0]
    assert all(arrow.get_right()[0] < result.get_left()[0] for arrow, _, result in steps)
