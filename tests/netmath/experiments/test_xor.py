import numpy as np
from pytest import approx

from netmath.experiments import xor


def test_the_best_fit_is_one_half_even_away_from_the_data():
    assert xor.best_fit()(np.array([(0, 0), (3, -1), (-2, 5)])) == approx(0.5)


def test_the_zeros_land_together_and_the_ones_stay_apart():
    hidden = xor.hidden_values(xor.POINTS)
    assert hidden[xor.LABELS == 0].tolist() == [[0, 0], [0, 0]]
    assert sorted(hidden[xor.LABELS == 1].tolist()) == [[0, 1], [1, 0]]
    assert xor.READOUT(hidden)[:, 0].tolist() == xor.LABELS.tolist()


def test_the_walk_crosses_the_boundary_once_on_each_side_of_the_diagonal():
    differences = [x1 - x2 for x1, x2 in map(xor.walk, xor.walk_crossings())]
    assert differences == approx([xor.THRESHOLD, -xor.THRESHOLD])
