from netlecture.stage import Box
from netlecture.stage.props.depth_diagram import DepthDiagram
from netmath import random_network


def test_depth_counts_and_spans_the_hidden_layers_only():
    diagram = DepthDiagram(random_network([2, 4, 4, 4, 1], seed=0), Box(-3, 3, -3, 3))
    span, label = diagram.depth_mark
    columns = [diagram.inputs, *(layer[1] for layer in diagram.layers)]
    covered = [span.get_left()[0] < column.get_x() < span.get_right()[0] for column in columns]
    assert covered == [False, True, True, True, False]
    assert (label.name, diagram.width_mark[1].name) == ("depth K = 3", "width D = 4")
