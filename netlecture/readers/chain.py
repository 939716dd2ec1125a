"""Builds a network from operations in the order that they are applied."""

import numpy as np

from netlecture.errors import InputError
from netlecture.readers.model import Model, check_size
from netmath import Activation, Floats, Network, relu

SOFTPLUS_THRESHOLD = 15
"""PyTorch's softplus returns x itself past a threshold. From this one on, float32 cannot tell."""


class Chain:
    """Affine operations with no activation between them merge into one layer."""

    def __init__(self) -> None:
        self._layers: list[tuple[Floats, Floats]] = []
        self._activations: list[tuple[str, Activation]] = []
        self._scale: Floats = np.ones(1)
        self._shift: Floats = np.zeros(1)
        self._head = ""
        self._parameters = 0

    @property
    def width(self) -> int | None:
        """How many values there are at this point; None before the first layer."""
        return len(self._layers[-1][1]) if self._layers else None

    @property
    def _ends_affine(self) -> bool:
        return len(self._layers) > len(self._activations)

    def linear(self, name: str, weights: Floats) -> None:
        self._refuse_after_head(name)
        if weights.ndim != 2 or self.width not in (None, weights.shape[1]):
            raise InputError(
                f"{name}: weights of shape {weights.shape} do not fit {self.width} values"
            )
        self._parameters += weights.size
        check_size(self._parameters, len(self._layers))
        inputs = weights.shape[1]
        layer = (
            weights * self._spread(name, self._scale, inputs),
            weights @ self._spread(name, self._shift, inputs),
        )
        if self._ends_affine:
            before = self._layers.pop()
            layer = weights @ before[0], weights @ before[1]
        self._layers.append(layer)
        self._scale, self._shift = np.ones(1), np.zeros(1)

    def bias(self, name: str, biases: Floats) -> None:
        if self._ends_affine:
            self._parameters += biases.size
        self.rescale(name, np.ones(1), biases)

    def rescale(self, name: str, scale: Floats, shift: Floats) -> None:
        """Each value becomes scale · value + shift."""
        self._refuse_after_head(name)
        if self._ends_affine:
            weights, biases = self._layers.pop()
            scale, shift = (self._spread(name, part, len(biases)) for part in (scale, shift))
            self._layers.append((scale[:, None] * weights, scale * biases + shift))
        else:
            width = self.width or max(scale.size, shift.size, self._scale.size, self._shift.size)
            scale, shift = (self._spread(name, part, width) for part in (scale, shift))
            self._scale, self._shift = scale * self._scale, scale * self._shift + shift

    def normalise(
        self, name: str, mean: Floats, variance: Floats, gain: Floats, bias: Floats
    ) -> None:
        scale = gain / np.sqrt(variance)
        self.rescale(name, scale, bias - scale * mean)

    def activate(self, name: str, activation: Activation) -> None:
        self._require_affine_end(name)
        self._activations.append((name, activation))

    def finish_with(self, name: str, head: str) -> None:
        self._require_affine_end(name)
        self._head = head

    def model(self) -> Model:
        if not self._layers:
            raise InputError("has no linear layer; only fully connected networks can be read")
        layers, activations, head = list(self._layers), list(self._activations), self._head
        if not self._ends_affine:
            last = activations[-1][1]
            is_rescaled = (self._scale != 1).any() or self._shift.any()
            if last.is_piecewise_linear or is_rescaled:
                ones = np.ones(len(layers[-1][1]))
                layers.append((np.diag(ones * self._scale), ones * self._shift))
            else:
                head = activations.pop()[1].name
        for name, activation in activations:
            if activation != activations[0][1]:
                raise InputError(
                    f"{name} differs from {activations[0][0]}; use one activation throughout"
                )
        notes = []
        if head:
            notes.append(
                f"The outputs pass through {head}; regions and graphs are of the scores before it."
            )
        if len(layers) > len(self._layers):
            notes.append(
                "The outputs pass through the activation, so they count as a hidden layer too."
            )
        network = Network(layers, activations[0][1] if activations else relu)
        return Model(network, self._parameters, head=head, notes=tuple(notes))

    def _require_affine_end(self, name: str) -> None:
        self._refuse_after_head(name)
        if not self._ends_affine:
            raise InputError(f"{name} does not follow a linear layer, which is not supported")

    def _refuse_after_head(self, name: str) -> None:
        if self._head:
            raise InputError(f"{name} follows {self._head}, which is supported only at the end")

    @staticmethod
    def _spread(name: str, values: Floats, width: int) -> Floats:
        if values.size != 1 and (values.size, *values.shape[-1:]) != (width, width):
            raise InputError(
                f"{name}: a constant of shape {values.shape} does not fit {width} values"
            )
        return np.broadcast_to(values.ravel(), width)
