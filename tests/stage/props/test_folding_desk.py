import numpy as np
from pytest import approx

from netlecture.stage import Box
from netlecture.stage.props.folding_desk import FoldingDesk
from netmath.experiments.composition import BOTH, FIRST, SECOND


def desk(folded):
    made = FoldingDesk(Box(-2, 7, -2, 3), FIRST, BOTH)
    made.folded.value = folded
    return made


def test_folded_inputs_lie_under_their_output_on_the_plot_above():
    folded, xs = desk(1), np.linspace(-1, 1, 17)
    assert folded.strip().point(xs)[:, 0] == approx(folded.plot_above().point(FIRST(xs), 0)[:, 0])


def test_pressing_moves_the_graph_straight_down_onto_every_sheet():
    folded = desk(1)
    graph = folded.plot_above().graph(SECOND)
    for move in folded.pressing(graph, folded.drawing()):
        assert move.mobject.points[:, 0] == approx(move.target_mobject.points[:, 0])


def test_the_unfolded_drawing_names_its_joints_and_numbers_its_regions():
    flat = desk(0)
    joints = [label.name for _, label in flat.joint_marks()]
    assert joints == ["−0.8", "−0.65", "−0.5", "−0.2", "0.1", "0.5", "0.7", "0.85"]
    assert [label.name for _, label in flat.region_numbers()] == list("123456789")
