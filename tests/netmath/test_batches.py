import numpy as np
import pytest

import netmath as nm

FLAT = nm.Network([([[0]], [0])])
RING = nm.datasets.disc_and_ring()


def adam_by_the_book(network, data, rates, loss):
    parts = [part.copy() for layer in network.layers for part in layer]
    means, squares = ([np.zeros_like(part) for part in parts] for _ in range(2))
    for step, rate in enumerate(rates, 1):
        now = nm.Network(zip(parts[::2], parts[1::2], strict=True))
        slopes = [part for layer in nm.backpropagate(now, data, loss) for part in layer]
        for part, slope, mean, square in zip(parts, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            part -= rate * mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.999**step)) + 1e-8)
    return np.concatenate([part.ravel() for part in parts])


def flat(network):
    return np.concatenate([part.ravel() for layer in network.layers for part in layer])


@pytest.mark.parametrize("sizes", [(2, 7, 1), (2, 4, 4, 1)])
@pytest.mark.parametrize(("precision", "tolerance"), [("float64", 1e-9), ("float32", 1e-4)])
def test_adam_with_a_falling_step_size_follows_the_published_rule(sizes, precision, tolerance):
    start, loss = nm.random_network(sizes, 3), nm.logistic_loss
    options = {"optimiser": "adam", "schedule": "falling", "precision": precision}
    run = nm.train(start, RING, steps=70, step_size=0.01, loss=loss, **options)
    expected = adam_by_the_book(start, RING, np.linspace(0.01, 0, 71)[:-1], loss)
    assert flat(run.final) == pytest.approx(expected, abs=tolerance)
    is_single = np.array_equal(flat(run.final), flat(run.final).astype(np.float32))
    assert is_single == (precision == "float32")


@pytest.mark.parametrize("seed", range(3))
def test_each_pass_takes_every_example_once_in_a_new_order(seed):
    # A step of a half puts the bias on its batch's mean, whose binary digits name the examples.
    data = nm.Dataset(np.zeros(12), 2.0 ** np.arange(12))
    run = nm.train(FLAT, data, steps=6, step_size=0.5, batch_size=4, seed=seed)
    batches = [round(4 * float(network(0))) for network in run.networks[1:]]
    assert [batch.bit_count() for batch in batches] == [4] * 6
    assert sum(batches[:3]) == sum(batches[3:]) == 2**12 - 1
    assert batches[:3] != batches[3:]


def test_a_run_depends_on_its_seed_alone():
    def final(seed, batch_size=16):
        start = nm.random_network([2, 4, 1], 0)
        return flat(
            nm.train(start, RING, steps=9, step_size=0.1, batch_size=batch_size, seed=seed).final
        )

    assert np.array_equal(final(1), final(1)) and not np.allclose(final(1), final(2))
    assert np.array_equal(final(1, 10 * len(RING)), final(2, None))


def test_batches_keep_a_hundred_snapshots_or_those_that_are_named():
    start, options = nm.random_network([2, 1], 0), {"steps": 300, "step_size": 0.1, "batch_size": 8}
    usual, named = (nm.train(start, RING, snapshots_at=at, **options) for at in (None, [9, 1, 500]))
    assert usual.steps.tolist() == list(range(0, 301, 3))
    assert named.steps.tolist() == [0, 1, 9, 300]
    assert np.array_equal(flat(named.networks[2]), flat(usual.at(9)))
    assert named.losses[-1] == pytest.approx(
        np.mean((named.final(RING.inputs) - RING.targets) ** 2)
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"batch_size": 0}, "batch_size must be"),
        ({"schedule": "cosine"}, "'steady' or 'falling'"),
        ({"precision": "half"}, "'float64' or 'float32'"),
        ({"snapshot_every": 2, "snapshots_at": [1]}, "not both"),
    ],
)
def test_bad_settings_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        nm.train(nm.random_network([2, 1], 0), RING, steps=3, step_size=0.1, **options)


def test_a_wide_networks_loss_counts_every_example():
    network = nm.random_network([2, 5000, 1], 0)
    direct = np.mean((network(RING.inputs) - RING.targets) ** 2)
    assert nm.squared_loss(network, RING) == pytest.approx(direct)


def test_a_split_deals_each_example_once_with_its_own_target():
    data = nm.Dataset(np.arange(50), -np.arange(50))
    sets = data.split(30, 5, seed=1)
    assert [len(one) for one in sets] == [30, 5, 15]
    assert sorted(np.concatenate([one.inputs[:, 0] for one in sets])) == list(range(50))
    assert all(np.array_equal(one.targets, -one.inputs) for one in sets)
    assert np.array_equal(sets[0].inputs, data.split(30, seed=1)[0].inputs)
    assert not np.array_equal(sets[0].inputs, data.split(30, seed=2)[0].inputs)
    with pytest.raises(ValueError, match="50 examples leave none"):
        data.split(30, 20)


@pytest.mark.parametrize("seed", range(3))
def test_each_units_crease_goes_through_its_point(seed):
    start, points = (
        nm.random_network([2, 3, 4, 1], seed),
        np.random.default_rng(seed).random((7, 2)),
    )
    network = nm.with_creases_through(start, points)
    assert np.hstack(network.trace(points).pre_activations).diagonal() == pytest.approx(0)
    assert np.array_equal(network.layers[1].weights, start.layers[1].weights)
    with pytest.raises(ValueError, match=r"shape \(7, 2\)"):
        nm.with_creases_through(start, points[:3])
