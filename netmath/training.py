"""Fitting networks to data. Every step uses all the data, so a run depends only on its start."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from netmath._arrays import Floats, Immutable, Ints, read_only, whole_number
from netmath.datasets import Examples, as_dataset
from netmath.gradients import Loss, backward_pass, squared_loss
from netmath.network import Network

_BLOW_UP = 1e8
"""A loss this many times its starting value has diverged."""


class DivergenceError(ArithmeticError):
    """Training blew up."""


@dataclass(frozen=True, eq=False)
class TrainingRun(Immutable):
    """Snapshots: after `steps[i]` steps the network was `networks[i]`, with loss `losses[i]`."""

    steps: Ints
    networks: tuple[Network, ...]
    losses: Floats

    @property
    def final(self) -> Network:
        return self.networks[-1]

    def at(self, step: float) -> Network:
        """The network at any step; between snapshots, its parameters move in a straight line."""
        position = float(np.interp(step, self.steps, np.arange(len(self.steps))))
        before = min(int(position), len(self.steps) - 2)
        return self.networks[before].towards(self.networks[before + 1], position - before)


def train(
    network: Network,
    data: Examples,
    *,
    steps: int,
    step_size: float,
    optimiser: Literal["descent", "adam"] = "descent",
    loss: Loss = squared_loss,
    snapshot_every: int = 1,
) -> TrainingRun:
    if optimiser not in ("descent", "adam"):
        raise ValueError(f"the optimiser is 'descent' or 'adam', not {optimiser!r}")
    if not 0 < step_size < np.inf:
        raise ValueError(f"the step size must be positive and finite, not {step_size}")
    whole_number(snapshot_every, "snapshot_every")
    data = as_dataset(data)
    direction = _adam() if optimiser == "adam" else lambda gradient: gradient
    backward = backward_pass(network, data, loss)
    taken, networks, losses = [0], [network], [loss(network, data)]
    with np.errstate(over="ignore", invalid="ignore"):
        for step in range(1, whole_number(steps, "steps") + 1):
            backward.parameters -= step_size * direction(backward.gradient())
            if not np.isfinite(backward.parameters).all():
                raise _diverged(step, step_size)
            if step % snapshot_every == 0 or step == steps:
                network = Network(backward.layers_of(backward.parameters), network.activation)
                taken.append(step)
                networks.append(network)
                losses.append(loss(network, data))
                if not losses[-1] <= _BLOW_UP * max(losses[0], 1e-3):
                    raise _diverged(step, step_size)
    return TrainingRun(read_only(np.array(taken)), tuple(networks), read_only(np.array(losses)))


def least_squares(network: Network, data: Examples) -> Network:
    """`network` with the output layer that gives the least squared error; the rest is kept."""
    data = as_dataset(data)
    trace = network.trace(data.inputs)
    features = (trace.inputs, *trace.activations)[-1]
    design = np.column_stack([features, np.ones(len(data))])
    solution = np.linalg.lstsq(design, data.targets, rcond=None)[0]
    return Network([*network.layers[:-1], (solution[:-1].T, solution[-1])], network.activation)


def _adam() -> Callable[[Floats], Floats]:
    mean: Floats | float = 0.0
    square: Floats | float = 0.0
    step = 0

    def direction(gradient: Floats) -> Floats:
        nonlocal mean, square, step
        step += 1
        mean = 0.9 * mean + 0.1 * gradient
        square = 0.999 * square + 0.001 * gradient**2
        return np.asarray(mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.999**step)) + 1e-8))

    return direction


def _diverged(step: int, step_size: float) -> DivergenceError:
    return DivergenceError(f"training diverged by step {step}; try a step size below {step_size:g}")
