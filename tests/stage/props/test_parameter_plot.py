from pytest import approx

from netlecture.stage import Box
from netlecture.stage.props.control_panel import ControlPanel
from netlecture.stage.props.parameter_plot import ParameterPlot
from netmath.experiments.parameters import START


def view_with(changes):
    return ParameterPlot(Box(0, 6.5, -3, 2.7), ControlPanel(Box(-6, 0, -3, 2.7), START | changes))


def test_a_lane_starts_below_its_joint():
    view = view_with({"θ20": -1.5})
    (_, bar, _), (_, joint) = view.lane(2), view.marker(2)
    assert bar.points[0, 0] == approx(joint.get_x()) == view.plot.point(1.5, 0)[0]


def test_a_unit_without_weight_has_no_joint():
    assert not view_with({"ϕ2": 0}).marker(2).family_members_with_points()
