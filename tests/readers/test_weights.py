import json
import shutil
import sys
from itertools import pairwise

import numpy as np
import pytest
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import save_file
from support import ROOT

from netlecture.readers import read_network

DATA = ROOT / "tests/data"
SAVED = {
    DATA / folder / name: case
    for folder in ("weights", "exports")
    for name, case in json.loads((DATA / folder / "expected.json").read_bytes()).items()
}


def read_weights(path, **options):
    is_recorded = path.suffix in (".onnx", ".keras")
    return read_network(path, activation=None if is_recorded else "relu", **options)


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.name)
def test_real_files_give_their_makers_outputs(path):
    if path.suffix == ".pt":
        pytest.importorskip("torch")
    case = SAVED[path]
    if case.get("may_refuse"):
        with pytest.raises(ValueError, match=case["may_refuse"]):
            read_weights(path)
    else:
        assert read_weights(path)(case["at"]) == pytest.approx(np.array(case["values"]), abs=1e-5)


@pytest.mark.parametrize(
    "path",
    [p for p in SAVED if "named" in p.name or "relu." in p.name or "dict" in p.name],
    ids=lambda path: path.name,
)
def test_a_cut_off_file_is_refused_in_one_line(tmp_path, path):
    content = path.read_bytes()
    for length in range(1, len(content) - 30, len(content) // 12):
        (tmp_path / path.name).write_bytes(content[:length])
        with pytest.raises(ValueError, match=rf"{path.name}: .*\Z"):
            read_weights(tmp_path / path.name)


def state_dict(tmp_path, names, sizes, **more):
    shapes = zip(names, pairwise(sizes), strict=True)
    arrays = {
        f"{name}.weight": np.full((n_out, n_in), k + 1.0)
        for k, (name, (n_in, n_out)) in enumerate(shapes)
    }
    np.savez(tmp_path / "net.npz", **dict(sorted(arrays.items())), **more)
    return tmp_path / "net.npz"


def order_of(model):
    return [layer.weights[0, 0] for layer in model.network.layers]


@pytest.mark.parametrize(
    ("names", "sizes"),
    [
        (["net.2", "net.10", "net.12"], [3, 3, 3, 3]),
        (["stem", "body", "head"], [2, 5, 4, 1]),
        (["stem", "hidden.2", "hidden.10", "head"], [2, 4, 4, 4, 1]),
        (["in1", "hidden2", "a3"], [1, 4, 4, 1]),
    ],
)
def test_order_comes_from_numbers_or_shapes(tmp_path, names, sizes):
    assert order_of(read_weights(state_dict(tmp_path, names, sizes))) == list(range(1, len(sizes)))


@pytest.mark.parametrize(
    ("names", "sizes"),
    [(["hidden", "out"], [1, 3, 1]), (["stem", "b", "a", "head"], [2, 4, 4, 4, 1])],
)
def test_an_unclear_order_is_never_guessed_but_can_be_given(tmp_path, names, sizes):
    path = state_dict(tmp_path, names, sizes)
    with pytest.raises(ValueError, match=r"order of the layers is unclear.*--order"):
        read_network(path)
    assert order_of(read_weights(path, order=names)) == list(range(1, len(sizes)))
    with pytest.raises(ValueError, match="every layer"):
        read_network(path, order=names[1:])


@pytest.mark.parametrize("name", ["norm.weight", "norm.running_mean", "scale", "9.bias"])
def test_no_tensor_is_ignored(tmp_path, name):
    with pytest.raises(ValueError, match=f"'{name.removesuffix('.bias')}'"):
        read_network(state_dict(tmp_path, ["0", "2"], [1, 3, 1], **{name: np.ones(3)}))


def test_weights_alone_need_their_activation_stated(tmp_path):
    path = tmp_path / "net.safetensors"
    save_file({"0.weight": np.eye(2), "1.weight": np.array([[1.0, 2.0]])}, path)
    for file in (path, state_dict(tmp_path, ["0", "2"], [1, 3, 1])):
        with pytest.raises(ValueError, match=r"not the activation.*--activation relu.*identity"):
            read_network(file)
    expected = {"relu": 0, "tanh": 3 * np.tanh(-1), "identity": -3}
    for name, value in expected.items():
        assert read_network(path, activation=name)([[-1, -1]]) == pytest.approx(value)
    assert read_network(path, activation="identity").network.widths == ()
    assert read_network(state_dict(tmp_path, ["only"], [2, 1]))([[1, 2]]) == 3


def test_a_reused_layer_is_applied_each_time_and_counted_once(tmp_path):
    tensors = {"0.weight": np.ones((4, 1)), "2.weight": 2 * np.eye(4), "6.weight": np.ones((1, 4))}
    save_file(tensors, tmp_path / "n.safetensors", {"4.weight": "2.weight", "format": "pt"})
    model = read_weights(tmp_path / "n.safetensors")
    assert (model.network.sizes, model.parameters, model([[1]])) == ((1, 4, 4, 4, 1), 24, 16)
    np.savez(tmp_path / "n.npz", **tensors)
    assert read_weights(tmp_path / "n.npz", order=["0", "2", "2", "6"])([[1]]) == 16


def test_what_training_left_beside_the_layers_is_passed_over(tmp_path):
    layers = {"net.0.weight": np.ones((3, 1)), "loss_head.weight": np.ones((2, 3))}
    layers["loss_head.bias"] = np.ones(2)
    extras = {
        "criterion.pos_weight": np.ones(1),
        "loss_fn.weight": np.ones(2),
        "epoch": np.array(3),
    }
    save_file(layers | extras, tmp_path / "n.safetensors")
    model = read_weights(tmp_path / "n.safetensors")
    assert model([[1]]).tolist() == [[4, 4]] and model.parameters == 11
    assert all(name in model.notes[0] for name in extras)


def test_keras_lists_are_transposed_and_may_lack_biases(tmp_path):
    rng = np.random.default_rng(0)
    kernels = [rng.normal(size=(3, 3)) for _ in range(7)]
    biases = [rng.normal(size=3) * (k != 2) for k in range(7)]
    np.savez(
        tmp_path / "k.npz",
        *(a for pair in zip(kernels, biases, strict=True) for a in pair if a.any()),
    )
    expected = x = rng.normal(size=(4, 3))
    for k, (kernel, bias) in enumerate(zip(kernels, biases, strict=True)):
        expected = (np.maximum(expected, 0) if k else expected) @ kernel + bias
    assert read_weights(tmp_path / "k.npz")(x) == pytest.approx(expected)


def test_pickled_arrays_are_never_loaded(tmp_path):
    np.savez(tmp_path / "net.npz", np.array([{"a": 1}], dtype=object))
    with pytest.raises(ValueError, match="Python objects"):
        read_network(tmp_path / "net.npz")


def test_an_archive_that_unpacks_too_large_is_refused(tmp_path):
    np.savez_compressed(tmp_path / "net.npz", np.broadcast_to(0.0, (6000, 6000)))
    with pytest.raises(ValueError, match="unpacks to over 256 MB"):
        read_network(tmp_path / "net.npz")


@pytest.mark.parametrize(
    ("operations", "message"),
    [
        (
            [("Relu", "a"), ("MatMul", "b w"), ("Tanh", "c"), ("MatMul", "d w")],
            "Tanh differs from the operation Relu",
        ),
        ([("Relu", "a"), ("Add", "a b")], "Add makes the graph branch"),
        ([("Softmax", "a"), ("MatMul", "b w")], "MatMul follows softmax"),
        ([("Mish", "a")], "Mish is not supported"),
        ([("MatMul", "w a")], "MatMul is not supported"),
    ],
)
def test_onnx_operations_that_change_the_function_are_refused_by_name(
    tmp_path, operations, message
):
    steps = zip([("MatMul", "x w"), *operations], "abcde", strict=False)
    nodes = [helper.make_node(kind, inputs.split(), [out]) for (kind, inputs), out in steps]
    ends = (
        [helper.make_tensor_value_info(n, TensorProto.FLOAT, [2, 2])]
        for n in ("x", nodes[-1].output[0])
    )
    graph = helper.make_graph(nodes, "g", *ends, [numpy_helper.from_array(np.eye(2), "w")])
    (tmp_path / "net.onnx").write_bytes(helper.make_model(graph).SerializeToString())
    with pytest.raises(ValueError, match=message):
        read_network(tmp_path / "net.onnx")


def test_onnx_without_its_data_file_names_that_file(tmp_path):
    with pytest.raises(ValueError, match=r"torch_external_data\.onnx\.data, which must be beside"):
        read_network(shutil.copy(DATA / "exports/torch_external_data.onnx", tmp_path))


@pytest.mark.parametrize(
    ("package", "name"),
    [("onnx", "relu.onnx"), ("safetensors", "half.safetensors"), ("torch", "state_dict.pt")],
)
def test_a_missing_extra_says_what_to_install(monkeypatch, package, name):
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(ValueError, match=f"needs {package}; run: pip install"):
        read_network(DATA / "weights" / name)
