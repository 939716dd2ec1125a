from netlecture.stage import Box
from netlecture.stage.props.hinge_sum import hinge_line, worked_line
from netmath.experiments.hinges import TENT

SLOT = Box(-6, 0, -3, 1)


def test_the_working_is_exact_as_shown():
    assert worked_line(SLOT, TENT, -0.94).name == "= 1 − 2 dot @h1(0.9) − 3 dot @h2(0) = −0.8"


def test_a_weight_passing_through_zero_is_never_minus_zero():
    assert hinge_line(SLOT, TENT, 0, -0.04).name.startswith("+ med 0 ")
