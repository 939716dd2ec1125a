"""From a table to a lesson."""

import json
import re
import tomllib
import weakref
from dataclasses import replace

import numpy as np
import pytest
from explain_support import narration, table
from sklearn import datasets
from sklearn.linear_model import LinearRegression
from support import (
    ROOT,
    few_looks,
    in_process,
    lasting_cache,
    network_file,
    peak_megabytes,
    small_drafts,
)

from netlecture.analysis.examples import read_examples
from netlecture.analysis.subject import subject_to_explain
from netlecture.analysis.training import train_afresh
from netlecture.core.adaptation import Adaptation, StepChange
from netlecture.core.catalog import EXPLANATION, SCRIPT, Reading, source_at
from netlecture.course import load_course
from netlecture.errors import InputError
from netlecture.explain.case import Case
from netlecture.explain.lesson import explanation
from netlecture.explain.story import story_of
from netlecture.explain.views import Leads
from netlecture.lab.explained import explained_setup
from netlecture.pipeline.validate import validate_lesson
from netlecture.readers import read_network
from netlecture.stage import STAGE

RNG = np.random.default_rng(0)
X = RNG.uniform(-2, 2, (160, 4)).round(3)
NOISE = RNG.normal(0, 0.05, 160)
RING = np.where(np.hypot(X[:, 0], X[:, 1]) < 1.4, "inner", "outer")
BETTER, NO_BETTER = "the bends were worth having", "no better than the line"
TABLES = {
    "curve": (1, 3000 * abs(X[:, 0]) + 500 * NOISE, BETTER),
    "lanes": (1, np.where(abs(X[:, 0]) < 1, "in", "out"), BETTER),
    "map": (2, RING, BETTER),
    "shades": (2, X[:, 0] * X[:, 1] + NOISE, BETTER),
    "diagonal": (4, abs(X[:, 0] + X[:, 3]) + NOISE, BETTER),
    "leads": (4, RING, BETTER),
    "three classes": (3, np.array(["a", "b", "c"])[(X[:, 2] > 0) + 1 * (X[:, 2] > 1)], "the line"),
    "straight": (1, 2 * X[:, 0] + 1, NO_BETTER),
    "noise": (3, NOISE, "no real gain"),
}


def rows_of(inputs, targets):
    return [[*x, y] for x, y in zip(inputs.tolist(), targets.tolist(), strict=True)]


def source_for(tmp_path, name, **reading):
    count, targets, _ = TABLES[name]
    header = [*"abcd"[:count], "outcome"]
    return table(tmp_path / "t.csv", header, rows_of(X[:, :count], targets), **reading)


@pytest.mark.parametrize("name", TABLES)
def test_each_kind_of_table_passes_the_layout_check_and_gets_its_verdict(tmp_path, name):
    said = narration(source_for(tmp_path, name), "light" if len(name) % 2 else "dark")
    assert TABLES[name][2] in said.rpartition("neither has seen")[2]


@few_looks()
def test_a_dozen_rows_are_too_few_to_be_sure(tmp_path):
    rows = [[x, abs(x - 5)] for x in range(12)]
    assert "could be luck" in narration(table(tmp_path / "t.csv", ["x", "y"], rows))


def test_a_large_table_is_drawn_as_a_sample_of_both_its_parts(tmp_path):
    xs = np.linspace(-1, 1, 2000)
    source = table(tmp_path / "t.csv", ["x", "y"], zip(xs, abs(xs), strict=True), hidden=(2,))
    case = Case(subject_to_explain(source))
    assert [len(case.drawn(held)) for held in (False, True)] == [300, 100]


@few_looks()
def test_one_unlucky_split_does_not_decide_the_verdict():
    said = narration(source_at(ROOT / "examples/moons.csv"))
    wins = re.search(r"Out of ten splits, the network is ahead in (\w+)", said)
    assert BETTER in said and wins[1] in ("seven", "eight", "nine", "ten")


def test_many_classes_with_long_names_fit(tmp_path):
    labels = np.array([f"a rather long name, number {n % 14}" for n in range(160)])
    header = [f"{'a very long heading ' * 4}{n}" for n in range(4)]
    inputs = X[:, :3] + np.arange(160)[:, None] % 14
    assert "14 classes" in narration(table(tmp_path / "t.csv", header, rows_of(inputs, labels)))


@few_looks()
@lasting_cache()
def test_the_spoken_scores_are_those_of_rows_that_nothing_was_learnt_from(tmp_path):
    source = source_for(tmp_path, "diagonal")
    training, targets = subject_to_explain(source).training, TABLES["diagonal"][1]
    held, kept = training.is_held, ~training.is_held
    line = LinearRegression().fit(X[kept], targets[kept]).predict(X[held])
    (first, first_biases), (last, last_biases) = training.run.final.layers
    ours = np.maximum(X[held] @ first.T + first_biases, 0) @ last[0] + last_biases
    errors = [f"{np.sqrt(np.mean((one - targets[held]) ** 2)):.3g}" for one in (line, ours)]
    assert "is {}, and the network's is {}.".format(*errors) in narration(source)

    examples = read_examples(source.path, source.reading)
    spoilt = replace(examples, inputs=np.where(held[:, None], 99, X), targets=targets + 7 * held)
    assert np.array_equal(train_afresh(spoilt, source.reading).run.final(X), training.run.final(X))


@pytest.mark.parametrize(
    ("name", "least"), [("iris", 0.9), ("wine", 0.93), ("breast_cancer", 0.95)]
)
def test_well_known_tables_are_learnt(tmp_path, name, least):
    inputs, labels = getattr(datasets, f"load_{name}")(return_X_y=True)
    header = [f"c{n}" for n in range(inputs.shape[1] + 1)]
    held = Case(
        subject_to_explain(table(tmp_path / "t.csv", header, rows_of(inputs, labels)))
    ).unseen
    assert held.correct / len(held) >= least


@lasting_cache()
def test_a_row_lies_left_of_zero_just_if_it_is_wrong(tmp_path):
    case = Case(subject_to_explain(source_for(tmp_path, "leads")))
    rows = case.drawn().on(case.training.line)
    is_wrong = (
        X @ case.training.line.layers[0].weights[0] + case.training.line.layers[0].biases > 0
    ) != (RING == "outer")
    assert is_wrong.any()
    assert np.array_equal(Leads(case, STAGE).places(rows)[:, 0] < 0, is_wrong)


@few_looks()
@lasting_cache()
def test_settings_are_obeyed(tmp_path):
    source = source_for(tmp_path, "map", hidden=(4, 3), step_size=0.05, steps=77)
    training = subject_to_explain(source).training
    assert (training.run.final.widths, training.step_size) == ((4, 3), 0.05)
    said = narration(source)
    assert "After 77 such steps" in said and "tried several" not in said


def test_columns_that_cannot_be_inputs_are_passed_over_with_a_note(tmp_path):
    header = ["id", "name", "site", "dose", "studentID", "remark", "effect"]
    rows = [[n + 1, f"P{n}", 3, x, 7 * n, "" if n else 5, x * x] for n, x in enumerate(X[:30, 0])]
    examples = read_examples(table(tmp_path / "t.csv", header, rows).path, Reading())
    assert examples.input_names == ("dose",)
    assert all(name in " ".join(examples.notes) for name in set(header) - {"dose", "effect"})


@pytest.mark.parametrize(
    ("targets", "reading", "classes"),
    [
        ([0, 1, 2] * 10, {}, ("0", "1", "2")),
        ([0, 1, 2] * 10, {"numeric": True}, ()),
        ([0, 1, 2] * 10, {"classes": ("low", "mid", "top")}, ("low", "mid", "top")),
        ([3, 5, 8] * 10, {}, ()),
        (["NA", "EU"] * 15, {"classes": ("NA", "EU")}, ("NA", "EU")),
    ],
)
def test_a_target_is_a_number_or_a_class(tmp_path, targets, reading, classes):
    source = table(tmp_path / "t.csv", ["x", "y"], zip(X[:30, 0], targets, strict=True), **reading)
    assert read_examples(source.path, source.reading).classes == classes


def numbered(count, target):
    return [[n * n, target(n)] for n in range(count)]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (numbered(9, float), "has 9 complete rows; it takes 10"),
        (numbered(20, lambda n: "" if n else 1), "'y', is mostly empty; name one with --target"),
        ([["ab"[n % 2], n] for n in range(20)], "the first column, 'x', or the last, 'y'"),
        ([[4, n] for n in range(20)], "no input varies: x"),
        (numbered(20, lambda n: 1), "'y': is the same in every row"),
        ([[f"P{n}", n] for n in range(20)], "x (not numbers)"),
        (numbered(20, lambda n: f"${n}"), "such as '$0', so it holds neither"),
        (
            numbered(20, lambda n: "ab"[n % 2] if n != 7 else "B"),
            "line 9: the class 'B' has only 1 row",
        ),
        ([*numbered(20, float), ["Total", 190]], "line 22, column 'x': 'Total' starts a summary"),
        ([*numbered(20, float), ["12 kg", 3]], "line 22, column 'x': '12 kg' is not a number"),
    ],
)
def test_a_table_that_cannot_be_learnt_is_refused_with_its_cause(tmp_path, rows, message):
    with pytest.raises(InputError, match=r"t\.csv: .*" + re.escape(message)):
        subject_to_explain(table(tmp_path / "t.csv", ["x", "y"], rows))


@few_looks()
def test_words_names_and_rewording_reach_it(tmp_path):
    source = source_for(tmp_path, "curve", names=(("a", "unit price"), ("y", "sales")))
    change = StepChange(say="Ours is {@axes}about {across} and {target}. {@dots}Look. {@wish}Well?")
    adaptation = Adaptation(words={"unit": "neuron"}, steps={"data-curve": change})
    said = narration(replace(source, adaptation=adaptation))
    assert said.startswith("Ours is about unit price and sales. Look.")
    assert "neurons, in one" in said and not re.search(r"\bunits?\b(?! price)", said)


def test_a_course_entry_takes_keys_that_are_also_settings(tmp_path):
    table(tmp_path / "t.csv", ["x", "quality"], numbered(20, float))
    entry = '{ file = "t.csv", steps = 9, seed = 2, names = { quality = "taste" }, at = [4] }'
    (tmp_path / "course.toml").write_text(f"lessons = [{entry}]")
    (source,) = load_course(tmp_path / "course.toml").lessons
    assert source.reading == Reading(steps=9, seed=2, names=(("quality", "taste"),), at=((4,),))


@lasting_cache()
def test_the_lab_gets_rows_only_on_request_and_never_on_a_slice(tmp_path):
    for name in ("map", "leads"):
        case = Case(subject_to_explain(source_for(tmp_path, name)))
        private, shared = (explained_setup(case, asked, Adaptation()) for asked in (False, True))
        (setup, tables), (shared_setup, shared_tables) = (
            map(json.loads, (one.description, one.tables)) for one in (private, shared)
        )
        assert setup["networks"] and not tables
        assert shared_tables and bool(shared_setup["networks"]) == (name == "map")


@small_drafts()
def test_the_command_saves_the_network_and_publishes_no_unused_column(tmp_path):
    rows = [[f"Zebedee{n}", 1000 + 50 * n, abs(n - 6), 987654 + n] for n in range(14)]
    table(tmp_path / "t.csv", ["pupil", "minutes", "mark", "phone"], rows)
    flags = "--inputs minutes --target mark --hidden 2 --quality draft --voice none"
    run = in_process("explain", "t.csv", *flags.split(), cwd=tmp_path)
    assert "networks/t.json" in run.stdout
    network = read_network(tmp_path / "renders/networks/t.json").network
    assert network([1100, 1600]) == pytest.approx([4, 6], abs=0.7)
    assert "lab.html#lesson=t" in (tmp_path / "renders/index.html").read_text()
    for file in filter(lambda path: path.is_file(), (tmp_path / "renders").rglob("*")):
        assert not re.search(rb"Zebedee|pupil|98765\d\b", file.read_bytes()), file


@lasting_cache()
def test_every_step_of_the_script_has_its_move(tmp_path):
    lesson = explanation(source_for(tmp_path, "straight"))
    steps = tomllib.loads((EXPLANATION / SCRIPT).read_text())["steps"]
    moves = {name for name in dir(lesson) if name.startswith("play_")} - {"play_internal"}
    assert {f"play_{name.partition('-')[0]}" for name in steps} == moves


@lasting_cache()
def test_a_slice_is_chosen_by_name_and_shows_no_rows(tmp_path):
    data = source_for(tmp_path, "diagonal")
    network = subject_to_explain(data).model.network
    source = source_at(network_file(tmp_path / "n.json", network))
    reading = Reading(data=data.path, vary=("D", "a"))
    assert not Case(subject_to_explain(replace(source, reading=reading))).shows_rows
    assert "vary d and a, and hold the rest still, at their medians" in narration(
        replace(source, reading=reading)
    )


def test_a_wide_table_is_read_whole_without_a_string_for_each_cell(tmp_path, monkeypatch):
    monkeypatch.setattr("netlecture.readers.table._CELLS_AT_ONCE", 1)
    values = np.random.default_rng(0).integers(10, 99, (1050, 100))
    np.savetxt(tmp_path / "t.csv", values, "%d", ",")
    read_examples(tmp_path / "t.csv", Reading())
    examples, peak = peak_megabytes(lambda: read_examples(tmp_path / "t.csv", Reading()))
    assert np.array_equal(np.column_stack([examples.inputs, examples.targets]), values)
    # The strings alone would take 5.4 MB.
    assert peak < 3.5


@lasting_cache()
def test_the_table_is_let_go_before_the_workers_read_it(tmp_path):
    source = source_for(tmp_path, "straight")
    held = weakref.ref(story_of(source).case.evidence)
    assert held()
    validate_lesson(source)
    assert held() is None
