import numpy as np
import pytest
from pytest import approx

from netmath import as_piecewise
from netmath.examples import TEN_PARAMETERS
from netmath.experiments import parameters as settings
from netmath.experiments.parameters import DOMAIN, active_side, crossing, network_with

XS = np.linspace(*DOMAIN, 201)


def sampled_joints(changes):
    """Found from second differences, so joints must lie on the grid."""
    return XS[1:-1][abs(np.diff(network_with(changes)(XS), 2)) > 1e-9]


def change(changes):
    return network_with(changes)(XS) - TEN_PARAMETERS(XS)


@pytest.mark.parametrize(
    ("changes", "shift"), [({}, 0), (settings.RAISED, 1.2), (settings.LOWERED, -1.2)]
)
def test_the_offset_only_shifts_the_graph(changes, shift):
    assert change(changes) == approx(shift)


@pytest.mark.parametrize("changes", [settings.SHARPER, settings.GENTLER])
def test_a_weight_sets_the_bend_and_swings_the_active_side_only(changes):
    assert np.array_equal(abs(change(changes)) > 1e-9, XS > 1)
    slopes = as_piecewise(network_with(changes), DOMAIN).slopes
    assert slopes[2] - slopes[1] == approx(changes["ϕ2"])


@pytest.mark.parametrize(
    ("changes", "joints"),
    [
        (settings.NEARER, [0.5, 0.75, 1]),
        (settings.STEEPER, [0.5, 0.75, 1]),
        (settings.MIRRORED, [0.5, 1, 1.5]),
        (settings.OUTSIDE, [0.5, 1]),
        (settings.COINCIDING, [0.5, 1]),
        (settings.SILENCED, [0.5, 1.5]),
        (settings.ANOTHER, [0.4, 1.1, 1.6]),
    ],
)
def test_where_the_joints_go(changes, joints):
    assert sampled_joints(changes) == approx(joints)
    assert as_piecewise(network_with(changes), DOMAIN).n_regions == len(joints) + 1


def test_a_joint_outside_the_domain_is_still_on_the_line():
    assert as_piecewise(network_with(settings.OUTSIDE)).joints[-1] == approx(2.25)


def test_a_level_line_has_no_crossing():
    assert crossing(1.2, -1.6) == approx(0.75)
    assert crossing(1, 0) is None


@pytest.mark.parametrize(
    "line", [(1.2, -0.8), (-1.2, 0.8), (3, -1), (-3, 1), (1, 0), (-1, 0), (0, 0)]
)
def test_the_active_side_is_where_the_line_is_positive(line):
    (offset, slope), xs = line, XS[:-1] + 0.005
    low, high = active_side(offset, slope, DOMAIN)
    assert np.array_equal((xs > low) & (xs < high), offset + slope * xs > 0)
