"""ONNX graphs that are one chain of operations, as an MLP is exported."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np

from netlecture.errors import InputError
from netlecture.readers.chain import Chain
from netlecture.readers.model import Model
from netlecture.readers.onnx_activations import with_whole_activations
from netlecture.readers.onnx_file import FLOAT_TYPES, Operation, graph_in, unsupported
from netmath import Floats, activation_named, leaky, relu

_RESHAPES = {"Flatten", "Reshape", "Squeeze", "Unsqueeze"}
_LABELLING = {"ArgMax", "ArrayFeatureExtractor", "Cast", "Concat", "Identity", "Reshape", "ZipMap"}
"""What scikit-learn appends to a classifier, to turn its probabilities into a label."""

_ONE, _ZERO = np.ones(1), np.zeros(1)


def read_onnx(path: Path) -> Model:
    graph = graph_in(path)
    reader, flowing = _Reader(graph.shape), graph.input
    operations = with_whole_activations(graph.operations)
    for index, operation in enumerate(operations):
        if [one for one in operation.operands if isinstance(one, str)] != [flowing]:
            raise InputError(
                f"{operation.name} makes the graph branch or rejoin; "
                "only one plain chain can be read"
            )
        if any(later.kind not in {*_RESHAPES, "Identity"} for later in operations[index:]):
            reader.apply(operation)
        flowing = operation.output
        if operation.kind in ("Sigmoid", "Softmax") and _only_labels(operations[index + 1 :]):
            return replace(reader.chain.model(), classes=graph.labels)
    if graph.outputs != [flowing]:
        raise InputError(
            "has outputs besides its last layer's; export a model that returns one tensor"
        )
    return reader.chain.model()


class _Reader:
    """`layout` says along which axis the values of one example lie."""

    def __init__(self, input_shape: list[int]) -> None:
        self.chain, self._input_shape = Chain(), input_shape
        self._layout: Literal["row", "column", "channels"] = "row"

    def apply(self, operation: Operation) -> None:
        steps = self._weigh, self._rescale, self._activate, self._pass_on
        if not any(step(operation) for step in steps):
            raise unsupported(operation.name)

    def _weigh(self, operation: Operation) -> bool:
        name, options = operation.name, operation.options
        biases: list[Floats | str | None] = []
        before = self._layout
        match operation.kind, operation.operands:
            case "Gemm", [str(), np.ndarray() as matrix, *biases] if not options.get("transA"):
                weights, self._layout = matrix if options.get("transB") else matrix.T, "row"
            case "Gemm", [np.ndarray() as matrix, str(), *biases] if not options.get("transB"):
                weights, self._layout = matrix.T if options.get("transA") else matrix, "column"
            case "MatMul", [str(), np.ndarray() as matrix]:
                weights, self._layout = np.atleast_2d(matrix.T), "row"
            case "MatMul", [np.ndarray() as matrix, str()]:
                weights, self._layout = np.atleast_2d(matrix), "column"
            case "Conv", [str(), np.ndarray() as kernel, *biases]:
                weights, self._layout = self._as_dense(operation, kernel), "channels"
            case _:
                return False
        # Otherwise the product would run over the examples of a batch, and not over their values.
        if self.chain.width:
            is_along_values = (before == "column") == (self._layout == "column")
        else:
            is_along_values = self._layout != "column" or self._input_shape[-2:-1] == [
                weights.shape[1]
            ]
        if not (is_along_values or len(self._input_shape) == 1):
            return False
        self.chain.linear(name, options.get("alpha", 1) * weights)
        if biases and isinstance(biases[0], np.ndarray):
            self.chain.bias(name, options.get("beta", 1) * self._along(biases[0]))
        return True

    def _as_dense(self, operation: Operation, kernel: Floats) -> Floats:
        """MATLAB writes a dense layer as a kernel that covers all of its input."""
        options, values = operation.options, self.chain.width or math.prod(self._input_shape[1:])
        if (
            math.prod(kernel.shape[1:]) != values
            or any(options.get("pads", ()))
            or options.get("auto_pad", b"VALID") not in (b"NOTSET", b"VALID")
            or {options.get("group", 1), *options.get("dilations", ())} != {1}
        ):
            raise InputError(
                f"{operation.name} is a true convolution; only fully connected networks can be read"
            )
        return kernel.reshape(len(kernel), -1)

    def _rescale(self, operation: Operation) -> bool:
        chain, name, options = self.chain, operation.name, operation.options
        operands = [self._along(o) if isinstance(o, np.ndarray) else o for o in operation.operands]
        match operation.kind, operands:
            case "Add", [str(), np.ndarray() as term] | [np.ndarray() as term, str()]:
                chain.bias(name, term)
            case "Sub", [str(), np.ndarray() as term]:
                chain.rescale(name, _ONE, -term)
            case "Mul", [str(), np.ndarray() as factor] | [np.ndarray() as factor, str()]:
                chain.rescale(name, factor, _ZERO)
            case "Div", [str(), np.ndarray() as divisor] if divisor.all():
                chain.rescale(name, 1 / divisor, _ZERO)
            case "Scaler", _:
                scale = np.array(options.get("scale", _ONE))
                chain.rescale(name, scale, -scale * np.array(options.get("offset", _ZERO)))
            case "BatchNormalization", [str(), *rest] if len(rest) == 4:
                if options.get("training_mode"):
                    return False
                gain, bias, mean, variance = map(np.asarray, rest)
                chain.normalise(name, mean, variance + options.get("epsilon", 1e-5), gain, bias)
            case _:
                return False
        return True

    def _activate(self, operation: Operation) -> bool:
        chain, name, options = self.chain, operation.name, operation.options
        match kind := operation.kind:
            case "Relu" | "Sigmoid" | "Tanh" | "Elu" | "Softplus" | "Swish" if (
                options.get("alpha", 1) == 1
            ):
                chain.activate(name, activation_named(kind))
            case "Gelu":
                is_exact = options.get("approximate", b"none") == b"none"
                chain.activate(name, activation_named("gelu" if is_exact else "gelu_tanh"))
            case "LeakyRelu":
                chain.activate(name, leaky(float(str(np.float32(options.get("alpha", 0.01))))))
            case "Clip" | "Max" if _clips_at_zero(operation):
                chain.activate(name, relu)
            case "Softmax" | "LogSoftmax" if options.get("axis", -1) in self._axes_of_values:
                chain.finish_with(name, "softmax" if kind == "Softmax" else "log_softmax")
            case _:
                return False
        return True

    def _pass_on(self, operation: Operation) -> bool:
        """No reshaping changes the order of an example's values."""
        match operation.kind, operation.operands:
            case "Dropout", [str(), *rest]:
                return len(rest) < 2 or not rest[1]
            case "Cast", _:
                return operation.options.get("to") in FLOAT_TYPES
            case "Reshape", [str(), np.ndarray() as shape] if self.chain.width:
                self._layout = "row"
                return bool(shape.size) and shape[-1] in (self.chain.width, -1)
            case kind, _ if kind in _RESHAPES:
                self._layout = "row"
                return True
        return operation.kind == "Identity"

    @property
    def _axes_of_values(self) -> tuple[int, ...]:
        return {"row": (-1, 1), "column": (0,), "channels": (1,)}[self._layout]

    def _along(self, constant: Floats) -> Floats:
        """A constant with a number for each value, as a flat list."""
        is_flat = self._layout != "row" and constant.size == max(constant.shape, default=1)
        return constant.ravel() if is_flat else constant


def _clips_at_zero(operation: Operation) -> bool:
    given = [*operation.operands[1:], None, None]
    low, high = (
        operation.options.get(name, absent) if value is None else value
        for name, value, absent in zip(("min", "max"), given, (-np.inf, np.inf), strict=False)
    )
    # Older exporters write the largest float32 for "no limit".
    return not isinstance(low, str) and not np.any(low) and bool(np.all(np.asarray(high) > 1e38))


def _only_labels(operations: Sequence[Operation]) -> bool:
    kinds = [operation.kind for operation in operations]
    if kinds[:2] == ["Sub", "Concat"] and np.array_equal(
        np.ravel(np.asarray(operations[0].operands[0])), [1]
    ):
        kinds.pop(0)
    return {"ArgMax", "ArrayFeatureExtractor"} <= set(kinds) <= _LABELLING
