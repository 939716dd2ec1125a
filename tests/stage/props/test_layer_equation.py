import pytest

from netlecture.stage import Box
from netlecture.stage.props.layer_equation import LayerEquation
from netmath import random_network

NETWORK = random_network([2, 3, 4, 1], seed=0)


@pytest.mark.parametrize(
    ("layer", "shapes", "is_activated"),
    [
        (0, ["3 × 1", "3 × 1", "3 × 2", "2 × 1"], True),
        (2, ["1 × 1", "1 × 1", "1 × 4", "4 × 1"], False),
    ],
)
def test_shapes_and_activation_follow_the_network(layer, shapes, is_activated):
    names = [["h"] * size for size in NETWORK.sizes]
    colors = [["#FFFFFF"] * size for size in NETWORK.sizes]
    equation = LayerEquation(NETWORK, layer, Box(-6, 6, -2, 2), *names[layer : layer + 2], colors)
    assert [shape.name for shape in equation.shapes] == shapes
    assert ("a[" in equation.rule) == is_activated
    assert equation.names.get_bottom()[1] > equation.inputs.get_top()[1]
    assert equation.shapes.get_top()[1] < equation.inputs.get_bottom()[1]
