from pytest import approx

from netlecture.stage import Box
from netlecture.stage.props.chain import Chain
from netmath import shallow

FIRST, SECOND = shallow([(0, 1), (1, 1)], (0, 2, -3)), shallow([(0, 4)] * 3, (0, 1, 1, 1))


def test_the_diagrams_share_a_node_that_every_route_passes():
    chain = Chain(FIRST, SECOND, Box(-6, 6, -2, 2), 0.5)
    assert chain.first.centre(2) == approx(chain.second.centre(0))
    start, middle, _, end = chain.route(1, 2, "#FFFFFF").get_anchors()
    assert start == approx(chain.first.centre(1, 1))
    assert middle == approx(chain.second.centre(0))
    assert end == approx(chain.second.centre(1, 2))
    into, out = chain.weight_labels()
    assert [label.name for label in into + out] == ["2", "−3", "4", "4", "4"]
