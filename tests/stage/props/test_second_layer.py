from netlecture.stage import Knob
from netlecture.stage.layout import STAGE
from netlecture.stage.props.second_layer import SecondLayer


def test_clipping_takes_away_the_marks_of_joints_below_zero():
    clipped = Knob(0)
    layer = SecondLayer(STAGE, Knob(1), clipped)

    def gone():
        return [[dot.width < 1e-9 for dot in marks.snapshot()] for marks in layer.marks]

    assert not any(map(any, gone()))
    clipped.value = 1
    assert gone() == [[False, False, False], [False, True, False], [False, False, True]]
    assert [len(crosses) for crosses in layer.lost] == [0, 1, 1]
