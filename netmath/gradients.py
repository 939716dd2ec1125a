"""Losses, backpropagation, and what they reveal about a network on a data set."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from netmath._arrays import Floats
from netmath._backward import BackwardPass
from netmath.activations import sigmoid
from netmath.datasets import Dataset, Examples, as_dataset
from netmath.network import Layer, Network, Trace


@dataclass(frozen=True)
class Loss:
    """The mean, over examples and outputs, of a penalty on (output, target)."""

    name: str
    _penalty: Callable[[Floats, Floats], Floats] = field(repr=False)
    _slope: Callable[[Floats, Floats], Floats] = field(repr=False)

    def __call__(self, network: Network, data: Examples) -> float:
        data = as_dataset(data)
        return float(self._penalty(_forward(network, data).outputs, data.targets).mean())


def _squared(y: Floats, target: Floats) -> Floats:
    return (y - target) ** 2


def _squared_slope(y: Floats, target: Floats) -> Floats:
    return 2 * (y - target)


def _logistic(y: Floats, target: Floats) -> Floats:
    return np.logaddexp(0.0, y) - target * y


def _logistic_slope(y: Floats, target: Floats) -> Floats:
    return sigmoid(y) - target


def _log_softmax(y: Floats) -> Floats:
    return np.asarray(y - np.logaddexp.reduce(y, axis=1, keepdims=True))


def _softmax(y: Floats, target: Floats) -> Floats:
    if y.shape[1] < 2 or (target < 0).any() or not np.allclose(target.sum(axis=1), 1):
        raise ValueError("softmax_loss needs an output for each class, and targets that sum to 1")
    # An example's penalties are averaged over the outputs, but should be summed.
    return np.asarray(-y.shape[1] * target * _log_softmax(y))


def _softmax_slope(y: Floats, target: Floats) -> Floats:
    return np.asarray(y.shape[1] * (np.exp(_log_softmax(y)) - target))


squared_loss = Loss("squared", _squared, _squared_slope)
logistic_loss = Loss("logistic", _logistic, _logistic_slope)
softmax_loss = Loss("softmax", _softmax, _softmax_slope)


def backpropagate(network: Network, data: Examples, loss: Loss = squared_loss) -> tuple[Layer, ...]:
    """The derivative of the loss with respect to each layer's weights and biases."""
    backward = backward_pass(network, as_dataset(data), loss)
    return backward.layers_of(backward.gradient())


def backward_pass(network: Network, data: Dataset, loss: Loss) -> BackwardPass:
    _check_targets(network, data)
    network._check_inputs(data.inputs)
    return BackwardPass(network, data, loss._slope)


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
    is_right = (_forward(network, data).outputs > level) == (data.targets == 1)
    return int(is_right.all(axis=1).sum())


def accuracy(network: Network, data: Examples) -> float:
    """The share of examples put in their class: by one output's sign, or the largest of several."""
    data = as_dataset(data)
    if network.n_outputs == 1:
        return correct_count(network, data) / len(data)
    chosen = _forward(network, data).outputs.argmax(axis=1)
    return float(np.mean(chosen == data.targets.argmax(axis=1)))


def _forward(network: Network, data: Dataset) -> Trace:
    _check_targets(network, data)
    return network.trace(data.inputs)


def _check_targets(network: Network, data: Dataset) -> None:
    if data.targets.shape[1] != network.n_outputs:
        raise ValueError(
            f"the network has {network.n_outputs} outputs, "
            f"but the data has {data.targets.shape[1]} targets for each example"
        )
