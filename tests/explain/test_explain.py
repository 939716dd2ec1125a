from dataclasses import replace

import numpy as np
import pytest
from explain_support import narration
from support import few_looks, network_file

from netlecture.checks.sheets import CELL
from netlecture.core.adaptation import Adaptation
from netlecture.core.catalog import Reading, source_at
from netlecture.explain.arithmetic import Working
from netlecture.render.loading import lesson_from
from netlecture.render.playback import play
from netlecture.speech.narrator import Narrator
from netlecture.theme import THEMES
from netmath import Network, examples, fold, random_network, relu, shallow, stacked, tanh


def drawn(*sizes, scale=1.0):
    return Network([(scale * w, scale * b) for w, b in random_network(sizes, seed=0).layers])


CASES = {
    "one unit": (drawn(1, 1, 1), {}, "one joint, at about"),
    "worked example": (
        examples.SWITCHING,
        {"domain": [-3, 4]},
        "three joints, at about −1, 0 and 1",
    ),
    "constant": (shallow([(1, 1), (0, 2)], (3, 0, 0)), {}, "no joint"),
    "half line": (examples.SWITCHING, {"domain": [0.5, None]}, "there are two of those"),
    "wide and deep": (drawn(1, 64, 64, 64, 64, 1), {}, "256 units, in four layers"),
    "many outputs": (
        drawn(1, *[4] * 12, 7),
        {"activation": "leaky relu"},
        "first five of its 7 outputs",
    ),
    "tiny weights": (drawn(1, 6, 6, 1, scale=1e-6), {}, "called ReLU"),
    "huge weights": (drawn(1, 6, 6, 2, scale=1e6), {}, "68 of them"),
    "smooth": (drawn(1, 12, 1), {"activation": "tanh"}, "no joints to count"),
    "no hidden layer": (drawn(2, 1), {}, "no hidden layer"),
    "surface": (drawn(2, 3, 1), {}, "flat facet"),
    "far domain": (
        drawn(2, 5, 5, 1, scale=1e6),
        {"domain": [[1000, 1001], [-1e-3, 1e-3]]},
        "flat facet",
    ),
    "classes": (drawn(2, 16, 16, 4), {}, "the class with the highest score"),
    "smooth plane": (drawn(2, 8, 2), {"activation": "sigmoid"}, "first one of its 2 outputs"),
    "digits": (drawn(784, 128, 10), {}, "we'll vary x₁ and x₂"),
}


@pytest.mark.parametrize("name", CASES)
def test_any_network_passes_the_layout_check_and_is_described(tmp_path, name):
    network, keys, phrase = CASES[name]
    path = network_file(tmp_path / "net.json", network, **keys)
    said = narration(source_at(path), "light" if len(name) % 2 else "dark")
    assert phrase in said
    assert ("region" in said) != name.startswith("smooth")


@few_looks()
def test_the_user_chooses_the_slice(tmp_path):
    network = shallow([(0, 1, 0, 1)], (0, 1))
    source = source_at(network_file(tmp_path / "net.json", network))
    said = narration(replace(source, reading=Reading(vary=("x3",), through=(0.5,))))
    assert "vary x₃, and hold the rest still, at 0.5" in said
    assert "one joint, at about −0.5" in said


@pytest.mark.parametrize(
    ("network", "phrase"),
    [
        (stacked(fold(2), 16), "there are 65,536 of those"),
        (random_network([2, 300, 1], seed=0), "through a fine mesh"),
    ],
    ids=["line", "plane"],
)
def test_very_many_regions_are_drawn_at_the_pictures_resolution(tmp_path, network, phrase):
    class Counter:
        stride, most = 1000, 0

        def show(self, lesson, frames, is_moving):
            self.most = max(self.most, *(len(part.get_all_points()) for part in lesson.mobjects))

    domain = [0, 1] if network.n_inputs == 1 else [-1, 1]
    source, counter = (
        source_at(network_file(tmp_path / "n.json", network, domain=domain)),
        Counter(),
    )
    timeline = play(lambda: lesson_from(source), counter, THEMES["dark"], CELL, Narrator())
    assert phrase in " ".join(step.text for step in timeline.steps)
    assert counter.most < (30_000 if network.n_inputs == 1 else 420_000)


def with_data(tmp_path, network, header, inputs, targets):
    rows = (",".join([*map(str, x), str(y)]) for x, y in zip(inputs.tolist(), targets, strict=True))
    incomplete = "?," * inputs.shape[1] + str(targets[0])
    (tmp_path / "d.csv").write_text("\n".join([header, *rows, incomplete]))
    source = source_at(
        network_file(tmp_path / "n.json", network, activation=network.activation.name)
    )
    return narration(replace(source, reading=Reading(data=tmp_path / "d.csv", poor_fit=True)))


@pytest.mark.parametrize(
    ("sizes", "activation"), [((1, 4, 1), relu), ((2, 4, 1), tanh), ((4, 5, 3), relu)]
)
def test_a_classifier_opens_on_its_data_and_ends_on_its_score(tmp_path, sizes, activation):
    network = random_network(sizes, seed=1, activation=activation)
    inputs = np.random.default_rng(0).normal(0, 2, (500, sizes[0]))
    scores = network(inputs).reshape(500, -1)
    labels = scores.argmax(axis=1) if sizes[-1] > 1 else (scores[:, 0] > 0).astype(int)
    labels[:20] = (labels[:20] + 1) % max(sizes[-1], 2)
    header = ",".join([*(f"$size_{n}$ #cm" for n in range(sizes[0])), "kind"])
    said = with_data(tmp_path, network, header, inputs, np.array(["ant", "bee", "cat"])[labels])
    assert "500 rows" in said and "only 400 rows" in said and "$size 0$ #cm" in said
    assert "480 of the 500 right" in said and "left out one more row," in said
    assert "slice" not in said


@pytest.mark.parametrize("inputs", [1, 3])
def test_a_regression_gives_its_typical_error(tmp_path, inputs):
    network, x = drawn(inputs, 3, 1), np.random.default_rng(0).normal(0, 2, (40, inputs))
    targets = network(x).ravel() + np.resize([0.25, -0.25], 40)
    said = with_data(tmp_path, network, "a,b,c,price"[6 - 2 * inputs :], x, targets)
    assert "a typical error of 0.25." in said


@few_looks()
def test_a_course_may_replace_words_that_moves_are_timed_to(tmp_path):
    source = source_at(network_file(tmp_path / "n.json", examples.SWITCHING))
    said = narration(replace(source, adaptation=Adaptation(words={"hinge": "elbow"})))
    assert "the shape an elbow" in said and "hinge" not in said


def test_inputs_are_worked_through_number_by_number(tmp_path):
    network = shallow([(-1, 1), (0, 1), (1, 1)], (0, 2, -1, 1))
    source = source_at(network_file(tmp_path / "n.json", network))
    said = narration(replace(source, reading=Reading(at=((3,), (0.5,), (-2,), (1,)))))
    assert "multiplies 3 by its weight, 1, adds its bias, −1, and gets 2." in said
    assert "we get 3 and 4." in said and "That comes to 5." in said
    assert "sums are −0.5, 0.5 and 1.5, so the units pass on 0, 0.5 and 1.5" in said
    assert said.index("the output is 1.") < said.index("Let's sweep")


@pytest.mark.parametrize("name", ["wide and deep", "huge weights", "smooth", "classes", "digits"])
@few_looks()
def test_any_network_can_work_an_input(tmp_path, name):
    network, keys, _ = CASES[name]
    at = np.random.default_rng(0).normal(size=(3, network.n_inputs)).round(2).tolist()
    source = source_at(network_file(tmp_path / "n.json", network, **keys))
    assert "rest of our list" in narration(replace(source, reading=Reading(at=(*map(tuple, at),))))


def test_written_sums_add_up_where_large_terms_cancel():
    network = shallow([(-2019.4 * 0.37123, 0.37123)], (0, 1))
    written = Working(network, np.array([2021.0])).sum(0, 0)
    ((weight, year),) = written.terms

    def value(text):
        return float(text.replace("−", "-").replace(",", ""))

    total = value(weight) * value(year) + value(written.bias)
    assert [total, value(written.total)] == pytest.approx([0.594] * 2, rel=0.01)
