import pytest

import netmath as nm
from netlecture.stage import Box
from netlecture.stage.props.gradient_chain import GradientChain


@pytest.fixture
def chain():
    return GradientChain(Box(-6, 6, -3, 3), 10)


def test_each_bar_stands_over_its_layer(chain):
    bar = chain.bars([0, 0, 0.25], "#FFFFFF")
    top = bar.points[bar.points[:, 1] > bar.get_top()[1] - 1e-9]
    assert (top[:, 0].min() + top[:, 0].max()) / 2 == pytest.approx(chain.centre(2)[0])
    assert bar.height == pytest.approx(chain.plot.box.height / 4)


def test_an_icon_fits_inside_its_circle(chain):
    icon, (_, circle) = chain.icon(3, nm.relu, "#FFFFFF"), chain.link(3)
    distances = ((icon.points - circle.get_center()) ** 2).sum(axis=1) ** 0.5
    assert distances.max() < circle.width / 2
