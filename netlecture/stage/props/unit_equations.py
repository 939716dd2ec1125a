"""A shallow network's equations with several inputs and outputs. Units are counted from 0."""

from netlecture.notation import linear_sum
from netlecture.stage.text import Formula
from netmath import Network


def pre_activation(network: Network, unit: int) -> str:
    """Source for `Formula`, with the network's numbers, in the unit's colour."""
    weights, biases = network.layers[0]
    terms = [(weight, f"x_{i}") for i, weight in enumerate(weights[unit], 1)]
    return f"@z{unit + 1}({linear_sum([(biases[unit], ''), *terms])})"


def weighted_sum(network: Network, name: str) -> Formula:
    """The first output, with every weight to one decimal, so that it holds still as they change."""
    weights, biases = network.layers[1]
    terms = [(weight, unit_name(d)) for d, weight in enumerate(weights[0])]
    return Formula(f"{name} = {linear_sum([(biases[0], ''), *terms], 1)}")


def hidden_equation(unit: int, inputs: int) -> Formula:
    terms = " + ".join(f"theta_({unit + 1} {i}) x_{i}" for i in range(1, inputs + 1))
    return Formula(f"{unit_name(unit)} = a[theta_({unit + 1} 0) + {terms}]")


def output_equation(output: int, units: int) -> Formula:
    terms = " + ".join(f"phi.alt_({output + 1} {d + 1}) {unit_name(d)}" for d in range(units))
    return Formula(f"y_{output + 1} = phi.alt_({output + 1} 0) + {terms}")


def unit_name(unit: int) -> str:
    return f"@h{unit + 1}(h_{unit + 1})"
