from pytest import approx

from netlecture.stage import Knob, Live, PointKnob, derived, dots


class Seesaw:
    def __init__(self):
        self.side, self.left, self.right = Knob(0), Knob(1), PointKnob((2, 0))
        self.workings = 0

    @property
    @derived
    def weight(self):
        self.workings += 1
        return self.right.value[0] if self.side.value else self.left.value

    @derived
    def moment(self, arm):
        return arm * self.weight


def test_it_is_worked_out_again_only_when_a_knob_that_it_read_has_moved():
    seesaw = Seesaw()
    assert [seesaw.weight, seesaw.weight] == [1, 1]
    seesaw.right.value = (3, 0)
    assert (seesaw.weight, seesaw.workings) == (1, 1)
    seesaw.side.value = 1
    assert (seesaw.weight, seesaw.workings) == (3, 2)
    seesaw.right.value = (4, 0)
    assert (seesaw.weight, seesaw.workings) == (4, 3)


def test_each_owner_and_each_argument_has_its_own_result():
    one, other = Seesaw(), Seesaw()
    other.left.value = 5
    assert [one.moment(2), one.moment(3), other.moment(2)] == [2, 3, 10]


def test_a_picture_follows_the_knobs_whether_or_not_it_was_the_first_to_ask():
    seesaw = Seesaw()
    pictures = [Live(lambda: dots((seesaw.moment(2), 0))) for _ in range(2)]
    for value in (3, -1):
        seesaw.left.value = value
        assert [picture.update(0).get_x() for picture in pictures] == approx([2 * value] * 2)
    assert seesaw.workings == 3
