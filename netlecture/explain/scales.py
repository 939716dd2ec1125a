"""Axis units in which values of any size read as short numbers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import compact, scientific
from netmath import Floats, Interval, Network


@dataclass(frozen=True)
class Scale:
    """An axis that shows (value − offset) / unit, over `span`."""

    offset: float
    unit: float
    span: Interval

    def shown(self, values: ArrayLike) -> Floats:
        return (np.asarray(values, dtype=np.float64) - self.offset) / self.unit

    def actual(self, shown: float) -> float:
        return self.offset + self.unit * shown

    @property
    def is_plain(self) -> bool:
        return self.unit == 1 and not self.offset

    def name(self, variable: str) -> str:
        """In Typst mathematics."""
        if self.offset:
            variable += f" {'−' if self.offset > 0 else '+'} {_in_full(abs(self.offset))}"
        if self.unit == 1:
            return variable
        return f"{f'({variable})' if self.offset else variable} \\/ {scientific(self.unit)}"


def scale_for(values: ArrayLike, margin: float = 0.0) -> Scale:
    low, high = float(np.min(values)), float(np.max(values))
    if high - low <= 1e-9 * max(abs(low), abs(high)):
        low, high = low - (abs(low) or 1), high + (abs(low) or 1)
    low, high = low - margin * (high - low), high + margin * (high - low)
    power = math.floor(math.log10(high - low))
    is_far_from_zero = min(abs(low), abs(high)) > 500 * (high - low)
    offset = round(low, -power - 1) if is_far_from_zero else 0.0
    unit = 1.0 if -2 <= power <= 4 else 10.0**power
    return Scale(offset, unit, ((low - offset) / unit, (high - offset) / unit))


def in_units(network: Network, inputs: Sequence[Scale], output: Scale | None = None) -> Network:
    """The same function, from and to what the axes show."""
    scaled = network.slice([s.offset for s in inputs], np.diag([s.unit for s in inputs]))
    if output is None:
        return scaled
    weights, biases = scaled.layers[-1]
    last = weights / output.unit, output.shown(biases)
    return Network([*scaled.layers[:-1], last], network.activation)


def _in_full(value: float) -> str:
    return f"{value:,.12g}" if 1e-3 <= value < 1e9 else compact(value, 12)
