"""ONNX graphs that are one chain of operations, as PyTorch and scikit-learn export an MLP."""

import math
from pathlib import Path
from typing import Any

import numpy as np

from netlecture.errors import InputError
from netlecture.readers.archives import WEIGHTS_EXTRA
from netlecture.readers.chain import Chain
from netlecture.readers.model import MAX_BYTES, Model, check_size, optional_package, real_numbers
from netmath import activation_named, leaky

_DOMAINS = ("", "ai.onnx", "ai.onnx.ml")
_FLOAT_TYPES = (1, 10, 11, 16)
_RESHAPES = {"Flatten", "Reshape", "Squeeze", "Unsqueeze"}
_LABELLING = {"ArgMax", "ArrayFeatureExtractor", "Cast", "Concat", "Identity", "Reshape", "ZipMap"}
"""What scikit-learn appends to a classifier, to turn its probabilities into a label."""


def read_onnx(path: Path) -> Model:
    onnx = optional_package("onnx", WEIGHTS_EXTRA)
    graph = _loaded(onnx, path)
    constants = {tensor.name: _array(onnx, tensor, path) for tensor in graph.initializer}
    inputs = [value.name for value in graph.input if value.name not in constants]
    if len(inputs) != 1:
        raise InputError(f"has {len(inputs)} inputs; export a model that takes one tensor")
    chain, flowing, nodes = Chain(), inputs[0], list(graph.node)
    for index, node in enumerate(nodes):
        name = f"the operation {node.op_type}" + f" ({node.name!r})" * bool(node.name)
        options = {
            option.name: onnx.helper.get_attribute_value(option) for option in node.attribute
        }
        operands = [constants.get(operand) for operand in node.input]
        variables = [operand for operand in node.input if operand and operand not in constants]
        if node.domain not in _DOMAINS or not node.output:
            raise _unsupported(name)
        if not variables:
            constants[node.output[0]] = _constant(onnx, path, name, node.op_type, operands, options)
            continue
        if variables != [flowing]:
            raise InputError(
                f"{name} makes the graph branch or rejoin; only one plain chain can be read"
            )
        is_at_end = all(later.op_type in {*_RESHAPES, "Identity"} for later in nodes[index:])
        if not (is_at_end and node.op_type in _RESHAPES):
            _apply(chain, name, node, operands, options)
        flowing = node.output[0]
        if node.op_type in ("Sigmoid", "Softmax") and _only_labels(nodes[index + 1 :], constants):
            return chain.model()
    if [value.name for value in graph.output] != [flowing]:
        raise InputError(
            "has outputs besides its last layer's; export a model that returns one tensor"
        )
    return chain.model()


def _apply(
    chain: Chain, name: str, node: Any, operands: list[Any], options: dict[str, Any]
) -> None:
    """In `operands`, None stands for the values that flow through the network."""
    numbers = [
        None if operand is None else real_numbers(np.asarray(operand, np.float64), source)
        for operand, source in zip(operands, node.input, strict=True)
    ]
    one, zero = np.ones(1), np.zeros(1)
    match node.op_type, numbers:
        case "Gemm", [None, np.ndarray() as matrix, *rest] if not options.get("transA"):
            chain.linear(
                name, options.get("alpha", 1) * (matrix if options.get("transB") else matrix.T)
            )
            if rest and rest[0] is not None:
                chain.bias(name, options.get("beta", 1) * rest[0])
        case "MatMul", [None, np.ndarray() as matrix]:
            chain.linear(name, np.atleast_2d(matrix.T))
        case "Add", [None, np.ndarray() as term] | [np.ndarray() as term, None]:
            chain.bias(name, term)
        case "Sub", [None, np.ndarray() as term]:
            chain.rescale(name, one, -term)
        case "Mul", [None, np.ndarray() as factor] | [np.ndarray() as factor, None]:
            chain.rescale(name, factor, zero)
        case "Div", [None, np.ndarray() as divisor] if divisor.all():
            chain.rescale(name, 1 / divisor, zero)
        case "Scaler", _:
            scale, offset = (
                np.array(options.get("scale", one)),
                np.array(options.get("offset", zero)),
            )
            chain.rescale(name, scale, -scale * offset)
        case "BatchNormalization", [None, *rest] if len(rest) == 4 and not options.get(
            "training_mode"
        ):
            gain, bias, mean, variance = map(np.asarray, rest)
            chain.normalise(name, mean, variance + options.get("epsilon", 1e-5), gain, bias)
        case "Relu" | "Sigmoid" | "Tanh" | "Elu", _ if options.get("alpha", 1) == 1:
            chain.activate(name, activation_named(node.op_type))
        case "LeakyRelu", _:
            chain.activate(name, leaky(float(str(np.float32(options.get("alpha", 0.01))))))
        case "Softmax" | "LogSoftmax", _ if options.get("axis", -1) in (-1, 1):
            chain.finish_with(name, "softmax" if node.op_type == "Softmax" else "log_softmax")
        case "Dropout", [None, *rest] if len(rest) < 2 or not rest[1]:
            pass
        case "Cast", _ if options.get("to") in _FLOAT_TYPES:
            pass
        case "Reshape", [None, np.ndarray() as shape] if shape.size and shape[-1] == chain.width:
            pass
        case "Identity" | "Flatten", _:
            pass
        case kind, _ if kind in _RESHAPES and chain.width is None:
            pass
        case _:
            raise _unsupported(name)


def _only_labels(nodes: list[Any], constants: dict[str, Any]) -> bool:
    kinds = [node.op_type for node in nodes]
    if kinds[:2] == ["Sub", "Concat"] and np.array_equal(
        np.ravel(constants.get(nodes[0].input[0], 0)), [1]
    ):
        kinds.pop(0)
    return {"ArgMax", "ArrayFeatureExtractor"} <= set(kinds) <= _LABELLING


def _constant(
    onnx: Any, path: Path, name: str, kind: str, operands: list[Any], options: dict[str, Any]
) -> Any:
    if kind == "Constant" and len(options) == 1:
        (value,) = options.values()
        return _array(onnx, value, path) if "value" in options else np.array(value)
    if kind == "Identity" or (kind == "Cast" and options.get("to") in _FLOAT_TYPES):
        return operands[0]
    if kind == "Transpose":
        return np.transpose(operands[0], options.get("perm"))
    raise _unsupported(name)


def _loaded(onnx: Any, path: Path) -> Any:
    try:
        graph = onnx.load_model_from_string(path.read_bytes()).graph
    except Exception:
        graph = None
    if not graph or not graph.node or not graph.output:
        raise InputError("is damaged, cut off or not an ONNX file; export it again")
    check_size(sum(math.prod(tensor.dims) for tensor in graph.initializer))
    return graph


def _array(onnx: Any, tensor: Any, path: Path) -> Any:
    """PyTorch keeps large tensors in a second file; onnx refuses one outside the model's folder."""
    beside = {entry.key: entry.value for entry in tensor.external_data}.get("location")
    try:
        if beside and (path.parent / beside).stat().st_size > MAX_BYTES:
            raise ValueError(f"it is over {MAX_BYTES // 2**20} MB")
        array = onnx.numpy_helper.to_array(tensor, str(path.parent))
    except Exception as error:
        where = f" from {beside}, which must be beside this file" * bool(beside)
        raise InputError(f"cannot read the tensor {tensor.name!r}{where} ({error})") from None
    if beside:
        # onnx opens it natively, unseen by the build, which must know that the video depends on it.
        (path.parent / beside).open("rb").close()
    return array


def _unsupported(name: str) -> InputError:
    return InputError(
        f"{name} is not supported; export a network of linear layers and one activation"
    )
