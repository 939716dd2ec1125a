from itertools import combinations

from netlecture.stage import Box
from netlecture.stage.props.control_panel import ControlPanel
from netmath.experiments.parameters import START

SLOT = Box(-6.5, 0, -3, 2.7)


def test_no_two_sliders_overlap():
    sliders = ControlPanel(SLOT, START).sliders
    assert sliders.keys() == START.keys()
    for pair in combinations(sliders.values(), 2):
        one, other = (slider.get_all_points()[:, :2] for slider in pair)
        assert ((one.max(0) < other.min(0)) | (other.max(0) < one.min(0))).any()


def test_a_turn_undoes_the_one_before():
    panel = ControlPanel(SLOT, START)
    for changes in ({"ϕ0": 1.0}, {"θ31": 0.5}):
        for move in panel.turn(changes):
            move.begin()
            move.finish()
    assert panel.values() == {**START, "θ31": 0.5}
