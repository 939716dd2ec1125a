from dataclasses import replace

import numpy as np
import pytest
from support import network_file

from netlecture.checks.report import check_lesson
from netlecture.checks.sheets import CELL
from netlecture.core.adaptation import Adaptation
from netlecture.core.catalog import Reading, source_at
from netlecture.render.loading import lesson_from
from netlecture.render.playback import play
from netlecture.speech.narrator import Narrator
from netlecture.theme import THEMES
from netmath import Network, examples, fold, random_network, relu, shallow, stacked, tanh


def drawn(*sizes, scale=1.0):
    return Network([(scale * w, scale * b) for w, b in random_network(sizes, seed=0).layers])


CASES = {
    "one unit": (drawn(1, 1, 1), {}, "2 linear regions on the whole line"),
    "worked example": (examples.SWITCHING, {"domain": [-3, 4]}, "3 joints, at −1, 0 and 1"),
    "constant": (shallow([(1, 1), (0, 2)], (3, 0, 0)), {}, "no joint"),
    "half line": (examples.SWITCHING, {"domain": [0.5, None]}, "2 linear regions for x ≥ 0.5"),
    "wide and deep": (drawn(1, 64, 64, 64, 64, 1), {}, "4 hidden layers of 64 units"),
    "many outputs": (
        drawn(1, *[4] * 12, 7),
        {"activation": "leaky relu"},
        "first 5 of the 7 outputs",
    ),
    "tiny weights": (drawn(1, 6, 6, 1, scale=1e-6), {}, "here ReLU"),
    "huge weights": (drawn(1, 6, 6, 2, scale=1e6), {}, "68 parameters"),
    "smooth": (drawn(1, 12, 1), {"activation": "tanh"}, "without corners"),
    "no hidden layer": (drawn(2, 1), {}, "1 linear region on this square"),
    "surface": (drawn(2, 3, 1), {}, "flat facet"),
    "far domain": (
        drawn(2, 5, 5, 1, scale=1e6),
        {"domain": [[1000, 1001], [-1e-3, 1e-3]]},
        "rectangle",
    ),
    "classes": (drawn(2, 16, 16, 4), {}, "largest output as the class"),
    "smooth plane": (drawn(2, 8, 2), {"activation": "sigmoid"}, "no corner appears"),
    "digits": (drawn(784, 128, 10), {}, "a slice: we vary x₁ and x₂"),
}


def narration(source, theme="dark"):
    report = check_lesson(lambda: lesson_from(source), THEMES[theme])
    assert report.faults == []
    return " ".join(step.text for step in report.timeline.steps)


@pytest.mark.parametrize("name", CASES)
def test_any_network_passes_the_layout_check_and_is_described(tmp_path, name):
    network, keys, phrase = CASES[name]
    path = network_file(tmp_path / "net.json", network, **keys)
    said = narration(source_at(path), "light" if len(name) % 2 else "dark")
    assert phrase in said
    assert ("region" in said) != name.startswith("smooth")


def test_the_user_chooses_the_slice(tmp_path):
    network = shallow([(0, 1, 0, 1)], (0, 1))
    source = source_at(network_file(tmp_path / "net.json", network))
    said = narration(replace(source, reading=Reading(vary=(3,), through=(0.5,))))
    assert "we vary x₃, and hold the other inputs fixed at 0.5" in said
    assert "1 joint, at −0.5" in said


@pytest.mark.parametrize(
    ("network", "phrase"),
    [
        (stacked(fold(2), 16), "65,536 linear regions"),
        (random_network([2, 300, 1], seed=0), "a mesh through the surface stands in"),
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
    assert said.startswith("Here we have 500 examples, placed by $size_")
    assert (
        "a random 400" in said
        and "480 of the 500 right, or 96%, leaving out 1 incomplete row" in said
    )
    assert ("picture is only a slice" in said) == (sizes[0] > 2)


@pytest.mark.parametrize("inputs", [1, 3])
def test_a_regression_gives_its_typical_error(tmp_path, inputs):
    network, x = drawn(inputs, 3, 1), np.random.default_rng(0).normal(0, 2, (40, inputs))
    targets = network(x).ravel() + np.resize([0.25, -0.25], 40)
    said = with_data(tmp_path, network, "a,b,c,price"[6 - 2 * inputs :], x, targets)
    assert "the typical error is 0.25, leaving out 1 incomplete row" in said
    assert ("whole network" in said) == (inputs > 1)


def test_a_course_may_replace_words_that_moves_are_timed_to(tmp_path):
    source = source_at(network_file(tmp_path / "n.json", examples.SWITCHING))
    said = narration(replace(source, adaptation=Adaptation(words={"corner": "elbow"})))
    assert "gets an elbow" in said and "corner" not in said
