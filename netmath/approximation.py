"""Shallow networks that approximate a given function of one variable."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from netmath._arrays import Floats, finite_array, interval, whole_number
from netmath.intervals import as_piecewise
from netmath.network import Network

Target: TypeAlias = Callable[[Floats], Floats]

_SAMPLES = 4096
_SAMPLES_IN_A_PIECE = 17


def approximate(target: Target, units: int, domain: Sequence[float] = (0, 1)) -> Network:
    """A network that joins `units` + 1 evenly spaced points of the target with straight lines."""
    knots = np.linspace(*interval(domain, bounded=True), whole_number(units, "units") + 1)
    values = _values(target, knots)
    bends = np.diff(np.diff(values) / np.diff(knots), prepend=0)
    return Network([(np.ones((units, 1)), -knots[:-1]), ([bends], values[:1])])


def largest_error(network: Network, target: Target, domain: Sequence[float] = (0, 1)) -> float:
    """The largest gap between the two on `domain`; see `worst_input` for the method."""
    x = np.array([worst_input(network, target, domain)])
    return float(abs(network(x) - _values(target, x))[0])


def worst_input(network: Network, target: Target, domain: Sequence[float] = (0, 1)) -> float:
    """Where the gap is largest. The target is sampled, so a very narrow spike can be missed."""
    ends = interval(domain, bounded=True)
    xs = np.linspace(*ends, _SAMPLES)
    function: Target = network
    if network.n_inputs != 1 or network.n_outputs != 1:
        raise ValueError("the error is defined for a network with one input and one output")
    if network.activation.is_piecewise_linear:
        function = pieces = as_piecewise(network, ends)
        xs = np.union1d(xs, np.linspace(pieces.knots[:-1], pieces.knots[1:], _SAMPLES_IN_A_PIECE))
    for _ in range(4):
        worst = int(abs(function(xs) - _values(target, xs)).argmax())
        x = float(xs[worst])
        xs = np.union1d(x, np.linspace(xs[max(worst - 2, 0)], xs[min(worst + 2, len(xs) - 1)], 65))
    return x


def units_for(
    target: Target, epsilon: float, domain: Sequence[float] = (0, 1), *, max_units: int = 4096
) -> int:
    """A width at which `approximate` is within `epsilon`, and one unit fewer is not."""
    if not epsilon > 0:
        raise ValueError(f"epsilon must be positive, not {epsilon}")

    def is_enough(units: int) -> bool:
        return largest_error(approximate(target, units, domain), target, domain) <= epsilon

    too_few, enough = 0, 1
    while not is_enough(enough):
        if enough >= max_units:
            raise ValueError(
                f"{max_units} units do not come within {epsilon:g}; "
                "check that the target is continuous, or raise max_units"
            )
        too_few, enough = enough, min(2 * enough, max_units)
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        too_few, enough = (too_few, middle) if is_enough(middle) else (middle, enough)
    return enough


def _values(target: Target, xs: Floats) -> Floats:
    return np.broadcast_to(finite_array(target(xs), "the target's values"), xs.shape)
