"""Source for `Formula`, written out from a network's weights."""

from collections.abc import Sequence

from netlecture.notation import linear_sum
from netmath import Network


def pre_activation_formula(network: Network, unit: int, inputs: Sequence[str] = ("x",)) -> str:
    """Such as x − 0.5. Positive terms come first."""
    weights, biases = network.layers[0]
    terms = [*zip(weights[unit], inputs, strict=True), (biases[unit], "")]
    return linear_sum(sorted(terms, key=lambda term: bool(term[0] < 0)))


def shallow_formula(network: Network, variable: str = "x", *, colored: bool = True) -> str:
    """A one-input ReLU network, such as 1 − 2 ReLU[x + 1]. The hinges are parts h1, h2, ..."""
    weights, biases = network.layers[1]
    hinges = [
        f'"ReLU"[{pre_activation_formula(network, d, [variable])}]' for d in range(weights.size)
    ]
    if colored:
        hinges = [f"@h{d}({hinge})" for d, hinge in enumerate(hinges, 1)]
    return linear_sum([(biases[0], ""), *zip(weights[0], hinges, strict=True)], times=" dot ")
