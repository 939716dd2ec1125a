from collections import Counter
from itertools import product

import numpy as np
import oracle
import pytest
from pytest import approx

import netmath as nm
from netmath.experiments import shallow_limits as experiment
from netmath.experiments.shallow_limits import REUSED, STAR


def test_each_line_adds_as_many_regions_as_its_number():
    assert Counter(split.unit + 1 for split in experiment.splits()) == {n: n for n in range(1, 6)}
    (weights, biases), counts = STAR.layers[0], []
    for n in range(1, 6):
        layers = [(weights[:n].tolist(), biases[:n].tolist()), ([[1] * n], [0])]
        counts.append(len(oracle.cells(layers, [(-1, 1)] * 2)))
    assert counts == [2, 4, 7, 11, 16]


def test_a_split_cuts_off_the_piece_on_its_active_side():
    for split in experiment.splits():
        assert STAR.up_to(0)(split.segment)[:, split.unit] == approx(0)
        assert STAR.up_to(0)(split.piece.mean(axis=0))[split.unit] > 0
        for end in split.segment:
            assert np.linalg.norm(split.piece - end, axis=1).min() == approx(0)


def test_every_pair_of_lines_crosses_once():
    is_on_line = abs(STAR.up_to(0)(experiment.crossings())) < 1e-9
    assert is_on_line.sum(axis=1).tolist() == [2] * 10
    assert len(np.unique(is_on_line, axis=0)) == 10


def test_one_weight_tilts_every_region_where_its_unit_is_on():
    before, after = nm.partition(STAR), nm.partition(experiment.reweighted(1, -0.8))
    has_tilted = abs(before.gradients - after.gradients).max(axis=(1, 2)) > 1e-9
    assert np.array_equal(has_tilted, before.patterns[:, 1]) and has_tilted.sum() == 6


@pytest.mark.parametrize(("inputs", "units"), [(1, 3), (2, 25), (3, 200), (10, 833_333_334)])
def test_the_fewest_units_with_a_parameter_for_each_value(inputs, units):
    assert experiment.fewest_units(inputs) == units
    too_few, enough = (nm.parameter_count([inputs, d, 1]) for d in (units - 1, units))
    assert too_few < experiment.grid_size(inputs) == 10**inputs <= enough


@pytest.mark.parametrize("signs", list(product((1, -1), repeat=2)))
def test_a_deeper_network_repeats_the_creases_in_each_quarter(signs):
    assert REUSED.widths[-1] == STAR.widths[0]
    for split, copy in zip(experiment.splits(), experiment.copied_splits(signs), strict=True):
        assert (copy.piece * signs >= -1e-12).all()
        assert REUSED(copy.piece) == approx(STAR(split.piece))
        assert REUSED.up_to(2)(copy.segment)[:, split.unit] == approx(0)
