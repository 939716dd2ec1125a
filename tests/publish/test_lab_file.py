import json

import pytest

from netlecture.core.adaptation import Adaptation
from netlecture.errors import InputError
from netlecture.lab.setups import lesson_challenge

FACTS = """
import netmath as nm
NET, DATA, peak = nm.shallow([(0, 1)], (0, 1)), nm.Dataset([0, 1, 2], [0, 2, 4]), 4
WIDE = nm.shallow([(0, 1), (1, 1)], (0, 1, 1))
"""
TYPED = """
bench = "one input"
network = "NET"
data = "DATA"
controls = ["drag"]
[[goals]]
say = "Reach {output} at {output_at} with {units:word} unit."
output = { at = 2, equals = "peak", within = 0.5 }
units = 1
solution = { network = "NET" }
"""


def read(folder, typed, facts=FACTS, **adapted):
    (folder / "facts.py").write_text(facts)
    if typed:
        (folder / "lab.toml").write_text(typed)
    return json.loads(lesson_challenge(folder, Adaptation(**adapted)).setup.description)


def test_a_sentence_takes_its_numbers_from_the_goal_and_its_words_from_the_course(tmp_path):
    (goal,) = read(tmp_path, TYPED, words={"unit": "neuron"})["goals"]
    assert goal["say"] == "Reach 4 at 2 with one neuron."
    assert goal["bounds"][0] == {"measure": "output", "at": [2], "at_least": 3.5, "at_most": 4.5}


def test_settings_and_the_marked_input_may_be_names(tmp_path):
    setup = read(tmp_path, 'settings.steps = "peak"\ninput = "peak"' + TYPED)
    assert (setup["settings"]["steps"], setup["input"]) == (4, [4])


def test_demo_opens_the_lab_with_no_challenge(tmp_path):
    setup = read(tmp_path, "", FACTS + "DEMO = [NET, NET], (0, 2)")
    assert (setup["bench"], setup["domain"], setup["goals"]) == ("folding", [[0, 2]], [])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("one input", "one imput", "bench: .*did you mean 'one input'"),
        ('"DATA"', '"DATUM"', "data: neither lab.py nor facts.py has 'DATUM'; did you mean 'DATA'"),
        ('"DATA"', '"NET"', "data: NET must be a Dataset"),
        ("one input", "folding", "network: this bench takes 2, not 1"),
        ("units = 1", "wrong = 1", "goal 1: wrong: needs data with classes"),
        ("at = 2", "at = [2, 3]", "goal 1: output: at: takes 1 number"),
        ('{ network = "NET" }', "{ train = 5 }", "goal 1: solution: train: is not among"),
        ('{ network = "NET" }', '{ network = "WIDE" }', "goal 1: solution: network: has another"),
        ("[[goals]]", "settings.width = 99\n[[goals]]", "settings: width: goes from 1 to 32"),
        ("[[goals]]", "settings.widht = 9\n[[goals]]", "settings: .*did you mean 'width'"),
        ("[[goals]]", 'settings.seed = "NET"\n[[goals]]', "settings: seed: NET must be a finite"),
        ("units = 1", 'start = "NET"', "goal 1: start: the first goal starts from network"),
        ('["drag"]', '["drag"]\nequations = [1]', "equations: needs .* the control weights"),
        ('["drag"]', '["weights"]\nequations = [3]', "equations: .* numbered from 1 to 2"),
        ("[[goals]]", "scaling = {middle=0, input=0, output=1}\n[[goals]]", "scaling: .* above 0"),
    ],
)
def test_a_fault_names_the_file_the_place_and_the_cause(tmp_path, old, new, message):
    with pytest.raises(InputError, match=f"lab.toml: {message}"):
        read(tmp_path, TYPED.replace(old, new))
