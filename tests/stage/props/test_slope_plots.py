import numpy as np
import pytest

from netlecture.stage import Box
from netlecture.stage.props.slope_plots import SlopePlots
from netmath import sigmoid

PLOTS = SlopePlots(Box(-6, 6, -3, 3), {sigmoid: "#FFFFFF"})


def test_the_tangent_keeps_its_length_as_it_turns():
    ends = [PLOTS.rider(sigmoid, z)[0][0].points[[0, -1]] for z in (0, 2)]
    steep, shallow = (np.linalg.norm(end - start) for start, end in ends)
    assert steep == pytest.approx(shallow)


@pytest.mark.parametrize(("z", "text"), [(0, "= 0.25"), (4, "≈ 0.02")])
def test_the_reading_says_when_it_is_rounded(z, text):
    assert PLOTS.rider(sigmoid, z)[-1].name == text
