"""Activation functions and their derivatives."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from netmath._arrays import Floats


@dataclass(frozen=True)
class Activation:
    """A function applied to each pre-activation. At a corner, `derivative` is the left slope."""

    name: str
    _value: Callable[[Floats], Floats] = field(repr=False, compare=False)
    _slope: Callable[[Floats], Floats] = field(repr=False, compare=False)
    negative_slope: float | None = None
    """The slope left of zero for ReLU and leaky ReLU; None for a smooth activation."""

    def __call__(self, z: ArrayLike) -> Floats:
        return self._value(np.asarray(z, dtype=np.float64))

    def derivative(self, z: ArrayLike) -> Floats:
        return self._slope(np.asarray(z, dtype=np.float64))

    @property
    def is_piecewise_linear(self) -> bool:
        return self.negative_slope is not None


def leaky(slope: float) -> Activation:
    """Leaky ReLU with the given slope left of zero."""
    if not np.isfinite(slope):
        raise ValueError(f"the slope of a leaky ReLU must be finite, not {slope}")
    value, derivative = partial(_leaky, slope=slope), partial(_step, slope=slope)
    return Activation("leaky_relu", value, derivative, float(slope))


# These are named functions, since lambdas cannot be pickled.
def _relu(z: Floats) -> Floats:
    return np.maximum(z, 0.0)


def _leaky(z: Floats, slope: float) -> Floats:
    return np.where(z > 0, z, slope * z)


def _step(z: Floats, slope: float = 0.0) -> Floats:
    return np.where(z > 0, 1.0, slope) if slope else np.asarray(z > 0, np.float64)


def _sigmoid(z: Floats) -> Floats:
    shares: Floats = np.exp(np.minimum(z, 0.0)) / (1 + np.exp(-abs(z)))
    return shares


def _sigmoid_slope(z: Floats) -> Floats:
    small: Floats = np.exp(-abs(z))
    return small / (1 + small) ** 2


def _tanh_slope(z: Floats) -> Floats:
    return 4 * _sigmoid_slope(2 * np.clip(z, -1e3, 1e3))


def _elu(z: Floats) -> Floats:
    return np.where(z > 0, z, np.expm1(np.minimum(z, 0.0)))


def _elu_slope(z: Floats) -> Floats:
    return np.exp(np.minimum(z, 0.0))


def _softplus(z: Floats) -> Floats:
    return np.logaddexp(0.0, z)


def _silu(z: Floats) -> Floats:
    return z * _sigmoid(z)


def _silu_slope(z: Floats) -> Floats:
    return _sigmoid(z) + z * _sigmoid_slope(z)


def _normal_share(z: Floats) -> Floats:
    return np.asarray(np.vectorize(math.erfc, otypes=[float])(-z / math.sqrt(2)) / 2)


def _gelu(z: Floats) -> Floats:
    return z * _normal_share(z)


def _gelu_slope(z: Floats) -> Floats:
    return _normal_share(z) + z * np.exp(-(np.clip(z, -50, 50) ** 2) / 2) / math.sqrt(2 * math.pi)


def _gelu_gate(z: Floats) -> tuple[Floats, Floats]:
    """What the tanh form of GELU puts through a sigmoid, and its slope."""
    near, scale = np.clip(z, -50, 50), math.sqrt(8 / math.pi)
    return scale * (near + 0.044715 * near**3), scale * (1 + 3 * 0.044715 * near**2)


def _gelu_tanh(z: Floats) -> Floats:
    return z * _sigmoid(_gelu_gate(z)[0])


def _gelu_tanh_slope(z: Floats) -> Floats:
    gate, slope = _gelu_gate(z)
    return _sigmoid(gate) + z * _sigmoid_slope(gate) * slope


relu = Activation("relu", _relu, _step, 0.0)
leaky_relu = leaky(0.01)
sigmoid = Activation("sigmoid", _sigmoid, _sigmoid_slope)
tanh = Activation("tanh", np.tanh, _tanh_slope)
elu = Activation("elu", _elu, _elu_slope)
softplus = Activation("softplus", _softplus, _sigmoid)
gelu = Activation("gelu", _gelu, _gelu_slope)
silu = Activation("silu", _silu, _silu_slope)

_ALL = (relu, leaky_relu, sigmoid, tanh, elu, softplus, gelu, silu)
_BY_NAME = {a.name.replace("_", ""): a for a in _ALL} | {
    "swish": silu,
    "gelutanh": Activation("gelu_tanh", _gelu_tanh, _gelu_tanh_slope),
}


def activation_named(name: str) -> Activation:
    """The activation for a name as people type it: `ReLU`, `Leaky ReLU`, `leaky_relu(0.2)`."""
    key = re.sub(r"[\s_]|(?<=leaky)-|\(\)", "", name.lower())
    if key in _BY_NAME:
        return _BY_NAME[key]
    if match := re.fullmatch(r"leakyrelu\((-?\d*\.?\d+(?:e-?\d+)?)\)", key):
        return leaky(float(match[1]))
    raise ValueError(
        f"unknown activation {name!r}; "
        "use relu, leaky_relu, leaky_relu(SLOPE), "
        "sigmoid, tanh, elu, softplus, gelu, gelu_tanh or silu"
    )
