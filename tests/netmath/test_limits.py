"""Large networks, tiny numbers, and values that travel between processes."""

import copy
import pickle
from fractions import Fraction
from itertools import product

import numpy as np
import oracle
import pytest
from scipy.optimize import linprog
from support import peak_megabytes

import netmath as nm
from netmath import _crossings, polygons


def as_lists(network):
    return [(weights.tolist(), biases.tolist()) for weights, biases in network.layers]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_copies_work_and_stay_read_only(clone):
    for activation in (nm.relu, nm.leaky(0.2), nm.sigmoid, nm.tanh, nm.elu):
        network = nm.random_network([2, 3, 1], 0, activation)
        assert clone(network)([0.3, -2]) == network([0.3, -2])
        assert clone(network).activation == activation
    cells, data = clone(nm.partition(nm.examples.XOR)), clone(nm.datasets.xor())
    line = clone(nm.activation_intervals(nm.examples.SWITCHING))
    graph = clone(nm.as_piecewise(nm.examples.SWITCHING))
    assert (cells.n_linear_regions, len(line), graph(3)) == (2, 4, 5)
    assert clone(nm.squared_loss)(cells.network, data) == 0
    arrays = [*cells.network.layers[0], cells.gradients, cells.polygons.corners, cells.patterns]
    arrays += [cells.creases.segments, data.inputs, line.knots, line.patterns, graph.values]
    assert not any(array.flags.writeable for array in arrays)


def test_a_wide_layer_takes_memory_in_proportion_to_its_width():
    network = nm.random_network([1, 30_000, 1], seed=0)
    (graph, cells), peak = peak_megabytes(
        lambda: (nm.as_piecewise(network), nm.activation_intervals(network))
    )
    assert graph.n_regions == len(cells) == 30_001 and peak < 50
    xs = np.linspace(-3, 3, 41)
    assert graph(xs) == pytest.approx(network(xs)) and not cells.never_on.any()


@pytest.mark.parametrize(("seed", "slope"), list(product(range(12), [0, 0.5])))
def test_the_methods_for_wide_layers_match_the_oracle(monkeypatch, seed, slope):
    monkeypatch.setattr(_crossings, "_MANY_PIECES", 1)
    for name, value in {"_MANY_LINES": 2, "_FEW_LINES": 1, "_PAIRS_AT_ONCE": 5}.items():
        monkeypatch.setattr(polygons, name, value)
    rng = np.random.default_rng(seed)

    def tied(inputs):
        shapes = [(7, inputs), (5, 7), (1, 5)]
        layers = [(rng.integers(-3, 4, s) / 10, rng.integers(-3, 4, s[0]) / 10) for s in shapes]
        return nm.Network(layers, nm.leaky(slope))

    line, plane, box = tied(1), tied(2), [(-2, 2), (-2, 2)]
    joints = oracle.joints(as_lists(line), box[0], slope)
    assert nm.as_piecewise(line, box[0]).joints == pytest.approx(joints)
    for network, cells in (
        (line, nm.activation_intervals(line, box[0])),
        (plane, nm.partition(plane, box)),
    ):
        patterns = sorted(list(cell[1]) for cell in oracle.cells(as_lists(network), box, slope))
        assert sorted(cells.patterns.tolist()) == patterns
        assert cells.never_on.tolist() == (~np.any(patterns, axis=0)).tolist()


def test_too_many_creases_are_refused_after_work_in_proportion_to_the_limit(monkeypatch):
    tested, sides = [], polygons._sides
    monkeypatch.setattr(polygons, "_sides", lambda p, k: tested.append(len(p)) or sides(p, k))
    with pytest.raises(nm.TooManyRegionsError):
        nm.partition(nm.random_network([2, 5000, 1], seed=0), max_regions=100_000)
    assert sum(tested) < 50 * 100_000


def on_a_plane(network):
    return nm.Network([([[1, 0]], [0])]).then(network)


def test_what_floats_cannot_resolve_is_an_error_and_not_a_smaller_count():
    tiny = nm.Network([(w * 1e-150, b * 0) for w, b in nm.random_network([1, 4, 4, 1], 1).layers])
    saw, width = nm.stacked(nm.fold(2), 42), 2**-38
    for network, domain in ((tiny, (-1, 1)), (saw, (0.25, 0.25 + width))):
        with pytest.raises(ValueError, match="precision"):
            nm.as_piecewise(network, domain)
        with pytest.raises(ValueError, match="precision"):
            nm.partition(on_a_plane(network), [domain, (0, 1)])
    assert nm.as_piecewise(saw, (0, width)).n_regions == 16


@pytest.mark.parametrize("seed", range(60))
def test_separability_agrees_with_a_linear_program(seed):
    rng = np.random.default_rng(seed)
    labels = np.arange(rng.integers(2, 9)) % 2
    points = (rng.integers(0, 4, (len(labels), 2)) + labels[:, None] * rng.integers(0, 3)) / 10
    rows = (1 - 2 * labels)[:, None] * np.column_stack([points, np.ones(len(labels))])
    is_feasible = linprog([0, 0, 0], rows, -np.ones(len(rows)), bounds=(None, None)).success
    assert nm.is_separable(points, labels) == is_feasible
    if is_feasible:
        scores = nm.separating_line(points, labels)(points)[:, 0]
        assert scores[labels == 1].min() == pytest.approx(-scores[labels == 0].max())
        assert ((scores > 0) == labels).all()
    for label in () if is_feasible else (0, 1):
        hull = np.column_stack([points, np.ones(len(labels))])[labels == label].T
        target = [*nm.common_point(points, labels), 1]
        assert linprog(np.zeros(hull.shape[1]), A_eq=hull, b_eq=target).success


def test_the_widest_margin_between_two_circles():
    angles = np.arange(2000) * 2 * np.pi / 2000
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    line = nm.separating_line([*circle, *(circle + (3, 0))], np.repeat([0, 1], 2000))
    assert line([[1.5, 7], [2, 0]])[:, 0] == pytest.approx([0, Fraction(1, 2)])


def test_a_pair_of_arrays_serves_as_data():
    start, pair = nm.random_network([1, 3, 1], seed=0), ([0, 1, 2], [1, 0, 1])
    runs = [nm.train(start, data, steps=5, step_size=0.1) for data in (pair, nm.Dataset(*pair))]
    assert runs[0].losses.tolist() == runs[1].losses.tolist()
    assert nm.squared_loss(nm.least_squares(start, pair), pair) <= runs[0].losses[0]
