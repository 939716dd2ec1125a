import numpy as np
import pytest

from netlecture.stage import Box
from netlecture.stage.props.unit_grid import unit_grid


def test_layers_run_across_and_units_run_down():
    is_on = np.zeros((4, 2), bool)
    is_on[3, 0] = True
    discs, rings = unit_grid(is_on, Box(0, 4, 0, 2), "#FFFFFF")
    assert discs.get_center() == pytest.approx([3.5, 1.5, 0])
    assert len(rings.points) == 7 * len(discs.points)
