"""Networks built by hand to compute a given function."""

from functools import reduce

import numpy as np

from netmath._arrays import whole_number
from netmath.network import Network, shallow
from netmath.piecewise import PiecewiseLinear


def from_piecewise(function: PiecewiseLinear) -> Network:
    """A shallow ReLU network equal to `function` on its domain, with a unit for each piece.

    A straight line over an unbounded domain takes two units.
    """
    slopes = function.slopes.reshape(function.n_regions, -1)
    start = function.domain[0]
    if np.isfinite(start):
        corners, facing = function.knots[:-1], np.ones(function.n_regions)
        bends = np.diff(slopes, axis=0, prepend=0)
    else:
        joints = function.joints if function.n_regions > 1 else np.zeros(1)
        start, corners = joints[0], np.append(joints[0], joints)
        facing = np.append(-1.0, np.ones(len(joints)))
        bends = np.vstack([-slopes[:1], np.diff(slopes[-len(joints) :], axis=0, prepend=0)])
    return Network([(facing[:, None], -facing * corners), (bends.T, np.ravel(function(start)))])


def stacked(network: Network, times: int) -> Network:
    """`network` applied `times` times in a row."""
    return reduce(Network.then, [network] * whole_number(times, "times"))


def most_regions_network(width: int, depth: int) -> Network:
    """A network with (width + 1)^depth regions on [0, 1]: each layer sweeps it width + 1 times."""
    if whole_number(width, "width") <= 2:
        raise ValueError("the bound (D + 1)^K is attained only for a width D of 3 or more")
    steepness = 2 * width + 1
    joints = (2 * np.arange(width) + 1) / steepness
    slopes = np.append(steepness, steepness / 2 * (-1.0) ** np.arange(1, width + 1))
    # A unit that faces left supplies the first slope, so no unit is spent on it.
    facing = np.where(np.arange(width) == 2, -1.0, 1.0)
    theta = np.column_stack([-facing * joints, facing]).tolist()
    return stacked(shallow(theta, [steepness * joints[2], *np.diff(slopes)]), depth)


def square_network(depth: int) -> Network:
    """x − Σ g_k(x)/4^k, of width 3: within 4^−(depth + 1) of x² on [0, 1].

    Two units fold the triangle wave g_k once more; the third carries the running total.
    """
    layers = [([[1.0], [1.0], [1.0]], [0, -0.5, 0])]
    for k in range(1, whole_number(depth, "depth") + 1):
        total = [-2 / 4**k, 4 / 4**k, 1]
        layers.append(
            ([[2, -4, 0], [2, -4, 0], total], [0, -0.5, 0]) if k < depth else ([total], [0])
        )
    return Network(layers)


def collapsed(network: Network) -> Network:
    """The single affine layer that `network` becomes when its activation is taken away."""
    return reduce(Network.then, (Network([layer]) for layer in network.layers))
