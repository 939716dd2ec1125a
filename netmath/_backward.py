"""Backpropagation, laid out to be repeated many times on the same data.

A layer is one matrix, whose last column holds its biases. It acts on a column for each example,
whose last entry is 1. That halves the number of NumPy calls, which is what small networks pay for.
"""

from collections.abc import Callable
from itertools import accumulate, pairwise

import numpy as np

from netmath._arrays import Floats
from netmath.datasets import Dataset
from netmath.network import Layer, Network


class BackwardPass:
    """`parameters` starts as the network's, in one flat array, and may be changed in place."""

    def __init__(
        self, network: Network, data: Dataset, slope: Callable[[Floats, Floats], Floats]
    ) -> None:
        self._activation, self._targets, self._slope = network.activation, data.targets, slope
        self._shapes = [(after, before + 1) for before, after in pairwise(network.sizes)]
        self.parameters = np.concatenate([np.column_stack(one).ravel() for one in network.layers])
        self._gradient = np.empty_like(self.parameters)
        self._matrices, self._slopes = map(self._split, (self.parameters, self._gradient))
        self._inputs = [np.ones((size + 1, len(data))) for size in network.sizes[:-1]]
        self._inputs[0][:-1] = data.inputs.T

    def gradient(self) -> Floats:
        """Of the mean penalty, in the order of `parameters`. The next call overwrites it."""
        sums = [self._matrices[0].dot(self._inputs[0])]
        for matrix, inputs in zip(self._matrices[1:], self._inputs[1:], strict=True):
            inputs[:-1] = self._activation(sums[-1])
            sums.append(matrix.dot(inputs))
        error = self._slope(sums[-1].T, self._targets).T / self._targets.size
        for k in reversed(range(len(sums))):
            error.dot(self._inputs[k].T, self._slopes[k])
            if k:
                error = self._matrices[k][:, :-1].T.dot(error)
                error *= self._activation.derivative(sums[k - 1])
        return self._gradient

    def layers_of(self, flat: Floats) -> tuple[Layer, ...]:
        return tuple(Layer(one[:, :-1].copy(), one[:, -1].copy()) for one in self._split(flat))

    def _split(self, flat: Floats) -> list[Floats]:
        ends = pairwise(accumulate((rows * columns for rows, columns in self._shapes), initial=0))
        return [flat[a:b].reshape(shape) for (a, b), shape in zip(ends, self._shapes, strict=True)]
