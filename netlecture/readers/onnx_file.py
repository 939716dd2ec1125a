"""An ONNX file as a list of operations on its one input, with all that is constant worked out."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from netlecture.errors import InputError
from netlecture.readers.archives import WEIGHTS_EXTRA
from netlecture.readers.model import MAX_BYTES, check_size, optional_package, real_numbers
from netmath import Floats

FLOAT_TYPES = (1, 10, 11, 16)
_DOMAINS = ("", "ai.onnx", "ai.onnx.ml")
_ELEMENTWISE: dict[str, Callable[..., Any]] = {
    "Add": np.add,
    "Sub": np.subtract,
    "Mul": np.multiply,
    "Div": np.divide,
    "Max": np.maximum,
    "Pow": np.power,
    "Sqrt": np.sqrt,
    "Neg": np.negative,
    "Reciprocal": np.reciprocal,
}


@dataclass(frozen=True)
class Operation:
    """An operand is a constant, the name of a tensor that depends on the input, or None if it is
    left out or only holds a shape."""

    kind: str
    name: str
    operands: list[Floats | str | None]
    options: dict[str, Any]
    output: str


@dataclass(frozen=True)
class Graph:
    """`shape` is the input's, with 0 for a size that is left open. `labels` are those that the
    graph looks its answer up in."""

    input: str
    shape: list[int]
    operations: list[Operation]
    outputs: list[str]
    labels: tuple[str, ...]


def graph_in(path: Path) -> Graph:
    onnx = optional_package("onnx", WEIGHTS_EXTRA)
    graph = _loaded(onnx, path)
    constants = {tensor.name: _array(onnx, tensor, path) for tensor in graph.initializer}
    inputs = [value for value in graph.input if value.name not in constants]
    if len(inputs) != 1:
        raise InputError(f"has {len(inputs)} inputs; export a model that takes one tensor")
    operations, shapes = [], {""}
    for node in graph.node:
        name = f"the operation {node.op_type}" + (f" ({node.name!r})" if node.name else "")
        options = {one.name: onnx.helper.get_attribute_value(one) for one in node.attribute}
        variables = {one for one in node.input if one and one not in constants}
        if node.domain not in _DOMAINS or not node.output:
            raise unsupported(name)
        if node.op_type == "Shape" or (variables and variables <= shapes):
            shapes.add(node.output[0])
        elif node.op_type == "Constant" and len(options) == 1:
            (value,) = options.values()
            constants[node.output[0]] = (
                _array(onnx, value, path) if "value" in options else np.array(value)
            )
        elif not variables:
            values = [constants[one] for one in node.input if one]
            constants[node.output[0]] = _worked_out(name, node.op_type, values, options)
        elif variables & shapes and node.op_type != "Reshape":
            raise InputError(f"{name} computes with the size of the batch, which is not supported")
        else:
            operands = [
                None
                if one in shapes
                else one
                if one in variables
                else _operand(node, constants[one], one)
                for one in node.input
            ]
            operations.append(Operation(node.op_type, name, operands, options, node.output[0]))
    shape = [size.dim_value for size in inputs[0].type.tensor_type.shape.dim]
    outputs = [value.name for value in graph.output]
    return Graph(inputs[0].name, shape, operations, outputs, _labels(graph, constants))


def _labels(graph: Any, constants: dict[str, Any]) -> tuple[str, ...]:
    for node in graph.node:
        if node.op_type == "ArrayFeatureExtractor" and node.input and node.input[0] in constants:
            labels = constants[node.input[0]].ravel().tolist()
            return tuple(one if isinstance(one, str) else f"{one:z.15g}" for one in labels)
    return ()


def unsupported(name: str) -> InputError:
    return InputError(
        f"{name} is not supported; export a network of linear layers and one activation"
    )


def _operand(node: Any, array: Any, name: str) -> Floats | None:
    if node.op_type == "ArrayFeatureExtractor":
        return None
    numbers = np.asarray(array, np.float64)
    return numbers if node.op_type == "Clip" else real_numbers(numbers, name)


def _worked_out(name: str, kind: str, values: list[Any], options: dict[str, Any]) -> Any:
    axes = options.get("axes", values[1] if len(values) > 1 else None)
    match kind:
        case "Identity":
            return values[0]
        case "Cast" if options.get("to") in FLOAT_TYPES or values[0].dtype.kind == "i":
            return values[0]
        case "Transpose":
            return np.transpose(values[0], options.get("perm"))
        case "Reshape":
            return np.reshape(values[0], values[1])
        case "Squeeze":
            return np.squeeze(values[0], None if axes is None else tuple(axes))
        case "Unsqueeze" if axes is not None:
            return np.expand_dims(values[0], tuple(axes))
        case "Concat":
            check_size(sum(value.size for value in values))
            return np.concatenate(values, options.get("axis", 0))
        case _ if kind in _ELEMENTWISE and 0 < len(values) <= 2:
            check_size(np.broadcast(*values).size)
            with np.errstate(all="ignore"):
                return _ELEMENTWISE[kind](*(value.astype(np.float64) for value in values))
    raise unsupported(name)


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
        where = f" from {beside}, which must be beside this file" if beside else ""
        raise InputError(f"cannot read the tensor {tensor.name!r}{where} ({error})") from None
    if beside:
        # onnx opens it natively, unseen by the build, which must know that the video depends on it.
        (path.parent / beside).open("rb").close()
    return array
