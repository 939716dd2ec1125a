"""Parameter counts and limits on region counts, as exact integers."""

from collections.abc import Sequence
from itertools import pairwise
from math import comb, prod

from netmath._arrays import whole_number


def parameter_count(sizes: Sequence[int]) -> int:
    """Weights and biases of a network with `sizes` = (inputs, hidden widths ..., outputs)."""
    if len(sizes) < 2:
        raise ValueError("sizes must list the inputs and the outputs at least")
    checked = [whole_number(size, "a layer's size") for size in sizes]
    return sum((n_in + 1) * n_out for n_in, n_out in pairwise(checked))


def max_shallow_regions(units: int, inputs: int = 1) -> int:
    """The most regions that one hidden layer can make: Σ C(units, j) for j ≤ inputs."""
    units, inputs = whole_number(units, "units", 0), whole_number(inputs, "inputs")
    return sum(comb(units, j) for j in range(min(inputs, units) + 1))


def region_bound(sizes: Sequence[int]) -> int:
    """No ReLU or leaky-ReLU network of these sizes has more regions.

    Each layer cuts each cell into at most as many parts as it would cut the whole space. With one
    input that is (D + 1)^K. Deep networks need not reach it: see `deep_bound_is_attained`.
    """
    parameter_count(sizes)
    return prod(max_shallow_regions(sizes[k], min(sizes[:k])) for k in range(1, len(sizes) - 1))


def deep_region_bound(width: int, depth: int) -> int:
    """(D + 1)^K, for one input and K hidden layers of D units."""
    return region_bound([1, *[width] * whole_number(depth, "depth"), 1])


def deep_bound_is_attained(width: int, depth: int) -> bool:
    """Whether some ReLU network has `deep_region_bound` regions: not if it is deep and D ≤ 2."""
    return whole_number(depth, "depth") == 1 or whole_number(width, "width") > 2


def shallow_units_within(parameters: int, inputs: int = 1, outputs: int = 1) -> int:
    """The most hidden units that a shallow network can have with so many parameters."""
    each = whole_number(inputs, "inputs") + 1 + whole_number(outputs, "outputs")
    return (whole_number(parameters, "parameters", outputs) - outputs) // each
