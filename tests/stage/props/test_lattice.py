import numpy as np
import pytest

from netlecture.stage import Box
from netlecture.stage.props.lattice import lattice


@pytest.mark.parametrize("dimensions", [1, 2, 3])
def test_each_dimension_multiplies_the_points(dimensions):
    walls = lattice(Box(-3, 3, -3, 3), 4, dimensions)[1:]
    centres = [marker.mean(axis=0) for wall in walls for marker in wall.get_subpaths()]
    assert len(np.unique(np.round(centres, 6), axis=0)) == 4**dimensions
