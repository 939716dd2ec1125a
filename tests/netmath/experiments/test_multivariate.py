import numpy as np
import oracle
import pytest
from pytest import approx

import netmath as nm
from netmath.experiments import multivariate as experiment
from netmath.experiments.multivariate import NETWORK, SECOND_OUTPUT

POINTS = np.random.default_rng(0).uniform(-1, 1, (50, 2))


@pytest.mark.parametrize("network", [NETWORK, SECOND_OUTPUT])
def test_three_creases_make_seven_facets(network):
    cells = oracle.cells([(w.tolist(), b.tolist()) for w, b in network.layers], [(-1, 1)] * 2)
    assert oracle.linear_region_count(cells) == len(nm.partition(network)) == 7
    assert len({pattern for _, pattern, _ in cells}) == 7


def test_the_outputs_differ_but_share_their_creases():
    assert abs(NETWORK(POINTS) - SECOND_OUTPUT(POINTS)).max() > 1
    one, other = (nm.partition(network).creases.segments for network in (NETWORK, SECOND_OUTPUT))
    assert one == approx(other)


def test_clipping_goes_from_the_plane_to_the_unit():
    plane = -0.3 + POINTS[:, :1] + 0.3 * POINTS[:, 1:]
    assert experiment.clipped_unit(0, 0)(POINTS) == approx(plane)
    assert experiment.clipped_unit(0, 1)(POINTS) == approx(np.maximum(plane, 0))


def test_each_added_unit_brings_its_crease():
    sums = [experiment.partial_sum([1] * added + [0] * (3 - added)) for added in range(4)]
    assert [len(nm.partition(network)) for network in sums] == [1, 2, 4, 7]
    assert sums[0](POINTS) == approx(NETWORK.layers[1].biases[0])
    assert sums[-1](POINTS) == approx(NETWORK(POINTS))


def test_the_larger_network_has_twenty_parameters():
    assert experiment.THREE_INPUTS.n_parameters == 3 * (3 + 1) + 2 * (3 + 1) == 20
