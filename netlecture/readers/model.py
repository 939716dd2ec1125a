"""What a reader returns, and the limits that all readers keep to."""

from dataclasses import dataclass, replace
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from netlecture.errors import InputError
from netmath import Floats, Interval, Network, activation_named, collapsed

MAX_BYTES = 256 * 2**20
MAX_PARAMETERS = 20_000_000
MAX_LAYERS = 200
_NO_ACTIVATION = ("identity", "linear", "none")


@dataclass(frozen=True)
class Model:
    """A network with what its file says about it.

    `parameters` counts those in the file, so absent biases are left out. `head` names a function
    that the file applies to the network's outputs, such as softmax. `classes` are the labels that
    it stores for them. `names_activation` is false if the activation does not come from the file.
    """

    network: Network
    parameters: int
    domain: tuple[Interval, ...] | None = None
    head: str = ""
    notes: tuple[str, ...] = ()
    names_activation: bool = True
    classes: tuple[str, ...] = ()

    def __call__(self, x: ArrayLike) -> Floats:
        scores = self.network.trace(x).outputs
        if "softmax" not in self.head:
            return activation_named(self.head)(scores) if self.head else scores
        logs = scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True)
        return np.asarray(logs if self.head == "log_softmax" else np.exp(logs))

    def with_activation(self, name: str) -> "Model":
        """The model with the named activation after every layer but the last."""
        if name.strip().lower() not in _NO_ACTIVATION:
            try:
                return replace(self, network=self.network.with_activation(activation_named(name)))
            except ValueError as error:
                raise InputError(f"{error}; or identity for none") from None
        if not self.network.widths:
            return self
        sizes = "-".join(map(str, self.network.sizes))
        note = f"With no activation between them, the layers of {sizes} merge into one."
        return replace(self, network=collapsed(self.network), notes=(*self.notes, note))


def check_size(parameters: int, layers: int = 0) -> None:
    if parameters > MAX_PARAMETERS:
        raise InputError(f"has more than {MAX_PARAMETERS:,} parameters; use a smaller network")
    if layers > MAX_LAYERS:
        raise InputError(f"has more than {MAX_LAYERS} layers; use a smaller network")


def real_numbers(array: Any, name: str) -> Floats:
    values = np.asarray(array)
    if values.dtype.kind not in "fiu":
        raise InputError(f"{name!r} holds {values.dtype}; save it as floating-point numbers")
    if not np.isfinite(values).all():
        place = np.argwhere(~np.isfinite(np.atleast_1d(values)))[0].tolist()
        raise InputError(f"{name!r} has NaN or infinity at {place}; did training diverge?")
    return values.astype(np.float64)


def optional_package(name: str, remedy: str) -> Any:
    try:
        return import_module(name)
    except ImportError:
        raise InputError(f"reading this format needs {name}; {remedy}") from None
