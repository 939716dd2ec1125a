from statistics import median

import numpy as np
import pytest
from pytest import approx

from netlecture.core.catalog import SCENES
from netlecture.script.modules import module_in
from netmath import Network, partition, random_network
from scenes.race.boundary import territory


@pytest.fixture(scope="module")
def facts():
    """The module that the lesson itself plays, so that a process trains only once."""
    return module_in(SCENES / "race", "facts")


def by_hand(run, data):
    values = data.inputs
    for weights, biases in run.final.layers:
        outputs = values @ weights.T + biases
        values = np.maximum(outputs, 0)
    return 100 * np.mean((outputs > 0) == data.targets)


def signed_area(loop):
    (x, y), (next_x, next_y) = loop.T, np.roll(loop, -1, axis=0).T
    return (x @ next_y - y @ next_x) / 2


def length(segments):
    return np.linalg.norm(segments[:, 1] - segments[:, 0], axis=1).sum()


def test_the_race_is_fair_and_its_test_is_fresh(facts):
    assert facts.budget == 3 * 44 + 45 == 3 * 8 + 2 * 9 * 8 + 9
    assert facts.wide_budget == 3 * 150 + 151
    assert {run.steps[-1] for runs in facts.RUNS for run in runs} == {2500}
    assert not set(facts.FRESH.inputs.ravel()) & set(facts.TRAINING.inputs.ravel())


def test_the_medians_are_of_every_start(facts):
    shallow, deep = ([by_hand(run, facts.FRESH) for run in runs] for runs in facts.RUNS)
    assert len(set(shallow)) > 10 and len(shallow) == len(deep) == 15
    assert (facts.shallow_median, facts.deep_median) == approx([82, 95], abs=5)
    assert facts.shallow_median == approx(median(shallow), abs=0.51)
    assert facts.deep_median == approx(median(deep), abs=0.51)
    assert approx((min(deep), max(shallow))) == facts.OVERLAP


@pytest.mark.parametrize("shift", range(5))
def test_the_played_starts_follow_the_results_and_not_the_seeds(facts, shift):
    final = np.roll([[70, 80, 82, 90, 98], [60, 75, 95, 96, 100]], shift, axis=1)
    earlier = np.roll([[60] * 5, [50, 74, 70, 95, 99]], shift, axis=1)
    assert final[[0, 1], facts.typical_seeds(final, earlier)].tolist() == [82, 96]
    assert final[[0, 1], facts.upset_seeds(final, earlier)].tolist() == [98, 75]


def test_each_side_experiment_plays_its_median_start(facts):
    for runs in (facts.WIDE, *facts.HURRIED):
        scores = [by_hand(run, facts.FRESH) for run in runs]
        assert scores[0] == median(scores)


@pytest.mark.parametrize(("sign", "area"), [(1, 0.72), (-1, 4 - 0.72)])
def test_a_diamond_is_traced_as_an_island_or_a_hole(sign, area):
    folds = ([[1, 0], [-1, 0], [0, 1], [0, -1]], [0] * 4)
    traced = territory(Network([folds, ([[-sign] * 4], [0.6 * sign])]))
    assert abs(traced.boundary).sum(axis=2) == approx(0.6)
    assert sum(map(signed_area, traced.loops)) == approx(area, abs=0.01)


@pytest.mark.parametrize("output", [-1, 1])
def test_one_answer_everywhere_has_no_boundary(output):
    traced = territory(Network([([[0, 0]], [output])]))
    assert not len(traced.boundary)
    assert sum(map(signed_area, traced.loops)) == approx(4 * (output > 0))


@pytest.mark.parametrize("shape", [(2, 44, 1), (2, 8, 8, 8, 1)])
def test_the_traced_boundary_is_as_long_as_the_exact_one(shape):
    network = random_network(shape, 7)
    exact = partition(network).decision().boundary
    assert length(territory(network).boundary) == approx(length(exact), rel=0.02)


def test_a_straight_boundary_is_drawn_with_a_few_strokes():
    traced = territory(Network([([[1, 0.3173]], [0.1])]))
    assert len(traced.boundary) <= 3
    assert length(traced.boundary) == approx(2 * (1 + 0.3173**2) ** 0.5)


def test_the_edge_of_the_square_is_not_drawn_as_boundary():
    wedge = Network([([[0, 1], [0, -1], [1, 0]], [0, 0, 0]), ([[-1, -1, 0.73]], [-0.21])])
    assert wedge(territory(wedge).boundary) == approx(0, abs=1e-9)
    assert length(territory(wedge).boundary) == approx(2 * (0.52**2 + (0.52 / 0.73) ** 2) ** 0.5)
