"""Fully connected networks of any depth and shape."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from netmath._arrays import (
    Floats,
    Immutable,
    finite_array,
    read_only,
    whole_number,
    without_rounding,
)
from netmath.activations import Activation, relu


class Layer(NamedTuple):
    """An affine map. `weights[out][in]` is Ω and `biases[out]` is β."""

    weights: Floats
    biases: Floats


@dataclass(frozen=True, eq=False)
class Trace(Immutable):
    """Every value of a forward pass. The last axis of each array runs over units."""

    inputs: Floats
    pre_activations: tuple[Floats, ...]
    activations: tuple[Floats, ...]
    outputs: Floats


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Network(Immutable):
    """Affine layers, with the activation applied after each but the last."""

    layers: tuple[Layer, ...]
    activation: Activation

    def __init__(
        self, layers: Iterable[tuple[ArrayLike, ArrayLike]], activation: Activation = relu
    ) -> None:
        if not isinstance(activation, Activation):
            raise TypeError(f"activation must be one such as netmath.relu, not {activation!r}")
        checked = tuple(_layer(number, layer) for number, layer in enumerate(layers, 1))
        if not checked:
            raise ValueError("a network needs at least one layer")
        for number, (before, after) in enumerate(pairwise(checked), 2):
            if after.weights.shape[1] != len(before.biases):
                raise ValueError(
                    f"layer {number} takes {after.weights.shape[1]} inputs, but layer "
                    f"{number - 1} gives {len(before.biases)}; weights need one row for each unit"
                )
        object.__setattr__(self, "layers", checked)
        object.__setattr__(self, "activation", activation)

    def __repr__(self) -> str:
        return f"Network({'-'.join(map(str, self.sizes))}, {self.activation.name})"

    @property
    def sizes(self) -> tuple[int, ...]:
        """The number of inputs, of units in each hidden layer, and of outputs."""
        return (self.layers[0].weights.shape[1], *(len(layer.biases) for layer in self.layers))

    @property
    def n_inputs(self) -> int:
        return int(self.layers[0].weights.shape[1])

    @property
    def n_outputs(self) -> int:
        return len(self.layers[-1].biases)

    @property
    def widths(self) -> tuple[int, ...]:
        return self.sizes[1:-1]

    @property
    def n_parameters(self) -> int:
        return sum(layer.weights.size + layer.biases.size for layer in self.layers)

    def __call__(self, x: ArrayLike) -> Floats:
        """Map shape (..., inputs) to (..., outputs).

        A network with one input also takes a number or a flat list of numbers; with one output
        too, its result then has the shape of `x`.
        """
        outputs = self.trace(x).outputs
        is_flat = self.n_inputs == self.n_outputs == 1 and np.ndim(x) <= 1
        return outputs[..., 0] if is_flat else outputs

    def trace(self, x: ArrayLike) -> Trace:
        inputs = np.array(x, dtype=np.float64)
        if self.n_inputs == 1 and inputs.ndim <= 1:
            inputs = inputs[..., None]
        self._check_inputs(inputs)
        pre_activations: list[Floats] = []
        values = [read_only(inputs)]
        for weights, biases in self.layers:
            if pre_activations:
                values.append(read_only(self.activation(pre_activations[-1])))
            sums = values[-1] @ weights.T
            sums += biases
            pre_activations.append(read_only(sums))
        return Trace(inputs, tuple(pre_activations[:-1]), tuple(values[1:]), pre_activations[-1])

    def _check_inputs(self, inputs: Floats) -> None:
        if inputs.shape[-1:] != (self.n_inputs,):
            raise ValueError(
                f"the network takes {self.n_inputs} inputs, but x has shape {inputs.shape}"
            )

    def then(self, other: "Network") -> "Network":
        """The network that feeds this one's outputs to `other`."""
        if self.n_outputs != other.n_inputs:
            raise ValueError(f"cannot feed {self.n_outputs} outputs to {other.n_inputs} inputs")
        if self.widths and other.widths and self.activation != other.activation:
            raise ValueError("cannot compose networks with different activations")
        last, first = self.layers[-1], other.layers[0]
        seam = (
            _product(first.weights, last.weights, 0.0),
            _product(first.weights, last.biases, first.biases),
        )
        activation = self.activation if self.widths else other.activation
        return Network([*self.layers[:-1], seam, *other.layers[1:]], activation)

    def up_to(self, layer: int) -> "Network":
        """The network whose outputs are the pre-activations of hidden layer `layer` (from 0)."""
        if not 0 <= layer < len(self.layers):
            raise ValueError(f"there is no layer {layer} in {self!r}")
        return Network(self.layers[: layer + 1], self.activation)

    def output(self, index: int) -> "Network":
        """The network that keeps one of the outputs."""
        weights, biases = self.layers[-1]
        return Network([*self.layers[:-1], (weights[[index]], biases[[index]])], self.activation)

    def unit(self, layer: int, index: int) -> "Network":
        """The network whose output is one hidden unit's activation."""
        return Network([*self.up_to(layer).output(index).layers, ([[1]], [0])], self.activation)

    def with_activation(self, activation: Activation) -> "Network":
        return Network(self.layers, activation)

    def towards(self, other: "Network", share: float) -> "Network":
        """The network whose parameters are `share` of the way from these to `other`'s."""
        if self.sizes != other.sizes:
            raise ValueError(f"cannot blend {self!r} with {other!r}: their shapes differ")
        blended = [
            ((1 - share) * w0 + share * w1, (1 - share) * b0 + share * b1)
            for (w0, b0), (w1, b1) in zip(self.layers, other.layers, strict=True)
        ]
        return Network(blended, self.activation)

    def slice(self, origin: ArrayLike, directions: ArrayLike) -> "Network":
        """The network t ↦ self(origin + Σ tᵢ·directionsᵢ): a line or plane through its inputs."""
        start = finite_array(origin, "origin")
        axes = np.atleast_2d(finite_array(directions, "directions"))
        if start.shape != (self.n_inputs,) or axes.shape[1:] != (self.n_inputs,):
            raise ValueError(f"the origin and each direction need {self.n_inputs} coordinates")
        return Network([(axes.T, start)]).then(self)


def shallow(
    theta: Sequence[Sequence[float]], phi: Sequence[float], activation: Activation = relu
) -> Network:
    """y = ϕ₀ + Σ ϕ_d·a[θ_d0 + Σ θ_di·x_i], from one row (θ_d0, θ_d1, ...) for each unit."""
    rows = np.atleast_2d(finite_array(theta, "theta"))
    return Network([(rows[:, 1:], rows[:, 0]), ([phi[1:]], [phi[0]])], activation)


def random_network(
    sizes: Sequence[int], seed: int, activation: Activation = relu, bias_deviation: float = 0.3
) -> Network:
    """A network with He-initialised weights and normally distributed biases."""
    rng = np.random.default_rng(seed)
    layers = [
        (rng.normal(0, np.sqrt(2 / n_in), (n_out, n_in)), rng.normal(0, bias_deviation, n_out))
        for n_in, n_out in pairwise(whole_number(size, "a layer's size") for size in sizes)
    ]
    return Network(layers, activation)


def with_creases_through(network: Network, points: ArrayLike) -> Network:
    """`network` with new hidden biases, so that each unit switches exactly at its own input.

    `points` has a row for each hidden unit, layer after layer.
    """
    places = finite_array(points, "points")
    if places.shape != (sum(network.widths), network.n_inputs):
        raise ValueError(
            f"{network!r} needs points of shape {(sum(network.widths), network.n_inputs)}, "
            f"one for each hidden unit, not {places.shape}"
        )
    layers = []
    for weights, _ in network.layers[:-1]:
        own, later = np.split(places, [len(weights)])
        layers.append(Layer(weights, -(weights * own).sum(axis=1)))
        places = network.activation(later @ weights.T + layers[-1].biases)
    return Network([*layers, network.layers[-1]], network.activation)


def _product(left: Floats, right: Floats, offset: Floats | float) -> Floats:
    return without_rounding(left @ right + offset, abs(left) @ abs(right) + np.abs(offset))


def _layer(number: int, layer: tuple[ArrayLike, ArrayLike]) -> Layer:
    if len(layer) != 2:
        raise ValueError(f"layer {number} must be a pair (weights, biases)")
    weights = finite_array(layer[0], f"layer {number}: weights")
    biases = finite_array(layer[1], f"layer {number}: biases")
    if weights.ndim != 2 or weights.size == 0:
        raise ValueError(
            f"layer {number}: weights must be a matrix with one row for each unit, "
            f"not of shape {weights.shape}"
        )
    if biases.shape != (len(weights),):
        raise ValueError(
            f"layer {number} has {len(weights)} rows of weights, so it needs a flat list of "
            f"{len(weights)} biases, not one of shape {biases.shape}"
        )
    return Layer(weights, biases)
