from itertools import combinations, product

import numpy as np
import pytest

import netmath as nm

XS = np.arange(9.0)


def least_loss_of_all(ys, units):
    hinges = [np.maximum(facing * (XS - at), 0) for facing, at in product((1, -1), XS)]
    designs = (np.column_stack([*some, np.ones(9)]) for some in combinations(hinges, units))
    return min(np.mean((one @ np.linalg.lstsq(one, ys)[0] - ys) ** 2) for one in designs)


@pytest.mark.parametrize("seed", range(5))
def test_the_search_finds_what_trying_every_choice_finds(seed):
    ys = np.random.default_rng(seed).normal(size=9).cumsum()
    for units, fit in enumerate(nm.fit_joints((XS, ys), 3), 1):
        assert fit.widths == (units,)
        assert np.mean((fit(XS) - ys) ** 2) == pytest.approx(least_loss_of_all(ys, units))


def test_it_recovers_hinges_that_face_both_ways():
    hidden = nm.shallow([(2.5, -1), (-5.5, 1)], (4, 3, -2))
    found = nm.fit_joints((XS, hidden(XS)), 2, places=XS[:-1] + 0.5)[-1]
    assert found([-10, 20]) == pytest.approx(hidden([-10, 20]))


def test_what_it_cannot_do_is_refused():
    with pytest.raises(ValueError, match="only 8 units"):
        nm.fit_joints((XS, XS**2), 9)
    with pytest.raises(ValueError, match="fewer places"):
        nm.fit_joints((np.arange(5000), np.arange(5000)), 2)
    with pytest.raises(ValueError, match="one input"):
        nm.fit_joints(nm.datasets.xor(), 1)


def test_bias_variance_and_noise_add_up_to_the_error_on_every_record():
    xs = np.repeat(XS, 6)
    ys = abs(xs - 3) ** 1.5 + np.random.default_rng(0).normal(size=54)
    widths = nm.refit_records((xs, ys), 8, repeats=30)
    for refits in widths:
        measured = np.mean([(network(xs) - ys) ** 2 for network in refits.networks])
        assert refits.expected_error == pytest.approx(measured)
        between = np.linspace(0, 8, 50)
        mean = np.mean([network(between) for network in refits.networks], axis=0)
        assert refits.average(between) == pytest.approx(mean)
    records = set(zip(xs, ys, strict=True))
    for data in widths[0].datasets:
        assert data.inputs[:, 0].tolist() == XS.tolist()
        assert set(zip(XS, data.targets[:, 0], strict=True)) <= records
    errors = [refits.training_error for refits in widths]
    assert errors == sorted(errors, reverse=True) and errors[-1] == pytest.approx(0)
