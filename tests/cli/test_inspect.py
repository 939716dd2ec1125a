import json
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, in_process, netlecture, network_file

from netlecture.analysis.report import as_text, inspection
from netlecture.analysis.subject import subject_of
from netlecture.core.catalog import source_at
from netmath import examples, random_network, shallow
from netmath.enclosure import surely_never_on

CASES = json.loads((ROOT / "tests/data/regions.json").read_bytes())


def facts_of(path):
    return inspection(subject_of(source_at(path), 10**6))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_exact_cases_come_out_of_a_file(tmp_path, case):
    (tmp_path / "net.json").write_text(json.dumps(case["network"]))
    facts = facts_of(tmp_path / "net.json")
    for key, expected in case["expected"].items():
        assert facts[key] == pytest.approx(expected)


def test_json_has_the_documented_keys_and_manim_stays_unloaded(tmp_path):
    network_file(tmp_path / "net.json", examples.SWITCHING)
    arguments = ("inspect", "net.json", "--domain", "-1", "3", "--at", "-2", "--at", "3", "--json")
    done = netlecture(*arguments, cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "numpy" in done.stderr and "manim" not in done.stderr
    expected = {
        "inputs": 1, "outputs": 1, "widths": [3], "activation": "relu", "parameters": 10,
        "domain": [[-1, 3]], "linear_regions": 3, "activation_regions": 3, "region_bound": 4,
        "joints": [0, 1], "values": [[0], [5]],
    }  # fmt: skip
    assert expected.items() <= json.loads(done.stdout).items()


def test_text_gives_the_domain_the_maximum_and_dead_units(tmp_path):
    network = shallow([(0, 1), (-5, 1), (-1, 0)], (0, 1, 1, 1))
    text = " ".join(
        as_text(facts_of(network_file(tmp_path / "a.json", network, domain=[-1, 1]))).split()
    )
    assert (
        "Linear regions 2 on [-1, 1] Activation regions 2 on [-1, 1] Theoretical maximum 4" in text
    )
    assert "Dead units units 2, 3 of layer 1" in text
    assert facts_of(network_file(tmp_path / "a.json", network))["dead_units"] == [[3]]


def test_smooth_and_many_input_networks_get_no_count(tmp_path):
    smooth = facts_of(network_file(tmp_path / "a.json", examples.SWITCHING, activation="tanh"))
    wide = facts_of(network_file(tmp_path / "b.json", random_network([10, 50, 1], 0)))
    assert (wide["parameters"], wide["region_bound"]) == (601, 13_432_735_556)
    assert not {"linear_regions", "joints"} & {*smooth, *wide}
    assert "--vary" in as_text(wide) and "smooth" in as_text(smooth)


def test_interval_bounds_call_no_living_unit_dead():
    rng, proved = np.random.default_rng(0), 0
    for seed in range(30):
        network = random_network([3, 6, 6, 6, 1], seed, bias_deviation=1.5)
        seen_on = (np.hstack(network.trace(rng.uniform(-1, 1, (2000, 3))).pre_activations) > 0).any(
            axis=0
        )
        dead = surely_never_on(network, [(-1, 1)] * 3)
        assert not (dead & seen_on).any()
        proved += dead.sum()
    assert proved > 30


def systems_words_for_no_file():
    try:
        Path(__file__).with_name("none.csv").stat()
    except FileNotFoundError as error:
        return error.strerror


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("inspect missing.json", "missing.json: no such file"),
        ("inspect net.json --at 1", "takes 2 inputs"),
        ("inspect net.json --at one,two", "--at: 'one,two' is not numbers"),
        ("inspect net.json --domain 1 -1", "is empty"),
        ("inspect net.json --vary 3", "numbered from 1 to 2"),
        ("inspect net.json --max-regions 5", "limit of 5 regions"),
        ("explain net.json --activation mish", "unknown activation 'mish'"),
        ("inspect net.json --domain 0,5 1,5", "for a decimal comma, write a point, as in 0.5"),
        ("explain net.json --data none.csv", f"none.csv: {systems_words_for_no_file()}"),
        ("render foldng", "no lesson 'foldng'; did you mean 'folding'?"),
    ],
)
def test_bad_input_is_one_line_and_status_two(tmp_path, arguments, message):
    network_file(tmp_path / "net.json", random_network([2, 8, 1], 0))
    (line,) = in_process(*arguments.split(), cwd=tmp_path, status=2).stderr.splitlines()
    assert message in line
    assert not (tmp_path / "renders").exists()


def test_a_narrow_domain_is_printed_with_enough_digits(tmp_path):
    printed = in_process(
        "inspect", "examples/zigzag.toml", "--domain", 1000000.1, 1000000.4, cwd=tmp_path
    )
    assert "[1000000.1, 1000000.4]" in printed.stdout
