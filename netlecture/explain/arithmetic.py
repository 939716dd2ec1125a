"""One input's way through a network, in numbers that add up as they are written."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from netlecture.core.elision import shown_of
from netlecture.explain.case import MOST_IN_A_COLUMN
from netlecture.notation import compact, equals
from netmath import Floats, Network

INPUT_DIGITS, _MOST_TERMS = 5, 3


@dataclass(frozen=True)
class Sum:
    """`terms` are (weight, value) pairs. After each, `rests` has what the others add, if any."""

    terms: list[tuple[str, str]]
    rests: list[str]
    bias: str
    sign: str
    total: str


class Working:
    def __init__(self, network: Network, inputs: Floats, spreads: Floats | None = None) -> None:
        self._spreads = spreads
        self._network, trace = network, network.trace(inputs[None])
        self.values = [one[0] for one in (trace.inputs, *trace.activations, trace.outputs)]
        """By column of the diagram."""
        self.sums = [one[0] for one in (*trace.pre_activations, trace.outputs)]

    @cached_property
    def unit(self) -> int:
        """The first of the diagram's units that is on, if any is."""
        shown = shown_of(len(self.sums[0]), MOST_IN_A_COLUMN)
        return next((unit for unit in shown if self.sums[0][unit] > 0), shown[0])

    @property
    def others(self) -> list[int]:
        return [unit for unit in range(len(self.sums[0])) if unit != self.unit]

    @property
    def highest(self) -> int:
        return int(self.sums[-1].argmax())

    def sum(self, layer: int, unit: int) -> Sum:
        weights, bias = (part[unit] for part in self._network.layers[layer])
        values, total = self.values[layer], float(self.sums[layer][unit])
        exact = 0 if layer else INPUT_DIGITS
        # Where large terms nearly cancel, three digits of each would give another total.
        for digits in range(3, 8):
            rounded = _rounded(weights, digits) @ _rounded(values, max(digits, exact))
            rounded += _rounded(bias, digits)
            if abs(rounded - total) <= 0.003 * abs(total):
                break
        order = self._most_telling(layer, weights)
        products = _rounded(weights, digits) * _rounded(values, max(digits, exact))
        others = (np.delete(products, order[: count + 1]) for count in range(len(order)))
        rests = [compact(float(one.sum()), digits) if one.any() else "" for one in others]
        terms = [
            (compact(weights[k], digits), as_typed(values[k], max(digits, exact))) for k in order
        ]
        sign = equals(rounded, _rounded(total, 3))
        return Sum(terms, rests, compact(bias, digits), sign, written(total))

    def _most_telling(self, layer: int, weights: Floats) -> list[int]:
        """The terms to write: the unit that was worked out, and those that sway the sum most."""
        values = self.values[layer]
        if len(values) <= _MOST_TERMS:
            return list(range(len(values)))
        sizes = abs(weights * (values if layer or self._spreads is None else self._spreads))
        if layer == 1:
            sizes[self.unit] = np.inf
        shown = [one for one in shown_of(len(values), MOST_IN_A_COLUMN) if values[one]] or [0]
        return sorted(shown, key=lambda one: -sizes[one])[:_MOST_TERMS]


def as_typed(value: float, digits: int = INPUT_DIGITS) -> str:
    """With no comma in what may be a year."""
    return compact(value, digits).replace(",", "" if abs(value) < 10_000 else ",")


def written(value: float) -> str:
    return compact(float(value))


def _rounded(values: Floats | float, digits: int) -> Floats:
    return np.reshape([float(f"{one:.{digits}g}") for one in np.ravel(values)], np.shape(values))
