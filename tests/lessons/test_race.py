from statistics import median

import numpy as np
import pytest
from pytest import approx

from netlecture.core.catalog import SCENES
from netlecture.script.modules import module_in
from netmath import Network, partition, random_network
from scenes.race import experiment, fields, units

DIAMOND = ([[1, 0], [-1, 0], [0, 1], [0, -1]], [0] * 4)


@pytest.fixture(scope="module")
def facts():
    """The module that the lesson itself plays, so that a process trains only once."""
    return module_in(SCENES / "race", "facts")


def by_hand(network, values):
    for weights, biases in network.layers:
        outputs = values @ weights.T + biases
        values = np.maximum(outputs, 0)
    return outputs


def signed_area(loop):
    (x, y), (next_x, next_y) = loop.T, np.roll(loop, -1, axis=0).T
    return (x @ next_y - y @ next_x) / 2


def test_the_three_sets_share_out_every_cell():
    sets = experiment.TRAINING, experiment.TUNING, experiment.TEST
    assert list(map(len, sets)) == [30_000, 10_000, 10_400]
    assert len(np.unique(np.vstack([one.inputs for one in sets]), axis=0)) == 360 * 140


def test_well_known_places_are_land_or_sea():
    sets = experiment.TRAINING, experiment.TUNING, experiment.TEST
    degrees = experiment.in_degrees(np.vstack([one.inputs for one in sets]))
    is_land = np.vstack([one.targets for one in sets])[:, 0]
    chad, india, outback, atlantic, bengal = (20, 10), (78, 23), (134, -24), (-40, 30), (88, 14)
    nearest = [abs(degrees - at).sum(1).argmin() for at in (chad, india, outback, atlantic, bengal)]
    assert is_land[nearest].tolist() == [1, 1, 1, 0, 0]


def test_the_budgets_match(facts):
    assert facts.SHALLOW.n_parameters == 4 * 825 + 1 == facts.budget + 1
    assert facts.DEEP.n_parameters == 3 * 32 + 3 * 33 * 32 + 33 == facts.budget - 3


def test_the_maps_are_of_the_median_starts(facts):
    test, spoken = experiment.TEST, (facts.shallow_wrong, facts.deep_wrong)
    for network, starts, said in zip(facts.FINALS, facts.TEST_WRONG, spoken, strict=True):
        wrong = 100 * np.mean((by_hand(network, test.inputs) > 0) != test.targets)
        assert wrong == approx(median(starts)) == approx(said, abs=0.051)
    assert spoken == approx((4.8, 3.8), abs=0.3)


def test_both_repairs_reach_the_same_target_and_the_counts_are_true(facts):
    east, north = np.moveaxis(fields.grid(), -1, 0)
    inputs = experiment.as_inputs(fields.grid())
    in_india = (east > 68) & (east < 89) & (north > 3) & (north < 27)
    tip = experiment.as_inputs([(77.5, 8)])
    for film, (_, _, damage) in zip(facts.FILMS, facts.REPAIRS, strict=True):
        before, after = film[facts.FINISH : facts.FINISH + 2]
        assert np.count_nonzero(before.layers[-1].weights != after.layers[-1].weights) == 1
        was, now = ([by_hand(one, row)[:, 0] > 0 for row in inputs] for one in (before, after))
        changed = np.not_equal(was, now)
        assert by_hand(before, tip) < 0
        assert by_hand(after, tip) == approx(0, abs=1e-6)
        assert changed[~in_india].sum() == approx(damage, abs=2)


def test_mending_keeps_the_change_in_india_and_undoes_it_far_away(facts):
    trained, repaired, mended = map(fields.scores, facts.FILMS[0][facts.FINISH :])
    distance = np.linalg.norm(fields.grid() - (77.5, 8), axis=-1)
    change, left, near, far = repaired - trained, mended - trained, distance < 6, distance > 45
    assert left[near].mean() > change[near].mean() / 3
    assert abs(left[far]).mean() < change[far].mean() / 20


def test_the_share_of_regions_far_from_a_coast(facts):
    centres = experiment.in_degrees(partition(facts.SHALLOW).polygons.centres[::40])
    cells = np.column_stack([80 - centres[:, 1], centres[:, 0] + 180]).astype(int)
    around = [experiment.LAND[max(r - 3, 0) : r + 4, max(c - 3, 0) : c + 4] for r, c in cells]
    far = [one.all() or not one.any() for one in around]
    assert 100 * np.mean(far) == approx(facts.far_share, abs=3)


def test_the_resting_coasts_are_exact_and_enclose_the_land(facts):
    for network in facts.FINALS:
        loops, coast = fields.shores(network)
        assert abs(by_hand(network, experiment.as_inputs(coast.mean(axis=1)))).max() < 1e-6
        assert sum(map(signed_area, loops)) == approx((fields.scores(network) > 0).sum(), rel=0.01)


def test_a_unit_switches_all_along_its_straight_crease():
    network = random_network((2, 5, 1), 0)
    for unit, ends in enumerate(experiment.as_inputs(units.straight_creases(network))):
        assert network.up_to(0)(ends)[:, unit] == approx(0, abs=1e-9)


def test_the_scores_are_the_networks_own():
    network = random_network((2, 8, 8, 1), 3)
    exact = by_hand(network, experiment.as_inputs(fields.grid()))[..., 0]
    assert abs(fields.scores(network) - exact).max() < 1e-5


@pytest.mark.parametrize(("sign", "share"), [(1, 0.18), (-1, 0.82)])
def test_a_diamond_is_traced_as_an_island_or_a_hole(sign, share):
    network = Network([DIAMOND, ([[-sign] * 4], [0.6 * sign])])
    field = fields.scores(network)
    for loops, coast in (
        (fields.positive_loops(field), fields.zero_legs(field)),
        fields.shores(network),
    ):
        assert abs(experiment.as_inputs(coast)).sum(axis=-1) == approx(0.6, abs=1e-5)
        assert abs(sum(map(signed_area, loops))) == approx(share * 360 * 140, rel=0.01)


def test_the_unit_that_is_on_in_one_patch_is_chosen():
    half_plane, diamond, never = [1, 0, 0, 0], [-1] * 4, [0] * 4
    second = [half_plane, diamond, never], [-0.1, 0.5, -1]
    chosen = units.enclosing(Network([DIAMOND, second, ([[0, 1, 0]], [-0.2])]), 1)
    assert chosen([[0, 0], [1, 0]])[:, 0] == approx([0.5, -0.5])


def test_solving_for_the_output_weights_narrows_the_gap(facts):
    def features(data):
        weights, biases = facts.SHALLOW.layers[0]
        values = np.maximum(data.inputs @ weights.T + biases, 0)
        return np.column_stack([values, np.ones(len(values))])

    seen, is_land = features(experiment.TRAINING), experiment.TRAINING.targets[:, 0]
    weights = np.append(*facts.SHALLOW.layers[1])

    def loss(weights):
        return (np.logaddexp(0, seen @ weights) - is_land * (seen @ weights)).mean()

    for _ in range(5):  # Newton's method.
        chance = (1 + np.tanh(seen @ weights / 2)) / 2
        doubt = chance * (1 - chance)
        weighed = (seen * np.sqrt(doubt)[:, None])[doubt > 1e-6]
        curvature = weighed.T @ weighed + 1e-4 * np.eye(len(weights))
        move = np.linalg.solve(curvature, seen.T @ (chance - is_land))
        weights = min((weights - share * move for share in (1, 0.5, 0.25, 0.1, 0.02)), key=loss)
    test = experiment.TEST
    wrong = 100 * np.mean((features(test) @ weights > 0) != test.targets[:, 0])
    assert facts.deep_wrong < wrong < np.median(facts.TEST_WRONG[0])
