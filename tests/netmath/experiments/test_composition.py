import numpy as np
import pytest

from netmath import as_piecewise, max_shallow_regions, region_bound, sweeps
from netmath.examples import SECOND_FOLD
from netmath.experiments.composition import COMPOSED, DOMAIN, SHORT_REACH, UNITS, reaching, zigzag


def monotone_runs(network):
    """Every joint of these networks is a peak or a trough, so samples can count the regions."""
    rises = np.diff(network(np.linspace(*DOMAIN, 20_001)))
    return 1 + np.count_nonzero(np.diff(np.sign(rises[abs(rises) > 1e-9])))


@pytest.mark.parametrize(("reach", "regions"), [(1, 9), (0.5, 9), (SHORT_REACH, 6), (0.1, 3)])
def test_a_sweep_copies_only_the_joints_that_it_passes(reach, regions):
    network = reaching(reach).then(SECOND_FOLD)
    assert as_piecewise(network, DOMAIN).n_regions == monotone_runs(network) == regions


def test_the_same_sizes_reach_their_bound_of_sixteen():
    best = zigzag(3).then(zigzag(3))
    assert best.sizes == COMPOSED.sizes
    assert sweeps(as_piecewise(zigzag(3), DOMAIN), DOMAIN) == 4
    assert monotone_runs(best) == region_bound(best.sizes) == 16


def test_one_layer_of_the_same_units_reaches_its_bound_of_seven():
    assert zigzag(UNITS).widths == (6,)
    assert monotone_runs(zigzag(UNITS)) == max_shallow_regions(UNITS) == 7
