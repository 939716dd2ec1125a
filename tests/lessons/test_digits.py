import numpy as np
import pytest
from pytest import approx

from scenes.digits import facts, pixels
from scenes.digits.facts import DEEP, NEW, SEEN, SHALLOW, TEST, TUNING
from scenes.digits.sums import FOURS, NINES
from scenes.shared.remembered import remembered_each


def layers_by_hand(network, values):
    """Each layer's weighted sums."""
    for weights, biases in network.layers:
        yield (sums := values @ weights.T + biases)
        values = np.maximum(sums, 0)


def slips(network, data):
    *_, scores = layers_by_hand(network, data.inputs)
    return scores.argmax(axis=1) != data.targets.argmax(axis=1)


def digits_in(data, pictures):
    """The left and right digit of each sum, found by looking its pictures up."""
    known = {
        (16 * one).astype(int).tobytes(): int(digit)
        for one, (digit,) in zip(pictures.inputs, pictures.targets, strict=True)
    }
    halves = np.rint(16 * (data.inputs.reshape(-1, 64) + SEEN.inputs.mean(axis=0))).astype(int)
    return np.reshape([known[half.tobytes()] for half in halves], (-1, 2)).T


def test_no_new_picture_was_trained_or_tuned_on():
    used = {picture.tobytes() for picture in (*SEEN.inputs, *TUNING.inputs)}
    assert [len(SEEN), len(TUNING), len(NEW)] == [1100, 300, 397]
    assert used.isdisjoint(picture.tobytes() for picture in NEW.inputs)


@pytest.mark.parametrize(("data", "pictures"), [(facts.TRAINING, SEEN), (TEST, NEW)])
def test_the_answer_is_the_last_digit_of_the_sum(data, pictures):
    totals = digits_in(data, pictures).sum(axis=0)
    assert data.targets.argmax(axis=1).tolist() == [int(str(total)[-1]) for total in totals]


def test_the_spoken_rates():
    wrong = [slips(network, TEST) for network in (SHALLOW, DEEP)]
    assert facts.RATES == [round(100 * one.mean()) for one in wrong] == approx([19, 8], abs=2)


def test_only_the_deep_network_gets_the_shown_sum_right():
    digits = [NEW.targets[(one == NEW.inputs).all(axis=1)].item() for one in facts.HARD_SUM]
    pixels = (facts.HARD_SUM - SEEN.inputs.mean(axis=0)).ravel()
    said = [list(layers_by_hand(network, pixels))[-1].argmax() for network in (SHALLOW, DEEP)]
    assert said == facts.SAID.tolist() and said[0] != said[1] == sum(digits) % 10


def test_a_table_is_the_mean_over_pairs_with_the_left_digit_as_its_row():
    left, right = digits_in(TEST, NEW)
    values = np.maximum(next(layers_by_hand(DEEP, TEST.inputs))[:, facts.READER], 0)
    means = [[values[(left == a) & (right == b)].mean() for b in range(10)] for a in range(10)]
    assert facts.FIRST[facts.READER] == approx(np.array(means), abs=0.25 * np.max(means))
    assert np.sum(means, axis=1).argmax() == facts.row_digit


@pytest.mark.parametrize("start", range(facts.starts))
def test_from_every_start_only_the_deep_network_has_readers(start):
    def one_sided(network):
        whole = next(layers_by_hand(network, TEST.inputs)).var(axis=0)
        left = next(layers_by_hand(network, TEST.inputs * (np.arange(128) < 64))).var(axis=0)
        return (abs(left / whole - 0.5) > 0.4).sum()

    assert one_sided(facts.DEEPS[start]) >= 18 and one_sided(facts.SHALLOWS[start]) <= 3
    assert np.count_nonzero(facts.sides(facts.DEEPS[start])) == approx(
        one_sided(facts.DEEPS[start]), abs=2
    )


def test_the_shown_digits_look_most_like_their_own_kind():
    for picture in (*facts.HARD_SUM, *facts.STYLES, *facts.PARTNERS):
        nearest = ((SEEN.inputs - picture) ** 2).sum(axis=1).argmin()
        assert SEEN.targets[nearest] == NEW.targets[(picture == NEW.inputs).all(axis=1)]


def test_the_ringed_readers_answer_to_a_second_digit():
    values = np.maximum(next(layers_by_hand(DEEP, TEST.inputs)), 0)
    left, right = digits_in(TEST, NEW)
    assert facts.SEVERAL.any()
    for unit in np.flatnonzero(facts.SEVERAL):
        watched = left if facts.SIDES[unit] < 0 else right
        *_, second, first = sorted(values[watched == n, unit].mean() for n in range(10))
        assert second > 0.3 * first


def test_each_stack_holds_the_blocks_of_its_two_cells():
    pictures = [2, 7, 2, 7]
    for answer, order in ((9, NINES), (4, FOURS)):
        assert sorted(order) == [0, 1, 2, 3]
        assert [(pictures[a] + pictures[b]) % 10 for a, b in (order[:2], order[2:])] == [answer] * 2


def test_a_much_wider_layer_catches_up():
    wide = remembered_each([facts.training([facts.wide_units], facts.STEP_SIZES[0], 0)])[0].final
    assert wide.n_parameters // DEEP.n_parameters == 8
    assert 100 * slips(wide, TEST).mean() == approx(facts.deep_wrong, abs=1.5)


def test_a_picture_is_drawn_in_reading_order():
    corners = pixels.cells((0, 0), 8)[[0, 7, 63]]
    assert corners.tolist() == [[-3.5, 3.5], [3.5, 3.5], [3.5, -3.5]]
