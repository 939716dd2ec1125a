"""Data that belongs to a network passes, and any other stops with its likely cause."""

import json
import re
import shlex

import numpy as np
import pytest
from sklearn import datasets
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from support import QUICK, in_process, network_file

from netlecture.analysis.data_file import read_evidence
from netlecture.core.catalog import Reading
from netlecture.course import load_course
from netlecture.errors import InputError
from netlecture.readers import Model, from_sklearn
from netmath import Network, random_network, tanh

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
DIFFERENCE = Network([([[1, -1]], [0])])


def trained(name, epochs=150):
    x, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    kind = MLPRegressor if name == "diabetes" else MLPClassifier
    rate = 0.05 if name == "diabetes" else 0.005
    mlp = kind(hidden_layer_sizes=(8,), max_iter=epochs, learning_rate_init=rate, random_state=0)
    return make_pipeline(StandardScaler(), mlp).fit(x, y), x, y


def read(tmp_path, network, columns, names_activation=True, **options):
    rows = zip(*columns.values(), strict=True)
    lines = [",".join(columns), *(",".join(map(str, row)) for row in rows)]
    (tmp_path / "d.csv").write_text("\n".join(lines))
    model = Model(network, network.n_parameters, names_activation=names_activation)
    return read_evidence(tmp_path / "d.csv", model, Reading(**options))


def table(x, y):
    return {**{f"input {n}": column for n, column in enumerate(x.T)}, "y": y}


def after_following_the_advice(tmp_path, network, columns):
    with pytest.raises(InputError, match="--poor-fit") as caught:
        read(tmp_path, network, columns)
    flag, value = shlex.split(re.search(r"use (--.*?)(, or|\. To)", str(caught.value))[1])
    option = {flag[2:]: value if flag == "--target" else tuple(value.split(","))}
    return read(tmp_path, network, columns, **option)


@pytest.mark.parametrize("epochs", [25, 150])
@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer", "diabetes"])
def test_a_network_passes_with_its_own_data_and_gets_its_makers_score(tmp_path, name, epochs):
    pipeline, x, y = trained(name, epochs)
    found = read(tmp_path, from_sklearn(pipeline), table(x, y))
    if name == "diabetes":
        assert 1 - found.typical_error**2 / y.var() == pytest.approx(pipeline.score(x, y))
    else:
        assert found.correct / len(y) == pytest.approx(pipeline.score(x, y))


@pytest.mark.parametrize("name", ["iris", "wine"])
def test_the_advice_for_a_mixed_up_table_restores_the_score(tmp_path, name):
    pipeline, x, y = trained(name)
    columns = table(x, y)
    first, second, third, *rest = columns
    mixed_up = [
        {key: columns[key] for key in ("y", first, second, third, *rest[:-1])},
        {key: columns[key] for key in (third, second, first, *rest)},
        columns | {"y": np.array(["b", "a", "c"])[y]},
        table(x[y < 2], y[y < 2] + 1),
    ]
    right = pipeline.predict(x) == y
    found = [
        after_following_the_advice(tmp_path, from_sklearn(pipeline), one).correct
        for one in mixed_up[1:]
    ]
    assert found == [right.sum(), right.sum(), right[y < 2].sum()]
    with pytest.raises(InputError, match="--target"):
        read(tmp_path, from_sklearn(pipeline), mixed_up[0])


def test_a_target_in_the_first_column_is_named(tmp_path):
    columns = {"passed": [1, 0, 1, 0], "hours": [9.5, 1.5, 8, 2.5], "absences": [2, 7, 3, 6]}
    found = after_following_the_advice(tmp_path, DIFFERENCE, columns)
    assert (found.target_name, found.correct) == ("passed", 4)


@pytest.mark.parametrize("name", ["wine", "diabetes"])
def test_unscaled_data_is_named(tmp_path, name):
    pipeline, x, y = trained(name)
    with pytest.raises(InputError, match="far better with the inputs standardised"):
        read(tmp_path, from_sklearn(pipeline[-1]), table(x, y))


def test_a_wrong_activation_is_named(tmp_path):
    network = random_network([2, 8, 1], seed=0)
    x = np.random.default_rng(0).normal(size=(60, 2))
    columns = table(x, network.with_activation(tanh)(x)[:, 0])
    with pytest.raises(InputError, match="use --activation tanh"):
        read(tmp_path, network, columns, names_activation=False)


@pytest.mark.parametrize("seed", range(5))
def test_unrelated_data_stops_and_noisy_data_passes(tmp_path, seed):
    rng = np.random.default_rng(seed)
    x, noise = rng.normal(size=(300, 2)), rng.normal(0, 2, 300)
    with pytest.raises(InputError, match=r"no better than always guessing the mean.*--target"):
        read(tmp_path, DIFFERENCE, table(x, noise))
    noisy = x[:, 0] - x[:, 1] + noise
    assert read(tmp_path, DIFFERENCE, table(x, noisy)).typical_error == pytest.approx(2, abs=0.3)
    assert 0.6 < read(tmp_path, DIFFERENCE, table(x, 1 * (noisy > 0))).correct / 300 < 0.8


def test_a_swap_is_noticed_even_if_the_fit_still_looks_good(tmp_path):
    rng = np.random.default_rng(0)
    x, network = rng.normal(size=(200, 2)), Network([([[1, 1.2]], [0])])
    y = x[:, 0] + 1.2 * x[:, 1] + rng.normal(0, 0.02, 200)
    found = after_following_the_advice(tmp_path, network, table(x[:, ::-1], y))
    assert found.typical_error == pytest.approx(0.02, rel=0.2)


def test_a_target_that_could_trade_places_with_an_input_passes(tmp_path):
    cost, profit, noise = np.random.default_rng(0).normal(0, [[50], [2], [1]], (3, 200))
    columns = {"revenue": cost + profit, "cost": cost, "profit": profit + noise}
    assert read(tmp_path, DIFFERENCE, columns).typical_error == pytest.approx(1, rel=0.2)


def test_finding_a_rare_class_may_cost_more_mistakes_than_ignoring_it(tmp_path):
    is_rare = np.arange(400) < 20
    x = np.random.default_rng(0).normal(size=(400, 2)) + np.outer(is_rare - 0.5, [1.5, -1.5])
    assert read(tmp_path, DIFFERENCE, table(x, 1 * is_rare)).correct < 380
    never = Network([([[0, 0]], [-1])])
    with pytest.raises(InputError, match=r"380 of 400 right.*the commonest class"):
        read(tmp_path, never, table(x, 1 * is_rare))


def test_every_command_stops_alike_and_poor_fit_goes_on(tmp_path):
    network_file(tmp_path / "n.json", DIFFERENCE)
    (tmp_path / "d.csv").write_text("id,a,b,y\n7,9,2,no\n3,1,7,yes\n5,8,3,no\n6,?,3,no\n")
    entry = 'lessons = [{{ file = "n.json", data = "d.csv", inputs = ["a", 3]{} }}]'
    (tmp_path / "course.toml").write_text(entry.format(""))
    given = ("n.json", "--data", "d.csv", "--inputs", "a,b")
    for command in (("inspect", *given), ("explain", *given, *QUICK), ("render", *QUICK)):
        (line,) = in_process(*command, cwd=tmp_path, status=2).stderr.splitlines()
        assert "0 of 3 right" in line and "--classes yes,no" in line and "--inputs b,a" in line
    assert not (tmp_path / "renders").exists()

    shown = in_process("inspect", *given, "--poor-fit", cwd=tmp_path).stdout
    assert "0 of 3 right (0%), leaving out 1 incomplete row" in shown
    facts = json.loads(in_process("inspect", *given, "--poor-fit", "--json", cwd=tmp_path).stdout)
    assert facts["data"]["left_out"] == 1
    (tmp_path / "course.toml").write_text(entry.format(", poor_fit = true"))
    (source,) = load_course(tmp_path / "course.toml").lessons
    assert source.reading == Reading(data=tmp_path / "d.csv", inputs=("a", "3"), poor_fit=True)
