import json

import pytest

from netlecture.readers import read_network

PLAIN = """{"layers": [{"weights": [[1], [-1]], "biases": [0, 0.5]},
{"weights": [[2, -3]], "biases": [1]}]}"""
TOML = """[[layers]]
weights = [[1], [-1]]
biases = [0, 0.5]
[[layers]]
weights = [[2, -3]]
biases = [1]
"""


def read(tmp_path, content, suffix="json", **options):
    path = tmp_path / f"net.{suffix}"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_network(path, **options)


@pytest.mark.parametrize(("suffix", "text"), [("json", PLAIN), ("toml", TOML), ("JSON", PLAIN)])
@pytest.mark.parametrize(
    "typed",
    [
        lambda t: t,
        lambda t: t.encode("utf-8-sig"),
        lambda t: t.encode("utf-16"),
        lambda t: t.encode("utf-16-be"),
        lambda t: t.replace("\n", "\r\n"),
        lambda t: t.replace("-", "−").replace(", ", ",\u00a0"),
        lambda t: t.replace("weights", "Weight").replace("biases", "bias"),
        lambda t: t.replace("[[1], [-1]]", "[1, -1]").replace("[[2, -3]]", "[2, -3]"),
        lambda t: t.replace("[1]}", "1}").replace("= [1]\n", "= 1\n"),
    ],
)
def test_files_are_read_as_people_type_them(tmp_path, suffix, text, typed):
    model = read(tmp_path, typed(text), suffix)
    assert model.network([-1, 2]).tolist() == [1 - 3 * 1.5, 1 + 2 * 2]
    assert model.parameters == 7


@pytest.mark.parametrize(
    ("name", "slope"), [("ReLU", 0), ("Leaky ReLU", 0.01), ("leaky_relu(0.2)", 0.2)]
)
def test_activations_are_named_freely(tmp_path, name, slope):
    model = read(tmp_path, f'activation = "{name}"\n{TOML}', "toml")
    assert (model.network.activation.negative_slope, model.notes) == (slope, ())


def test_an_assumed_or_replaced_activation_is_noted(tmp_path):
    assert "the default, ReLU" in read(tmp_path, PLAIN).notes[0]
    assert read(tmp_path, PLAIN, activation="tanh").notes == ()
    assert (
        "replaced"
        in read(tmp_path, f'activation = "elu"\n{TOML}', "toml", activation="tanh").notes[0]
    )


def test_the_identity_merges_the_layers(tmp_path):
    text = '{"activation": "Identity", "layers": [{"weights": [[1], [2]]}, {"weights": [3, 4]}]}'
    network = read(tmp_path, text).network
    assert (network(-1), network.widths) == (-11, ())


def test_absent_biases_are_zero_and_not_counted(tmp_path):
    model = read(tmp_path, '{"layers": [{"weights": [[1], [2]]}, {"weights": [3, 4]}]}')
    assert (model.network(1), model.parameters) == (11, 4)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        (" \n", "is empty"),
        (PLAIN[:-5], "line 2, column .*cut off"),
        (
            PLAIN.replace("biases", "baises", 1),
            "layer 1: unknown key 'baises'; did you mean 'biases'",
        ),
        (
            PLAIN.replace("[-1]", "[-1, 2]"),
            "layer 1, weights, row 2: has 2 numbers, but row 1 has 1",
        ),
        (PLAIN.replace("2, -3", "2, -3, 4"), "layer 2: takes 3 inputs, but layer 1 gives 2"),
        (PLAIN.replace("0, 0.5", "0, 0.5, 1"), "layer 1: has 2 rows of weights but 3 biases"),
        (PLAIN.replace("-3", "NaN"), "layer 2, weights, row 1, entry 2: NaN"),
        (PLAIN.replace("-3", "1e999"), "entry 2: inf"),
        (PLAIN.replace("-3", "true"), "entry 2: True"),
        (PLAIN.replace("-3", "[3]"), r"entry 2: \[3\]"),
        (PLAIN.replace('"biases": [1]', '"biases": [1], "bias": [2]'), "given twice"),
        (PLAIN.replace("{", '{"domain": [1, 0], ', 1), "domain: .*empty"),
        (PLAIN.replace("{", '{"activation": "mish", ', 1), "activation: unknown activation 'mish'"),
        ('{"layers": [{"weights": [1, 2]}, {"weights": [3, 4]}]}', "unclear"),
        ('{"layers": []}', "at least one layer"),
        ("[1, 2]", "expected a table"),
        ("[" * 100_000, "nested more than 20"),
        (json.dumps({"layers": [{"weights": 1}] * 201}), "more than 200 layers"),
        (b'{"a": "\xe9"}', "line 1: not UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_gets_one_line_with_the_place_and_the_cause(tmp_path, content, message):
    with pytest.raises(ValueError, match=rf"^.*net\.json: .*{message}.*\Z"):
        read(tmp_path, content)


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "big.json").open("wb") as file:
        file.truncate(65 * 2**20)
    with pytest.raises(ValueError, match="limit of 64 MB"):
        read_network(tmp_path / "big.json")
