import numpy as np
import pytest
from pytest import approx

from netmath.experiments import reuse
from netmath.experiments.reuse import DEPTH

XS = np.linspace(0, 1, 1025)
DEPTHS = range(1, DEPTH + 1)


def sawtooth(k, x):
    return 1 - abs(2 * (x * 2 ** (k - 1) % 1) - 1)


@pytest.mark.parametrize("k", DEPTHS)
def test_each_layer_doubles_the_triangles(k):
    assert reuse.wave(k)(XS) == approx(sawtooth(k, XS))
    assert reuse.triangles(k) == 2 ** (k - 1)


@pytest.mark.parametrize("k", DEPTHS)
def test_stretching_and_folding_turn_one_wave_into_the_next(k):
    xs, before = reuse.folding_wave(k, 0, 0).T
    assert before == approx(sawtooth(k - 1, xs) if k > 1 else xs)
    assert reuse.folding_wave(k, 1, 0)[:, 1] == approx(2 * before)
    assert reuse.folding_wave(k, 1, 1)[:, 1] == approx(sawtooth(k, xs))


@pytest.mark.parametrize("depth", [0, 0.5, 1, 2.25, DEPTH])
def test_the_estimate_is_x_less_the_scaled_waves(depth):
    waves = sum(np.clip(depth - k + 1, 0, 1) * sawtooth(k, XS) / 4**k for k in DEPTHS)
    assert reuse.estimate(depth)(XS) == approx(XS - waves)


@pytest.mark.parametrize("k", DEPTHS)
def test_the_magnified_gap_repeats_the_first_arch(k):
    xs, gap = reuse.gap(k, 4**k).T
    along = xs * 2**k % 1
    assert gap == approx(along * (1 - along), abs=1e-9)
    assert reuse.error(k) == approx(4.0 ** -(k + 1))


def test_a_layer_costs_twelve_parameters_while_the_shallow_network_doubles():
    depths = range(1, DEPTH + 3)
    assert [reuse.deep_parameters(k) for k in depths] == [12 * k - 2 for k in depths]
    assert [reuse.shallow_parameters(k) for k in depths] == [3 * 2**k - 2 for k in depths]


def test_scattered_joints_are_more_numbers_than_the_deep_network_has_parameters():
    assert reuse.scattered(0)(XS) == approx(reuse.estimate(DEPTH)(XS))
    rough = reuse.scattered(1)
    assert not np.isclose(rough.joints, reuse.estimate(DEPTH).joints, atol=1e-9, rtol=0).any()
    assert 2 * len(rough.joints) > reuse.deep_parameters(DEPTH)
