import numpy as np
import pytest

import netmath as nm
from netlecture.stage import Box, Plot
from netlecture.stage.props.activation_views import (
    derivative_formula,
    derivative_graph,
    tangent,
    value_formula,
)


@pytest.fixture
def plot():
    return Plot(Box(-4, 4, -2, 2), (-3, 3), (-1, 2))


def test_formulas_show_the_leak():
    assert "0.2 z" in value_formula(nm.leaky(0.2))
    assert "0.2" in derivative_formula(nm.leaky(0.2))


def test_a_jump_in_the_derivative_is_a_gap(plot):
    left, right = derivative_graph(plot, nm.leaky(0.1))
    assert left.points[-1] == pytest.approx(plot.point(0, 0.1), abs=1e-6)
    assert right.points[0] == pytest.approx(plot.point(0, 1), abs=1e-6)


def test_the_tangent_has_the_slope_of_the_curve(plot):
    line, ring = tangent(plot, nm.sigmoid, 0, reach=2)
    assert line.points[[0, -1]] == pytest.approx(plot.point(np.array([-2, 2]), [0, 1]))
    assert ring.get_center() == pytest.approx(plot.point(0, 0.5))


def test_the_tangent_stays_inside_the_axes(plot):
    line, _ = tangent(plot, nm.tanh, 2.9)
    assert line.get_right()[0] == pytest.approx(plot.box.right, abs=1e-5)
