import io
import json
import math
import zipfile

import h5py
import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper
from onnx.reference import ReferenceEvaluator
from safetensors.numpy import save_file
from sklearn import preprocessing
from sklearn.decomposition import PCA
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from support import ROOT

from netlecture.readers import from_sklearn, read_network, write_network
from netmath import leaky, random_network

RNG = np.random.default_rng(0)
X = RNG.normal(3, 2, (30, 3))
W1, B1, W2, B2 = (RNG.normal(size=shape) for shape in [(4, 3), 4, (2, 4), 2])
EXPECTED = np.maximum(X @ W1.T + B1, 0) @ W2.T + B2


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize(
    ("scaler", "activation"),
    [("Standard", "relu"), ("MinMax", "logistic"), ("Robust", "tanh"), ("MaxAbs", "identity")],
)
def test_scikit_learn_pipelines_compute_the_same(scaler, activation):
    settings = {
        "hidden_layer_sizes": (5, 4),
        "activation": activation,
        "max_iter": 3,
        "random_state": 0,
    }
    regressor, classifier = (
        make_pipeline(getattr(preprocessing, f"{scaler}Scaler")(), kind(**settings)).fit(
            X, np.arange(30) % 3
        )
        for kind in (MLPRegressor, MLPClassifier)
    )
    assert from_sklearn(regressor)(X)[:, 0] == pytest.approx(regressor.predict(X))
    odds = np.exp(from_sklearn(classifier)(X))
    assert odds / odds.sum(axis=1)[:, None] == pytest.approx(classifier.predict_proba(X))


def test_other_scikit_learn_steps_are_refused_by_name():
    with pytest.raises(ValueError, match="PCA is not supported"):
        from_sklearn(PCA().fit(X))
    with pytest.raises(ValueError, match="MLPRegressor has not been fitted"):
        from_sklearn(MLPRegressor())


def test_a_written_network_reads_back_exactly(tmp_path):
    network = random_network([3, 4, 2], seed=0, activation=leaky(0.2))
    write_network(network, tmp_path / "n.json")
    assert (read_network(tmp_path / "n.json").network(X) == network(X)).all()


def onnx_file(path, shape, steps):
    """A step is (kind, operands, attributes); in them, n is the result n steps back."""
    nodes, constants = [], []
    for index, (kind, operands, *options) in enumerate(steps, 1):
        names = [
            f"v{index - one}" if type(one) is int else f"c{index}_{n}"
            for n, one in enumerate(operands)
        ]
        constants += [
            numpy_helper.from_array(np.asarray(one), name)
            for name, one in zip(names, operands, strict=True)
            if name.startswith("c")
        ]
        nodes.append(helper.make_node(kind, names, [f"v{index}"], **dict(*options)))
    ends = [
        [helper.make_tensor_value_info(name, TensorProto.DOUBLE, size)]
        for name, size in (("v0", shape), (f"v{len(steps)}", None))
    ]
    onnx.save(helper.make_model(helper.make_graph(nodes, "g", *ends, constants)), path)
    return path


FIRST, LAST = ("Gemm", [1, W1.T, B1]), ("Gemm", [1, W2.T, B2])
AXIS = np.array([0])


def softplus_above(threshold, branches=(3, 2)):
    parts = [("Softplus", [1]), ("Greater", [2, threshold]), ("Where", [1, *branches])]
    return [FIRST, *parts, LAST]


GRAPHS = {
    "weights first": (
        [3],
        [("MatMul", [W1, 1]), ("Add", [1, B1]), ("Relu", [1]), ("MatMul", [W2, 1])],
    ),
    "columns": (
        [3, 1],
        [("MatMul", [W1, 1]), ("Add", [1, B1[:, None]]), ("Max", [1, 0.0]), ("MatMul", [W2, 1])],
    ),
    "convolutions": (
        [1, 1, 1, 3],
        [
            ("Conv", [1, W1[:, None, None], B1]),
            ("Relu", [1]),
            ("Conv", [1, W2[..., None, None], B2]),
            ("Flatten", [1]),
        ],
    ),
    "squeeze and clip": (
        [1, 3],
        [FIRST, ("Squeeze", [1, AXIS]), ("Clip", [1, 0.0]), ("MatMul", [1, W2.T])],
    ),
    "dynamic view": (
        [1, 3],
        [
            FIRST,
            ("Relu", [1]),
            ("Shape", [1]),
            ("Gather", [1, AXIS]),
            ("Concat", [1, AXIS - 1], {"axis": 0}),
            ("Reshape", [4, 1]),
            LAST,
        ],
    ),
    "normalisation": (
        [1, 3],
        [
            ("Sub", [1, X[:1]]),
            ("Sqrt", [X[1:2] ** 2]),
            ("Max", [1, 1e-7]),
            ("Div", [3, 1]),
            FIRST,
            ("Softplus", [1]),
            LAST,
        ],
    ),
    "softplus with a threshold": ([1, 3], softplus_above(20.0)),
    "silu": ([1, 3], [FIRST, ("Sigmoid", [1]), ("Mul", [2, 1]), LAST]),
    "gelu": ([1, 3], [FIRST, ("Gelu", [1], {"approximate": "tanh"}), LAST]),
    "gelu in parts": (
        [1, 3],
        [
            FIRST,
            ("Div", [1, math.sqrt(2)]),
            ("Erf", [1]),
            ("Add", [1, 1.0]),
            ("Mul", [4, 1]),
            ("Mul", [1, 0.5]),
            LAST,
        ],
    ),
}


@pytest.mark.parametrize("name", GRAPHS)
def test_onnx_in_other_layouts_computes_what_onnx_itself_does(tmp_path, name):
    shape, steps = GRAPHS[name]
    path = onnx_file(tmp_path / "n.onnx", shape, steps)
    reference = ReferenceEvaluator(onnx.load(path))
    expected = [reference.run(None, {"v0": x.reshape(shape)})[0].ravel() for x in X[:5]]
    assert read_network(path)(X[:5]) == pytest.approx(np.array(expected), abs=1e-5)


@pytest.mark.parametrize(
    ("shape", "steps", "message"),
    [
        ([1, 1, 1, 9], [("Conv", [1, W1[:, None, None]])], "Conv is a true convolution"),
        ([1, 3], [FIRST, ("Clip", [1, 0.0, 6.0]), LAST], "Clip is not supported"),
        ([1, 3], softplus_above(1.0), "Greater makes the graph branch"),
        ([1, 3], softplus_above(20.0, branches=(2, 3)), "Greater makes the graph branch"),
    ],
)
def test_onnx_that_only_looks_similar_is_refused(tmp_path, shape, steps, message):
    with pytest.raises(ValueError, match=message):
        read_network(onnx_file(tmp_path / "n.onnx", shape, steps))


def test_lettered_arrays_are_read_where_their_shapes_settle_the_orientation(tmp_path):
    path = tmp_path / "n.npz"
    for first, second in ((W1, W2), (W1.T, W2.T)):
        np.savez(path, W1=first, b1=B1[None], W2=second, b2=B2[:, None])
        assert read_network(path, activation="relu")(X) == pytest.approx(EXPECTED)
    np.savez(path, W1=W1[:3], b1=B1[:3])
    with pytest.raises(ValueError, match="fit both ways round"):
        read_network(path)


def test_files_that_cannot_be_read_say_how_to_convert_them(tmp_path):
    save_file({"0.weight": W1, "1.num_batches_tracked": np.array(3)}, tmp_path / "n.safetensors")
    for name in ("n.joblib", "n.nnet", "n.keras"):
        (tmp_path / name).write_text("x")
    causes = {
        "safetensors": "batch normalisation.*ONNX",
        "joblib": "pickle.*from_sklearn",
        "nnet": "nnet2onnx",
        "keras": "not a Keras model",
    }
    for suffix, cause in causes.items():
        with pytest.raises(ValueError, match=cause):
            read_network(tmp_path / f"n.{suffix}")


KERAS = [
    ("Normalization", {"name": "scale"}, "normalization", [np.ones(3), np.full(3, 4.0), 30]),
    ("Dense", {"name": "z", "activation": "relu"}, "dense", [2 * W1.T, B1 + W1.sum(axis=1)]),
    ("Dropout", {"name": "drop"}, "dropout", []),
    ("Dense", {"name": "a", "activation": "sigmoid"}, "dense_1", [W2.T, B2]),
]


def keras_file(path, layers=KERAS, links=None):
    described = [{"class_name": kind, "config": config} for kind, config, _, _ in layers]
    model = {"class_name": "Sequential", "config": {"layers": described}}
    if links:
        for layer, sources in zip(described, links, strict=True):
            layer["inbound_nodes"] = [{"args": [{"keras_history": [one, 0, 0]} for one in sources]}]
        model = {
            "class_name": "Functional",
            "config": {"layers": described, "output_layers": ["a", 0, 0]},
        }
    config, content = json.dumps(model), io.BytesIO()
    with h5py.File(content, "w") as file:
        for _, settings, group, arrays in layers:
            place = (
                f"layers/{group}/vars"
                if path.suffix == ".keras"
                else f"model_weights/{settings['name']}"
            )
            file.require_group(place).attrs["weight_names"] = [str(n) for n in range(len(arrays))]
            for index, array in enumerate(arrays):
                file[f"{place}/{index}"] = array
        file.attrs["model_config"] = config
    if path.suffix == ".keras":
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("config.json", config)
            archive.writestr("model.weights.h5", content.getvalue())
    else:
        path.write_bytes(content.getvalue())
    return path


@pytest.mark.parametrize("name", ["n.keras", "n.h5"])
def test_keras_files_are_read_with_their_activations(tmp_path, name):
    model = read_network(keras_file(tmp_path / name))
    assert model(X) == pytest.approx(1 / (1 + np.exp(-EXPECTED))) and model.head == "sigmoid"
    with pytest.raises(ValueError, match="the Lambda layer 'mine' is not supported"):
        read_network(
            keras_file(tmp_path / name, [*KERAS[:2], ("Lambda", {"name": "mine"}, "lambda", [])])
        )


def test_a_functional_keras_model_has_to_be_one_chain(tmp_path):
    links = [[], ["scale"], ["z"], ["drop"]]
    assert read_network(keras_file(tmp_path / "n.keras", links=links)).network(X) == pytest.approx(
        EXPECTED
    )
    with pytest.raises(ValueError, match="branches or rejoins after 'drop'"):
        read_network(keras_file(tmp_path / "n.keras", links=[*links[:3], ["drop", "scale"]]))


def test_keras_functions_that_only_share_a_name_with_its_own_are_refused(tmp_path):
    own = {"module": "builtins", "class_name": "function", "config": "relu"}
    layers = [("Dense", {"name": "z", "activation": own}, "dense", [W1.T, B1])]
    with pytest.raises(ValueError, match="the activation 'relu', which is not supported"):
        read_network(keras_file(tmp_path / "n.keras", layers))


def test_onnx_keeps_the_labels_of_its_classes():
    assert read_network(ROOT / "tests/data/exports/sklearn_classes.onnx").classes == ("a", "b", "c")
