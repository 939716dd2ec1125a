"""For exercises: small whole numbers, and networks written out as text."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random
from typing import SupportsFloat

from netlecture.notation import linear_sum, number, numbered
from netlecture.script.symbols import symbol
from netmath import Network, leaky, shallow

Drawn = dict[str, object] | None
IDENTITY = leaky(1)
names = numbered


def wholes(random: Random, low: int, high: int, count: int) -> list[int]:
    """All different, and none zero."""
    return random.sample([n for n in range(low, high + 1) if n], count)


def hinges(joints: Sequence[float], weights: Sequence[float], bias: float = 0) -> Network:
    return shallow([(-joint, 1) for joint in joints], [bias, *weights])


def units_at(joints: Sequence[float], slopes: Sequence[float], phi: Sequence[float]) -> Network:
    return shallow([(-j * slope, slope) for j, slope in zip(joints, slopes, strict=True)], phi)


def small_network(random: Random, sizes: Sequence[int]) -> Network:
    return Network(
        ([wholes(random, -3, 3, before) for _ in range(after)], wholes(random, -4, 4, after))
        for before, after in pairwise(sizes)
    )


def value(network: Network, *inputs: float) -> float:
    return float(network(inputs).item())


def point(coordinates: Iterable[SupportsFloat]) -> str:
    return f"({', '.join(map(number, coordinates))})"


def sums(network: Network, layer: int = 0, letter: str = "x") -> list[str]:
    """The weighted sums of one layer, of inputs that have this letter."""
    weights, biases = network.layers[layer]
    inputs = names(letter, weights.shape[1])
    return [
        linear_sum([*zip(row, inputs, strict=True), (bias, "")], times="")
        for row, bias in zip(weights, biases, strict=True)
    ]


def equations(network: Network, layer: int = 0, letters: str = "xh") -> list[str]:
    """Such as h₁ = ReLU[2x − 1], for each unit of a hidden layer."""
    inside = sums(network, layer, letters[0])
    return [
        f"{name} = {symbol('relu', one).written}"
        for name, one in zip(names(letters[1], len(inside)), inside, strict=True)
    ]


def formula(network: Network, function: str = "relu") -> str:
    """The output of a shallow network, in one line."""
    weights, biases = network.layers[1]
    units = [symbol(function, one).written for one in sums(network)]
    return linear_sum([(biases[0], ""), *zip(weights[0], units, strict=True)], times="·")


def evaluation(network: Network, x: float) -> dict[str, object]:
    """A shallow network at one input: the working, and the results of the usual slips."""
    trace, (weights, biases) = network.trace(x), network.layers[1]
    activations, y = trace.activations[0], value(network, x)
    return {
        "formula": formula(network),
        "x": x,
        "sums": trace.pre_activations[0],
        "activations": activations,
        "terms": weights[0] * activations,
        "bias": biases[0],
        "y": y,
        "unclipped": value(network.with_activation(IDENTITY), x),
        "unbiased": y - biases[0],
    }


def without_biases(network: Network) -> Network:
    return Network(((w, 0 * b) for w, b in network.layers), network.activation)
