"""Finds the activations that exporters write as several ONNX operations."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from netlecture.readers.chain import SOFTPLUS_THRESHOLD
from netlecture.readers.onnx_file import Operation


@dataclass(frozen=True)
class _AtLeast:
    bound: float


# Each operation with its operands, which may be swapped in a sum or a product: "x" is the
# activation's input, a whole number the result of that earlier operation, and any other a constant.
_Operand = str | int | float | _AtLeast
_Pattern = list[tuple[str, list[_Operand]]]
_IS_LARGE: tuple[str, list[_Operand]] = ("Greater", ["x", _AtLeast(SOFTPLUS_THRESHOLD)])
_ERF: _Pattern = [("Div", ["x", math.sqrt(2)]), ("Erf", [0]), ("Add", [1, 1.0])]
_PATTERNS: list[tuple[str, _Pattern]] = [
    ("Swish", [("Sigmoid", ["x"]), ("Mul", ["x", 0])]),
    ("Gelu", [*_ERF, ("Mul", ["x", 2]), ("Mul", [3, 0.5])]),
    ("Gelu", [*_ERF, ("Mul", [2, 0.5]), ("Mul", ["x", 3])]),
    ("Softplus", [("Softplus", ["x"]), _IS_LARGE, ("Where", [1, "x", 0])]),
    ("Softplus", [_IS_LARGE, ("Softplus", ["x"]), ("Where", [0, "x", 1])]),
]


def with_whole_activations(operations: Sequence[Operation]) -> list[Operation]:
    found, index = [], 0
    while index < len(operations):
        first, length = operations[index], 1
        for kind, pattern in _PATTERNS:
            run = operations[index : index + len(pattern)]
            if len(run) == len(pattern) and _fits(run, pattern):
                first = replace(
                    first, kind=kind, operands=first.operands[:1], output=run[-1].output
                )
                length = len(run)
                break
        found.append(first)
        index += length
    return found


def _fits(run: Sequence[Operation], pattern: _Pattern) -> bool:
    source = run[0].operands[0]

    def is_same(operand: object, wanted: _Operand) -> bool:
        if isinstance(wanted, _AtLeast):
            return isinstance(operand, np.ndarray) and bool((operand >= wanted.bound).all())
        if isinstance(wanted, float):
            return isinstance(operand, np.ndarray) and np.allclose(operand, wanted, 1e-6, 0)
        name = source if isinstance(wanted, str) else run[wanted].output
        return isinstance(operand, str) and isinstance(name, str) and operand == name

    return all(
        operation.kind == kind
        and len(operation.operands) == len(operands)
        and (
            all(map(is_same, operation.operands, operands))
            or (kind in ("Add", "Mul") and all(map(is_same, operation.operands, operands[::-1])))
        )
        for operation, (kind, operands) in zip(run, pattern, strict=True)
    )
