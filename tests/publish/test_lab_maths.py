"""The lab's JavaScript against netmath, and each challenge against its solution."""

import json
from pathlib import Path

import numpy as np
import pytest
from lab_support import challenge_of, write_lab
from support import ROOT

import netmath as nm
from netlecture.lab.packing import packed_network
from netlecture.lab.standard import standard_challenges
from netlecture.readers import read_network
from netlecture.script.modules import module_in

ACTIVATIONS = [nm.relu, nm.leaky(0.1), nm.leaky(1), nm.sigmoid, nm.tanh, nm.elu]
LESSONS = sorted(path.parent.name for path in ROOT.glob("scenes/*/script.toml"))
SOLVING = Path(__file__).with_name("solving.js").read_text()


@pytest.fixture(scope="module")
def script(browser, tmp_path_factory):
    """Runs a function's body, with `network` and `given` set and the mathematics in scope."""
    page = browser.new_page()
    page.goto(write_lab(tmp_path_factory.mktemp("lab") / "lab.html", {}))

    def run(body, networks, given=None):
        return page.evaluate(
            f"""([packed, given]) => packed.map((one) => {{
                const network = {{...one, parameters: Float64Array.from(one.parameters)}};
                const {{Pass, Descent, partition, regionCount, jointsOf}} = modules.maths;
                {body}
            }})""",
            json.loads(json.dumps([list(map(packed_network, networks)), given])),
        )

    return run


def flat(layers):
    return np.concatenate([part.ravel() for layer in layers for part in layer])


def small_numbers(sizes, seed, activation):
    """Whole or tenth weights, so that creases coincide and slopes cancel."""
    rng, unit = np.random.default_rng(seed), (1, 10)[seed % 2]
    shapes = nm.random_network(sizes, 0).layers
    layers = [[rng.integers(-2, 3, part.shape) / unit for part in layer] for layer in shapes]
    return nm.Network(layers, activation)


@pytest.mark.parametrize("optimiser", ["descent", "adam"])
@pytest.mark.parametrize(("loss", "outputs"), [("squared", 1), ("logistic", 1), ("softmax", 3)])
def test_values_gradients_and_steps_agree_with_netmath(script, loss, outputs, optimiser):
    rng = np.random.default_rng(0)
    xs, labels = rng.normal(size=(20, 2)), rng.integers(max(outputs, 2), size=20)
    data = nm.Dataset(xs, np.eye(3)[labels] if outputs > 1 else labels)
    networks = [nm.random_network([2, 9, 6, outputs], n, a) for n, a in enumerate(ACTIVATIONS)]
    results = script(
        """const [inputs, targets] = given.slice(0, 2).map((list) => Float64Array.from(list));
        const descent = new Descent(network, given[2], given[3]);
        const step = () => descent.step({inputs, targets}, Int32Array.from(targets.keys()), 0.02);
        const values = [...new Pass(network).forward(inputs, 3)], loss = step();
        const gradient = [...descent.gradient].map((sum) => sum / targets.length);
        for (let k = 1; k < 10; k++) step();
        return [values, loss, gradient, [...network.parameters]];""",
        networks,
        [xs.ravel().tolist(), labels.tolist(), loss, optimiser],
    )
    loss = getattr(nm, f"{loss}_loss")
    for network, (values, first, gradient, final) in zip(networks, results, strict=True):
        run = nm.train(network, data, steps=10, step_size=0.02, optimiser=optimiser, loss=loss)
        assert values == pytest.approx(network(xs[3]))
        assert first == pytest.approx(loss(network, data))
        assert gradient == pytest.approx(flat(nm.backpropagate(network, data, loss)), abs=1e-12)
        assert final == pytest.approx(flat(run.final.layers), abs=1e-7)


@pytest.mark.parametrize("activation", ACTIVATIONS[:3])
def test_joints_and_regions_agree_with_netmath(script, activation):
    def networks(inputs):
        shapes = [inputs, 3, 1], [inputs, 3, 3, 1]
        return [
            *(nm.random_network([inputs, 8, 6, 3, 1], n, activation) for n in range(10)),
            *(small_numbers(sizes, n, activation) for sizes in shapes for n in range(40)),
        ]

    found = script(
        "return jointsOf(partition(network, [given]).cells, given)", networks(1), [-2, 3]
    )
    for network, joints in zip(networks(1), found, strict=True):
        assert joints == pytest.approx(nm.as_piecewise(network, (-2, 3)).joints)
    domain = (-2, 3), (-1, 1)
    counts = script("return regionCount(partition(network, given).cells)", networks(2), domain)
    assert counts == [nm.partition(one, domain).n_linear_regions for one in networks(2)]


def test_a_saved_network_is_read_and_scaling_keeps_its_function(script, tmp_path):
    networks = [nm.random_network([2, 4, 3, 1], 0, one) for one in ACTIVATIONS]
    files = script(
        """const data = {targets: Float64Array.of(3, 90)};
        const scaling = new modules.training.Scaling({domain: given, data, classes: []});
        return modules.networks.networkFile(scaling.unscaled(scaling.scaled(network)), given);""",
        networks,
        [[0, 23], [-1, 5]],
    )
    for network, text in zip(networks, files, strict=True):
        (tmp_path / "network.json").write_text(text)
        assert read_network(tmp_path / "network.json").network([2, 1]) == pytest.approx(
            network([2, 1])
        )


@pytest.mark.parametrize("key", ["bench=bikes", *(f"lesson={name}" for name in LESSONS)])
def test_each_goal_is_met_by_its_solution_and_not_before(browser, tmp_path, key):
    kind, name = key.split("=")
    challenge = challenge_of(name) if kind == "lesson" else standard_challenges({})[name][1]
    with browser.new_page() as page:
        page.goto(write_lab(tmp_path / "lab.html", {name: challenge}))
        results = page.evaluate(SOLVING, [key, json.loads(json.dumps(challenge.solutions))])
    verdicts = [[one[time]["isMet"] for time in ("opening", "before", "after")] for one in results]
    assert challenge.solutions
    assert verdicts == [[False, False, True]] * len(challenge.solutions), results
    assert "solution" not in challenge.setup.description


def test_with_its_own_scaling_a_lesson_trains_in_the_lab_as_in_its_video(browser, tmp_path):
    facts, challenge = module_in(ROOT / "scenes/training", "facts"), challenge_of("training")
    moves = [[], [{"settings": {}, "train": facts.steps}], []]
    with browser.new_page() as page:
        page.goto(write_lab(tmp_path / "lab.html", {"training": challenge}))
        trained = page.evaluate(SOLVING, ["lesson=training", moves])[1]["after"]
    error = facts.error_of(facts.RUN.losses[-1])
    assert dict(trained["values"])["typical_error"] == pytest.approx(error)
