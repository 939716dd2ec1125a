import pytest
from pytest import approx

from netlecture.stage.layout import Box
from netlecture.stage.props.wide_layer import WideLayer


@pytest.mark.parametrize("count", [2, 63])
def test_it_fills_its_slot_with_a_dot_and_two_edges_for_each_unit(count):
    layer = WideLayer(count, Box(-1, 5, 0, 2), "#FFFFFF")
    assert (layer.width, layer.height) == approx((6, 2))
    assert len(layer.units.get_subpaths()) == count
    assert layer.wiring[0].get_num_curves() == 2 * count
    assert layer.units.height == approx(2)
