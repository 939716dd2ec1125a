import numpy as np
from pytest import approx
from scipy.optimize import linprog

import netmath as nm
from scenes.folding_space import facts
from scenes.folding_space.facts import ARMS, DEEP, IS_DISC, RING, SPIRALS, THREE
from scenes.folding_space.room import WEDGES, Room, facing
from scenes.folding_space.spirals import stops


def sums_by_hand(network, points):
    sums = []
    for weights, biases in network.layers:
        sums.append(points @ weights.T + biases)
        points = np.maximum(sums[-1], 0)
    return sums


def test_four_units_score_by_absolute_values_and_cut_out_a_diamond():
    scores = 0.6 - abs(RING.inputs).sum(axis=1)
    assert facts.FOLDER(RING.inputs)[:, 0] == approx(scores)
    assert scores[IS_DISC].min() > 0.05 and scores[~IS_DISC].max() < -0.05
    middles = sorted(
        map(tuple, nm.partition(facts.FOLDER).decision().boundary.mean(axis=1).round(9))
    )
    assert middles == [(-0.3, -0.3), (-0.3, 0.3), (0.3, -0.3), (0.3, 0.3)]


def test_the_followed_square_is_in_the_ring_and_has_the_spoken_values():
    x, y = facts.SQUARE
    assert [x, y] in RING.inputs[~IS_DISC].tolist()
    assert (facts.first_value, facts.second_value) == approx((y, -(3**0.5 * x + y) / 2))
    assert 3**0.5 * x - y < 0


def test_wedges_land_on_walls_and_on_axes_in_turn():
    is_on = (sums_by_hand(THREE, WEDGES)[0] > 1e-9).any(axis=1)
    units = [np.flatnonzero(one).tolist() for one in is_on]
    assert units == [[0, 2], [0], [0, 1], [1], [1, 2], [2]]


def test_two_squares_of_the_ring_meet_on_the_first_axis_as_its_fan_closes():
    assert all(twin in RING.inputs[~IS_DISC].tolist() for twin in facts.TWINS.tolist())
    room = Room(facing((0, 0), 1), 1)
    assert room.place(facts.TWINS)[:, :2] == approx(facts.TWINS, abs=1e-3)
    room.fans.value = (0, 1, 1)
    assert room.place(facts.TWINS) == approx(room.at([(y, 0, 0) for _, y in facts.TWINS]))


def test_the_triangle_opens_into_a_regular_hexagon():
    corners = np.exp(1j * np.pi * np.arange(6) / 3) / 3**0.5
    values = np.maximum(sums_by_hand(THREE, np.column_stack([corners.real, corners.imag]))[0], 0)
    assert values == approx(0.5 * np.eye(3)[[2, 0, 0, 1, 1, 2]])
    sides = np.diff(nm.partition(THREE).decision().boundary, axis=1)
    assert np.linalg.norm(sides, axis=2).ravel() == approx([3**-0.5] * 6)


def test_the_arms_are_separated_between_the_points_too_even_from_a_perturbed_start():
    start = facts.START.towards(nm.random_network(DEEP.sizes, seed=0), 1e-9)
    again = facts.learn(start, steps=300, step_size=0.008).final
    for network in (DEEP, again, facts.WIDE):
        discs, squares = sums_by_hand(network, ARMS)[-1]
        assert discs.min() > 1 and squares.max() < -1
    assert again(SPIRALS.inputs) == approx(DEEP(SPIRALS.inputs), abs=0.01)


def test_left_to_right_is_the_score_in_the_last_shadow():
    anywhere = np.random.default_rng(0).uniform(-0.7, 0.7, (20, 2))
    scores = sums_by_hand(DEEP, anywhere)[-1][:, 0]
    assert np.corrcoef(stops(anywhere)[-1][:, 0], scores)[0, 1] == approx(1)


def test_the_last_two_shadows_are_views_of_the_third_layer_turned_about_the_upright():
    values = np.maximum(sums_by_hand(DEEP, SPIRALS.inputs)[2], 0)
    rows, views = np.column_stack([values, np.ones(len(values))]), stops(SPIRALS.inputs)[-2:]
    for view in views:
        assert rows @ np.linalg.lstsq(rows, view)[0] == approx(view, abs=1e-6)
    assert views[0][:, 1] == approx(views[1][:, 1])


def test_no_cut_in_eight_dimensions_separates_the_arms_before_the_third_layer():
    def can_be_cut(sums):
        rows = np.column_stack([np.maximum(sums, 0), np.ones(len(sums))])
        rows[IS_DISC] *= -1
        return linprog(np.zeros(9), rows, -np.ones(len(rows)), bounds=(None, None)).success

    assert list(map(can_be_cut, sums_by_hand(DEEP, SPIRALS.inputs)[:3])) == [False, False, True]


def test_the_followed_disc_never_comes_near_a_square():
    gaps = np.array(stops(SPIRALS.inputs[~IS_DISC])) - np.array(stops(facts.DISC))[:, None]
    assert np.linalg.norm(np.linspace(gaps[:-1], gaps[1:]), axis=-1).min() > 0.2


def test_the_worked_examples_are_a_disc_and_a_square_of_the_ring():
    assert facts.NEAR.tolist() in RING.inputs[IS_DISC].tolist()
    assert facts.FOLDER([facts.NEAR, facts.TWINS[1]])[:, 0] == approx([0.3, -0.4])
