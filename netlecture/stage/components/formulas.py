"""Source for `Formula`, written out from a network's weights."""

from collections.abc import Sequence

from netlecture.notation import linear_sum
from netlecture.script.symbols import symbol
from netmath import Network


def sign(name: str, *arguments: object) -> str:
    """The source of one of the course's symbols, as in `sign("unit_bias", 1)`."""
    return symbol(name, *arguments).typeset


def unit_sum(
    network: Network,
    layer: int,
    unit: int,
    inputs: Sequence[str] = ("x",),
    *,
    bias_first: bool = False,
    decimals: int | None = None,
    times: str = " ",
) -> str:
    """The weighted sum that a unit or an output takes of `inputs`, which are names or numbers.

    In the first layer, positive terms come first unless the bias does, as in x − 0.5.
    """
    weights, biases = network.layers[layer]
    terms, bias = list(zip(weights[unit], inputs, strict=True)), (biases[unit], "")
    ordered = [bias, *terms] if bias_first else [*terms, bias]
    if not bias_first and not layer:
        ordered.sort(key=lambda term: bool(term[0] < 0))
    return linear_sum(ordered, decimals, times)


def unit_name(unit: int) -> str:
    """The source of h₁, h₂, ..., as a part in its unit's colour. Units count from 0."""
    return f"@h{unit + 1}(h_{unit + 1})"


def shallow_formula(network: Network, variable: str = "x", *, colored: bool = True) -> str:
    """A one-input ReLU network, such as 1 − 2 ReLU[x + 1]. The hinges are parts h1, h2, ..."""
    units = range(network.sizes[1])
    hinges = [sign("relu", unit_sum(network, 0, d, [variable])) for d in units]
    if colored:
        hinges = [f"@h{d}({hinge})" for d, hinge in enumerate(hinges, 1)]
    return unit_sum(network, 1, 0, hinges, bias_first=True, times=" dot ")
