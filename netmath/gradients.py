"""Losses, backpropagation, and what they reveal about a network on a data set."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from netmath._arrays import Floats
from netmath._backward import BackwardPass, with_ones
from netmath.datasets import Dataset, Examples, as_dataset
from netmath.network import Layer, Network

_VALUES_AT_ONCE = 2**17


@dataclass(frozen=True)
class Loss:
    """The mean, over examples and outputs, of a penalty on (output, target)."""

    name: str
    _penalty: Callable[[Floats, Floats], Floats] = field(repr=False)
    _slope: Callable[[Floats, Floats], Floats] = field(repr=False)

    def __call__(self, network: Network, data: Examples) -> float:
        data = as_dataset(data)
        return float(self._penalty(_outputs(network, data), data.targets).mean())


def _squared(y: Floats, target: Floats) -> Floats:
    return (y - target) ** 2


def _squared_slope(y: Floats, target: Floats) -> Floats:
    return 2 * (y - target)


def _logistic(y: Floats, target: Floats) -> Floats:
    return np.logaddexp(0.0, y) - target * y


def _logistic_slope(y: Floats, target: Floats) -> Floats:
    return np.tanh(y / 2) / 2 + (0.5 - target)


def _log_softmax(y: Floats) -> Floats:
    return np.asarray(y - np.logaddexp.reduce(y, axis=1, keepdims=True))


def _softmax(y: Floats, target: Floats) -> Floats:
    if y.shape[1] < 2 or (target < 0).any() or not np.allclose(target.sum(axis=1), 1):
        raise ValueError("softmax_loss needs an output for each class, and targets that sum to 1")
    # An example's penalties are averaged over the outputs, but should be summed.
    return np.asarray(-y.shape[1] * target * _log_softmax(y))


def _softmax_slope(y: Floats, target: Floats) -> Floats:
    powers = np.exp(y - y.max(axis=1, keepdims=True))
    return np.asarray(y.shape[1] * (powers / powers.sum(axis=1, keepdims=True) - target))


squared_loss = Loss("squared", _squared, _squared_slope)
logistic_loss = Loss("logistic", _logistic, _logistic_slope)
softmax_loss = Loss("softmax", _softmax, _softmax_slope)


def backpropagate(network: Network, data: Examples, loss: Loss = squared_loss) -> tuple[Layer, ...]:
    """The derivative of the loss with respect to each layer's weights and biases."""
    data = as_dataset(data)
    _check_shapes(network, data)
    backward = BackwardPass(network, loss._slope, len(data))
    return backward.layers_of(backward.gradient(with_ones(data.inputs), data.targets))


def gradient_sizes(network: Network, data: Examples, loss: Loss = squared_loss) -> Floats:
    """The root mean square of each layer's weight gradient, first layer first."""
    return np.sqrt([np.mean(layer.weights**2) for layer in backpropagate(network, data, loss)])


def dead_units(network: Network, inputs: ArrayLike) -> list[tuple[int, int]]:
    """The (layer, unit), from 0, of each unit whose pre-activation is positive on no input."""
    return [
        (layer, int(unit))
        for layer, z in enumerate(network.trace(inputs).pre_activations)
        for unit in np.flatnonzero((z.reshape(-1, z.shape[-1]) <= 0).all(axis=0))
    ]


def sparsity(network: Network, inputs: ArrayLike) -> float:
    """The share of hidden activations that are exactly zero."""
    if not network.widths:
        raise ValueError("the network has no hidden units")
    return float(np.mean(np.concatenate(network.trace(inputs).activations, axis=-1) == 0))


def correct_count(network: Network, data: Examples, level: float = 0.0) -> int:
    """How many examples have an output above `level` exactly when their target is 1."""
    data = as_dataset(data)
    is_right = (_outputs(network, data) > level) == (data.targets == 1)
    return int(is_right.all(axis=1).sum())


def accuracy(network: Network, data: Examples) -> float:
    """The share of examples put in their class: by one output's sign, or the largest of several."""
    data = as_dataset(data)
    if network.n_outputs == 1:
        return correct_count(network, data) / len(data)
    chosen = _outputs(network, data).argmax(axis=1)
    return float(np.mean(chosen == data.targets.argmax(axis=1)))


def _outputs(network: Network, data: Dataset) -> Floats:
    """A few rows at a time, so that a wide layer's values for all of them never exist at once."""
    _check_shapes(network, data)
    rows = max(_VALUES_AT_ONCE // sum(network.sizes), 1)
    return np.concatenate([network(data.inputs[i : i + rows]) for i in range(0, len(data), rows)])


def _check_shapes(network: Network, data: Dataset) -> None:
    network._check_inputs(data.inputs)
    if data.targets.shape[1] != network.n_outputs:
        raise ValueError(
            f"the network has {network.n_outputs} outputs, "
            f"but the data has {data.targets.shape[1]} targets for each example"
        )
