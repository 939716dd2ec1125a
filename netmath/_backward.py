"""Backpropagation, laid out to be repeated many times on batches of one size.

A layer is one matrix, whose last column holds its biases. It acts on a column for each example,
whose last entry is 1. That halves the number of NumPy calls, which is what small networks pay for.
"""

from collections.abc import Callable
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import DTypeLike

from netmath._arrays import Floats
from netmath.activations import relu
from netmath.network import Layer, Network


def with_ones(inputs: Floats, dtype: DTypeLike = np.float64) -> Floats:
    """The rows of `inputs`, each with a 1 at its end."""
    rows = np.ones((len(inputs), inputs.shape[1] + 1), dtype)
    rows[:, :-1] = inputs
    return rows


class BackwardPass:
    """`parameters` starts as the network's, in one flat array, and may be changed in place."""

    def __init__(
        self,
        network: Network,
        slope: Callable[[Floats, Floats], Floats],
        batch_size: int,
        dtype: DTypeLike = np.float64,
    ) -> None:
        self._activation, self._slope = network.activation, slope
        self._is_relu = network.activation == relu
        self._shapes = [(after, before + 1) for before, after in pairwise(network.sizes)]
        flat = [np.column_stack(layer).ravel() for layer in network.layers]
        self.parameters = np.concatenate(flat, dtype=dtype)
        self._gradient = np.empty_like(self.parameters)
        self._matrices, self._slopes = map(self._split, (self.parameters, self._gradient))
        self._weights_back = [matrix[:, :-1].T for matrix in self._matrices]
        self._hidden = [np.ones((width + 1, batch_size), dtype) for width in network.widths]
        self._units = [hidden[:-1] for hidden in self._hidden]
        self._gains = [np.empty_like(units) for units in self._units]
        # NumPy compares two arrays several times faster than an array and a number.
        self._zeros = [np.zeros_like(units) for units in self._units]

    def gradient(self, rows: Floats, targets: Floats) -> Floats:
        """Of the mean penalty on these `with_ones` rows. The next call overwrites it."""
        inputs = [rows.T, *self._hidden]
        for k in range(len(self._hidden)):
            self._matrices[k].dot(inputs[k], self._units[k])
            self._activate(k)
        error = self._slope(self._matrices[-1].dot(inputs[-1]).T, targets).T / targets.size
        for k in range(len(self._hidden), 0, -1):
            error.dot(inputs[k].T, self._slopes[k])
            if k == 1 and len(error) == 1:
                return self._with_first_layer_from_one_output(rows, error)
            error = np.matmul(self._weights_back[k], error, self._units[k - 1])
            error *= self._gains[k - 1]
        error.dot(rows, self._slopes[0])
        return self._gradient

    def layers_of(self, flat: Floats) -> tuple[Layer, ...]:
        return tuple(Layer(one[:, :-1].copy(), one[:, -1].copy()) for one in self._split(flat))

    def _activate(self, k: int) -> None:
        """Replaces hidden layer k's sums by its activations, and keeps their derivatives."""
        sums, gains = self._units[k], self._gains[k]
        if self._is_relu:
            gains[...] = sums > self._zeros[k]
            np.maximum(sums, self._zeros[k], out=sums)
        else:
            gains[...], sums[...] = self._activation.derivative(sums), self._activation(sums)

    def _with_first_layer_from_one_output(self, rows: Floats, error: Floats) -> Floats:
        """Each unit's output weight factors out, so no error is needed for each unit and row."""
        self._gains[0].dot(rows * error.T, self._slopes[0])
        self._slopes[0] *= self._weights_back[1]
        return self._gradient

    def _split(self, flat: Floats) -> list[Floats]:
        ends = pairwise(accumulate((rows * columns for rows, columns in self._shapes), initial=0))
        return [flat[a:b].reshape(shape) for (a, b), shape in zip(ends, self._shapes, strict=True)]
