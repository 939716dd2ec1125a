import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import oracle
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import netmath as nm
from netmath import examples

CASES = json.loads((Path(__file__).parents[1] / "data" / "regions.json").read_text())
BOX = [(-1, 1), (-1, 1)]
seeded = settings(max_examples=120, derandomize=True, deadline=None, database=None)


@st.composite
def tied_layers(draw, n_inputs):
    """Whole or one-decimal weights, so that lines often coincide or meet in one point."""
    rng = np.random.default_rng(draw(st.integers(0, 10**9)))
    top, divisor = draw(st.sampled_from([(1, 1), (2, 1), (3, 10), (10, 10)]))
    sizes = [n_inputs, *rng.integers(1, 5, rng.integers(0, 4)), rng.integers(1, 3)]
    return [
        tuple((rng.integers(-top, top + 1, shape) / divisor).tolist() for shape in ((m, n), m))
        for n, m in pairwise(sizes)
    ]


def rescaled(network, layer, factor):
    layers = list(network.layers)
    layers[layer] = (layers[layer].weights * factor, layers[layer].biases * factor)
    layers[layer + 1] = (layers[layer + 1].weights / factor, layers[layer + 1].biases)
    return nm.Network(layers, network.activation)


def with_rescalings(network):
    layers = range(len(network.widths))
    return [network, *(rescaled(network, k, f) for k in layers for f in (1e-9, 1e9))]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_cases(case):
    network = nm.Network([(x["weights"], x["biases"]) for x in case["network"]["layers"]])
    domain, expected = case["network"]["domain"], case["expected"]
    if network.n_inputs == 1:
        function = nm.as_piecewise(network, domain[0])
        assert function.n_regions == expected["linear_regions"]
        assert function.joints == pytest.approx(expected.get("joints", function.joints), abs=1e-9)
    else:
        cells = nm.partition(network, domain)
        assert len(cells) == expected["activation_regions"]
        assert cells.n_linear_regions == expected["linear_regions"]


@seeded
@given(tied_layers(1), st.sampled_from([0, 0.1]))
def test_joints_match_exact_fractions(layers, slope):
    expected = oracle.joints(layers, (-2, 2), slope)
    n_patterns = len(oracle.cells(layers, [(-2, 2), (0, 1)], slope))
    xs = np.linspace(-2, 2, 41)
    for network in with_rescalings(nm.Network(layers, nm.leaky(slope))):
        function = nm.as_piecewise(network, (-2, 2))
        assert function.joints == pytest.approx(expected, abs=1e-9)
        assert function(xs) == pytest.approx(network(xs), abs=1e-9)
        assert len(nm.activation_intervals(network, (-2, 2))) == n_patterns
        assert n_patterns <= nm.region_bound(network.sizes)


@seeded
@given(tied_layers(1))
def test_the_whole_line_matches_a_huge_interval(layers):
    function = nm.as_piecewise(nm.Network(layers))
    assert function.joints == pytest.approx(oracle.joints(layers, (-(10**12), 10**12)), abs=1e-9)
    assert function([-1e6, 0, 1e6]) == pytest.approx(nm.Network(layers)([-1e6, 0, 1e6]), abs=1e-6)


@seeded
@given(tied_layers(2), st.sampled_from([0, 0.1]))
def test_cells_match_exact_fractions(layers, slope):
    expected = oracle.cells(layers, BOX, slope)
    n_linear = oracle.linear_region_count(expected)
    for network in with_rescalings(nm.Network(layers, nm.leaky(slope))):
        cells = nm.partition(network, BOX)
        assert sorted(map(tuple, cells.patterns.tolist())) == sorted(cell[1] for cell in expected)
        assert cells.n_linear_regions == n_linear
        assert len(cells) <= nm.region_bound(network.sizes)
        assert cells.polygons.areas.sum() == pytest.approx(4)
        centres = cells.polygons.centres
        mapped = np.einsum("noi,ni->no", cells.gradients, centres) + cells.offsets
        assert mapped == pytest.approx(network(centres), abs=1e-9)


def test_a_network_that_spans_many_chunks():
    network = nm.random_network([2, 64, 64, 64, 1], seed=0)
    cells = nm.partition(network, [(-1, 2), (0, 1)])
    trace = network.trace(cells.polygons.centres)
    assert np.array_equal(cells.patterns, np.hstack(trace.pre_activations) > 0)
    assert len(np.unique(cells.patterns, axis=0)) == len(cells) == cells.n_linear_regions > 4096
    assert cells.polygons.areas.sum() == pytest.approx(3)


def test_each_crease_lies_where_its_unit_is_zero():
    network = nm.random_network([2, 6, 6, 1], seed=1)
    cells = nm.partition(network)
    assert len(cells.creases.segments) == len(cells) - 1
    for layer in (0, 1):
        for unit in range(6):
            ends = cells.creases.of(layer, unit)
            assert network.trace(ends).pre_activations[layer][..., unit] == pytest.approx(0)
    assert len(cells.creases.of(1)) > 0


def length(segments):
    return np.linalg.norm(segments[:, 0] - segments[:, 1], axis=1).sum()


def test_level_set_of_a_pyramid_is_a_diamond():
    pyramid = nm.shallow([(0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)], (0, 1, 1, 1, 1))
    decision = nm.partition(pyramid).decision(0.5)
    assert length(decision.boundary) == pytest.approx(2 * np.sqrt(2))
    assert decision.polygons.areas[decision.classes == 0].sum() == pytest.approx(0.5)


def test_a_boundary_that_lies_along_a_crease():
    ramp = nm.shallow([(0, 1, 0)], (0, 1))
    assert length(nm.partition(ramp).decision().boundary) == pytest.approx(2)


def test_the_boundary_of_several_outputs_is_where_the_top_two_tie():
    network = nm.random_network([2, 8, 8, 4], seed=3)
    decision = nm.partition(network, [(-3, 3), (-3, 3)]).decision()
    assert np.array_equal(decision.classes, network(decision.polygons.centres).argmax(axis=1))
    scores = np.sort(network(decision.boundary.mean(axis=1)), axis=1)
    assert len(scores) > 5
    assert scores[:, -1] == pytest.approx(scores[:, -2])


def test_slices_follow_the_full_network():
    network = nm.random_network([5, 7, 7, 1], seed=2)
    origin, axes = np.arange(5) / 5, np.eye(5)[[1, 3]]
    line = nm.as_piecewise(network.slice(origin, axes[0]), (-1, 1))
    assert line(0.3) == pytest.approx(network(origin + 0.3 * axes[0]))
    cells = nm.partition(network.slice(origin, axes))
    centre = cells.polygons.centres[0]
    assert cells.gradients[0] @ centre + cells.offsets[0] == pytest.approx(
        network(origin + centre @ axes)
    )


def test_uniformly_tiny_weights_keep_their_joints():
    tiny = nm.Network([([[1e-6]], [0]), *[([[1e-6]], [1e-6])] * 4])
    assert nm.as_piecewise(tiny, (-1, 1)).joints == pytest.approx([0])


def test_a_joint_on_the_edge_is_no_joint():
    assert nm.as_piecewise(examples.FIRST_FOLD, (-1, 1)).n_regions == 3
    assert nm.as_piecewise(examples.FIRST_FOLD).n_regions == nm.max_shallow_regions(3) == 4


def test_the_region_limit_stops_early():
    huge = nm.stacked(examples.FOUR_SWEEPS, 40)
    with pytest.raises(nm.TooManyRegionsError, match="1,000,000"):
        nm.as_piecewise(huge, (0, 1))
    with pytest.raises(nm.TooManyRegionsError, match="5,000"):
        nm.partition(nm.random_network([2, 3000, 1], seed=0), max_regions=5000)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: nm.as_piecewise(examples.SWITCHING, (1, 1)), "empty"),
        (lambda: nm.as_piecewise(examples.SWITCHING.with_activation(nm.tanh)), "smooth"),
        (lambda: nm.as_piecewise(examples.XOR), "1 input, not 2"),
        (lambda: nm.partition(examples.SWITCHING), "2 inputs, not 1"),
        (lambda: nm.partition(examples.XOR, (0, 1)), "domain must be"),
        (lambda: nm.partition(examples.XOR, [(0, np.inf), (0, 1)]), "finite ends"),
        (lambda: nm.as_piecewise(nm.Network([([[1e200]], [0])] * 3)), "overflow"),
        (lambda: nm.PiecewiseLinear([0, 0], [1, 2]), "increase"),
        (lambda: nm.PiecewiseLinear([0, 1], [1, 1]).preimages(1), "every input"),
    ],
)
def test_clear_errors(call, message):
    with pytest.raises(ValueError, match=message):
        call()
